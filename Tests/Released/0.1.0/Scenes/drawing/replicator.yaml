size: [96, 64]
fps: 8
duration: 1
layers:
  - type: replicator
    frame: [16, 0, 64, 64]
    instanceCount: 7
    instanceDelay: 0.1
    instanceTransform: rotate(45deg)
    instanceColor: gold
    instanceGreenOffset: -0.1
    instanceAlphaOffset: -0.08
    sublayers:
      - frame: [28, 4, 8, 12]
        backgroundColor: white
        animations: [{keyPath: transform.scale, from: 1, to: 0.3, duration: 0.7, repeatCount: infinity}]
