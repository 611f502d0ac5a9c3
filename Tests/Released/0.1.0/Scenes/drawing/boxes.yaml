size: [96, 64]
fps: 8
duration: 1
layers:
  - {frame: [4.5, 4.25, 24, 20], backgroundColor: tomato, cornerRadius: 7, borderWidth: 2, borderColor: "#00008080"}
  - {frame: [34, 4, 26, 20], backgroundColor: teal, cornerRadius: 8, cornerCurve: continuous, borderWidth: 1.5}
  - {frame: [66, 4, 24, 20], backgroundColor: gold, cornerRadius: 9, maskedCorners: [minXMinY, maxXMaxY]}
  - {frame: [6, 34, 22, 22], backgroundColor: navy, allowsEdgeAntialiasing: false, transform: rotate(20deg)}
  - {frame: [36, 34, 22, 22], backgroundColor: plum, borderWidth: 3, cornerRadius: 4, transform: skewX(25deg)}
  - frame: [68, 34, 20, 0.4]
    backgroundColor: black
    animations: [{keyPath: transform.rotation.z, from: 0, to: 80deg, duration: 1}]
