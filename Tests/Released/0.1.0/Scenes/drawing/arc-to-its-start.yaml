size: [96, 64]
fps: 8
layers:
  - {type: shape, fillColor: none, strokeColor: navy, lineWidth: 4, path: "M48 32 A9 9 0 1 1 48 32", lineCap: round}
