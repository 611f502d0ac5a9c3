size: [96, 64]
fps: 8
duration: 1.5
vars:
  dot: &dot {bounds: [0, 0, 6, 6], backgroundColor: navy}
  run: &run {keyPath: position.x, from: 6, to: 90, duration: 0.5}
layers:
  - {<<: *dot, position: [6, 6], animations: [{<<: *run, autoreverses: true, timingFunction: easeIn}]}
  - {<<: *dot, position: [6, 15], animations: [{<<: *run, repeatCount: 2.5, timeOffset: 0.2}]}
  - {<<: *dot, position: [6, 24], animations: [{<<: *run, delay: 0.3, fillMode: both, removedOnCompletion: false}]}
  - {<<: *dot, position: [6, 33], speed: 0.4, animations: [*run]}
  - {<<: *dot, position: [6, 42], animations: [{type: spring, keyPath: position.x, to: 60, damping: 6}]}
  - <<: *dot
    position: [6, 51]
    animations: [{keyPath: position.x, from: 0, to: 20, additive: true, cumulative: true, repeatCount: 3, duration: 0.4}]
  - <<: *dot
    position: [6, 59]
    animations:
      - type: group
        duration: 1.2
        animations: [{<<: *run, beginTime: 0.2, duration: 0.7}, {keyPath: backgroundColor, to: red}]
