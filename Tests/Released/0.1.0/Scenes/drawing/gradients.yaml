size: [96, 64]
fps: 8
duration: 1
layers:
  - type: gradient
    frame: [2, 2, 28, 60]
    cornerRadius: 6
    colors: [red, "#00ff0080", blue]
    startPoint: [0, 0]
    endPoint: [1, 1]
    animations: [{keyPath: locations, from: [0, 0.1, 1], to: [0.2, 0.8, 0.8], duration: 1}]
  - type: gradient
    gradientType: radial
    frame: [34, 2, 28, 60]
    startPoint: [0.5, 0.4]
    endPoint: [1, 0.9]
    colors: [gold, navy]
    animations: [{keyPath: colors, to: [white, teal], duration: 1}]
  - {type: gradient, gradientType: conic, frame: [66, 2, 28, 60], startPoint: [0.5, 0.5], colors: [red, white, red]}
