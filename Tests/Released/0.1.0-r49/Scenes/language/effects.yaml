version: 2
size: [96, 64]
fps: 6
duration: 1
background: white
layers:
  - {id: disc, frame: [8, 8, 40, 40], cornerRadius: 20, backgroundColor: teal,
     filters: [{type: gaussianBlur, name: soft, inputRadius: 0}, {type: colorSaturate, inputAmount: 0.5}]}
  - {frame: [28, 20, 36, 36], backgroundColor: yellow, compositingFilter: multiply}
  - {id: glass, type: visualEffectView, effect: systemThinMaterial, frame: [0, 44, 96, 20]}
  - type: emitter
    emitterPosition: [76, 24]
    emitterCells:
      - {path: {rect: [0, 0, 3, 3]}, color: hotpink, birthRate: 20, lifetime: 1, velocity: 20, emissionRange: 180deg}
timeline:
  - transaction: {duration: 0.8, set: {disc.filters.soft.inputRadius: 3}}
