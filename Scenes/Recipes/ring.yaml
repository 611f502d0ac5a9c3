# ring.yaml
alt: A ring fills to three quarters as its number counts to 75%
size: [320, 160]
fps: 25
background: systemGray6
hold: 1
components:
  circle:
    layer: {type: shape, bounds: [0, 0, 100, 100], position: [160, 80], path: {ellipse: [0, 0, 100, 100]},
            fillColor: none, lineWidth: 14, lineCap: round, transform: rotate(-90deg)}
layers:
  - {use: circle, strokeColor: systemGray4}
  - {id: ring, use: circle, strokeColor: systemGreen, strokeEnd: 0}
  - {id: share, type: label, number: 0, numberFormat: "%d%%", fontSize: 26, fontWeight: bold, position: [160, 80],
     tabularFigures: true}
timeline:
  - tween: {duration: 1.2, curve: easeOutQuart, set: {ring.strokeEnd: 0.75, share.number: 75}}
