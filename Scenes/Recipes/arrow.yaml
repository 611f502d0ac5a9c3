# arrow.yaml
alt: A curved arrow draws itself from one word to another
size: [320, 160]
fps: 25
background: systemGray6
hold: 1
include: kit
layers:
  - {type: label, text: Scene, fontSize: 22, fontWeight: bold, position: [60, 116]}
  - {type: label, text: Frames, fontSize: 22, fontWeight: bold, position: [254, 116]}
  - {id: link, use: arrow, with: {path: M64 94 C100 20 210 20 248 92, tint: systemPink, width: 4}, strokeEnd: 0}
timeline:
  - tween: {duration: 0.9, set: {link.strokeEnd: 1}}
