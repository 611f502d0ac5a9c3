# Two views grow in an animation block. A plain sublayer takes its own quarter of a second,
# while the one with actionsFrom moves in step with its view.
size: [320, 180]
fps: 30
duration: 3
background: $paper

vars:
  paper: {light: "#f5f3ee", dark: "#14161d"}
  muted: {light: "#6b7080", dark: "#9aa0b2"}
  track: {light: "#dfdcd5", dark: "#383d4d"}
  indigo: {light: "#4f5be8", dark: "#7c86ff"}
  coral: {light: "#f0604d", dark: "#ff7f6e"}
  tray: &tray {type: view, cornerRadius: 12, backgroundColor: $track}
  bar: &bar {frame: [6, 6, 84, 24], cornerRadius: 7}
  caption: &caption {type: label, fontSize: 13, textColor: $muted}

layers:
  - {<<: *caption, frame: [28, 20, 260, 16], text: Plain sublayer}
  - <<: *tray
    id: top
    frame: [28, 42, 96, 36]
    sublayers:
      - {<<: *bar, id: plain, backgroundColor: $coral}
  - {<<: *caption, frame: [28, 98, 260, 16], text: Sublayer with actionsFrom}
  - <<: *tray
    id: bottom
    frame: [28, 120, 96, 36]
    sublayers:
      - {<<: *bar, id: forwarded, backgroundColor: $indigo, actionsFrom: bottom}

timeline:
  - at: 0.2
    animate:
      duration: 1
      set:
        top.frame: [28, 42, 264, 36]
        bottom.frame: [28, 120, 264, 36]
        forwarded.frame: [6, 6, 252, 24]
  - set: {plain.frame: [6, 6, 252, 24]}
  - at: 1.7
    animate:
      duration: 1
      set:
        top.frame: [28, 42, 96, 36]
        bottom.frame: [28, 120, 96, 36]
        forwarded.frame: [6, 6, 84, 24]
  - set: {plain.frame: [6, 6, 84, 24]}
