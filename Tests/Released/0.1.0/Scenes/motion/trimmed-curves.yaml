size: [96, 64]
fps: 8
duration: 1
layers:
  - {type: shape, fillColor: none, strokeColor: navy, lineWidth: 4, path: "M8 56 C8 50 80 8 88 8", animations: [{keyPath: strokeEnd, from: 0, to: 1, duration: 1}]}
