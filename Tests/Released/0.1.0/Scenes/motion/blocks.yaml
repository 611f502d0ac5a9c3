size: [96, 64]
fps: 8
vars:
  box: &box {type: view, bounds: [0, 0, 12, 12], backgroundColor: teal}
layers:
  - {<<: *box, id: a, position: [10, 10]}
  - {<<: *box, id: b, position: [10, 32]}
  - {<<: *box, id: c, position: [10, 54]}
timeline:
  - animate: {duration: 1, set: {a.center.x: 86, a.alpha: 0.4}}
  - animate: {duration: 1, springDamping: 0.5, set: {b.center.x: 60, b.transform: rotate(80deg) scale(1.4)}}
  - animateKeyframes:
      duration: 1
      keyframes: [{duration: 0.4, set: {c.center.x: 80}}, {start: 0.6, set: {c.center.x: 40, c.cornerRadius: 6}}]
  - {at: 0.5, animate: {duration: 0.5, beginFromCurrentState: true, set: {a.center.x: 30, a.alpha: 1}}}
