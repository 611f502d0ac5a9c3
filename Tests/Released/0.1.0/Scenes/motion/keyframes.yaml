size: [96, 64]
fps: 8
duration: 1
vars:
  dot: &dot {bounds: [0, 0, 6, 6], backgroundColor: navy}
  run: &run {type: keyframe, keyPath: position.x, values: [6, 70, 40, 90], duration: 1}
layers:
  - {<<: *dot, position: [6, 5], animations: [{<<: *run, keyTimes: [0, 0.2, 0.7, 1], timingFunctions: [easeIn, linear, easeOut]}]}
  - {<<: *dot, position: [6, 13], animations: [{<<: *run, calculationMode: discrete}]}
  - {<<: *dot, position: [6, 21], animations: [{<<: *run, calculationMode: paced}]}
  - {<<: *dot, position: [6, 29], animations: [{<<: *run, calculationMode: cubic, tensionValues: [0, 0.5, -0.5, 0]}]}
  - <<: *dot
    animations:
      - {type: keyframe, keyPath: position, path: "M6 58 C30 20 60 80 90 40", calculationMode: paced, rotationMode: rotateAuto, duration: 1}
