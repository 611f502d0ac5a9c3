#!/usr/bin/env python3
"""check_examples.py FLIPBOOK BUILD: fails unless every example in the manual and in the API's comments works.

Each page has a folder of its own, and its examples take effect there in order:

- yaml: a scene, or a part of one, is checked with --strict. If its first line is "# NAME.yaml", it is saved under that
  name, and must equal the recipe of that name if there is one. In a CI workflow, the commands are run.
- sh and console: the commands are run. What a console shows must be among what they print.
- swift: it is type-checked against the modules in BUILD, or as a package's manifest. If its first line is
  "// NAME.swift", it is saved under that name, and its previews are checked with --strict.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
SWIFT_FILE = re.compile(r"// (\w+\.swift)\n")
STAND_IN = re.compile(r"// (\w+\.standin\.swift)\n")
FENCE = re.compile(r"^```(\w+)\n(.*?)^```", re.MULTILINE | re.DOTALL)

# What would take minutes, wait for ever or need a cluster is only planned. Scripts/check-consumers runs `swift test`.
SHELL = f"""
set -eo pipefail
make() {{ command make --dry-run -C '{ROOT}' "$@" >/dev/null; }}
flipbook() {{ if [[ $1 == preview ]]; then command flipbook "$@" --once; else command flipbook "$@"; fi; }}
sbatch() {{ SLURM_ARRAY_TASK_ID=1 sh -c "${{@: -1}}"; }}
swift() {{ test -f Package.swift; }}
git init --quiet
"""

# What the examples take for given.
SWIFT = """
@_exported import Flipbook
@_exported import FlipbookLists
@_exported import FlipbookTesting
@_exported import Testing
@MainActor let stage = Stage(size: .zero), box = CALayer(), layer = CALayer(), title = UILabel()
@MainActor let height = NSLayoutConstraint(), list = UIViewController(), detail = UIViewController()
final class Spinner: UIView {}
final class LikeButton: UIView {}
final class Card: UIView { func tapped(_ sender: UIView) {} }
@MainActor func makePopStage(_ appearance: Appearance, _ scale: CGFloat) -> Stage { stage }
"""
FEED = """import UIKit
struct Analytics { func track(_ event: String) {} }
#Preview(traits: .fixedLayout(width: 9, height: 9)) { UIView() }
"""
ICON = '<svg viewBox="0 0 9 9"><path id="tick" d="M1 5l2 2 5-5" fill="none" stroke="currentColor"/></svg>'


class Example(NamedTuple):
    place: str
    language: str
    text: str


def examples(file: Path) -> Iterator[Example]:
    text = file.read_text()
    if file.suffix == ".swift":
        text = re.sub(r"(?m)^ */// ?", "", text)
    for match in FENCE.finditer(text):
        line = text.count("\n", 0, match.start()) + 1
        yield Example(f"{file.relative_to(ROOT)}:{line}", match[1], match[2])


def furnish(folder: Path) -> None:
    """Makes the files that examples speak of as the reader's own."""
    scenes = ROOT / "Scenes"
    shutil.copytree(scenes / "Images", folder.parent / "Images")
    for name in "bell.svg", "heart.json", "services.svg", "palette.yaml":
        shutil.copy(scenes / "Recipes" / name, folder)
    for name, original in [
        ("Scenes/checkmark.yaml", "checkmark.yaml"),
        ("Scenes/toggle.yaml", "toggle.yaml"),
        ("Scenes/Recipes/heart.json", "Recipes/heart.json"),
        ("long.yaml", "toggle.yaml"),
        ("logo.json", "Recipes/heart.json"),
        ("photo.png", "Images/day@2x.png"),
    ]:
        (folder / name).parent.mkdir(exist_ok=True)
        shutil.copy(scenes / original, folder / name)
    shutil.copytree(ROOT / "Examples/Player/App", folder / "MyApp/Views")
    shutil.copytree(ROOT / "Examples/Player/App", folder / "Examples/Player/App")
    shutil.copy(ROOT / "Examples/Like.swift", folder / "Examples")
    (folder / "MyApp/Feed").mkdir()
    (folder / "MyApp/Feed/Feed.swift").write_text(FEED)
    (folder / "icon.svg").write_text(ICON)
    (folder / "icons").mkdir()
    (folder / "icons/tick.svg").write_text(ICON)
    shutil.copy(scenes / "Recipes/services.dot", folder)
    git = ["git", "-C", str(folder), "-c", "user.name=Flipbook", "-c", "user.email=flipbook@localhost"]
    for words in "init --quiet --initial-branch main", "add Scenes", "commit --quiet --no-gpg-sign --message Start":
        subprocess.run(git + words.split(), check=True)


def run(script: str, folder: Path) -> tuple[bool, str]:
    done = subprocess.run(
        ["bash", "-c", SHELL + script], cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    )
    return done.returncode == 0, done.stdout


def check_yaml(text: str, folder: Path) -> tuple[bool, str]:
    if "uses:" in text:
        commands = re.findall(r"run: (flipbook .*)", re.sub(r"\$\{\{.*?}}", "1", text))
        return run("\n".join(commands), folder)
    named = re.match(r"# ([\w/-]+\.yaml)\n", text)
    name = named[1] if named else "example.yaml"
    recipe = ROOT / "Scenes/Recipes" / name
    if recipe.exists() and recipe.read_text() != text:
        return False, f"it differs from {recipe.relative_to(ROOT)}"
    is_scene = re.search(r"(?m)^size:", text)
    if not named and not is_scene:
        text = "size: [320, 200]\nduration: 9\n" + ("layers:\n" if text.startswith("-") else "") + text
    (folder / name).parent.mkdir(exist_ok=True)
    (folder / name).write_text(text)
    # A part is checked with the scene that includes it.
    return (True, "") if named and not is_scene else run(f"flipbook check --strict {name}", folder)


def check_console(text: str, folder: Path) -> tuple[bool, str]:
    lines = text.splitlines()
    _, printed = run("set +e\n" + "\n".join(line[2:] for line in lines if line.startswith("$ ")), folder)
    return all(line in printed for line in lines if not line.startswith("$ ")), printed


def check_manifest(text: str, folder: Path) -> tuple[bool, str]:
    if "Package(" not in text:
        text = f'let package = Package(name: "Example", {text})'
    (folder / "manifest").mkdir(exist_ok=True)
    (folder / "manifest/Package.swift").write_text(f"// swift-tools-version: 6.0\nimport PackageDescription\n{text}")
    return run("command swift package dump-package --package-path manifest", folder)


def as_swift_file(example: Example, number: int) -> str:
    file, line = example.place.split(":")
    code = re.sub(r"(?m)^(@testable )?import .*", "", example.text)
    code = f'#sourceLocation(file: "{file}", line: {int(line) + 1})\n{code}#sourceLocation()\n'
    if example.text.startswith("override"):
        return f"final class Example{number}: UIView {{\n{code}}}\n"
    return code if "@Test" in code else f"@MainActor func example{number}() async throws {{\n{code}}}\n"


def check_swift(code: list[Example], build: str, folder: Path) -> tuple[bool, str]:
    file = folder / "Examples.swift"
    file.write_text(SWIFT + "".join(as_swift_file(example, number) for number, example in enumerate(code)))
    flags = subprocess.check_output([ROOT / "Scripts/module-flags", build], text=True).splitlines()
    command = ["swiftc", "-typecheck", "-parse-as-library", "-suppress-warnings", "-swift-version", "6", *flags]
    done = subprocess.run([*command, file], capture_output=True, text=True)
    return done.returncode == 0, done.stderr


def outcomes(build: str, scratch: Path) -> Iterator[tuple[str, bool, str]]:
    code = [example for file in sorted(ROOT.glob("Sources/[!D]*/**/*.swift")) for example in examples(file)]
    for number, page in enumerate([ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]):
        folder = scratch / str(number) / "page"
        folder.mkdir(parents=True)
        furnish(folder)
        for example in examples(page):
            if named := SWIFT_FILE.match(example.text):
                (folder / named[1]).write_text(example.text)
                yield example.place, *run(f"flipbook check --strict {named[1]}", folder)
            elif named := STAND_IN.match(example.text):
                (folder / named[1]).write_text(example.text)
                yield example.place, *run(f"flipbook views {named[1]} --sources MyApp", folder)
            elif example.language == "swift" and ".package(" not in example.text:
                code.append(example)
            elif example.language != "text":
                check = {"yaml": check_yaml, "sh": run, "console": check_console, "swift": check_manifest}
                yield example.place, *check[example.language](example.text, folder)
    yield f"{len(code)} examples in Swift", *check_swift(code, build, scratch)


def main(flipbook: str, build: str) -> int:
    os.environ["PATH"] = f"{Path(flipbook).resolve().parent}:{os.environ['PATH']}"
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["XDG_CACHE_HOME"] = f"{scratch}/cache"
        results = list(outcomes(build, Path(scratch)))
    for place, works, printed in results:
        if not works:
            print(f"error: {place}:\n{printed}", file=sys.stderr)
    print(f"{len(results) - 1} examples were run, and {results[-1][0]} compiled.")
    return 0 if all(works for _, works, _ in results) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
