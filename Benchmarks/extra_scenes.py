"""The small scenes that `run extras` measures."""

import json
import math
from pathlib import Path
from random import Random

from scene_data import Layer
from workloads import color, tween


def write(path: Path, side: int, seconds: float, layers: list[Layer]) -> Path:
    path.write_text(json.dumps({"size": [side, side], "duration": seconds, "background": "white", "layers": layers}))
    return path


def spinner(folder: Path) -> Path:
    """An arc that turns once in a second, at 256x256."""
    arc = {
        "type": "shape",
        "frame": [48, 48, 160, 160],
        "path": {"ellipse": [0, 0, 160, 160]},
        "fillColor": "clear",
        "strokeColor": "#1060f0",
        "lineWidth": 16,
        "lineCap": "round",
        "strokeEnd": 0.75,
        "animations": [tween("transform.rotation.z", 0, math.tau) | {"duration": 1}],
    }
    return write(folder / "spinner.json", 256, 1, [arc])


def crowd(folder: Path, count: int, seed: int) -> Path:
    """Half a second of moving dots, so small that the cost is in the layers and not in their pixels."""
    rng, side = Random(seed), 512

    def dot() -> Layer:
        ends = ([rng.randrange(side), rng.randrange(side)] for _ in range(2))
        return {"bounds": [0, 0, 4, 4], "backgroundColor": color(rng), "animations": [tween("position", *ends)]}

    return write(folder / f"crowd-{count}.json", side, 0.5, [dot() for _ in range(count)])
