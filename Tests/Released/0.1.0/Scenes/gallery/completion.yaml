# A tile changes colour, and the transaction's completion then gives it a quarter turn.
size: [240, 160]
fps: 30
duration: 2.8
background: $paper

vars:
  paper: {light: "#f5f3ee", dark: "#14161d"}
  indigo: {light: "#4f5be8", dark: "#7c86ff"}
  coral: {light: "#f0604d", dark: "#ff7f6e"}

layers:
  - id: tile
    frame: [80, 40, 80, 80]
    cornerRadius: 16
    backgroundColor: $indigo

timeline:
  - at: 0.2
    transaction:
      duration: 0.8
      set: {tile.backgroundColor: $coral}
      completion:
        # This runs outside the transaction, so it takes the default quarter of a second.
        - set: {tile.transform.rotation.z: 90deg}
  - after: 0.35
    transaction:
      duration: 0.8
      set: {tile.backgroundColor: $indigo}
      completion:
        - set: {tile.transform.rotation.z: 180deg}
