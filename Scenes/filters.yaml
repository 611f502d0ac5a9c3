# One picture through four filters, each animated by its name.
size: [360, 100]
fps: 30
duration: 2
background: {light: "#f5f3ee", dark: "#14161d"}

vars:
  photo: &photo {bounds: [0, 0, 70, 70], contents: Images/day@2x.png, cornerRadius: 14, masksToBounds: true}
  swing: &swing {duration: 1, autoreverses: true, timingFunction: easeInOut}

layers:
  - <<: *photo
    position: [51, 50]
    filters: [{type: gaussianBlur, name: soft, inputRadius: 0}]
    animations: [{<<: *swing, keyPath: filters.soft.inputRadius, to: 6}]
  - <<: *photo
    position: [137, 50]
    filters: [{type: colorSaturate, name: fade, inputAmount: 1}]
    animations: [{<<: *swing, keyPath: filters.fade.inputAmount, to: 0}]
  - <<: *photo
    position: [223, 50]
    filters: [{type: colorHueRotate, name: hue, inputAngle: 0}]
    animations: [{keyPath: filters.hue.inputAngle, to: 1turn, duration: 2}]
  - <<: *photo
    position: [309, 50]
    filters: [{type: colorBrightness, name: dim, inputAmount: 0}, {type: colorContrast, name: hard, inputAmount: 1}]
    animations:
      - {<<: *swing, keyPath: filters.dim.inputAmount, to: -0.25}
      - {<<: *swing, keyPath: filters.hard.inputAmount, to: 2}
