size: [96, 64]
fps: 8
duration: 1
layers:
  - {frame: [30, 26, 36, 12], backgroundColor: teal, cornerRadius: 6, maskedCorners: [minXMinY], animations: [{keyPath: transform, from: identity, to: rotate(180deg), duration: 1}]}
