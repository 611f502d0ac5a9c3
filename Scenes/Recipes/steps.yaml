# steps.yaml
alt: Three numbered cards spring in one after another
size: [320, 160]
fps: 25
background: systemGray6
hold: 1
vars:
  steps: [{title: Write, tint: systemBlue}, {title: Record, tint: systemPurple}, {title: Ship, tint: systemPink}]
components:
  card:
    params: {title: "", tint: gray, number: 1}
    layer:
      bounds: [0, 0, 88, 100]
      cornerRadius: 18
      backgroundColor: $tint
      opacity: 0
      transform: scale(0.6)
      sublayers:
        - {type: label, text: {format: "Step ${number}"}, fontSize: 13, textColor: "#ffffffc0", position: [44, 38]}
        - {type: label, text: $title, fontSize: 19, fontWeight: bold, textColor: white, position: [44, 60]}
layers:
  - each:
      of: $steps
      layer: {id: $it.title, use: card, with: {title: $it.title, tint: $it.tint, number: calc($index + 1)},
              position: [calc(62 + $index * 98), 80]}
timeline:
  - each: {of: $steps, stagger: 150ms, do: {tween: {bounce: 0.35, set: {$it.title.opacity: 1, $it.title.transform: identity}}}}
