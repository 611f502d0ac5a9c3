# A two-sided card turns over in perspective. A transform layer keeps its faces in 3D.
size: [280, 200]
fps: 30
duration: 3
background: $paper

vars:
  paper: {light: "#f5f3ee", dark: "#14161d"}
  indigo: {light: "#4f5be8", dark: "#7c86ff"}
  coral: {light: "#f0604d", dark: "#ff7f6e"}
  amber: {light: "#f5a623", dark: "#ffbe4d"}
  face: &face {frame: [0, 0, 168, 106], cornerRadius: 12, doubleSided: false}
  print: &print {type: text, fontWeight: medium, foregroundColor: white}
  turn: &turn
    keyPath: transform.rotation.y
    duration: 0.8
    timingFunction: easeInEaseOut
    fillMode: forwards
    removedOnCompletion: false
  narrow: &narrow
    keyPath: transform.scale.x
    from: 1
    to: 0.15
    duration: 0.4
    timingFunction: [0.7, 0, 0.9, 0.5]
    autoreverses: true

layers:
  - id: shadow
    frame: [70, 170, 140, 6]
    shadowPath: {ellipse: [0, 0, 140, 6]}
    shadowColor: {light: black, dark: "#7c86ff"}
    shadowOffset: [0, 0]
    shadowRadius: 4
    shadowOpacity: 0.35
  - frame: [0, 0, 280, 184]
    sublayerTransform: perspective(500)
    sublayers:
      - id: card
        type: transform
        frame: [56, 38, 168, 106]
        sublayers:
          - <<: *face
            backgroundColor: $indigo
            sublayers:
              - {frame: [16, 18, 28, 20], cornerRadius: 5, backgroundColor: $amber}
              - {<<: *print, frame: [16, 54, 140, 20], fontSize: 16, string: 0024 0030 0060}
              - {<<: *print, frame: [16, 79, 140, 14], fontSize: 10, string: KEY FRAME, opacity: 0.8}
          - <<: *face
            backgroundColor: $coral
            transform: rotateY(180deg)
            sublayers:
              - {frame: [0, 18, 168, 22], backgroundColor: "#5a2430"}
              - {frame: [16, 56, 98, 20], cornerRadius: 4, backgroundColor: white}
              - {<<: *print, frame: [124, 57, 36, 18], fontSize: 15, string: "120"}

timeline:
  - at: 0.4
    add: {layer: card, key: turn, animation: {<<: *turn, from: 0deg, to: 180deg}}
  - add: {layer: shadow, animation: *narrow}
  - at: 1.9
    add: {layer: card, key: turn, animation: {<<: *turn, from: 180deg, to: 360deg}}
  - add: {layer: shadow, animation: *narrow}
