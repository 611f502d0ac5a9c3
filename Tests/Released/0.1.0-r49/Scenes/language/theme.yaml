version: 2
vars:
  palette: {ink: {light: navy, dark: white}, accent: systemPink}
  gap: 6
components:
  chip:
    params: {title: "", tint: $palette.accent}
    layer:
      type: view
      bounds: [0, 0, 36, 20]
      cornerRadius: 6
      backgroundColor: $tint
      sublayers: [{id: label, type: label, text: $title, fontSize: 10, textColor: $palette.ink, position: [18, 10]}]
