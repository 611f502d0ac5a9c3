// swift-tools-version: 6.2
import Foundation
import PackageDescription

/// Optimises a module in debug builds too, so that users' tests draw at full speed.
let optimized: [SwiftSetting] = [
  .unsafeFlags(["-O", "-wmo", "-num-threads", "1", "-disable-batch-mode"], .when(configuration: .debug)),
  .unsafeFlags(["-enforce-exclusivity=unchecked"]),
]

/// The kernels get checked, clamped arguments, and a check in each lane's loop would undo the vectors.
let kernelSettings: [SwiftSetting] = [
  .unsafeFlags([
    "-Ounchecked", "-wmo", "-num-threads", "1", "-disable-batch-mode", "-Xcc", "-fno-math-errno", "-Xfrontend",
    "-disable-reflection-metadata",
  ])
]

/// Spelled out, because Pango's pkg-config file has a flag that makes the package manager warn in every user's build.
let pangoHeaders =
  ["pango-1.0", "glib-2.0", "harfbuzz", "freetype2"].map { "/usr/include/" + $0 }
  + ["lib/x86_64-linux-gnu", "lib/aarch64-linux-gnu", "lib64", "lib"].map { "/usr/\($0)/glib-2.0/include" }

/// The kernels once more for the tests, with their bounds checked and a probe for each helper.
func checkedKernels(_ name: String, folder: String, _ settings: [SwiftSetting] = []) -> Target {
  .target(
    name: name, dependencies: ["CCPU", "FlipbookKernelTypes"], path: "Tests/CheckedKernels/\(folder)",
    swiftSettings: optimized + [.define("FLIPBOOK_CHECKED")] + settings)
}

/// The programs that were frozen with a release. Like a user's code, they see only what is public.
func releasedPrograms(_ name: String, release: String) -> Target {
  .target(
    name: name, dependencies: ["Flipbook", "UIKit"], path: "Tests/Released/\(release)/Programs", packageAccess: false)
}

/// A web page's three files, compiled into the module.
func page(_ stem: String) -> [Resource] { ["html", "css", "js"].map { .embedInCode("\(stem).\($0)") } }

#if arch(x86_64)
  let avx2: [SwiftSetting] = [
    .unsafeFlags(["-Xcc", "-march=x86-64-v3", "-Xcc", "-mpclmul"]), .define("FLIPBOOK_AVX2"),
  ]
  let checkedLevels = [checkedKernels("CheckedKernelsAVX2", folder: "AVX2", avx2)]
  let cpuLevels: [Target] = [
    .target(
      name: "FlipbookKernelsAVX2", dependencies: ["CCPU", "FlipbookKernelTypes"],
      swiftSettings: kernelSettings + avx2)
  ]
#else
  let checkedLevels: [Target] = []
  let cpuLevels: [Target] = []
#endif

/// The files that this manifest's process has loaded. Only a file handle reads more than the first page of them.
let loadedFiles = (try? FileHandle(forReadingAtPath: "/proc/self/maps")?.readToEnd()) ?? Data()

/// The toolchain's own SwiftParser, which lies beside the library that this manifest runs with.
let hostLibraries =
  String(decoding: loadedFiles, as: UTF8.self).split(separator: "\n")
  .compactMap { line in line.range(of: "/pm/ManifestAPI/").map { line[..<$0.lowerBound].drop { $0 != "/" } + "/host" } }
  .first.map(String.init) ?? "/usr/lib/swift/host"

/// Apple's module names, so that iOS code compiles unchanged.
let dropIns: [Target] = [
  ("CoreGraphics", ["FlipbookGraphics", "FlipbookRaster"]),
  ("QuartzCore", ["CoreGraphics", "FlipbookCore", "FlipbookRunLoop", "FlipbookText"]),
  ("UIKit", ["QuartzCore", "FlipbookAssets"]), ("_Testing_CoreGraphics", []), ("_Testing_UIKit", []),
].map { (name: String, dependencies: [Target.Dependency]) in
  .target(name: name, dependencies: dependencies, path: "Sources/DropIn/\(name)")
}

let package = Package(
  name: "Flipbook",
  products: [
    .executable(name: "flipbook", targets: ["FlipbookCommand"]),
    .library(name: "Flipbook", targets: ["Flipbook"]),
    .library(name: "FlipbookCore", targets: ["FlipbookCore"]),
    .library(name: "FlipbookTesting", targets: ["FlipbookTesting"]),
    .library(name: "FlipbookUIKit", targets: dropIns.map(\.name)),
    .plugin(name: "FlipbookPlugin", targets: ["FlipbookPlugin"]),
  ],
  targets: cpuLevels + dropIns + [
    .target(name: "CCPU"),
    .target(name: "FlipbookKernelTypes", swiftSettings: optimized),
    .target(name: "FlipbookKernels", dependencies: ["CCPU", "FlipbookKernelTypes"], swiftSettings: kernelSettings),
    .target(name: "FlipbookSupport", swiftSettings: optimized),
    .target(
      name: "FlipbookGraphics", dependencies: ["FlipbookKernelTypes", "FlipbookSupport"], swiftSettings: optimized),
    .target(
      name: "FlipbookRaster",
      dependencies: ["CCPU", "FlipbookGraphics", "FlipbookKernels", "FlipbookKernelTypes"]
        + cpuLevels.map { .target(name: $0.name) },
      swiftSettings: optimized),
    .systemLibrary(name: "CZlib", pkgConfig: "zlib", providers: [.apt(["zlib1g-dev"])]),
    .target(name: "CPNG", linkerSettings: [.linkedLibrary("png")]),
    .target(
      name: "FlipbookPNG", dependencies: ["CPNG", "CZlib", "FlipbookGraphics", "FlipbookKernelTypes"],
      swiftSettings: optimized),
    .target(
      name: "FlipbookRenderTree", dependencies: ["FlipbookGraphics", "FlipbookKernelTypes"], swiftSettings: optimized),
    .target(name: "FlipbookRuntime", dependencies: ["FlipbookSupport"]),
    .target(
      name: "FlipbookAnimation", dependencies: ["FlipbookRenderTree", "FlipbookRuntime"], swiftSettings: optimized),
    .target(name: "FlipbookRunLoop", dependencies: ["FlipbookAnimation"]),
    .target(name: "FlipbookSolver", dependencies: ["FlipbookSupport"], swiftSettings: optimized),
    .target(name: "FlipbookViews", dependencies: ["FlipbookAnimation", "FlipbookSolver"]),
    .target(
      name: "FlipbookCore", dependencies: ["FlipbookKernelTypes", "FlipbookPNG", "FlipbookRaster", "FlipbookViews"],
      swiftSettings: optimized),
    .target(
      name: "CText", cSettings: [.unsafeFlags(pangoHeaders.map { "-I" + $0 })],
      linkerSettings: ["pangoft2-1.0", "pango-1.0", "gobject-2.0", "glib-2.0", "harfbuzz", "fontconfig"].map {
        .linkedLibrary($0)
      }),
    .target(name: "FlipbookText", dependencies: ["CText", "FlipbookPNG", "FlipbookViews"]),
    .target(name: "CJPEG", linkerSettings: [.linkedLibrary("jpeg")]),
    .systemLibrary(name: "CGIF", providers: [.apt(["libgif-dev"])]),
    .systemLibrary(name: "CWebP", pkgConfig: "libwebp", providers: [.apt(["libwebp-dev"])]),
    .systemLibrary(name: "CLCMS", providers: [.apt(["liblcms2-dev"])]),
    .target(
      name: "FlipbookMedia", dependencies: ["CGIF", "CJPEG", "CLCMS", "CWebP", "CZlib", "FlipbookCore", "FlipbookPNG"],
      swiftSettings: optimized),
    .target(
      name: "FlipbookImport", dependencies: ["CZlib", "FlipbookMedia", "FlipbookText"], swiftSettings: optimized),
    .target(name: "CZip", linkerSettings: [.linkedLibrary("minizip")]),
    .target(name: "FlipbookLottie", dependencies: ["CZip", "FlipbookImport"], swiftSettings: optimized),
    .systemLibrary(name: "CExpat", providers: [.apt(["libexpat1-dev"])]),
    .target(name: "FlipbookSVG", dependencies: ["CExpat", "FlipbookImport"]),
    .target(name: "FlipbookAssets", dependencies: ["FlipbookSVG"]),
    .systemLibrary(name: "CYAML", pkgConfig: "yaml-0.1", providers: [.apt(["libyaml-dev"])]),
    .target(name: "FlipbookScene", dependencies: ["CYAML", "FlipbookAssets", "FlipbookLottie"]),
    .target(
      name: "FlipbookDocs", dependencies: ["FlipbookPNG", "FlipbookScene"], resources: page("Preview/Page/preview")),
    .target(name: "Flipbook", dependencies: ["FlipbookDocs", "FlipbookScene"]),
    .target(
      name: "FlipbookGoldens", dependencies: ["CZlib", "FlipbookCore", "FlipbookPNG"],
      resources: page("Reports/Page/report"), swiftSettings: optimized),
    .target(name: "FlipbookTesting", dependencies: ["FlipbookCore", "FlipbookGoldens"]),
    .target(
      name: "FlipbookCLI", dependencies: ["Flipbook", "FlipbookGoldens"], resources: [.embedInCode("CHANGELOG.md")]),
    .systemLibrary(name: "CAllocator"),
    .executableTarget(name: "FlipbookCommand", dependencies: ["CAllocator", "FlipbookCLI", "FlipbookSupport"]),
    // It imports none of Flipbook, which would otherwise be built a second time, as a tool.
    .executableTarget(
      name: "FlipbookRewriter", swiftSettings: [.unsafeFlags(["-I", hostLibraries])],
      linkerSettings: [.unsafeFlags(["-L", hostLibraries, "-Xlinker", "-rpath", "-Xlinker", hostLibraries])]),
    .plugin(name: "FlipbookPlugin", capability: .buildTool(), dependencies: ["FlipbookRewriter"]),
  ]
)

// The copy that `flipbook new --ios` puts in a package has no tests.
if FileManager.default.fileExists(atPath: Context.packageDirectory + "/Tests") {
  package.targets +=
    checkedLevels + [
      .target(
        name: "ReferenceRenderer", dependencies: ["FlipbookAnimation"], path: "Tests/ReferenceRenderer",
        swiftSettings: optimized),
      checkedKernels("CheckedKernels", folder: "Portable"),
      .executableTarget(
        name: "LayerClassCheck", dependencies: ["FlipbookCore"], path: "Tests/LayerClassCheck", packageAccess: false),
      releasedPrograms("ProgramsOf010", release: "0.1.0"),
      releasedPrograms("ProgramsOf010r49", release: "0.1.0-r49"),
      .testTarget(
        name: "FlipbookTests",
        dependencies: [
          "FlipbookCLI", "FlipbookCommand", "FlipbookTesting", "FuzzTargets", "ReferenceRenderer", "ProgramsOf010",
          "ProgramsOf010r49", "CheckedKernels",
        ] + checkedLevels.map { .target(name: $0.name) },
        exclude: ["Comparing/Goldens", "Files/PngSuite"]),
      .testTarget(
        name: "DropInTests", dependencies: dropIns.map { .target(name: $0.name) },
        swiftSettings: [.swiftLanguageMode(.v5)]),
      .target(
        name: "FuzzTargets", dependencies: ["Flipbook", "FlipbookGoldens"], path: "Tests/Fuzzing/Targets"),
    ]
}

// It has libFuzzer's entry point and no other, so it links only under `make fuzz`.
if Context.environment["FLIPBOOK_FUZZ"] != nil {
  package.targets.append(
    .executableTarget(
      name: "Fuzzer", dependencies: ["FuzzTargets"], path: "Tests/Fuzzing/Fuzzer",
      swiftSettings: [.unsafeFlags(["-parse-as-library"])]))
}
