size: [96, 64]
fps: 8
duration: 1
layers:
  - {frame: [30, 26, 36, 12], backgroundColor: teal, cornerRadius: 6, maskedCorners: [minXMinY], animations: [{type: keyframe, keyPath: position.x, values: [20, 40, 80], keyTimes: [0, 0.2, 2], duration: 1}]}
