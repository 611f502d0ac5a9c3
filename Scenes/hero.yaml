# The README's animation: a phone on the right plays the steps that are marked on the left.
alt: Beside the steps of a scene, a ring on a phone fills to 100%, a button is tapped, and a frosted sheet springs up in confetti
size: [720, 360]
fps: 25
duration: 5
background: {light: "#eef0ff", dark: "#0b0c1e"}
fingertip: "#17143366"
include: Parts/confetti.yaml

vars:
  ink: {light: "#171433", dark: white}
  circle: {ellipse: [0, 0, 100, 100]}

components:
  glow:
    params: {color: white, size: 200}
    layer: {type: gradient, gradientType: radial, bounds: [0, 0, $size, $size], startPoint: [0.5, 0.5], endPoint: [1, 1],
            colors: [{format: "${color}ff"}, {format: "${color}80"}, {format: "${color}20"}, {format: "${color}00"}]}

layers:
  - {use: glow, with: {color: {light: "#c9b8ff", dark: "#4527b8"}, size: 760}, position: [560, 150]}
  - {use: glow, with: {color: {light: "#ffc4de", dark: "#8a1d63"}, size: 520}, position: [720, 380]}
  - {use: glow, with: {color: {light: "#b5e8ff", dark: "#0b4a7a"}, size: 560}, position: [40, 380]}
  - {type: svg, source: Images/logo.svg, frame: [38, 28, 60, 60]}
  - {type: label, text: Flipbook, fontSize: 34, fontWeight: bold, kern: -0.6, textColor: $ink, frame: [104, 28, 240, 42]}
  - {type: label, text: Core Animation without a screen, fontSize: 15, textColor: $ink, alpha: 0.65, frame: [105, 68, 260, 20]}

  - frame: [40, 112, 372, 214]
    cornerRadius: 18
    cornerCurve: continuous
    backgroundColor: {light: "#191738", dark: "#07081699"}
    borderWidth: 1
    borderColor: "#ffffff22"
    shadowOpacity: 0.25
    shadowRadius: 14
    shadowOffset: [0, 10]
    sublayers:
      - each:
          of: ["#ff5f57", "#febc2e", "#28c840"]
          layer: {frame: [calc(20 + $index * 17), 17, 10, 10], cornerRadius: 5, backgroundColor: $it}
      - id: steps
        type: code
        language: yaml
        theme: dark
        backgroundColor: none
        frame: [0, 24, 372, 186]
        padding: 18
        fontSize: 13
        lineHeight: 19
        highlight: 1-4
        text: |
          - tween:
              duration: 1.2
              set: {ring.strokeEnd: 1,
                    percent.number: 100}
          - {after: 0.3, tap: share}
          - tween:
              bounce: 0.3
              set: {sheet.center.y: 236}

  - {frame: [476, 16, 176, 328], cornerRadius: 36, cornerCurve: continuous, backgroundColor: "#15142b", borderWidth: 1,
     borderColor: "#ffffff40", shadowColor: "#241066", shadowOpacity: 0.45, shadowRadius: 16, shadowOffset: [0, 10]}
  - type: view
    frame: [482, 22, 164, 316]
    cornerRadius: 30
    cornerCurve: continuous
    clipsToBounds: true
    backgroundColor: {light: "#6547ff", dark: "#2c1a96"}
    sublayers:
      - {use: glow, with: {color: "#ff4f9a", size: 340}, position: [160, 240]}
      - {use: glow, with: {color: "#ffb13d", size: 220}, position: [20, 320]}
      - {use: glow, with: {color: "#35c8ff", size: 240}, position: [0, 10]}
      - {frame: [57, 9, 50, 15], cornerRadius: 7.5, backgroundColor: "#15142b"}
      - {type: label, text: Rendering, fontSize: 14, fontWeight: medium, textColor: white, position: [82, 48]}
      - {type: shape, frame: [32, 76, 100, 100], path: $circle, fillColor: none, strokeColor: "#ffffff38", lineWidth: 11}
      - {id: ring, type: shape, frame: [32, 76, 100, 100], path: $circle, fillColor: none, strokeColor: white, lineWidth: 11,
         lineCap: round, strokeEnd: 0.4, transform: rotate(-90deg)}
      - {id: percent, type: label, number: 40, numberFormat: "%d%%", fontSize: 26, fontWeight: bold, textColor: white,
         tabularFigures: true,
         position: [82, 126]}
      - {id: share, type: view, frame: [26, 226, 112, 38], cornerRadius: 19, backgroundColor: white,
         sublayers: [{type: label, text: Share, fontSize: 15, fontWeight: medium, textColor: "#5a35f0", position: [56, 19]}]}
      - id: sheet
        type: visualEffectView
        effect: systemUltraThinMaterial
        frame: [6, 330, 152, 148]
        cornerRadius: 25
        cornerCurve: continuous
        sublayers:
          - {frame: [62, 7, 28, 4], cornerRadius: 2, backgroundColor: tertiaryLabel}
          - {type: svg, source: Images/logo.svg, frame: [48, 22, 56, 56]}
          - {type: label, text: Shipped 🎉, fontSize: 19, fontWeight: bold, position: [76, 96]}
          - {type: label, text: "125 frames, all exact", fontSize: 11, alpha: 0.7, position: [76, 120]}
  - {use: confetti, with: {at: 2.35, speed: 480, count: 18}, position: [564, 250]}

timeline:
  - {at: 0.2, tween: {duration: 1.2, set: {ring.strokeEnd: 1, percent.number: 100}}}
  - {at: 1.45, tween: {duration: 0.2, set: {steps.highlight: 5}}}
  - {at: 1.7, tap: share}
  - tween: {duration: 0.15, autoreverse: true, set: {share.transform: scale(0.92)}}
  - {at: 2, tween: {duration: 0.2, set: {steps.highlight: 6-8}}}
  - {at: 2.1, tween: {bounce: 0.3, set: {sheet.center.y: 236, share.alpha: 0}}}
  - at: 4.5
    tween: {duration: 0.45, set: {sheet.center.y: 404, share.alpha: 1, ring.strokeEnd: 0.4, percent.number: 40, steps.highlight: 1-4}}
