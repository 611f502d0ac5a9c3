size: [96, 64]
fps: 8
vars:
  pen: &pen {type: shape, fillColor: none, strokeColor: navy, lineWidth: 5}
layers:
  - {<<: *pen, path: "M6 28 L16 8 L26 28", lineCap: butt, lineJoin: miter}
  - {<<: *pen, path: "M38 28 L48 8 L58 28", lineCap: round, lineJoin: round}
  - {<<: *pen, path: "M70 28 L80 8 L90 28", lineCap: square, lineJoin: bevel}
  - {<<: *pen, path: {ellipse: [8, 38, 28, 20]}, lineWidth: 2, lineDashPattern: [5, 3], lineDashPhase: 1}
  - {<<: *pen, path: "M44 56 C50 30 60 70 66 40", strokeColor: "#ff000080"}
  - {<<: *pen, path: "M74 58 L80 40 L86 58", miterLimit: 2}
