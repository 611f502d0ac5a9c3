size: [96, 64]
fps: 8
layers:
  - {type: shape, path: "M24 4 L36 44 L4 18 H44 L12 44 Z", fillColor: tomato}
  - {type: shape, path: "M72 4 L84 44 L52 18 H92 L60 44 Z", fillColor: navy, fillRule: even-odd}
  - {type: shape, path: "M4 60 Q20 36 36 60 T68 56 A12 7 20 1 0 90 60 Z", fillColor: "#00800080"}
