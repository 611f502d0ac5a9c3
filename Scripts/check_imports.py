#!/usr/bin/env python3
"""Fails unless the sources' imports, Package.swift and the table in docs/architecture.md all say the same."""

import json
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

IMPORT = re.compile(r"^ {0,2}(@_exported )?import (?:class |struct |enum )?(\w+)", re.MULTILINE)
ROW = re.compile(r"^\| `(\w+)` \|[^|]*\|([^|]*)\|$", re.MULTILINE)
PAGE = Path("docs/architecture.md")


def problems() -> Iterator[str]:
    described = subprocess.run(["swift", "package", "describe", "--type", "json"], check=True, stdout=subprocess.PIPE)
    targets = {target["name"]: target for target in json.loads(described.stdout)["targets"]}
    ours = {
        name
        for name, target in targets.items()
        if target["module_type"] == "SwiftTarget" and target["path"].startswith("Sources/") and name[0] != "_"
    }
    section = PAGE.read_text().split("## The modules")[1].split("\n## ")[0]
    table = {name: set(re.findall(r"\w+", imports)) for name, imports in ROW.findall(section)}
    for name in sorted(ours):
        imported = set()
        for file in (Path(targets[name]["path"], source) for source in targets[name]["sources"]):
            for exported, module in IMPORT.findall(file.read_text()):
                imported.add(module)
                if exported and file.name != "Exports.swift":
                    yield f"{file} re-exports {module}; that belongs in the module's Exports.swift"
        declared = set(targets[name].get("target_dependencies", []))
        if differing := (imported & targets.keys()) ^ declared:
            yield f"{name} and its dependencies in Package.swift differ in {', '.join(sorted(differing))}"
        expected = {module.removeprefix("Flipbook") or module for module in imported & ours}
        if table.get(name) != expected:
            yield f"{PAGE} must list {name} as importing: {', '.join(sorted(expected)) or 'nothing'}"


if __name__ == "__main__":
    found = list(problems())
    for problem in found:
        print(f"error: {problem}", file=sys.stderr)
    sys.exit(1 if found else 0)
