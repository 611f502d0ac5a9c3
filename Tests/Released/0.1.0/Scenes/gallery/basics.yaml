# Plain layers in transactions: corner radius, a border, group opacity and clipping.
size: [360, 160]
fps: 30
duration: 2.4
background: $paper

vars:
  paper: {light: "#f5f3ee", dark: "#14161d"}
  card: {light: "#ffffff", dark: "#262a36"}
  night: {light: "#1e2230", dark: "#383d4d"}
  indigo: {light: "#4f5be8", dark: "#7c86ff"}
  coral: {light: "#f0604d", dark: "#ff7f6e"}
  amber: {light: "#f5a623", dark: "#ffbe4d"}
  green: {light: "#17a673", dark: "#2fc48d"}
  tile: &tile {bounds: [0, 0, 64, 64], cornerRadius: 12}
  slow: &slow {duration: 0.8, timingFunction: easeInEaseOut}

layers:
  - {<<: *tile, id: corner, position: [54, 80], backgroundColor: $indigo}
  - {<<: *tile, id: border, position: [138, 80], backgroundColor: $card, borderColor: $coral, borderWidth: 3}
  - id: group   # fades as one picture, so the back square never shows through the front one
    frame: [190, 48, 64, 64]
    sublayers:
      - {frame: [0, 0, 44, 44], cornerRadius: 10, backgroundColor: $indigo}
      - {frame: [20, 20, 44, 44], cornerRadius: 10, backgroundColor: $green}
  - <<: *tile
    position: [306, 80]
    backgroundColor: $night
    masksToBounds: true
    sublayers:
      - {id: sun, frame: [-14, 34, 44, 44], cornerRadius: 22, backgroundColor: $amber}

timeline:
  - at: 0.2
    transaction:
      <<: *slow
      set: {corner.cornerRadius: 32, border.borderWidth: 9, group.opacity: 0.3, sun.position: [56, 8]}
  - at: 1.4
    transaction:
      <<: *slow
      set: {corner.cornerRadius: 12, border.borderWidth: 3, group.opacity: 1, sun.position: [8, 56]}
