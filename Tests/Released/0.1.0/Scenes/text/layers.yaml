size: [96, 64]
fps: 8
duration: 0.5
scale: 2
layers:
  - type: text
    frame: [2, 2, 92, 24]
    string: Grow
    font: DejaVu Sans
    alignmentMode: center
    foregroundColor: teal
    animations: [{keyPath: fontSize, from: 8, to: 20, duration: 0.5}]
  - {type: text, frame: [2, 28, 92, 34], fontSize: 8, foregroundColor: black, wrapped: true, string: "Words that wrap in a text layer, from its top edge down"}
