size: [96, 64]
fps: 8
duration: 1
layers:
  - {type: shape, fillColor: none, strokeColor: navy, lineWidth: 4, animations: [{keyPath: path, from: "M8 8 C68 8 88 56 88 56", to: "M8 8 C8 60 88 56 88 56", duration: 1}]}
