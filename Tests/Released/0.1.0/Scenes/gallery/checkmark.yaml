# A ring draws itself, a disc grows to fill it, and a checkmark is drawn on top.
size: [240, 160]
fps: 30
duration: 2.6
background: $paper

vars:
  paper: {light: "#f5f3ee", dark: "#14161d"}
  track: {light: "#dfdcd5", dark: "#383d4d"}
  green: {light: "#17a673", dark: "#2fc48d"}

layers:
  - frame: [72, 32, 96, 96]
    cornerRadius: 48
    borderWidth: 6
    borderColor: $track
  - id: badge
    frame: [72, 32, 96, 96]
    sublayers:
      - id: ring
        type: shape
        frame: [0, 0, 96, 96]
        path: M48 3 A45 45 0 0 1 48 93 A45 45 0 0 1 48 3
        fillColor: clear
        strokeColor: $green
        lineWidth: 6
        lineCap: round
        strokeEnd: 0
      - id: disc
        frame: [2, 2, 92, 92]
        cornerRadius: 46
        backgroundColor: $green
        transform: scale(0)
      - id: tick
        type: shape
        frame: [0, 0, 96, 96]
        path: M28 50 L42 64 L69 35
        fillColor: clear
        strokeColor: white
        lineWidth: 8
        lineCap: round
        lineJoin: round
        strokeEnd: 0

timeline:
  - at: 0
    transaction: {duration: 0.55, timingFunction: easeInEaseOut, set: {ring.strokeEnd: 1}}
  - at: 0.45
    transaction: {duration: 0.25, timingFunction: easeOut, set: {disc.transform: identity}}
  - at: 0.65
    transaction: {duration: 0.35, timingFunction: easeOut, set: {tick.strokeEnd: 1}}
  - add:
      layer: badge
      animation:
        type: keyframe
        keyPath: transform.scale
        values: [1, 1.14, 0.97, 1]
        timingFunctions: [easeOut, easeInEaseOut, easeInEaseOut]
        duration: 0.6
  - at: 2.25
    transaction: {duration: 0.25, set: {badge.opacity: 0}}
