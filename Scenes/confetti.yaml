# A burst of confetti, and a rocket whose own particle emits a trail and then a ball of sparks.
size: [320, 220]
fps: 30
background: "#10132a"

vars:
  paper: &paper
    path: {rect: [0, 0, 8, 4]}
    birthRate: 150
    duration: 0.15
    lifetime: 2
    velocity: 230
    velocityRange: 80
    emissionLongitude: -75deg
    emissionRange: 25deg
    yAcceleration: 230
    spinRange: 12
    scaleRange: 0.3
  spark: &spark {path: {ellipse: [0, 0, 3, 3]}, emissionRange: 180deg}

layers:
  - type: emitter
    emitterPosition: [50, 220]
    emitterCells:
      - {<<: *paper, color: "#ff5c8a"}
      - {<<: *paper, color: "#ffd23f"}
      - {<<: *paper, color: "#3ddc97"}
      - {<<: *paper, color: "#5aa9ff", path: {ellipse: [0, 0, 6, 6]}}
  - type: emitter
    emitterPosition: [235, 220]
    renderMode: additive
    emitterCells:
      - birthRate: 1
        duration: 1
        lifetime: 0.8
        velocity: 300
        emissionLongitude: -90deg
        yAcceleration: 290
        emitterCells:
          - {<<: *spark, color: "#ffb347", birthRate: 120, lifetime: 0.4, velocity: 14, alphaSpeed: -2.5}
          - {<<: *spark, color: "#ff7a3d", beginTime: 0.75, duration: 0.05, birthRate: 7000, lifetime: 1.1, velocity: 62,
             yAcceleration: 30, greenRange: 0.3, alphaSpeed: -0.9}
