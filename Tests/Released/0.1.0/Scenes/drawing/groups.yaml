size: [96, 64]
fps: 8
duration: 1
background: white
vars:
  pair: &pair
    - {frame: [-4, -4, 18, 18], backgroundColor: red}
    - {frame: [8, 8, 22, 22], backgroundColor: blue, cornerRadius: 5}
layers:
  - {frame: [6, 6, 24, 24], opacity: 0.5, sublayers: *pair}
  - {frame: [42, 6, 24, 24], opacity: 0.5, allowsGroupOpacity: false, sublayers: *pair}
  - frame: [6, 38, 24, 24]
    masksToBounds: true
    cornerRadius: 9
    borderWidth: 2
    sublayers: *pair
    animations: [{keyPath: bounds.origin.x, from: 0, to: 9, duration: 1}]
  - frame: [42, 38, 24, 24]
    sublayers: *pair
    mask:
      type: gradient
      frame: [0, 0, 24, 24]
      colors: [black, clear]
      animations: [{keyPath: position.y, by: 9, duration: 1}]
  - {frame: [72, 20, 20, 30], geometryFlipped: true, sublayers: [{frame: [0, 0, 9, 9], backgroundColor: green}]}
