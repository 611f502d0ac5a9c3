# Three rings fill one after another by their strokeEnd, then empty together.
size: [280, 160]
fps: 30
duration: 3
background: $paper

vars:
  paper: {light: "#f5f3ee", dark: "#14161d"}
  ink: {light: "#1e2230", dark: "#eef0f6"}
  indigo: {light: "#4f5be8", dark: "#7c86ff"}
  coral: {light: "#f0604d", dark: "#ff7f6e"}
  amber: {light: "#f5a623", dark: "#ffbe4d"}
  ring: &ring {type: shape, frame: [0, 0, 120, 120], fillColor: clear, lineWidth: 12}
  track: &track {<<: *ring, opacity: 0.18}
  arc: &arc {<<: *ring, lineCap: round, strokeEnd: 0.001}
  dot: &dot {bounds: [0, 0, 10, 10], cornerRadius: 5}
  name: &name {type: text, fontSize: 14, fontWeight: medium, foregroundColor: $ink}
  fill: &fill {duration: 1.1, timingFunction: [0.3, 0, 0.1, 1]}

layers:
  - frame: [24, 20, 120, 120]
    sublayers:
      - {<<: *track, strokeColor: $indigo, path: &build M60 6 a54 54 0 0 1 0 108 a54 54 0 0 1 0 -108}
      - {<<: *arc, id: build, strokeColor: $indigo, path: *build}
      - {<<: *track, strokeColor: $coral, path: &test M60 21 a39 39 0 0 1 0 78 a39 39 0 0 1 0 -78}
      - {<<: *arc, id: test, strokeColor: $coral, path: *test}
      - {<<: *track, strokeColor: $amber, path: &ship M60 36 a24 24 0 0 1 0 48 a24 24 0 0 1 0 -48}
      - {<<: *arc, id: ship, strokeColor: $amber, path: *ship}
  - {<<: *dot, position: [172, 54], backgroundColor: $indigo}
  - {<<: *dot, position: [172, 80], backgroundColor: $coral}
  - {<<: *dot, position: [172, 106], backgroundColor: $amber}
  - {<<: *name, frame: [184, 46, 90, 18], string: Build 90%}
  - {<<: *name, frame: [184, 72, 90, 18], string: Test 70%}
  - {<<: *name, frame: [184, 98, 90, 18], string: Ship 45%}

timeline:
  - at: 0.1
    transaction: {<<: *fill, set: {build.strokeEnd: 0.9}}
  - at: 0.25
    transaction: {<<: *fill, set: {test.strokeEnd: 0.7}}
  - at: 0.4
    transaction: {<<: *fill, set: {ship.strokeEnd: 0.45}}
  - at: 2.4
    transaction:
      duration: 0.5
      timingFunction: easeInEaseOut
      set: {build.strokeEnd: 0.001, test.strokeEnd: 0.001, ship.strokeEnd: 0.001}
