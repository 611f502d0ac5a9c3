# Two labels whose text changes inside an animation block: one crossfades and one pushes.
size: [300, 160]
fps: 30
duration: 2.4
background: $paper

vars:
  paper: {light: "#f5f3ee", dark: "#14161d"}
  card: {light: "#ffffff", dark: "#262a36"}
  muted: {light: "#6b7080", dark: "#9aa0b2"}
  indigo: {light: "#4f5be8", dark: "#7c86ff"}
  coral: {light: "#f0604d", dark: "#ff7f6e"}
  panel: &panel {type: view, bounds: [0, 0, 116, 64], cornerRadius: 14, backgroundColor: $card, clipsToBounds: true}
  word: &word {type: label, frame: [0, 0, 116, 64], text: Play, textAlignment: center, fontSize: 26, fontWeight: bold}
  caption: &caption {type: label, fontSize: 13, textColor: $muted}

layers:
  - <<: *panel
    position: [84, 68]
    sublayers:
      - <<: *word
        id: fading
        textColor: $indigo
        actions:
          contents: {type: fade, onlyInBlock: true}
  - <<: *panel
    position: [216, 68]
    sublayers:
      - <<: *word
        id: pushing
        textColor: $coral
        actions:
          contents: {type: push, subtype: fromTop, onlyInBlock: true}
  - {<<: *caption, center: [84, 124], text: Crossfade}
  - {<<: *caption, center: [216, 124], text: Push}

timeline:
  - at: 0.4
    animate: {duration: 0.5, set: {fading.text: Pause, pushing.text: Pause}}
  - at: 1.6
    animate: {duration: 0.5, set: {fading.text: Play, pushing.text: Play}}
