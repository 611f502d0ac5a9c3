version: 2
size: [128, 56]
fps: 8
background: systemBackground
include: theme.yaml
vars: {page: {title: Hi}}
layers:
  - {id: first, use: chip, with: {title: $page.title}, position: [22, 14]}
  - each:
      of: 3
      layer:
        id: {format: "chip${index}"}
        use: chip
        with: {title: {format: "No ${calc($index + 1)}"}, tint: gold}
        position: [calc(22 + $index * (36 + $gap)), 40]
timeline:
  - animate: {bounce: 0.3, set: {first.center.x: 100}}
  - each: {of: 3, stagger: 100ms, do: {animate: {curve: easeOutBack, set: {"chip${index}.alpha": 0.4}}}}
