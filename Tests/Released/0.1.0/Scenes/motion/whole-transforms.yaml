size: [96, 64]
fps: 8
duration: 1
layers:
  - {frame: [30, 26, 36, 12], backgroundColor: teal, cornerRadius: 6, maskedCorners: [minXMinY], animations: [{keyPath: transform, to: "translate(9, 4) rotate(120deg) scale(1.5, 0.7)", duration: 1}]}
