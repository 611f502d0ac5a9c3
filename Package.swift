// swift-tools-version: 6.2
import Foundation
import PackageDescription

/// Optimises a module in debug builds too, so that users' tests draw at full speed.
let optimized: [SwiftSetting] = [
  .unsafeFlags(["-O"], .when(configuration: .debug)),
  .unsafeFlags(["-enforce-exclusivity=unchecked"]),
]

/// Optimising leaves assertions out. Where there is no loop over pixels, they cost little.
let assertions: [SwiftSetting] = [.unsafeFlags(["-assert-config", "Debug"], .when(configuration: .debug))]

/// The kernels get checked, clamped arguments, and a check in each lane's loop would undo the vectors.
let kernelSettings: [SwiftSetting] = [
  .unsafeFlags(["-Ounchecked", "-Xcc", "-fno-math-errno", "-Xfrontend", "-disable-reflection-metadata"])
]

/// Spelled out, because Pango's pkg-config file has a flag that makes the package manager warn in every user's build.
let pangoHeaders =
  ["pango-1.0", "glib-2.0", "harfbuzz", "freetype2"].map { "/usr/include/" + $0 }
  + ["lib/x86_64-linux-gnu", "lib/aarch64-linux-gnu", "lib64", "lib"].map { "/usr/\($0)/glib-2.0/include" }

/// One build of the kernels. The plugin says why their files are joined.
func kernels(_ name: String, path: String, _ settings: [SwiftSetting]) -> Target {
  .target(
    name: name, dependencies: ["CCPU", "FlipbookKernelTypes"], path: path, exclude: ["Joined"], swiftSettings: settings,
    plugins: ["JoinSources"])
}

/// The kernels once more for the tests, with their bounds checked and a probe for each helper.
func checkedKernels(_ name: String, folder: String, _ settings: [SwiftSetting] = []) -> Target {
  kernels(name, path: "Tests/CheckedKernels/\(folder)", optimized + [.define("FLIPBOOK_CHECKED")] + settings)
}

/// The programs that were frozen with a release. Like a user's code, they see only what is public.
func releasedPrograms(_ name: String, release: String) -> Target {
  .target(
    name: name, dependencies: ["Flipbook", "UIKit"], path: "Tests/Released/\(release)/Programs", packageAccess: false)
}

/// A web page's three files, compiled into the module.
func page(_ stem: String) -> [Resource] { ["html", "css", "js"].map { .embedInCode("\(stem).\($0)") } }

#if arch(x86_64)
  let hostArchitecture = "x86_64"
#else
  let hostArchitecture = "other"
#endif

/// A manifest knows only its host's processor, so a cross-compilation has to name its own.
let isX86 = Context.environment["FLIPBOOK_TARGET_ARCH", default: hostArchitecture] == "x86_64"

let avx2: [SwiftSetting] = [.unsafeFlags(["-Xcc", "-march=x86-64-v3", "-Xcc", "-mpclmul"]), .define("FLIPBOOK_AVX2")]
let avx512: [SwiftSetting] = [
  .unsafeFlags(
    ["-march=x86-64-v4", "-mpclmul", "-mavx512vbmi", "-mavx512vbmi2", "-mprefer-vector-width=512"].flatMap {
      ["-Xcc", $0]
    }),
  .define("FLIPBOOK_AVX2"), .define("FLIPBOOK_AVX512"),
]
let levels = isX86 ? [("AVX2", avx2), ("AVX512", avx512)] : []
let checkedLevels = levels.map { checkedKernels("CheckedKernels\($0)", folder: $0, $1) }
let cpuLevels = levels.map { kernels("FlipbookKernels\($0)", path: "Sources/Render/Kernels\($0)", kernelSettings + $1) }

/// The files that this manifest's process has loaded. Only a file handle reads more than the first page of them.
let loadedFiles = (try? FileHandle(forReadingAtPath: "/proc/self/maps")?.readToEnd()) ?? Data()

/// The toolchain's own SwiftParser, which lies beside the library that this manifest runs with.
let hostLibraries =
  String(decoding: loadedFiles, as: UTF8.self).split(separator: "\n")
  .compactMap { line in line.range(of: "/pm/ManifestAPI/").map { line[..<$0.lowerBound].drop { $0 != "/" } + "/host" } }
  .first.map(String.init) ?? "/usr/lib/swift/host"

/// A file sees only the modules that it imports, even for members of types.
let explicitImports = SwiftSetting.enableUpcomingFeature("MemberImportVisibility")

/// A folder of `Sources`. `docs/architecture.md` says which may import which.
enum Column: String {
  case render = "Render"
  case formats = "Formats"
  case model = "Model"
  case dropIn = "DropIn"
  case tools = "Tools"
}

/// The shims for C libraries.
let system: [Target] = [
  .systemLibrary(name: "CAllocator", path: "Sources/System/CAllocator"),
  .systemLibrary(name: "CExpat", path: "Sources/System/CExpat", providers: [.apt(["libexpat1-dev"])]),
  .systemLibrary(name: "CGIF", path: "Sources/System/CGIF", providers: [.apt(["libgif-dev"])]),
  .systemLibrary(name: "CLCMS", path: "Sources/System/CLCMS", providers: [.apt(["liblcms2-dev"])]),
  .systemLibrary(name: "CPathElement", path: "Sources/System/CPathElement"),
  .systemLibrary(name: "CWebP", path: "Sources/System/CWebP", pkgConfig: "libwebp", providers: [.apt(["libwebp-dev"])]),
  .systemLibrary(
    name: "CYAML", path: "Sources/System/CYAML", pkgConfig: "yaml-0.1", providers: [.apt(["libyaml-dev"])]),
  .systemLibrary(name: "CZlib", path: "Sources/System/CZlib", pkgConfig: "zlib", providers: [.apt(["zlib1g-dev"])]),
  .target(name: "CCPU", path: "Sources/System/CCPU"),
  .target(name: "CJPEG", path: "Sources/System/CJPEG", linkerSettings: [.linkedLibrary("jpeg")]),
  .target(name: "CPNG", path: "Sources/System/CPNG", linkerSettings: [.linkedLibrary("png")]),
  .target(name: "CZip", path: "Sources/System/CZip", linkerSettings: [.linkedLibrary("minizip")]),
  .target(name: "CText", path: "Sources/System/CText", cSettings: [.unsafeFlags(pangoHeaders.map { "-I" + $0 })]),
]

/// Apple's module names, so that iOS code compiles unchanged.
let dropInNames = [
  "Combine", "CoreGraphics", "OSLog", "os", "QuartzCore", "SwiftUI", "UIKit", "_Testing_CoreGraphics", "_Testing_UIKit",
]

/// A module's name is that of its folder after "Flipbook", unless it is a shim, one of Apple's or Flipbook itself.
@MainActor func moduleName(_ folder: String) -> String {
  let keepsName = folder == "Flipbook" || dropInNames.contains(folder) || system.contains { $0.name == folder }
  return keepsName ? folder : "Flipbook" + folder
}

/// `imports` names folders, with spaces between them.
@MainActor func module(
  _ folder: String, in column: Column, imports: String = "", resources: [Resource] = [], _ settings: [SwiftSetting] = []
) -> Target {
  .target(
    name: moduleName(folder), dependencies: imports.split(separator: " ").map { .target(name: moduleName(String($0))) },
    path: "Sources/\(column.rawValue)/\(folder)", resources: resources, swiftSettings: [explicitImports] + settings)
}

let raster = module("Raster", in: .render, imports: "CCPU Graphics KernelTypes Kernels Support", optimized)
raster.dependencies += cpuLevels.map { .target(name: $0.name) }

let render: [Target] = [
  module("KernelTypes", in: .render, optimized),
  kernels("FlipbookKernels", path: "Sources/Render/Kernels", kernelSettings),
  .plugin(name: "JoinSources", capability: .buildTool()),
  module("Graphics", in: .render, imports: "CPathElement KernelTypes Support", optimized),
  module("RenderTree", in: .render, imports: "Graphics KernelTypes Support", optimized),
  raster,
  module("PNG", in: .render, imports: "CPNG CZlib Graphics KernelTypes Support", optimized),
  module("Frames", in: .render, imports: "Graphics KernelTypes PNG Raster RenderTree Support", optimized),
]

let formats: [Target] = [
  module("Images", in: .formats, imports: "CJPEG CLCMS CWebP CZlib Graphics PNG Support", optimized),
  module("Media", in: .formats, imports: "CGIF CWebP Frames Graphics PNG Support", optimized),
  module("Typesetting", in: .formats, imports: "CText Graphics PNG RenderTree Support"),
  module("Symbols", in: .formats, imports: "Graphics Support Typesetting", optimized),
  module("Import", in: .formats, imports: "Graphics Images RenderTree Support Typesetting", optimized),
  module("SVG", in: .formats, imports: "CExpat Graphics Import RenderTree Support Typesetting"),
  module("Script", in: .formats, imports: "Support", optimized),
  module("Lottie", in: .formats, imports: "CZip Graphics Import RenderTree SVG Script Support Typesetting", optimized),
]

let model: [Target] = [
  module("Runtime", in: .model, imports: "Support"),
  module("Animation", in: .model, imports: "Graphics RenderTree Runtime Support", optimized + assertions),
  module("RunLoop", in: .model, imports: "Animation Graphics RenderTree Runtime Support"),
  module("Publishers", in: .model, imports: "Animation RunLoop Runtime Support"),
  module("Solver", in: .model, imports: "Support", optimized),
  module("Views", in: .model, imports: "Animation Graphics RenderTree Runtime Solver Support"),
  module(
    "Core", in: .model, imports: "Animation Frames Graphics Raster RenderTree RunLoop Runtime Support Views"),
  module("Previews", in: .model, imports: "Animation Core Graphics Support Views"),
  module("Controls", in: .model, imports: "Animation Graphics RenderTree Runtime Support Typesetting Views"),
  module("Scrolling", in: .model, imports: "Animation Graphics RenderTree Runtime Support Views"),
  module(
    "Lists", in: .model,
    imports: "Animation Controls Graphics RenderTree Runtime Scrolling Support Typesetting Views Widgets"),
  module(
    "Widgets", in: .model, imports: "Animation Controls Graphics Runtime Scrolling Support Typesetting Views"
  ),
  module(
    "Navigation", in: .model,
    imports: "Animation Controls Files Graphics RenderTree Runtime Scrolling Support Typesetting Views Widgets"),
  module(
    "Files", in: .model,
    imports:
      "Animation Core Frames Graphics Images Import Media Raster RenderTree RunLoop Runtime SVG Support Symbols Typesetting Views"
  ),
  module(
    "ViewGraph", in: .model,
    imports:
      "Animation Controls Files Graphics KernelTypes Lists Navigation Previews Publishers RenderTree RunLoop "
      + "Runtime Scrolling Support Symbols Typesetting Views Widgets"
  ),
  module("LottieLayer", in: .model, imports: "Animation Files Import Lottie RenderTree Support"),
]

let dropIns: [Target] = [
  module("Combine", in: .dropIn, imports: "Publishers"),
  module("CoreGraphics", in: .dropIn, imports: "Graphics Raster Support"),
  module("QuartzCore", in: .dropIn, imports: "Controls Core CoreGraphics RunLoop Typesetting"),
  module(
    "UIKit", in: .dropIn,
    imports:
      "Animation Files Lists Navigation Previews Publishers QuartzCore Runtime Scrolling Support Typesetting Views Widgets"
  ),
  module("SwiftUI", in: .dropIn, imports: "Combine UIKit ViewGraph"),
  module("os", in: .dropIn),
  module("OSLog", in: .dropIn, imports: "os"),
  module("_Testing_CoreGraphics", in: .dropIn),
  module("_Testing_UIKit", in: .dropIn),
]

let tools: [Target] = [
  module(
    "Scene", in: .tools,
    imports:
      "Animation CYAML Controls Core Files Frames Graphics Import Lottie LottieLayer Previews Raster RenderTree SVG Support Typesetting Views",
    resources: [.embedInCode("Kit/kit.yaml")]),
  module(
    "Docs", in: .tools,
    imports: "Animation Controls Core Files Frames Graphics Media PNG RenderTree Scene Support Typesetting Views",
    resources: page("Preview/Page/preview")),
  module("Flipbook", in: .tools, imports: "Controls Core Docs Files LottieLayer Scene Typesetting"),
  module(
    "Goldens", in: .tools, imports: "Animation CZlib Core Frames Graphics PNG Raster RenderTree Support Views",
    resources: page("Reports/Page/report"), optimized),
  module("Testing", in: .tools, imports: "Core Goldens Previews Support"),
  module("SwiftScenes", in: .tools, imports: "Animation Core Frames Graphics Previews Runtime Scene Support"),
  module(
    "CLI", in: .tools,
    imports:
      "Animation CAllocator Controls Core Docs Files Frames Goldens Graphics Lottie Media Previews RenderTree SVG Scene Support SwiftScenes Views",
    resources: [.embedInCode("CHANGELOG.md")]),
  .executableTarget(
    name: "FlipbookCommand", dependencies: ["FlipbookCLI", "FlipbookSwiftScenes"], path: "Sources/Tools/Command"),
  .executableTarget(
    name: "FlipbookSwiftHost", dependencies: ["FlipbookCLI", "FlipbookSwiftScenes", "OSLog", "SwiftUI"],
    path: "Sources/Tools/SwiftHost"),
  // It imports none of Flipbook, which would otherwise be built a second time, as a tool.
  .executableTarget(
    name: "FlipbookRewriter", path: "Sources/Tools/Rewriter", swiftSettings: [.unsafeFlags(["-I", hostLibraries])],
    linkerSettings: [.unsafeFlags(["-L", hostLibraries, "-Xlinker", "-rpath", "-Xlinker", hostLibraries])]),
  .plugin(name: "FlipbookPlugin", capability: .buildTool(), dependencies: ["FlipbookRewriter"]),
]

/// Debian's Swift has every test that imports Foundation link a library which it does not ship. An empty one serves.
let lacksTestingOverlay = !FileManager.default.fileExists(atPath: hostLibraries + "/../linux/lib_Testing_Foundation.so")
let emptyOverlay = LinkerSetting.unsafeFlags(["-L", Context.packageDirectory + "/Sources/System/TestingOverlay"])

let support = Target.target(
  name: "FlipbookSupport", path: "Sources/Support", swiftSettings: [explicitImports] + optimized,
  linkerSettings: lacksTestingOverlay ? [emptyOverlay] : [])

let package = Package(
  name: "Flipbook",
  products: [
    .executable(name: "flipbook", targets: ["FlipbookCommand"]),
    .library(name: "Flipbook", targets: ["Flipbook"]),
    .library(name: "FlipbookCore", targets: ["FlipbookCore"]),
    .library(name: "FlipbookTesting", targets: ["FlipbookTesting"]),
    .library(name: "FlipbookUIKit", targets: dropInNames),
    .plugin(name: "FlipbookPlugin", targets: ["FlipbookPlugin"]),
  ],
  targets: Array([system, [support], cpuLevels, render, formats, model, dropIns, tools].joined())
)

// The copy that `flipbook new --ios` puts in a package has no tests.
if FileManager.default.fileExists(atPath: Context.packageDirectory + "/Tests") {
  package.targets +=
    checkedLevels + [
      .target(
        name: "ReferenceRenderer", dependencies: ["FlipbookCore"], path: "Tests/ReferenceRenderer",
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
        exclude: ["Comparing/Goldens", "Files/PngSuite", "SwiftFiles/Goldens"]),
      .testTarget(
        name: "DropInTests", dependencies: dropIns.map { .target(name: $0.name) },
        swiftSettings: [.swiftLanguageMode(.v5)]),
      // Like a user's code, it sees only what is public. SwiftUI's names would clash with the package's own.
      .testTarget(
        name: "SwiftUITests", dependencies: ["SwiftUI", "_Testing_CoreGraphics", "_Testing_UIKit"], packageAccess: false
      ),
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
