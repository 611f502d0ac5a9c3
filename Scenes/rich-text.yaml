# Text as runs: colours, weights, lines, a raised figure, and emoji.
size: [320, 150]
fps: 30
hold: 0.3
background: {light: "#f5f3ee", dark: "#14161d"}

vars:
  accent: {light: "#1060f0", dark: "#6ea4ff"}
  quiet: {light: "#6b6f80", dark: "#9a9fb3"}

layers:
  - {type: label, frame: [20, 14, 280, 16], text: SUMMER SALE, fontSize: 12, fontWeight: bold, kern: 2, textColor: $quiet}
  - type: label
    frame: [20, 32, 280, 64]
    fontSize: 24
    lineHeight: 30
    numberOfLines: 2
    attributedText: ["Share a ", {text: trip, textColor: $accent, fontWeight: bold}, " with the ", {text: people, italic: true},
                     " you ", {text: love, underline: true}, " 🏝️🎉"]
  - id: price
    type: label
    frame: [20, 100, 280, 36]
    fontSize: 26
    attributedText: ["€120"]
    actions: {contents: {type: fade, duration: 0.4}}

timeline:
  - at: 0.3
    set:
      price.attributedText:
        - {text: €120, strikethrough: true, textColor: $quiet, fontSize: 18}
        - {text: " €79", fontWeight: bold}
        - {text: "99", fontSize: 14, fontWeight: bold, baselineOffset: 8}
