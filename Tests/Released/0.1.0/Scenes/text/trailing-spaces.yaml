size: [96, 64]
fps: 8
layers: [{type: label, frame: [0, 0, 96, 64], text: "Sum   ", textAlignment: right}]
