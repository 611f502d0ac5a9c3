size: [96, 64]
fps: 8
vars:
  tile: &tile {bounds: [0, 0, 16, 16], backgroundColor: teal, actions: {backgroundColor: none}}
layers:
  - {<<: *tile, id: a, position: [16, 16]}
  - {<<: *tile, id: b, position: [48, 16]}
  - {<<: *tile, id: c, position: [80, 16]}
  - {<<: *tile, id: d, position: [30, 46]}
  - {<<: *tile, id: e, position: [70, 46]}
timeline:
  - each: {of: [a, b, c, d, e], set: {$it.backgroundColor: tomato}}
  - add: {layer: a, animation: {type: fade, duration: 1}}
  - add: {layer: b, animation: {type: push, subtype: fromTop, duration: 1}}
  - add: {layer: c, animation: {type: moveIn, subtype: fromRight, duration: 1}}
  - add: {layer: d, animation: {type: reveal, duration: 1}}
  - add: {layer: e, animation: {type: flip, duration: 1}}
  - {at: 0.5, set: {a.backgroundColor: gold}}
  - add: {layer: a, animation: {type: fade, duration: 0.5}}
