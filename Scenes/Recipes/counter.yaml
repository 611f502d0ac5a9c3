# counter.yaml
alt: A number counts up to 12,480 downloads
size: [320, 160]
fps: 25
background: systemGray6
hold: 1
layers:
  - {id: total, type: label, number: 0, numberFormat: "%,d", position: [160, 68],
     fontSize: 56, fontWeight: black, tabularFigures: true, textColor: systemIndigo}
  - {type: label, text: downloads, textColor: secondaryLabel, position: [160, 112]}
timeline:
  - tween: {duration: 1.4, curve: easeOutCubic, set: {total.number: 12480}}
