# A tap brings up a frosted sheet, with an SVG logo, a caption in two colours and confetti.
alt: A tap on Pay brings up a frosted sheet with a logo and confetti
size: [240, 440]
fps: 25
hold: 0.8
background: systemBackground
fingertip: true
layers:
  - id: phone
    type: view
    frame: [20, 14, 200, 412]
    cornerRadius: 36
    cornerCurve: continuous
    clipsToBounds: true
    borderWidth: 6
    borderColor: {light: black, dark: systemGray3}
    backgroundColor: systemGray6
    sublayers:
      - {frame: [70, 14, 60, 18], cornerRadius: 9, backgroundColor: black}
      - {type: label, text: Basket, fontSize: 26, fontWeight: bold, frame: [20, 46, 160, 34]}
      - each:
          of: [{name: Coffee, tint: systemOrange}, {name: Plant, tint: systemGreen}, {name: Book, tint: systemBlue}]
          layer:
            type: view
            frame: [18, calc(92 + $index * 76), 164, 66]
            cornerRadius: 16
            backgroundColor: $it.tint
            sublayers: [{type: label, text: $it.name, textColor: white, fontWeight: medium, frame: [14, 0, 130, 66]}]
      - {id: pay, type: label, text: Pay $24, textColor: white, textAlignment: center, fontWeight: bold,
         frame: [18, 340, 164, 44], cornerRadius: 22, backgroundColor: systemIndigo}
      - id: sheet
        type: visualEffectView
        effect: systemThinMaterial
        frame: [0, 412, 200, 260]
        cornerRadius: 28
        sublayers:
          - {frame: [82, 8, 36, 5], cornerRadius: 2.5, backgroundColor: tertiaryLabel}
          - {id: logo, type: svg, source: Images/tick.svg, frame: [60, 40, 80, 80]}
          - {id: caption, type: label, fontSize: 19, fontWeight: bold, position: [100, 150], typed: 0,
             attributedText: ["Order ", {text: placed, textColor: systemPink}, " 🎉"]}
      - each:
          of: [systemPink, systemYellow, systemGreen, systemBlue]
          layer:
            type: emitter
            seed: $index
            emitterPosition: [100, 270]
            emitterCells:
              - {path: {rect: [0, 0, 7, 4]}, color: $it, beginTime: 1.3, duration: 0.1, birthRate: 150, lifetime: 1.5,
                 velocity: 260, velocityRange: 70, yAcceleration: 420, emissionLongitude: -90deg, emissionRange: 30deg,
                 spinRange: 10, alphaSpeed: -0.6}
timeline:
  - withoutAnimation: {set: {logo/tick.strokeEnd: 0}}
  - {at: 0.5, tap: pay}
  - {after: 0, animate: {bounce: 0.2, set: {sheet.center.y: 320}}}
  - {at: 1.1, transaction: {duration: 0.4, set: {logo/tick.strokeEnd: 1}}}
  - animate: {duration: 0.5, curve: linear, set: {caption.typed: 1}}
