# like.yaml
alt: A heart beats and gives off rays beside a caption
size: [320, 160]
fps: 25
background: systemGray6
duration: 1.6
layers:
  - {type: lottie, source: heart.json, frame: [40, 20, 120, 120]}
  - {type: label, text: Liked, fontSize: 28, fontWeight: bold, frame: [170, 60, 100, 40]}
