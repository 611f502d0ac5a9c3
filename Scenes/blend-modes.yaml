# Inks that multiply, lights that screen, and a hole that is cut with destOut.
size: [360, 120]
fps: 30
duration: 1.5

vars:
  disc: &disc {bounds: [0, 0, 56, 56], cornerRadius: 28}
  turn: &turn [{keyPath: transform.rotation.z, to: 1turn, duration: 1.5, repeatCount: infinity}]

layers:
  - {frame: [0, 0, 120, 120], backgroundColor: white}
  - frame: [0, 0, 120, 120]
    animations: *turn
    sublayers:
      - {<<: *disc, position: [60, 42], backgroundColor: cyan, compositingFilter: multiply}
      - {<<: *disc, position: [44, 69], backgroundColor: magenta, compositingFilter: multiply}
      - {<<: *disc, position: [76, 69], backgroundColor: yellow, compositingFilter: multiply}
  - {frame: [120, 0, 120, 120], backgroundColor: "#14161d"}
  - frame: [120, 0, 120, 120]
    animations: *turn
    sublayers:
      - {<<: *disc, position: [60, 42], backgroundColor: red, compositingFilter: screen}
      - {<<: *disc, position: [44, 69], backgroundColor: lime, compositingFilter: screen}
      - {<<: *disc, position: [76, 69], backgroundColor: blue, compositingFilter: screen}
  - {type: gradient, frame: [240, 0, 120, 120], colors: ["#ff5c8a", "#ffb347"]}
  # A mask's tree is drawn by itself, so the hole goes no deeper than that.
  - frame: [240, 0, 120, 120]
    backgroundColor: "#1060f0"
    mask:
      frame: [0, 0, 120, 120]
      backgroundColor: black
      sublayers:
        - {type: label, text: Hi, fontSize: 64, fontWeight: black, position: [60, 60], compositingFilter: destOut,
           animations: [{keyPath: transform.scale, to: 1.4, duration: 0.75, autoreverses: true, timingFunction: easeInOut}]}
