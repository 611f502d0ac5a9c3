# The components that `include: kit` brings. docs/tours.md shows them.
components:
  # A mouse pointer. Its position is its tip.
  cursor:
    params: {tint: {light: "#16181d", dark: "#ffffff"}, outline: {light: "#ffffff", dark: "#16181d"}}
    layer:
      sublayers:
        - {id: ripple, bounds: [0, 0, 44, 44], cornerRadius: 22, backgroundColor: "#80808066", opacity: 0}
        - type: shape
          path: M0 0V19.5L4.7 15.2L8 22.6L11.4 21.1L8.2 13.9H14.4Z
          fillColor: $tint
          strokeColor: $outline
          lineWidth: 1.4
          lineJoin: round
          shadowOpacity: 0.3
          shadowRadius: 1.5
          shadowOffset: [0, 1]

  # Dims all but its own frame. The shade is a border so wide that it covers the scene.
  spotlight:
    params: {radius: 10, tint: systemBlue, shade: {light: "#10142466", dark: "#000000a0"}}
    layer:
      id: hole
      type: view
      userInteractionEnabled: false
      bounds: [0, 0, 100, 100]
      cornerRadius: $radius
      borderWidth: 2
      borderColor: $tint
      sublayers:
        - type: view
          frame: {around: hole, margin: 4000}
          autoresizingMask: [flexibleWidth, flexibleHeight]
          borderWidth: 4000
          borderColor: $shade
          cornerRadius: calc(4000 + $radius)

  # A note that fits its text. Its position is the tip of its tail. `side` is 1 above that, and -1 below.
  callout:
    params: {text: "", side: 1, tint: systemBlue, textColor: white, fontSize: 14}
    layer:
      type: view
      userInteractionEnabled: false
      sublayers:
        - {type: shape, path: M-8 -9L-1.5 -1.2Q0 0.4 1.5 -1.2L8 -9Z, fillColor: $tint, transform: scaleY(calc($side))}
        - type: stack
          anchorPoint: [0.5, calc(0.5 + $side / 2)]
          position: [0, calc(-8 * $side)]
          padding: 7
          spacing: 3
          alignment: center
          cornerRadius: 9
          clipsToBounds: true
          backgroundColor: $tint
          sublayers:
            - {type: view, bounds: [0, 0, 1, 4]}
            - {id: label, type: label, text: $text, textColor: $textColor, fontSize: $fontSize, fontWeight: medium,
               numberOfLines: 0, textAlignment: center}
            - {type: view, bounds: [0, 0, 1, 4]}

  # A line with a head at its end. Its `strokeEnd` draws it on.
  arrow:
    params: {path: M0 0H100, tint: systemBlue, width: 2.5}
    layer:
      sublayers:
        - {id: line, type: shape, path: $path, fillColor: none, strokeColor: $tint, lineWidth: $width, lineCap: round, lineJoin: round}
        - id: head
          type: shape
          path: M1 0L-3 -2.2L-2.2 0L-3 2.2Z
          fillColor: $tint
          transform: scale(calc($width * 1.2))
          position: {along: line, orient: true}

  # A phone round a screen of `width` by `height`, which holds `content`.
  phone:
    params: {width: 180, height: 380, content: [], screen: systemBackground}
    layer:
      type: view
      bounds: [0, 0, calc($width + 14), calc($height + 14)]
      cornerRadius: calc($width * 0.15 + 7)
      cornerCurve: continuous
      backgroundColor: "#101114"
      borderWidth: 1.5
      borderColor: {light: "#4a4d55", dark: "#62666f"}
      shadowOpacity: 0.22
      shadowRadius: 10
      shadowOffset: [0, 6]
      sublayers:
        - id: screen
          type: view
          frame: [7, 7, $width, $height]
          cornerRadius: calc($width * 0.15)
          cornerCurve: continuous
          clipsToBounds: true
          backgroundColor: $screen
          sublayers: [$content]
        - {frame: [calc(7 + $width * 0.35), calc(7 + $width * 0.035), calc($width * 0.3), calc($width * 0.085)],
           cornerRadius: calc($width * 0.0425), backgroundColor: "#101114"}
        - {frame: [calc(7 + $width * 0.33), calc($height - 1), calc($width * 0.34), 3], cornerRadius: 1.5, backgroundColor: label}

  # A desktop window. `content` lies below the title bar, in a pane of `width` by `height`.
  window:
    params: {title: "", width: 400, height: 220, content: [], background: {light: "#ffffff", dark: "#1b1e26"}}
    layer:
      type: view
      bounds: [0, 0, $width, calc($height + 30)]
      cornerRadius: 10
      backgroundColor: $background
      borderWidth: 1
      borderColor: {light: "#0000001f", dark: "#ffffff29"}
      shadowOpacity: {light: 0.14, dark: 0.4}
      shadowRadius: 9
      shadowOffset: [0, 5]
      sublayers:
        - {frame: [0, 0, $width, 30], cornerRadius: 10, maskedCorners: [minXMinY, maxXMinY], backgroundColor: {light: "#eef0f4", dark: "#2a2e39"}}
        - each:
            of: ["#ff5f57", "#febc2e", "#28c840"]
            layer: {frame: [calc(12 + $index * 17), 10, 10, 10], cornerRadius: 5, backgroundColor: $it}
        - {id: title, type: label, text: $title, fontSize: 12, fontWeight: medium, textColor: secondaryLabel, position: [calc($width / 2), 15]}
        - id: pane
          type: view
          frame: [0, 30, $width, $height]
          cornerRadius: 10
          maskedCorners: [minXMaxY, maxXMaxY]
          clipsToBounds: true
          sublayers: [$content]

  # The graph of a tween's `timing`: time goes right, and progress up. `dot` starts at the origin.
  plot:
    params: {timing: {curve: easeInOut}, seconds: none, title: "", width: 160, height: 100, tint: systemBlue}
    layer:
      bounds: [0, 0, $width, $height]
      sublayers:
        - {type: shape, path: {format: "M0 0H${width}"}, strokeColor: tertiaryLabel, lineDashPattern: [3, 3]}
        - {type: shape, path: {format: "M0 0V${height}H${width}"}, fillColor: none, strokeColor: tertiaryLabel}
        - {id: line, type: shape, path: {timing: $timing, seconds: $seconds, rect: [0, 0, $width, $height]},
           fillColor: none, strokeColor: $tint, lineWidth: 2.5, lineCap: round, lineJoin: round}
        - {id: dot, bounds: [0, 0, 10, 10], position: [0, $height], cornerRadius: 5, backgroundColor: $tint}
        - {id: title, type: label, text: $title, fontSize: 12, textColor: secondaryLabel, position: [calc($width / 2), calc($height + 16)]}
