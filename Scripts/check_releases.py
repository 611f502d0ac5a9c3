#!/usr/bin/env python3
"""check_releases.py BUILD [--list]: fails if a release's files have changed, or something that it offered is gone.

BUILD is a debug build's folder. With --list it prints what that build offers, as a new release's `surface.txt`.
"""

import json
import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

# What users import. A declaration may move to any module that the same imports still reach.
IMPORTS = ["CoreGraphics", "QuartzCore", "UIKit", "FlipbookCore", "FlipbookTesting", "Flipbook"]
# Which types have these depends on the compiler's version.
COMPILERS_OWN = {"Copyable", "Escapable", "SendableMetatype", "BitwiseCopyable"}
# Where something is offered, and what.
Surface = set[tuple[str, str]]


def output(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def reached(module: str) -> set[str]:
    """The project's modules whose declarations `import module` brings."""
    files = [file for place in ("Sources", "Sources/DropIn") for file in Path(place, module).rglob("*.swift")]
    exported = {name for file in files for name in re.findall(r"@_exported import (\w+)", file.read_text())}
    return {module}.union(*map(reached, exported)) if files else set()


def symbol_graphs(build: Path, module: str) -> list[Any]:
    target = json.loads(output("swiftc", "-print-target-info"))["target"]["triple"]
    maps = [*build.glob("C*.build/module.modulemap"), *Path("Sources").glob("C*/module.modulemap")]
    with tempfile.TemporaryDirectory() as folder:
        options = ["-module-name", module, "-target", target, "-output-dir", folder, "-skip-synthesized-members"]
        options += ["-I", f"{build}/Modules", "-module-cache-path", f"{build}/ModuleCache"]
        output("swift-symbolgraph-extract", *options, *(w for m in maps for w in ("-Xcc", f"-fmodule-map-file={m}")))
        return [json.loads(file.read_text()) for file in Path(folder).glob("*.json")]


def declarations(graphs: list[Any]) -> Iterator[str]:
    """One line for each promise, so that offering more, such as a setter, takes none away."""
    symbols = {symbol["identifier"]["precise"]: symbol for graph in graphs for symbol in graph["symbols"]}
    names = {identifier: ".".join(symbol["pathComponents"]) for identifier, symbol in symbols.items()}
    cases = defaultdict(list)
    for identifier, symbol in symbols.items():
        fragments = (part["spelling"] for part in symbol["declarationFragments"] if part["kind"] != "internalParam")
        text, _, accessors = "".join(fragments).partition(" { get")
        text = re.sub(r"\b(final|override|convenience|nonisolated) |@discardableResult | (?=:)", "", text)
        owner = ".".join(symbol["pathComponents"][:-1])
        yield f"{owner or '-'}: {' '.join(text.split())}"
        if re.search(r"\b(var|subscript)\b", text) and (not accessors or "set" in accessors):
            yield f"{names[identifier]} can be set"
        if symbol["accessLevel"] == "open":
            yield f"{names[identifier]} is open"
        if symbol["kind"]["identifier"] == "swift.enum.case":
            cases[owner].append(symbol["pathComponents"][-1])
    # A new case would break a switch.
    yield from (f"{owner} has just the cases {' '.join(sorted(found))}" for owner, found in cases.items())
    for link in (link for graph in graphs for link in graph["relationships"]):
        parent = names.get(link["target"]) or link.get("targetFallback", "_").partition(".")[2]
        is_named = parent[:1].isalpha() and parent not in COMPILERS_OWN
        if link["kind"] in ("conformsTo", "inheritsFrom") and link["source"] in names and is_named:
            yield f"{names[link['source']]} is a {parent}"


def swift_surface(build: Path) -> Surface:
    modules = sorted(set().union(*map(reached, IMPORTS)))
    with ThreadPoolExecutor(2) as pool:
        graphs = dict(zip(modules, pool.map(lambda module: symbol_graphs(build, module), modules), strict=True))
    return {
        (name, line) for name in IMPORTS for line in declarations([g for part in reached(name) for g in graphs[part]])
    }


def command_surface(flipbook: Path) -> Iterator[str]:
    for command in re.findall(r"^  ([a-z]+) ", output(flipbook, "--help"), re.MULTILINE):
        yield command
        for short, name, value in re.findall(
            r"^  (?:(-\w), )?(--\S+)(?: (\S+))?", output(flipbook, command, "-h"), re.M
        ):
            yield from (f"{command} {option}" for option in (short, name) if option)
            yield from (f"{command} {name} {choice}" for choice in value.split("|") if "|" in value)


def scene_surface(schema: object, path: str = "") -> Iterator[str]:
    """Each key and each named value of the JSON Schema."""
    if isinstance(schema, list):
        for part in schema:
            yield from scene_surface(part, path)
    elif isinstance(schema, dict):
        yield from (f"{path} = {choice}" for choice in schema.get("enum", []))
        for key, part in (schema.get("properties", {}) | schema.get("definitions", {})).items():
            yield f"{path}/{key}"
            yield from scene_surface(part, f"{path}/{key}")
        yield from scene_surface([schema.get(key) for key in ("anyOf", "items", "additionalProperties")], path)


# Promises that could not be kept, each of which the upgrading page tells of.
WAIVED = {"CGBlendMode has just the cases normal"}
# What is now offered in a form that the same code can use: as a class, and from a superclass.
WIDENED = {"-: enum UIApplication", "UIImpactFeedbackGenerator: func prepare()"}


def as_used(offered: Surface) -> Surface:
    """A caller cannot tell `let` from a `var` with no setter, and a setter is a promise of its own."""
    return {(place, re.sub(r"\blet\b", "var", line)) for place, line in offered}


def surface(build: Path) -> Surface:
    keys = scene_surface(json.loads(output(build / "flipbook", "schema")))
    commands = command_surface(build / "flipbook")
    return swift_surface(build) | {("scene", key) for key in keys} | {("command", words) for words in commands}


def listing(offered: Surface) -> str:
    places = defaultdict(list)
    for place, line in sorted(offered):
        places[line].append(place)
    sections = defaultdict(list)
    for line, where in places.items():
        sections[" ".join(where)].append(line)
    return "".join(f"## {where}\n" + "\n".join(sorted(lines)) + "\n" for where, lines in sorted(sections.items()))


def read_listing(text: str) -> Surface:
    sections = (section.splitlines() for section in re.split(r"^## ", text, flags=re.MULTILINE)[1:])
    return {(place, line) for where, *lines in sections for place in where.split() for line in lines}


def main(build: str, *options: str) -> int:
    offered = surface(Path(build))
    if options == ("--list",):
        print(listing(offered), end="")
        return 0
    status = 0
    for release in sorted(Path("Tests/Released").glob("[0-9]*")):
        if subprocess.run(["sha256sum", "--check", "--quiet", "SHA256SUMS"], cwd=release).returncode != 0:
            print(f"error: the files of {release} are never edited or recorded again; restore them", file=sys.stderr)
            status = 1
        promised = read_listing((release / "surface.txt").read_text())
        missing = as_used(promised) - as_used(offered)
        if gone := {(place, line) for place, line in missing if line not in WAIVED | WIDENED}:
            print(f"error: release {release.name} offered these, which are gone:\n{listing(gone)}", file=sys.stderr)
            status = 1
        else:
            print(f"Release {release.name}: {len({line for _, line in promised}):,} promises are kept.")
    return status


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
