size: [96, 64]
fps: 8
duration: 1
background: white
layers:
  - frame: [10, 10, 20, 16]
    backgroundColor: gold
    cornerRadius: 4
    shadowOpacity: 0.8
    animations: [{keyPath: shadowRadius, from: 0, to: 14, duration: 1}]
  - {frame: [44, 10, 16, 16], shadowOpacity: 1, shadowColor: blue, shadowPath: {ellipse: [0, 0, 16, 16]}}
  - frame: [66, 30, 20, 20]
    shadowOpacity: 1
    shadowOffset: [3, 4]
    opacity: 0.7
    transform: rotate(30deg) scale(1.2, 0.8)
    sublayers:
      - {frame: [0, 0, 9, 9], backgroundColor: "#ff000080", shadowOpacity: 1, shadowColor: green, shadowRadius: 1}
      - {type: shape, path: "M20 0 L20 20 L0 20 Z", fillColor: teal}
