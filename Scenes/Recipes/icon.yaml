# icon.yaml
alt: A bell draws itself, gets a red badge and rings
size: [320, 160]
fps: 25
background: systemGray6
hold: 0.8
layers:
  - {id: bell, type: svg, source: bell.svg, anchorPoint: [0.5, 0.2], frame: [110, 30, 100, 100]}
timeline:
  - withoutAnimation: {set: {bell/badge.opacity: 0, bell/body.strokeEnd: 0}}
  - tween: {duration: 0.7, set: {bell/body.strokeEnd: 1}}
  - {after: 0, tween: {duration: 0.12, set: {bell/badge.opacity: 1, bell.transform.rotation: 16deg}}}
  - {after: 0, tween: {spring: {stiffness: 500, damping: 11}, set: {bell.transform.rotation: 0}}}
