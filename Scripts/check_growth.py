#!/usr/bin/env python3
"""check_growth.py FLIPBOOK: fails unless ten times the input costs about ten times the work and memory, or less.

Work is instructions, counted by Valgrind, so the result does not depend on what else the machine is doing.
"""

import json
import math
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

Scene = dict[str, object]
USUAL = 500
MOST_GROWTH = 13
BOX = {"frame": [8, 8, 9, 9], "backgroundColor": "red"}
SPIN = {"keyPath": "transform.rotation", "from": 0, "to": 6, "duration": 1}


def layers(count: int) -> Scene:
    return {"layers": [BOX | {"id": f"box{index}", "animations": [SPIN]} for index in range(count)]}


def steps(count: int) -> Scene:
    timeline = [{"at": index / count, "set": {"box.position.x": index % 60}} for index in range(count)]
    return {"layers": [BOX | {"id": "box"}], "timeline": timeline}


def keyframes(count: int) -> Scene:
    values = [[index % 60, index % 50] for index in range(count)]
    animation = {"type": "keyframe", "keyPath": "position", "values": values, "calculationMode": "cubicPaced"}
    return {"layers": [BOX | {"animations": [animation | {"duration": 1}]}]}


def segments(count: int) -> Scene:
    points = (f"{32 + 30 * math.cos(index):.2f} {32 + 30 * math.sin(index):.2f}" for index in range(count))
    path = "M32 32" + "".join(f"Q32 32 {point}" for point in points)
    drawing = {"keyPath": "strokeEnd", "from": 0, "to": 1, "duration": 1}
    return {"layers": [{"type": "shape", "path": path, "strokeColor": "red", "animations": [drawing]}]}


def frames(count: int) -> Scene:
    return {"fps": count, "layers": [BOX | {"animations": [SPIN]}]}


def cost(flipbook: Path, scene: Scene) -> tuple[int, int]:
    """Instructions, and peak memory in KB."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "scene.json")
        file.write_text(json.dumps({"size": [64, 64], "duration": 1, "fps": 4} | scene))
        render = [str(flipbook), "render", str(file), "-o", "-", "--threads", "1", "--quiet"]

        def measure(tool: list[str], pattern: str) -> int:
            run = subprocess.run(tool + render, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
            found = re.search(pattern, run.stderr)
            if run.returncode != 0 or not found:
                sys.exit(f"error: {tool[0]} failed: {run.stderr}")
            return int(found[1].replace(",", ""))

        counter = ["valgrind", "--tool=cachegrind", "--cache-sim=no", f"--cachegrind-out-file={folder}/counts"]
        return measure(counter, r"I +refs: +([\d,]+)"), measure(["time", "-f", "peak %M"], r"peak (\d+)")


def check(flipbook: Path, make: Callable[[int], Scene]) -> bool:
    base, usual, tenfold = (cost(flipbook, make(count)) for count in (2, USUAL, 10 * USUAL))
    work = (tenfold[0] - base[0]) / (usual[0] - base[0])
    # Memory comes in pages and arenas, so a few megabytes say nothing.
    memory = (tenfold[1] - base[1]) / max(usual[1] - base[1], 2048)
    print(f"Ten times the {make.__name__}: {work:.1f} times the work; {(tenfold[1] - base[1]) / 1024:.0f} MB more")
    return max(work, memory) <= MOST_GROWTH


def main(flipbook: str) -> int:
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(2) as pool:
        # Valgrind cannot read Swift's debugging information.
        stripped = Path(folder, "flipbook")
        subprocess.run(["strip", "-o", stripped, flipbook], check=True)
        passed = list(pool.map(lambda make: check(stripped, make), [layers, steps, keyframes, segments, frames]))
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
