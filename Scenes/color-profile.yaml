# The same numbers in two files: one is sRGB, and the other says that it is Display P3 and lies on its side.
size: [200, 100]
fps: 30
background: {light: "#f5f3ee", dark: "#14161d"}

layers:
  - {type: imageView, image: Images/day@2x.png, frame: [20, 15, 70, 70]}
  - {id: phone, type: imageView, image: Images/day-p3@2x.webp, frame: [110, 15, 70, 70], alpha: 0.2}

timeline:
  - animate: {duration: 0.4, set: {phone.alpha: 1}}
