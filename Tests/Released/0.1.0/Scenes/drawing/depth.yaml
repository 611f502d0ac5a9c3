size: [96, 64]
fps: 8
duration: 1
vars:
  face: &face {frame: [0, 0, 24, 24], borderWidth: 1}
layers:
  - frame: [0, 0, 96, 64]
    sublayerTransform: perspective(120)
    sublayers:
      - type: transform
        frame: [12, 20, 24, 24]
        animations: [{keyPath: transform.rotation.y, from: 10deg, to: 170deg, duration: 1}]
        sublayers:
          - {<<: *face, backgroundColor: tomato, zPosition: 8}
          - {<<: *face, backgroundColor: teal, zPosition: -8, cornerRadius: 6}
      - frame: [56, 16, 30, 30]
        backgroundColor: gold
        doubleSided: false
        animations: [{keyPath: transform.rotation.x, from: 0, to: 170deg, duration: 1}]
