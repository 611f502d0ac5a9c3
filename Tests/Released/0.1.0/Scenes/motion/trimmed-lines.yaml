size: [96, 64]
fps: 8
duration: 1
layers:
  - {type: shape, fillColor: none, strokeColor: navy, lineWidth: 4, path: "M8 56 L30 8 L60 56 H88", animations: [{keyPath: strokeEnd, from: 0, to: 1, duration: 1}]}
