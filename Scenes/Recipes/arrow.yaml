# arrow.yaml
alt: A curved arrow draws itself from one word to another
size: [320, 160]
fps: 25
background: systemGray6
hold: 1
components:
  line:
    layer: {type: shape, fillColor: none, strokeColor: systemPink, lineWidth: 4, lineCap: round, lineJoin: round, strokeEnd: 0}
layers:
  - {type: label, text: Scene, fontSize: 22, fontWeight: bold, position: [60, 116]}
  - {type: label, text: Frames, fontSize: 22, fontWeight: bold, position: [254, 116]}
  - {id: shaft, use: line, path: M64 94 C100 20 210 20 248 92}
  - {id: head, use: line, path: M233 87 L248 92 L252 77}
timeline:
  - transaction: {duration: 0.7, curve: easeInCubic, set: {shaft.strokeEnd: 1}}
  - {after: 0, transaction: {duration: 0.2, set: {head.strokeEnd: 1}}}
