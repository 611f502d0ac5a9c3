size: [96, 64]
fps: 8
scale: 2
background: white
layers:
  - {type: label, frame: [2, 0, 92, 12], fontSize: 9, text: "Waffle fjord AV", fontWeight: bold}
  - {type: label, frame: [2, 12, 92, 12], fontSize: 9, text: "A line that is too long to fit in here", lineBreakMode: byTruncatingMiddle}
  - {type: label, frame: [2, 24, 92, 12], fontSize: 9, text: "שלום → Ωμέγα", textColor: tomato}
  - {type: label, frame: [2, 36, 92, 26], fontSize: 8, numberOfLines: 2, text: "Two lines of words, and then some more words that cannot show"}
