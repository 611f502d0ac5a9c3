size: [96, 64]
fps: 8
layers:
  - {type: shape, fillColor: none, strokeColor: navy, lineWidth: 4, path: "M4 32 H92", lineDashPattern: [10, 10], strokeStart: 0.15}
