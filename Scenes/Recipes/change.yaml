# change.yaml
alt: A function is typed, and then changes from a completion handler to async and await
size: [640, 300]
fps: 25
background: $paper
hold: 2
include: [kit, palette.yaml]
layers:
  - id: editor
    use: window
    position: [320, 150]
    with:
      title: Avatars.swift
      width: 580
      height: 210
      content:
        id: code
        type: code
        language: swift
        frame: [0, 0, 580, 210]
        fontSize: 14
        padding: 22
        typed: 0
        caret: true
        text: |
          func avatar(of user: User, done: @escaping (Image) -> Void) {
              client.load(user.url) { data in
                  let image = Image(data)
                  cache[user.id] = image
                  done(image)
              }
          }
timeline:
  - tween: {duration: 2, curve: linear, set: {code.typed: 1}}
  - {after: 0.4, tween: {set: {code.caret: false, code.highlight: 2}}}
  - after: 0.8
    tween:
      duration: 1
      set:
        code.text: |
          func avatar(of user: User) async -> Image {
              let data = await client.load(user.url)
              let image = Image(data)
              cache[user.id] = image
              return image
          }
