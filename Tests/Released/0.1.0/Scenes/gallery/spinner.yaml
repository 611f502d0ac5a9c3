# One animated spoke, which a replicator layer turns and delays into twelve.
size: [240, 160]
fps: 30
duration: 1
background: $paper

vars:
  paper: {light: "#f5f3ee", dark: "#14161d"}
  indigo: {light: "#4f5be8", dark: "#7c86ff"}

layers:
  - id: spinner
    type: replicator
    frame: [80, 40, 80, 80]
    instanceCount: 12
    instanceTransform: rotate(30deg)
    instanceDelay: 0.0833333333   # a twelfth of the cycle
    sublayers:
      - id: spoke
        frame: [37, 0, 6, 22]
        cornerRadius: 3
        backgroundColor: $indigo
        animations:
          # Begun a cycle ago, so that the delayed copies are already running in the first frame.
          - {keyPath: opacity, from: 1, to: 0.12, duration: 1, delay: -1, repeatCount: infinity}
