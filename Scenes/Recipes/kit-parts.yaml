# kit-parts.yaml
alt: The kit's seven components
size: [640, 340]
fps: 25
hold: 1.5
background: {light: "#f3f5fa", dark: "#12141a"}
include: kit
layers:
  - use: phone
    position: [96, 170]
    with: {width: 132, height: 286, content: {type: label, text: phone, position: [66, 143]}}
  - use: window
    position: [410, 92]
    with:
      title: window
      width: 420
      height: 106
      content: {id: terminal, type: code, language: ansi, padding: 16, frame: [0, 0, 420, 106],
                text: "$ flipbook test Animations\n\e[32mok\e[0m    Animations/toast.yaml\n\e[1m1 passed\e[0m, 0 failed"}
  - {id: graph, use: plot, with: {title: plot, timing: {bounce: 0.5}, width: 130, height: 80}, position: [535, 250]}
  - {id: link, use: arrow, with: {path: M310 290C350 310 390 300 430 262, tint: systemPink}, strokeEnd: 0}
  - {use: callout, with: {text: callout}, position: [260, 250]}
  - {id: pointer, use: cursor, position: [262, 270]}
  - {id: spot, use: spotlight, frame: {around: terminal}, opacity: 0}
timeline:
  - tween: {duration: 0.8, set: {link.strokeEnd: 1}}
  - {after: 1, tween: {set: {spot.opacity: 1}}}
  - {after: 0.6, tween: {bounce: 0.15, set: {spot.frame: {around: graph, margin: 26}}}}
  - {after: 0.6, tween: {set: {spot.opacity: 0}}}
