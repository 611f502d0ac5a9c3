# A sheet of frosted glass slides up over a wallpaper that keeps moving, and the page behind it goes out of focus.
size: [240, 320]
fps: 30
duration: 2
background: {light: "#dfe6ff", dark: "#0d1030"}

vars:
  ink: {light: "#14161d", dark: white}
  orb: &orb {bounds: [0, 0, 130, 130], cornerRadius: 65}
  drift: &drift {keyPath: position, duration: 1, autoreverses: true, repeatCount: infinity, timingFunction: easeInOut}

layers:
  - {<<: *orb, backgroundColor: "#ff5c8a", animations: [{<<: *drift, from: [50, 150], to: [170, 250]}]}
  - {<<: *orb, backgroundColor: "#ffb347", animations: [{<<: *drift, from: [200, 120], to: [60, 200]}]}
  - {<<: *orb, backgroundColor: "#3d8bff", animations: [{<<: *drift, from: [130, 300], to: [200, 170]}]}
  - {id: title, type: label, text: Photos, fontSize: 30, fontWeight: bold, textColor: $ink, frame: [20, 24, 200, 40]}
  - id: sheet
    type: visualEffectView
    effect: systemUltraThinMaterial
    frame: [10, 330, 220, 150]
    cornerRadius: 26
    cornerCurve: continuous
    sublayers:
      - {frame: [92, 8, 36, 5], cornerRadius: 2.5, backgroundColor: "#80808080"}
      - {type: label, text: Share album, fontSize: 20, fontWeight: medium, textColor: $ink, frame: [20, 30, 180, 28]}
      - frame: [20, 88, 180, 42]
        cornerRadius: 21
        backgroundColor: "#1060f0"
        sublayers:
          - {type: label, text: Copy link, textColor: white, fontWeight: medium, position: [90, 21]}

timeline:
  - at: 0.2
    animate: {duration: 0.7, springDamping: 0.8, set: {sheet.center.y: 235, title.blur: 4}}
  - at: 1.5
    animate: {duration: 0.4, set: {sheet.center.y: 405, title.blur: 0}}
