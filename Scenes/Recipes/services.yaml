# services.yaml
alt: A diagram of services draws itself, and a request travels from the app to the database
size: [640, 300]
fps: 25
background: $paper
hold: 1.2
include: palette.yaml
vars:
  wiring: [App, App->Gateway, Gateway, Gateway->Auth, Auth, Gateway->Orders, Orders,
           Orders->Database, Database, Orders->Queue, Queue]
  route: [App->Gateway, Gateway->Orders, Orders->Database]
layers:
  - id: g
    type: svg
    source: services.svg
    frame: [30, 20, 580, 220]
    recolor: {black: $ink, white: $card, gray: $faint, blue: $blue}
    strokeEnd: 0
  - {id: request, bounds: [0, 0, 14, 14], cornerRadius: 7, backgroundColor: $pink, opacity: 0}
  - {id: caption, type: label, text: Six services, fontSize: 17, textColor: $faint, position: [320, 264]}
timeline:
  - each: {of: $wiring, stagger: 0.18, do: {tween: {duration: 0.4, set: {"g/${it}.strokeEnd": 1}}}}
  - {after: 0.5, tween: {set: {caption.text: An order passes through four of them, request.opacity: 1}}}
  - each: {of: $route, stagger: 0.8, do: {tween: {duration: 0.7, set: {request.position: {along: {format: "g/${it}"}}}}}}
  - after: 0
    tween: {duration: 0.4, set: {request.opacity: 0, "g/Database[0].strokeColor": $pink, caption.text: The order is stored}}
