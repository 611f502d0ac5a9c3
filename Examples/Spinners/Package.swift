// swift-tools-version: 5.9
import PackageDescription

let package = Package(
  name: "Spinners",
  platforms: [.iOS(.v14)],
  products: [.library(name: "Spinners", targets: ["Spinners"])],
  targets: [.target(name: "Spinners")]
)

// On a Mac the package is as above, and knows nothing of Flipbook.
#if os(Linux)
  package.dependencies.append(.package(name: "Flipbook", path: "../.."))
  package.targets[0].dependencies.append(.product(name: "FlipbookUIKit", package: "Flipbook"))
  package.targets.append(
    .testTarget(
      name: "SpinnersTests", dependencies: ["Spinners", .product(name: "FlipbookTesting", package: "Flipbook")],
      exclude: ["Goldens"]))
#endif
