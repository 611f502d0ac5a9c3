# A captioned diagram for documentation: dashes march along the connectors as each stage lights up.
size: [360, 180]
fps: 30
duration: 3
background: $paper

vars:
  paper: {light: "#f5f3ee", dark: "#14161d"}
  card: {light: "#ffffff", dark: "#262a36"}
  ink: {light: "#1e2230", dark: "#eef0f6"}
  muted: {light: "#6b7080", dark: "#9aa0b2"}
  indigo: {light: "#4f5be8", dark: "#7c86ff"}
  coral: {light: "#f0604d", dark: "#ff7f6e"}
  green: {light: "#17a673", dark: "#2fc48d"}
  first: "1. You set a property."
  text: &text {type: text, alignmentMode: center, foregroundColor: $ink}
  name: &name {<<: *text, frame: [0, 13, 84, 18], fontSize: 15, fontWeight: medium}
  note: &note {<<: *text, frame: [0, 33, 84, 15], fontSize: 11, foregroundColor: $muted}
  node: &node {bounds: [0, 0, 84, 60], cornerRadius: 12, backgroundColor: $card}
  stroke: &stroke {type: shape, fillColor: clear, strokeColor: $muted, lineWidth: 2, lineCap: round, lineJoin: round}
  link: &link
    <<: *stroke
    lineDashPattern: [2, 5]
    animations:
      - {keyPath: lineDashPhase, from: 7, to: 0, duration: 0.5, repeatCount: infinity}

layers:
  - {<<: *text, frame: [0, 18, 360, 22], fontSize: 16, fontWeight: bold, string: From a change to a frame}
  - {<<: *link, path: M108 84 H134}
  - {<<: *link, path: M226 84 H252}
  - {<<: *stroke, path: M129 79 l5 5 l-5 5 M247 79 l5 5 l-5 5}
  - <<: *node
    id: model
    borderWidth: 3
    position: [62, 84]
    borderColor: $indigo
    sublayers:
      - {<<: *name, string: Model}
      - {<<: *note, string: the target}
  - <<: *node
    id: action
    position: [180, 84]
    borderColor: $coral
    sublayers:
      - {<<: *name, string: Action}
      - {<<: *note, string: the motion}
  - <<: *node
    id: frame
    position: [298, 84]
    borderColor: $green
    sublayers:
      - {<<: *name, string: Frame}
      - {<<: *note, string: the pixels}
  - id: caption
    <<: *text
    frame: [0, 138, 360, 18]
    fontSize: 13
    foregroundColor: $muted
    string: $first

timeline:
  - at: 0.8
    set: {model.borderWidth: 0, action.borderWidth: 3, caption.string: "2. The layer finds an animation."}
  - at: 1.7
    set: {action.borderWidth: 0, frame.borderWidth: 3, caption.string: "3. Each frame draws it at one moment."}
  - at: 2.6
    set: {frame.borderWidth: 0, model.borderWidth: 3, caption.string: $first}
