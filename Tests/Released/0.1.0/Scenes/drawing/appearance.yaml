size: [96, 64]
fps: 8
background: {light: white, dark: black}
loop: 2
layers: [{id: name, type: label, text: Night, position: [48, 32]}]
timeline: [{animate: {duration: 0.5, set: {name.alpha: 0.2}}}]
