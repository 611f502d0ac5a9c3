@MainActor struct ShapeTests {
  private func draw(_ keys: String, at time: Double = 0) throws -> CGImage {
    try Stage.yaml("{size: [120, 120], layers: [{type: shape, \(keys)}]}").picture(at: time)
  }

  private nonisolated static let pen = "fillColor: clear, strokeColor: black, lineWidth: 10"

  @Test(
    arguments: [
      ("path: M0 0H40V40H0Z M10 10H30V30H10Z", 1600.0),
      ("path: M0 0H40V40H0Z M10 10H30V30H10Z, fillRule: evenOdd", 1200),
      ("path: {ellipse: [10, 10, 80, 40]}", 800 * .pi), ("path: 'M10 50a40 40 0 0 1 80 0z'", 800 * .pi),
      ("\(pen), path: M20 20H100", 800), ("\(pen), path: M20 20H100, lineCap: square", 900),
      ("\(pen), path: M20 20H100, lineCap: round", 800 + 25 * .pi),
      ("\(pen), path: M20 20H60V60", 800), ("\(pen), path: M20 20H60V60, lineJoin: bevel", 787.5),
      ("\(pen), path: M20 20H60V60, miterLimit: 1.4", 787.5),
      ("\(pen), path: M20 20H60V60, lineJoin: round", 775 + 6.25 * .pi),
      ("\(pen), path: {ellipse: [20, 20, 80, 80]}", 800 * .pi),
      ("\(pen), path: {ellipse: [20, 20, 80, 80]}, strokeStart: 0.3, strokeEnd: 0.55", 200 * .pi),
      ("\(pen), path: M20 20H100, strokeStart: 0.6, strokeEnd: 0.6", 0),
      ("\(pen), path: M10 20H110, lineDashPattern: [10, 15]", 400),
      ("\(pen), path: M10 20H105, lineDashPattern: [10], lineDashPhase: 5", 450),
      ("\(pen), path: M10 20H109, lineDashPattern: [0, 20], lineCap: round", 125 * .pi),
      ("\(pen), path: M20 20L20 20, lineCap: round", 25 * .pi),
      ("\(pen), path: {ellipse: [58, 58, 4, 4]}", 49 * .pi),
    ] as [(String, Double)])
  func coversTheAreaWorkedOutByHand(keys: String, area: Double) throws {
    expectClose(try draw(keys).coverage, area, within: 1 + area * 0.002)
  }

  @Test func aTranslucentStrokeDoesNotDarkenWhereItCrossesItself() throws {
    let picture = try draw("path: M0 20H40M20 0V40, strokeColor: '#00000080', lineWidth: 6")
    #expect([picture[20, 20], picture[5, 20]] == [[0, 0, 0, 128], [0, 0, 0, 128]])
  }

  @Test func pathsMorphPointByPoint() throws {
    #expect(
      try draw("animations: [{keyPath: path, from: M0 0H10V10H0Z, to: M0 0H30V30H0Z, duration: 1}]", at: 0.5).coverage
        == 400)
  }

  @Test(arguments: [
    ("m1 2 3 4h1v-1z", "M1 2 L4 6 L5 6 L5 5 Z"), ("M.5.5L1e1-2", "M0.5 0.5 L10 -2"),
    ("M0 0Q1 1 2 0T4 0", "M0 0 Q1 1 2 0 Q3 -1 4 0"),
    ("M0 0C0 1 1 1 1 0s1-1 1 0", "M0 0 C0 1 1 1 1 0 C1 -1 2 -1 2 0"), ("M0 0A0 5 0 0110 0", "M0 0 L10 0"),
  ])
  func readsSVGPathData(data: String, spelledOut: String) throws {
    #expect(try CGPath(svg: data).description == spelledOut)
  }

  @Test(arguments: [
    ("L1 1", "starts with M"), ("M1", "character 3"), ("M0 0 X", "'X'"), ("M0 0Z 1", "command"),
    ("M0 0A1 1 0 2 0 1 1", "0 or 1"),
  ])
  func refusesBadPathData(data: String, word: String) {
    #expect(#expect(throws: FlipbookError.self) { try CGPath(svg: data) }?.description.contains(word) == true)
  }

  @Test func arcsRunTheWayThatEachAPISays() {
    let onScreen = UIBezierPath(arcCenter: .zero, radius: 10, startAngle: 0, endAngle: .pi / 2, clockwise: true)
    expectClose(Value.rect(Rect(onScreen.bounds)).flatNumbers ?? [], [0, 0, 10, 10])
    let path = CGMutablePath()
    path.addArc(center: .zero, radius: 10, startAngle: 0, endAngle: .pi / 2, clockwise: true)
    expectClose(Value.rect(Rect(path.boundingBoxOfPath)).flatNumbers ?? [], [-10, -10, 20, 20])
    let corner = CGMutablePath()
    corner.move(to: .zero)
    corner.addArc(tangent1End: CGPoint(x: 10, y: 0), tangent2End: CGPoint(x: 10, y: 10), radius: 4)
    expectClose([corner.currentPoint.x.native, corner.currentPoint.y.native], [10, 4])
    #expect(corner.contains(CGPoint(x: 7, y: 1)) && !corner.contains(CGPoint(x: 9.9, y: 0.1)))
  }

  @Test func aContinuousCornerReachesFurtherThanItsRadius() {
    let path = UIBezierPath(roundedRect: rect(0, 0, 100, 100), cornerRadius: 10).cgPath
    expectClose(path.currentPoint.x.native, 15.28665)
  }

  @Test func aLayerKeepsACopyOfAMutablePath() throws {
    let (layer, path) = (CAShapeLayer(), CGMutablePath())
    path.addRect(rect(0, 0, 5, 5))
    layer.path = path
    path.addRect(rect(10, 10, 5, 5))
    #expect(layer.path?.boundingBox == rect(0, 0, 5, 5))
  }

  @Test(
    arguments: [
      ("path: M-1e12 -1e12 L1e12 1e12 H-1e12Z", 7200.0), ("path: {ellipse: [-1e12, 60, 2e12, 2e12]}", 7200),
      ("\(pen), path: M-1e12 20H1e12, lineDashPattern: [10, 10]", 600),
      ("\(pen), path: M0 20H120, lineDashPattern: [3e-8, 9e-8]", 300),
      ("\(pen), path: M20 20H21, lineWidth: 1e12".replacing("lineWidth: 10, ", with: ""), 120),
      ("path: M0 0H9V9Z, transform: scale(0)", 0),
      ("frame: [-1e12, -1e12, 2e12, 2e12], backgroundColor: red, cornerRadius: 5, borderWidth: 1", 14_400),
      ("frame: [0, 0, 10, 10], backgroundColor: red, shadowOpacity: 1, shadowRadius: 1e5", 100),
      ("frame: [-1e7, -1e7, 2e7, 1e7], backgroundColor: red, shadowOpacity: 1, shadowRadius: 1e5", 7200),
    ] as [(String, Double)])
  func vastAndDegenerateGeometryDrawsSensibly(keys: String, area: Double) throws {
    expectClose(try draw(keys).coverage, area, within: area * 0.02)
  }

  @Test func aCuspIsRounded() throws {
    let picture = try draw("\(Self.pen), path: M20 80C100 20 20 20 100 80")
    #expect(picture[60, 32][3] == 255 && picture[60, 28][3] == 0)
  }

  @Test(arguments: [Double.nan, .infinity, -.infinity, 1e308, -1e308, 1e-308, -1, 0])
  func noValueOfAnyPropertyTraps(odd: Double) throws {
    let path = CGMutablePath()
    path.addLines(between: [.zero, CGPoint(x: odd, y: 3), CGPoint(x: 9, y: odd)])
    path.addArc(center: .zero, radius: odd, startAngle: 0, endAngle: odd, clockwise: true)
    let values: [Value] = [
      .number(odd), .point(Vector(odd, 1)), .rect(Rect(origin: Vector(odd, 0), size: Vector(9, 9))),
      .rect(Rect(origin: .zero, size: Vector(odd, 9))),
      .color(Color(odd, odd, 0, odd)), .transform(Matrix(scale: SIMD3(odd, 1, 1))),
      .transform(Matrix(entries: (0..<16).map { $0 == 3 ? odd : $0 % 5 == 0 ? 1 : 0 })),
      .path(path.frozen), .numbers([odd, 1]), .colors([Color(odd, 0, 0, odd), .black]),
    ]
    let scratch = try Scratch()
    try scratch.write("i.png", pixels: [[[9, 9, 9, 255], [0, 0, 0, 9]]])
    let common =
      "frame: [2, 2, 20, 20], backgroundColor: red, borderWidth: 1, cornerRadius: 3, shadowOpacity: 1, contents: i.png, sublayers: [{frame: [1, 1, 30, 3], backgroundColor: red}]"
    let own = [
      "shape": "path: M0 0Q9 0 9 9, strokeColor: red, lineDashPattern: [2]", "gradient": "colors: [red, blue]",
      "replicator": "instanceCount: 2", "text": "string: a",
    ]
    var drawn = 0
    for property in Property.allCases {
      for value in values.compactMap(property.definition.kind.admit) {
        let kind = property.owner.rawValue
        let stage = try Stage.yaml(
          "{size: [24, 24], layers: [{id: a, type: \(kind), \(common), \(own[kind] ?? "")}]}", in: scratch)
        try stage.advance(to: 0)
        stage.layer(named: "a")?.change(property, to: value)
        // A replicator may be refused for its size; nothing else may fail.
        for time in [0.1, 1] {
          if (try? stage.picture(at: time)) != nil { drawn += 1 } else { #expect(property == .instanceCount) }
        }
      }
    }
    #expect(drawn > 100)
  }
}
