#!/usr/bin/env python3
"""check_previews.py FLIPBOOK [TEST...]: fails unless the commands play Swift files. Each test runs the compiler."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

FLIPBOOK = Path(sys.argv.pop(1)).resolve()
ROOT = Path(__file__).resolve().parent.parent
BY = "\N{MULTIPLICATION SIGN}"
SMALL = "traits: .fixedLayout(width: 20, height: 10)"

FADE = f"""import UIKit
var launches = 0
final class Fade: UIView {{
  override func didMoveToWindow() {{
    launches += 1
    print("appeared")
    backgroundColor = launches == 1 ? .black : .red
    UIView.animate(withDuration: 1, delay: 0, options: .curveLinear) {{ self.alpha = 0 }}
  }}
}}
#Preview({SMALL}) {{ Fade() }}
#Preview("Late", traits: .sizeThatFitsLayout) {{
  let view = UIView(frame: CGRect(x: 0, y: 0, width: 8, height: 6))
  Task {{
    try await Task.sleep(for: .seconds(0.5))
    view.backgroundColor = UIColor(white: .random(in: 0...1), alpha: 1)
  }}
  return view
}}
"""

BUTTON = f"""import UIKit
#Preview({SMALL}) {{
  let button = UIButton()
  button.backgroundColor = tint
  button.addAction(UIAction {{ _ in button.alpha = 0.5 }}, for: .touchUpInside)
  return button
}}
"""

PINNED = """import UIKit
final class Pinned: UIViewController {
  let list = UIScrollView(frame: CGRect(x: 0, y: 0, width: 20, height: 200))
  override func viewDidLoad() {
    list.contentSize.height = 2000
    list.panGestureRecognizer.addTarget(self, action: #selector(pin))
    view.addSubview(list)
  }
  @objc func pin() { list.contentOffset.y = 7.25 }
}
#Preview(traits: .fixedLayout(width: 20, height: 200)) { Pinned() }
"""

ROUTED = f"""import UIKit
final class Router: NSObject, UIGestureRecognizerDelegate {{
  weak var real: UIGestureRecognizerDelegate?
  override func responds(to selector: Selector!) -> Bool {{ real?.responds(to: selector) == true }}
  override func forwardingTarget(for selector: Selector!) -> Any? {{ real }}
}}
final class Routed: UIView, UIGestureRecognizerDelegate {{
  let router = Router()
  override func didMoveToWindow() {{
    let tap = UITapGestureRecognizer()
    router.real = self
    tap.delegate = router
    addGestureRecognizer(tap)
  }}
  func gestureRecognizer(_ gesture: UIGestureRecognizer, shouldReceive touch: UITouch) -> Bool {{
    alpha = 0.25
    return false
  }}
}}
#Preview({SMALL}) {{ Routed() }}
"""

RELAYED = f"""import UIKit
final class Relay: NSObject, UITableViewDataSource {{
  let real = Rows()
  func tableView(_ table: UITableView, numberOfRowsInSection section: Int) -> Int {{ 1 }}
  func tableView(_ table: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell {{ UITableViewCell() }}
  override func responds(to selector: Selector!) -> Bool {{ real.responds(to: selector) }}
  override func forwardingTarget(for selector: Selector!) -> Any? {{ real }}
}}
final class Rows: NSObject, UITableViewDataSource {{
  func tableView(_ table: UITableView, numberOfRowsInSection section: Int) -> Int {{ 0 }}
  func tableView(_ table: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell {{ UITableViewCell() }}
  func tableView(_ table: UITableView, moveRowAt from: IndexPath, to: IndexPath) {{}}
}}
final class Relayed: UIView {{
  override func didMoveToWindow() {{
    let source: UITableViewDataSource = Relay()
    alpha = source.tableView(UITableView(), canMoveRowAt: [0, 0]) ? 0.25 : 0.75
  }}
}}
#Preview({SMALL}) {{ Relayed() }}
"""

# Each stub has a result that its caller needs. What is printed shows that the caller has gone on.
STUBBED = f"""import UIKit
enum Mood {{ case calm, loud }}
struct Post {{ let title: String; let mood: Mood; let place: (CGPoint, [Int]) }}
protocol Source {{ func post() -> Post }}
struct Web: Source {{ func post() -> Post {{ WKWebView().post }} }}
final class Card: UIView {{
  var badge: UILabel?
  override init(frame: CGRect) {{ super.init(frame: frame); addSubview(WKWebView()) }}
  required init?(coder: NSCoder) {{ nil }}
  override var layoutMarginsGuide: UILayoutGuide {{ WKWebView().layoutMarginsGuide }}
}}
#Preview({SMALL}) {{
  let card = Card(frame: .zero)
  let source: Source = Web()
  let facts = "went on: \\(source.post().mood) \\(card.layoutMarginsGuide.owningView === card)"
  FileHandle.standardError.write(Data(facts.utf8))
  return card
}}
"""

ALIKE = f"""import os.log
import UIKit
@objc protocol Behavior {{ @objc optional func level(for step: Int) -> Double }}
struct Adapter {{ func level(for step: Int) -> Double {{ 0.25 }} }}
final class Alike: UIView {{
  var lock = os_unfair_lock()
  var update: (Data) -> Void = {{ _ in }}
  override func didMoveToWindow() {{
    CADisplayLink(target: self, selector: #selector(update(_:))).add(to: .main, forMode: .common)
  }}
  @objc func update(_ link: CADisplayLink) {{
    os_log("updated")
    let level = Adapter().level(for:)
    os_unfair_lock_lock(&lock)
    if !os_unfair_lock_trylock(&lock) {{ alpha = level(1) }}
    os_unfair_lock_unlock(&lock)
  }}
}}
#Preview({SMALL}) {{ Alike() }}
"""

STORE = """import CoreData
final class Store {
  static let shared = Store()
  let level: Double
  init() { level = NSPersistentContainer(name: "Posts").name.isEmpty ? 0 : 1 }
}
final class Unused: NSManagedObject {}
"""

FEED = f"""import UIKit
import WebKit
final class Badge: UIView {{}}
final class Feed: UIView {{
  func load() {{ alpha = Store.shared.level }}
}}
final class Page: WKWebView {{}}
final class Reader: UIViewController {{
  let page = UIView()
  init(url: URL) {{ _ = Page(); super.init(nibName: nil, bundle: nil) }}
  required init?(coder: NSCoder) {{ nil }}
}}
#Preview("Still", {SMALL}) {{ Feed() }}
#Preview("Loaded", {SMALL}) {{ let feed = Feed(); feed.load(); return feed }}
#Preview("Web", {SMALL}) {{ Page() }}
"""

SCROLLING = """import UIKit
#Preview(traits: .fixedLayout(width: 20, height: 200)) {
  let view = UIScrollView()
  view.contentSize.height = 1000
  return view
}
"""

FAULTY = f"""import UIKit
func deep(_ n: Int) -> Int {{ n < 0 ? 0 : deep(n + 1) + 1 }}
#Preview("Trap", {SMALL}) {{
  DispatchQueue.main.asyncAfter(deadline: .now() + 1) {{ fatalError("no more") }}
  return UIView()
}}
#Preview("Loop", {SMALL}) {{ while deep(-1) == 0 {{}}; return UIView() }}
#Preview("Deep", {SMALL}) {{ UIView(frame: CGRect(x: deep(0), y: 0, width: 1, height: 1)) }}
#Preview("Quit", {SMALL}) {{ if deep(-1) == 0 {{ exit(0) }}; return UIView() }}
#Preview("Sound", {SMALL}) {{ UIView() }}
"""

MACROS = f"""import SwiftUI
import Combine
import Observation
extension EnvironmentValues {{
  @Entry var level = 0.0
  @Entry public var ink: Color = .red
  @Entry fileprivate var note: String?
}}
extension Transaction {{ @Entry var isQuick: Bool = false }}
struct Swatch: View {{
  @Environment(\\.ink) var ink
  @Environment(\\.level) var level
  @Environment(\\.note) var note
  var body: some View {{ ink.opacity(note == nil && !Transaction().isQuick ? level : 0) }}
}}
@main struct Demo: App {{ var body: some Scene {{ WindowGroup {{ Swatch() }} }} }}
#Preview({SMALL}) {{
  @Previewable @State var level = 0.0
  Swatch().environment(\\.level, level).environment(\\.ink, .black).onAppear {{ level = 1 }}  // A comment
}}
#Preview("Built", {SMALL}) {{
  let isDark = true
  if isDark {{ Color.black }} else {{ Color.white }}
}}
#Preview("Local", {SMALL}) {{
  struct Local: View {{ var body: some View {{ Color.black }} }}
  return Local()
}}
#Preview("Clear", {SMALL}) {{ Color.clear }}
#Preview("Dark", {SMALL}) {{ Color.clear.preferredColorScheme(.dark) }}
"""

PROVIDER = """import SwiftUI
private struct Dot_Previews: PreviewProvider {
  static var previews: some View {
    Group {
      Color.red.frame(width: 7, height: 5).previewLayout(.sizeThatFits).padding(1)
      Color.red.previewDisplayName("Phone").previewLayout(.device).previewDevice("iPhone 8")
      ForEach(["A", "B"], id: \\.self) { Color.red.previewDisplayName($0) }
    }
    .previewLayout(.fixed(width: 4, height: 3))
  }
}
"""

CLOCK = f"""import SwiftUI
@Observable final class Log {{ var times: [Double] = [] }}
struct Clock: View {{
  @State var log = Log()
  @State var start = Date()
  @State var gray = Double.random(in: 0...1)
  func note() {{ log.times.append(Date().timeIntervalSince(start)) }}
  var body: some View {{
    Color(white: gray).opacity(log.times == [0.25, 0.5, 1] ? 0.5 : 1)
      .onAppear {{
        Timer.scheduledTimer(withTimeInterval: 0.25, repeats: false) {{ _ in note() }}
        DispatchQueue.main.asyncAfter(deadline: .now() + 0.5) {{ note() }}
      }}
      .task {{
        try? await Task.sleep(for: .seconds(1))
        note()
      }}
  }}
}}
#Preview({SMALL}) {{ Clock() }}
#Preview("Spin", {SMALL}) {{
  @Previewable @State var angle = 0.0
  Color.black.rotationEffect(.degrees(angle))
    .onAppear {{ withAnimation(.linear(duration: 0.75).repeatForever()) {{ angle = 90 }} }}
}}
"""


class Case(unittest.TestCase):
    cache: str

    @classmethod
    def setUpClass(cls) -> None:
        cls.cache = cls.enterClassContext(tempfile.TemporaryDirectory())

    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(suffix=' a "b"')))
        self.environment = os.environ | {"XDG_CACHE_HOME": self.cache}
        self.command = FLIPBOOK

    def write(self, name: str, text: str) -> None:
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_text(text)

    def start(self, words: str) -> subprocess.Popen[bytes]:
        pipe = subprocess.PIPE
        command: list[str | Path] = [self.command, *words.split()]
        return subprocess.Popen(command, cwd=self.folder, env=self.environment, stdout=pipe, stderr=pipe)

    def output(self, words: str, *said: str, status: int = 0) -> bytes:
        """Runs the command, which must have each of `said` among its messages."""
        process = self.start(words)
        output, messages = process.communicate(timeout=300)
        self.assertEqual(process.returncode, status, messages.decode())
        for text in said:
            self.assertIn(text, messages.decode())
        return output

    def pixel(self, words: str) -> list[int]:
        """The first one."""
        return list(self.output(f"render {words} --scale 1 -o -")[:3])

    def git(self, words: str) -> None:
        identity = ["-c", "user.name=Flipbook", "-c", "user.email=flipbook@localhost"]
        subprocess.run(["git", *identity, *words.split()], cwd=self.folder, check=True, capture_output=True)


class UIKitFiles(Case):
    def test_every_command_plays_a_file(self) -> None:
        self.write("Fade.swift", FADE)
        self.output("render Fade.swift -o fade.png", f"61 frames of 40{BY}20")
        self.output("render Fade.swift --preview Late", f"31 frames of 16{BY}12 to Fade-Late-frames")
        self.output("render Fade.swift --size 5x4 --at 0", f"10{BY}8")
        self.output("check Fade.swift --strict", "Fade.swift: valid", "(--preview Late): valid, 31 frames")
        self.assertEqual(json.loads(self.output("inspect Fade.swift --at 0.25 Fade.opacity")), {"Fade.opacity": 0.75})
        self.assertIn(b"0.500 s  UIView.backgroundColor", self.output("explain Fade.swift --preview Late UIView"))
        self.output("filmstrip Fade.swift --plot Fade.opacity")
        self.output("docs . --previews -o assets", "assets/Fade~dark.gif", "assets/Fade-Late.gif")
        self.output("render Fade.swift --preview Lat", "it has '1', 'Late'", status=2)
        self.output("inspect Fade.swift Fad", "did you mean 'Fade'", status=2)

    def test_a_frame_is_the_same_however_it_is_reached(self) -> None:
        self.write("Fade.swift", FADE)
        self.assertEqual(self.pixel("Fade.swift"), [0, 0, 0])
        for preview in "1", "Late":
            render = f"render Fade.swift --preview {preview} -o -"
            whole = self.output(render)
            self.assertEqual(whole, self.output(f"{render} --shard 1/2") + self.output(f"{render} --shard 2/2"))
            self.assertTrue(whole.endswith(self.output(f"{render} --at 1")))

    def test_goldens_keep_their_options(self) -> None:
        self.write("App/Button.swift", BUTTON)
        self.write("Shared/Tint.swift", "import UIKit\nlet tint = UIColor.red")
        self.output("test App", "'--previews'", status=2)
        self.output("test App --previews", "App/Button.swift:4:28: error: cannot find 'tint'", "'--sources'", status=2)
        self.output("test App --previews --sources Shared --record missing", "1 frame")
        self.output("test App --sources Shared --tap 5,5@0.4 --size 9x9 --record missing", "31 frames")
        self.output("test App", "2 passed")
        self.output("test App --shard 2/2", "2 passed")
        for words in "init", "add .", "commit --no-gpg-sign --message Start":
            self.git(words)
        self.write("Shared/Tint.swift", "import UIKit\nlet tint = UIColor.blue")
        cause = "UIButton.backgroundColor is #0000ff, was #ff0000 (App/Button.swift:2)"
        self.output("test App", cause, status=1)
        self.output("test App --against HEAD", cause, status=1)
        self.write("App/Button.swift", BUTTON.replace("#Preview(", '#Preview("Named", '))
        self.output("test App", "there is no golden", "first preview of App/Button.swift is gone", status=1)
        self.output("test App --record missing --prune", "removed")
        self.output("test App", "1 passed, 0 failed")

    def test_a_crash_or_a_hang_is_told_and_outlived(self) -> None:
        self.write("Bad.swift", FAULTY)
        self.environment["FLIPBOOK_TIME_LIMIT"] = "1"
        trap = ["Bad.swift:3:1: error: at 1 s, the preview 'Trap' crashed", "Bad.swift:4: Fatal error: no more"]
        others = ["'Loop' has run for 1 s", "'Deep' crashed, by endless recursion", "'Quit' called exit"]
        self.output("test Bad.swift --record all", *trap, *others, "1 passed, 4 failed", status=2)
        self.output("render Bad.swift --duration 2 -o bad.gif", *trap, status=2)
        self.assertEqual(sorted(file.name for file in self.folder.iterdir()), ["Bad.swift", "Goldens"])

    def test_what_is_left_open_is_told_at_its_start(self) -> None:
        self.write("Open.swift", "import SwiftUI\n#if DEBUG\n#Preview { Color.red }\n")
        self.output("check Open.swift", "Open.swift:2:1: error: the file ends without the '#endif'", status=2)

    def test_what_cannot_be_built_costs_only_the_previews_that_run_it(self) -> None:
        self.write("App/Store.swift", STORE)
        self.write("App/Feed.swift", FEED)
        chain = "Feed.load() \N{RIGHTWARDS ARROW} Store.shared \N{RIGHTWARDS ARROW} Store.init()"
        cause = "cannot find 'NSPersistentContainer' in scope (App/Store.swift:5:"
        self.output("check App/Feed.swift --sources App --preview Still", "valid")
        self.output("check App/Feed.swift --sources App --preview Loaded", chain, cause, status=2)
        self.output("check App/Feed.swift --sources App --preview Web", "has no web views", status=2)
        self.output("test App/Feed.swift --sources App --record missing", "1 passed, 2 failed", status=2)
        verdicts = self.output("views App", "3 whole, 1 in part and 2 not").decode()
        for verdict in "Badge builds\n", "Feed builds, but for", chain, "Reader does not build":
            self.assertIn(verdict, verdicts)

    def test_a_stand_in_replaces_a_type_or_a_member(self) -> None:
        self.write("App/Store.swift", STORE)
        self.write("App/Feed.swift", FEED)
        words = "inspect App/Feed.swift --sources App --sources Fakes --preview Loaded Feed.opacity"
        self.write("Fakes/Store.standin.swift", "struct Store { static let shared = Store(); let level = 0.25 }")
        self.assertIn(b"0.25", self.output(words))
        self.write("Fakes/Store.standin.swift", "extension Feed { func load() { alpha = 0.75 } }")
        self.assertIn(b"0.75", self.output(words))

    def test_a_stand_in_that_misses_its_mark_is_an_error(self) -> None:
        self.write("App/Store.swift", STORE)
        self.write("App/Feed.swift", FEED)
        for text, message in {
            "extension Feed { func laod() {} }": "'Feed' has no member with its name and labels",
            "extension Feed { func load(all: Bool) {} }": "'Feed' has no member with its name and labels",
            "extension Fed { func load() {} }": "the sources have no type 'Fed'",
            "extension Feed { func load() {}": "the file ends without the '}'",
        }.items():
            self.write("App/Fake.standin.swift", text)
            self.output("check App/Feed.swift --sources App --preview Still", "standin.swift:1:", message, status=2)

    def test_a_target_of_a_scroll_views_pan_has_the_last_word(self) -> None:
        self.write("Pinned.swift", PINNED)
        words = "inspect Pinned.swift --drag 10,190:10,90@0:0.5 --at 0.3 UIScrollView.bounds.origin.y"
        self.assertIn(b"7.25", self.output(words))

    def test_a_delegate_may_forward_its_calls(self) -> None:
        self.write("Routed.swift", ROUTED)
        self.assertIn(b"0.25", self.output("inspect Routed.swift --tap 5,5@0.1 --at 0.5 Routed.opacity"))

    def test_a_list_knows_the_methods_behind_a_proxy(self) -> None:
        self.write("Relayed.swift", RELAYED)
        self.assertIn(b"0.25", self.output("inspect Relayed.swift --at 0 Relayed.opacity"))

    def test_a_stub_returns_so_that_other_tests_can_run(self) -> None:
        self.write("App/Card.swift", STUBBED)
        self.write("App/Store.swift", STORE)
        self.output("check App/Card.swift --sources App", "went on: calm true", "has no web views", status=2)

    def test_names_that_look_alike_are_told_apart(self) -> None:
        self.write("Alike.swift", ALIKE)
        self.assertIn(b"0.25", self.output("inspect Alike.swift --at 0.5 Alike.opacity"))

    def test_a_drag_flings_a_scroll_view(self) -> None:
        self.write("List.swift", SCROLLING)
        words = "inspect List.swift --drag 10,190:10,106@0:0.112 --at 4 UIScrollView.bounds.origin.y"
        self.assertIn(b"443.5", self.output(words))
        self.output("check List.swift --drag 1,2:3,4@1:1", "must end after it begins", status=2)

    def test_resources_are_found_beside_the_file(self) -> None:
        self.write("A.swift", BUTTON.replace("tint", 'UIColor(named: "Brand")'))
        self.output("check A.swift --strict", "no color named 'Brand'; put it beside", status=2)
        color = {"color-space": "srgb", "components": {"red": "0.0", "green": "1.0", "blue": "0.0", "alpha": "1.0"}}
        self.write("Assets.xcassets/Brand.colorset/Contents.json", json.dumps({"colors": [{"color": color}]}))
        self.assertEqual(self.pixel("A.swift"), [0, 255, 0])
        self.output("check . --previews --strict")
        self.write("B.swift", '#Preview(traits: .sizeThatFitsLayout) { UIImageView(image: UIImage(named: "day")) }')
        (self.folder / "day.png").write_bytes((ROOT / "Scenes/Images/day@2x.png").read_bytes() + b"edited")
        self.output("render B.swift --at 0 --strict")
        self.output("render B.swift --at 0 -o day.png", "a file that a scene reads", status=2)

    def test_commands_share_the_cache_and_compile_once(self) -> None:
        self.environment["XDG_CACHE_HOME"] = str(self.folder / "cache")
        self.write("Fade.swift", FADE)
        for process in [self.start(f"render Fade.swift --shard {part}/2") for part in (1, 2)]:
            _, messages = process.communicate()
            self.assertEqual(process.returncode, 0, messages)
        (module,) = self.folder.glob("cache/**/module.so")
        made = module.stat().st_mtime_ns
        self.write("new.json", "{}")
        self.output("render Fade.swift --at 0")
        self.assertEqual([file.stat().st_mtime_ns for file in self.folder.glob("cache/**/module.so")], [made])

    def test_the_page_follows_saves(self) -> None:
        self.write("Fade.swift", FADE)
        with self.start("preview Fade.swift") as process:
            self.addCleanup(process.kill)
            assert process.stderr
            os.set_blocking(process.stderr.fileno(), False)
            edits = [("Fade()", "Fad()"), ("launches += 1", "fatalError()"), ("Duration: 1", "Duration: 2"), ("", "")]
            try:
                for awaited, edit in zip(["Watching", "cannot find", "crashed", "121 frames"], edits, strict=True):
                    said, deadline = b"", time.monotonic() + 120
                    while awaited.encode() not in said:
                        self.assertLess(time.monotonic(), deadline, said)
                        time.sleep(0.05)
                        said += process.stderr.read() or b""
                    self.write("Saved", FADE.replace(*edit))
                    (self.folder / "Saved").replace(self.folder / "Fade.swift")
            finally:
                process.terminate()

    def test_a_missing_library_or_another_toolchain_is_told(self) -> None:
        self.write("Fade.swift", FADE)
        self.command = Path(shutil.copy(FLIPBOOK, self.folder))
        self.output("render Fade.swift", "has no library for them", status=3)
        digest, tools, size, version = (FLIPBOOK.parent / "swift-library/library.txt").read_text().splitlines()
        self.write("swift-library/flipbook-swift", "")
        self.write("swift-library/library.txt", "\n".join([digest, str(self.folder), size, version]))
        self.output("render Fade.swift", version, "which is not there", status=3)
        self.write("swift-library/library.txt", "\n".join([digest, tools, "1", version]))
        self.output("render Fade.swift", "another Swift is there now", status=3)


class SwiftUIFiles(Case):
    def test_the_macros_are_rewritten(self) -> None:
        self.write("View.swift", MACROS)
        for preview in "1", "Built", "Local", "Dark":
            self.assertEqual(self.pixel(f"View.swift --preview {preview}"), [0, 0, 0], preview)
        self.assertEqual(self.pixel("View.swift --preview Clear"), [255, 255, 255])
        self.assertEqual(self.pixel("View.swift --preview Clear --background #00ff00"), [0, 255, 0])
        self.write("View.swift", MACROS.replace(".onAppear", ".onApear"))
        self.output("check View.swift", "View.swift:19:", "onApear", status=2)

    def test_each_view_of_a_provider_is_a_preview(self) -> None:
        self.write("Dot.swift", PROVIDER)
        for preview, width, height in ("1", 9, 7), ("Phone", 375, 667), ("A", 4, 3), ("B", 4, 3):
            self.output(f"render Dot.swift --preview {preview} --at 0 --scale 1 --strict", f"of {width}{BY}{height} ")

    def test_layers_are_named_after_their_views(self) -> None:
        self.write("Clock.swift", CLOCK)
        told = self.output("explain Clock.swift Clock.Color").decode()
        self.assertRegex(told, r"1.000 s  Clock.Color.backgroundColor .*\[line 9\]")

    def test_a_view_with_no_size_cannot_give_the_canvas_one(self) -> None:
        self.write("A.swift", "import SwiftUI\n#Preview(traits: .sizeThatFitsLayout) { EmptyView() }")
        self.output("check A.swift", "A.swift:2:1: error: this preview is to be as large as its view", status=2)

    def test_time_and_chance_follow_the_stage(self) -> None:
        self.write("Clock.swift", CLOCK)
        self.output("check Clock.swift --strict", "Clock.swift: valid, 61 frames", "Spin): valid, 90 frames")
        before = self.pixel("Clock.swift --at 0.9")
        self.assertEqual(before, self.pixel("Clock.swift --at 0"))
        self.assertAlmostEqual(self.pixel("Clock.swift --at 1")[0], (before[0] + 255) / 2, delta=1)


if __name__ == "__main__":
    unittest.main()
