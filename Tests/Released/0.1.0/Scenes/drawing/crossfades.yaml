size: [96, 64]
fps: 8
layers:
  - {id: picture, frame: [4, 4, 56, 56], contents: ../gallery/Images/day@2x.png}
  - {id: badge, frame: [68, 20, 20, 20], backgroundColor: tomato}
timeline:
  - transaction: {duration: 1, set: {picture.contents: ../gallery/Images/night@2x.png, badge.hidden: true}}
  - {at: 0.4, set: {picture.contents: ../gallery/Images/bubble@2x.png}}
