# Paths whose edges lie on one another: halves that are wound opposite ways, and a line that is traced twice.
size: [200, 100]
fps: 30
duration: 1
background: {light: "#f5f3ee", dark: "#14161d"}

vars:
  ink: {light: "#1060f0", dark: "#6ea4ff"}
  sway: &sway [{keyPath: transform.rotation.z, to: 20deg, duration: 0.5, autoreverses: true, timingFunction: easeInOut}]

layers:
  - type: shape
    frame: [20, 15, 70, 70]
    path: M35 0 L70 35.5 H0 Z M0 35.5 L35 70 L70 35.5 Z
    fillColor: $ink
    animations: *sway
  - {type: shape, frame: [110, 15, 70, 70], path: M5 35 H65 L45 15 L65 35 L45 55, fillColor: none, strokeColor: $ink,
     lineWidth: 3, lineCap: round, lineJoin: round, animations: *sway}
