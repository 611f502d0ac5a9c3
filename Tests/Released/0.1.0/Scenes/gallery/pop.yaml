# Four views pop out to a new value and back: position, size, colour and rotation.
size: [360, 160]
fps: 30
duration: 2.4
background: $paper

vars:
  paper: {light: "#f5f3ee", dark: "#14161d"}
  muted: {light: "#6b7080", dark: "#9aa0b2"}
  indigo: {light: "#4f5be8", dark: "#7c86ff"}
  coral: {light: "#f0604d", dark: "#ff7f6e"}
  amber: {light: "#f5a623", dark: "#ffbe4d"}
  green: {light: "#17a673", dark: "#2fc48d"}
  tile: &tile {type: view, bounds: [0, 0, 48, 48], cornerRadius: 12}
  caption: &caption {type: label, fontSize: 13, textColor: $muted}

layers:
  - {<<: *tile, id: hop, center: [57, 72], backgroundColor: $indigo}
  - {<<: *tile, id: grow, center: [139, 72], backgroundColor: $coral}
  - {<<: *tile, id: flash, center: [221, 72], backgroundColor: $amber}
  - {<<: *tile, id: twist, center: [303, 72], backgroundColor: $green}
  - {<<: *caption, center: [57, 128], text: Position}
  - {<<: *caption, center: [139, 128], text: Size}
  - {<<: *caption, center: [221, 128], text: Colour}
  - {<<: *caption, center: [303, 128], text: Rotation}

timeline:
  - at: 0.1
    pop: {duration: 0.7, set: {hop.center: [57, 44]}}
  - at: 0.55
    pop: {duration: 0.7, set: {grow.bounds.size: [70, 70]}}
  - at: 1
    pop: {duration: 0.7, set: {flash.backgroundColor: $coral}}
  - at: 1.45
    pop: {duration: 0.7, set: {twist.transform: rotate(45deg)}}
