# A switch whose knob moves on a view spring, while its track changes colour without one.
size: [240, 160]
fps: 30
duration: 2.4
background: $paper

vars:
  paper: {light: "#f5f3ee", dark: "#14161d"}
  track: {light: "#dfdcd5", dark: "#383d4d"}
  green: {light: "#17a673", dark: "#2fc48d"}

layers:
  - id: track
    type: view
    frame: [64, 48, 112, 64]
    cornerRadius: 32
    backgroundColor: $track
    sublayers:
      - id: knob
        type: view
        frame: [6, 6, 52, 52]
        cornerRadius: 26
        backgroundColor: white
        shadowOpacity: 0.2
        shadowRadius: 3
        shadowOffset: [0, 2]

timeline:
  - at: 0.3
    animate: {duration: 0.7, springDamping: 0.68, set: {knob.center: [80, 32]}}
  - animate: {duration: 0.25, set: {track.backgroundColor: $green}}
  - at: 1.5
    animate: {duration: 0.7, springDamping: 0.68, set: {knob.center: [32, 32]}}
  - animate: {duration: 0.25, set: {track.backgroundColor: $track}}
