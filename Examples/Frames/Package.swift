// swift-tools-version: 6.0
import PackageDescription

let package = Package(
  name: "Frames",
  dependencies: [.package(name: "Flipbook", path: "../..")],
  targets: [
    .executableTarget(name: "Frames", dependencies: [.product(name: "FlipbookCore", package: "Flipbook")]),
    .testTarget(
      name: "FramesTests", dependencies: [.product(name: "FlipbookTesting", package: "Flipbook")], exclude: ["Goldens"]),
  ]
)
