# sheet.yaml
alt: A finger drags a frosted sheet up over coloured discs
size: [320, 160]
fps: 25
background: systemGray6
hold: 1
fingertip: true
layers:
  - each:
      of: [systemPink, systemOrange, systemTeal, systemIndigo]
      layer: {bounds: [0, 0, 64, 64], cornerRadius: 32, backgroundColor: $it, position: [calc(52 + $index * 72), 72]}
  - id: sheet
    type: visualEffectView
    effect: systemUltraThinMaterial
    frame: [30, 136, 260, 130]
    cornerRadius: 24
    sublayers:
      - {frame: [112, 8, 36, 5], cornerRadius: 2.5, backgroundColor: tertiaryLabel}
      - {type: label, text: Share album, fontSize: 20, fontWeight: medium, position: [130, 56]}
timeline:
  - {at: 0.3, drag: {from: [160, 146], to: [160, 106], duration: 0.4, moves: sheet}}
  - {after: 0, tween: {bounce: 0.25, set: {sheet.center.y: 120}}}
