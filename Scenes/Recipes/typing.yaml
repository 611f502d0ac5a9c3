# typing.yaml
alt: Three lines of Swift are typed out
size: [320, 160]
fps: 25
background: "#191738"
hold: 1.2
layers:
  - id: code
    type: label
    frame: [22, 20, 280, 120]
    font: DejaVu Sans Mono
    fontSize: 14
    lineHeight: 26
    numberOfLines: 0
    textColor: white
    typed: 0
    attributedText: [{text: UIView, textColor: "#8fb8ff"}, ".animate {\n  card.alpha = ", {text: "0.5", textColor: gold}, "\n}"]
timeline:
  - animate: {duration: 1.6, curve: linear, set: {code.typed: 1}}
