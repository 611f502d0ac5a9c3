# burst.yaml
alt: Confetti bursts from behind a caption
size: [320, 160]
fps: 25
background: systemGray6
layers:
  - each:
      of: [systemPink, systemYellow, systemGreen, systemBlue]
      layer:
        type: emitter
        seed: $index
        emitterPosition: [160, 110]
        emitterCells:
          - {path: {rect: [0, 0, 8, 4]}, color: $it, beginTime: 0.2, duration: 0.1, birthRate: 200, lifetime: 1.6,
             velocity: 220, velocityRange: 70, yAcceleration: 340, emissionLongitude: -90deg, emissionRange: 45deg, spinRange: 10}
  - {type: label, fontSize: 26, fontWeight: bold, position: [160, 110],
     attributedText: ["All tests ", {text: passed, textColor: systemGreen}, " 🎉"]}
