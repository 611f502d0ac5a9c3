# motion.yaml
alt: Three ways to move a card, each beside the graph of its timing
size: [640, 340]
fps: 50
background: $paper
hold: 0.8
include: [kit, palette.yaml]
vars:
  motions:
    - {id: enter, title: Enter, spec: "easeOutCubic, 400 ms", tint: $blue, timing: {duration: 0.4, curve: easeOutCubic}}
    - {id: move, title: Move, spec: "easeInOut, 600 ms", tint: $green, timing: {duration: 0.6}}
    - {id: drop, title: Drop, spec: "stiffness 220, damping 14", tint: $pink, timing: {spring: {stiffness: 220, damping: 14}}}
layers:
  - each:
      of: $motions
      layer:
        frame: [calc(20 + $index * 204), 20, 192, 300]
        cornerRadius: 14
        backgroundColor: $card
        sublayers:
          - {type: label, text: $it.title, fontSize: 18, fontWeight: bold, textColor: $ink, frame: [18, 14, 160, 26]}
          - {type: label, text: $it.spec, fontSize: 13, textColor: $faint, frame: [18, 40, 170, 20]}
          - {id: $it.id, use: plot, with: {timing: $it.timing, seconds: 1, tint: $it.tint, width: 150}, position: [96, 156]}
          - {frame: [18, 232, 156, 48], cornerRadius: 12, backgroundColor: $paper}
          - {id: {format: "${it.id}-card"}, frame: [24, 238, 36, 36], cornerRadius: 8, backgroundColor: $it.tint}
timeline:
  - at: 0.4
    each:
      of: $motions
      stagger: 1
      do:
        - tween: {timing: $it.timing, set: {"${it.id}-card.position.x": 128, "${it.id}/dot.position.y": 0}}
        - tween: {duration: 1, curve: linear, set: {"${it.id}/dot.position.x": 150}}
