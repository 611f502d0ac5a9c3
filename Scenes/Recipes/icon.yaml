# icon.yaml
alt: A bell draws itself, gets a red badge and rings
size: [320, 160]
fps: 25
background: systemGray6
hold: 0.8
layers:
  - {id: bell, type: svg, source: bell.svg, anchorPoint: [0.5, 0.2], frame: [110, 30, 100, 100]}
timeline:
  - withoutAnimation: {set: {bell/badge.opacity: 0}}
  - add: {layer: bell/body, animation: {keyPath: strokeEnd, from: 0, duration: 0.7, curve: easeInOut}}
  - {after: 0, set: {bell/badge.opacity: 1}}
  - add: {layer: bell, animation: {type: keyframe, keyPath: transform.rotation, duration: 0.7, calculationMode: cubic,
                                   values: [0, 14deg, -12deg, 7deg, -3deg, 0]}}
