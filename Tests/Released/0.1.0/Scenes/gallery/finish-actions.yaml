# Each animation starts the next through onFinish: the bar fills, the title swells, and the bar clears.
size: [280, 160]
fps: 30
duration: 2.8
background: $paper

vars:
  paper: {light: "#f5f3ee", dark: "#14161d"}
  ink: {light: "#1e2230", dark: "#eef0f6"}
  track: {light: "#dfdcd5", dark: "#383d4d"}
  indigo: {light: "#4f5be8", dark: "#7c86ff"}
  green: {light: "#17a673", dark: "#2fc48d"}

layers:
  - frame: [40, 92, 200, 12]
    cornerRadius: 6
    backgroundColor: $track
  - id: bar
    type: shape
    path: M46 98 H234
    strokeColor: $indigo
    lineWidth: 12
    lineCap: round
    strokeEnd: 0
    onFinish:
      fill:
        - set: {bar.strokeColor: $green, title.string: Uploaded}
        - add:
            layer: title
            key: cheer
            animation: {keyPath: transform.scale, to: 1.15, duration: 0.2, timingFunction: easeOut, autoreverses: true}
  - id: title
    type: text
    frame: [40, 52, 200, 26]
    string: Uploading…
    alignmentMode: center
    fontSize: 20
    fontWeight: medium
    foregroundColor: $ink
    onFinish:
      cheer:
        - add:
            layer: bar
            key: clear
            animation: {keyPath: opacity, to: 0, delay: 0.4, duration: 0.3, fillMode: forwards, removedOnCompletion: false}

timeline:
  - at: 0.1
    withoutAnimation: {set: {bar.strokeEnd: 1}}
  - add:
      layer: bar
      key: fill
      animation: {keyPath: strokeEnd, from: 0, duration: 1.2, timingFunction: easeInEaseOut}
  - at: 2.4
    set: {title.string: Uploading…}
