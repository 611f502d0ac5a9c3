size: [96, 64]
fps: 8
duration: 1
layers:
  - {frame: [2, 2, 28, 28], contents: ../gallery/Images/day@2x.png, contentsGravity: resizeAspectFill, masksToBounds: true}
  - {frame: [34, 2, 28, 28], contents: ../gallery/Images/night@2x.png, contentsRect: [0.4, 0.2, 0.1, 0.1], magnificationFilter: nearest}
  - {frame: [66, 2, 28, 28], contents: ../gallery/Images/day@2x.png, minificationFilter: nearest, borderWidth: 2}
  - {frame: [2, 32, 60, 30], contents: ../gallery/Images/bubble@2x.png, contentsScale: 4, contentsCenter: [0.45, 0.4, 0.1, 0.1]}
  - frame: [70, 38, 20, 20]
    contents: ../gallery/Images/night@2x.png
    animations: [{keyPath: transform.rotation.z, from: 0, to: 60deg, duration: 1}]
