# typing.yaml
alt: A command is typed in a terminal, and its answer appears
size: [320, 160]
fps: 25
background: "#1b1e26"
hold: 1.5
layers:
  - {id: shell, type: code, language: ansi, theme: dark, frame: [0, 0, 320, 160], padding: 22, caret: true, typed: 0,
     text: "$ flipbook test Animations"}
timeline:
  - tween: {duration: 1.4, curve: linear, set: {shell.typed: 1}}
  - after: 0.4
    withoutAnimation:
      set: {shell.text: "$ flipbook test Animations\n\e[32mok\e[0m    Animations/toast.yaml\n\e[1m1 passed\e[0m, 0 failed\n$ "}
