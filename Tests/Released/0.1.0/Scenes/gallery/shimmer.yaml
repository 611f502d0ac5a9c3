# A loading placeholder. A gradient is its mask, and the gradient's stops sweep across.
size: [280, 160]
fps: 30
duration: 1.5
background: $paper

vars:
  paper: {light: "#f5f3ee", dark: "#14161d"}
  card: {light: "#ffffff", dark: "#262a36"}
  bone: {light: "#d3d5e0", dark: "#4a5065"}
  bar: &bar {cornerRadius: 5, backgroundColor: $bone}

layers:
  - frame: [20, 20, 240, 120]
    cornerRadius: 16
    backgroundColor: $card
    sublayers:
      - id: placeholder
        frame: [18, 18, 204, 84]
        sublayers:
          - {<<: *bar, frame: [0, 0, 40, 40], cornerRadius: 20}
          - {<<: *bar, frame: [52, 6, 110, 10]}
          - {<<: *bar, frame: [52, 24, 70, 10]}
          - {<<: *bar, frame: [0, 56, 204, 10]}
          - {<<: *bar, frame: [0, 74, 150, 10]}
        mask:
          type: gradient
          frame: [0, 0, 204, 84]
          startPoint: [0, 0.5]
          endPoint: [1, 0.5]
          colors: [black, "#00000040", black]
          animations:
            - keyPath: locations
              from: [-0.6, -0.3, 0]
              to: [1, 1.3, 1.6]
              duration: 1.5
              repeatCount: infinity
