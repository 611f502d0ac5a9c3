size: [96, 64]
fps: 8
duration: 1
layers:
  - {type: shape, fillColor: none, strokeColor: navy, lineWidth: 4, animations: [{keyPath: path, from: "M8 8 L88 8 L48 56 Z", to: "M8 56 L48 8 L88 56 Z", duration: 1}]}
