# Images as layer contents: fitted by gravity, stretched in nine slices, and crossfaded.
size: [360, 160]
fps: 30
duration: 2.4
background: $paper

vars:
  paper: {light: "#f5f3ee", dark: "#14161d"}
  muted: {light: "#6b7080", dark: "#9aa0b2"}
  track: {light: "#dfdcd5", dark: "#383d4d"}
  picture: &picture {bounds: [0, 0, 72, 72], cornerRadius: 12, masksToBounds: true, contents: Images/day@2x.png}
  caption: &caption {type: text, bounds: [0, 0, 100, 16], alignmentMode: center, fontSize: 13, foregroundColor: $muted}
  slow: &slow {duration: 0.6, timingFunction: easeInEaseOut}

layers:
  - <<: *picture
    id: fitted
    position: [68, 68]
    backgroundColor: $track
    contentsGravity: resizeAspect
  - id: bubble
    bounds: [0, 0, 48, 48]
    position: [180, 68]
    contents: Images/bubble@2x.png
    contentsCenter: [0.45, 0.4, 0.1, 0.1]
  - {<<: *picture, id: faded, position: [292, 68]}
  - {<<: *caption, position: [68, 132], string: Gravity}
  - {<<: *caption, position: [180, 132], string: Nine slices}
  - {<<: *caption, position: [292, 132], string: Crossfade}

timeline:
  - at: 0.2
    transaction:
      <<: *slow
      set: {fitted.bounds.size: [96, 44], bubble.bounds.size: [100, 68], faded.contents: Images/night@2x.png}
  - at: 1.4
    transaction:
      <<: *slow
      set: {fitted.bounds.size: [72, 72], bubble.bounds.size: [48, 48], faded.contents: Images/day@2x.png}
