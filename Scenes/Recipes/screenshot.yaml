# screenshot.yaml
alt: A picture of hills, by day or by night, slides into view
size: [320, 160]
fps: 25
background: systemGray6
hold: 1
layers:
  - {id: shot, type: view, contents: {light: ../Images/day@2x.png, dark: ../Images/night@2x.png},
     frame: [70, 170, 180, 120], contentMode: scaleAspectFill, cornerRadius: 16, clipsToBounds: true}
timeline:
  - tween: {duration: 0.6, curve: easeOutBack, set: {shot.center.y: 80}}
