# tour.yaml
alt: A tour of a window of builds. The camera goes to a failed one, and a click on Retry makes it pass.
size: [640, 360]
fps: 25
background: $paper
hold: 1.2
include: [kit, palette.yaml]
components:
  build:
    params: {name: "", state: Passed, tint: $green}
    layer:
      bounds: [0, 0, 520, 48]
      sublayers:
        - {id: light, frame: [16, 19, 10, 10], cornerRadius: 5, backgroundColor: $tint}
        - {type: label, text: $name, fontSize: 15, textColor: $ink, frame: [38, 12, 260, 24]}
        - {id: state, type: label, text: $state, fontSize: 13, textColor: $faint, frame: [340, 12, 90, 24]}
layers:
  - id: app
    use: window
    position: [320, 180]
    with:
      title: Builds
      width: 540
      height: 232
      content:
        - {use: build, with: {name: Add the dark theme}, position: [270, 44]}
        - {use: build, with: {name: Speed up the search}, position: [270, 92]}
        - {id: broken, use: build, with: {name: Move to Swift 6, state: Failed, tint: $pink}, position: [270, 140]}
        - {use: build, with: {name: Fix a typo}, position: [270, 188]}
        - {id: retry, type: label, text: Retry, fontSize: 13, fontWeight: medium, textAlignment: center,
           textColor: white, backgroundColor: $blue, cornerRadius: 7, frame: [452, 126, 64, 28]}
  - {id: spot, use: spotlight, with: {tint: $blue}, frame: {around: broken}, opacity: 0}
  - {id: note, use: callout, with: {text: This build has failed, tint: $blue}, opacity: 0,
     position: {at: broken/state, anchor: [0.2, 0], offset: [0, -16]}}
  - {id: pointer, use: cursor, position: [560, 300]}
timeline:
  - {at: 0.6, tween: {duration: 0.3, set: {spot.opacity: 1, note.opacity: 1}}}
  - {after: 0.8, focus: {target: [broken/state, retry, note], margin: 90, duration: 0.5}}
  - tween: {duration: 0.7, set: {pointer.position: {at: retry, offset: [14, 4]}}}
  - {after: 0.1, tween: {duration: 0.12, autoreverse: true, set: {retry.transform: scale(0.9), pointer/ripple.opacity: 1}}}
  - after: 0.2
    tween: {duration: 0.3, set: {broken/state.text: Passed, broken/light.backgroundColor: $green,
                                 note/label.text: One click runs it again, retry.opacity: 0}}
  - {after: 1, tween: {duration: 0.3, set: {spot.opacity: 0, note.opacity: 0}}}
  - {after: 0, focus: {duration: 0.5}}
