#!/usr/bin/env python3
"""check_limits.py FLIPBOOK: fails unless each limit is refused in little memory, and a job just below it works."""

import resource
import struct
import subprocess
import sys
import tempfile
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

MEMORY_CAP = 400 << 20
REFUSAL_CPU_SECONDS = 10
# Only so that a hang ends.
CPU_SECONDS = 120
SPIN = "animations: [{keyPath: transform.rotation, to: 1}]"
STILL = ("--at", "0.1")


class Limit(NamedTuple):
    name: str
    figure: str
    scene: Callable[[Path, int], str]
    allowed: int
    refused: int
    options: tuple[str, ...] = STILL


def canvas(width: int, height: int) -> str:
    return f"{{size: [{width}, {height}], layers: [{{frame: [9, 9, 1e4, 1e4], backgroundColor: red, {SPIN}}}]}}"


def image(folder: Path, width: int, height: int) -> str:
    def chunk(kind: bytes, body: bytes) -> bytes:
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 1, 0, 0, 0, 0))
    pixels = chunk(b"IDAT", zlib.compress(bytes((1 + (width + 7) // 8) * height)))
    (folder / "image.png").write_bytes(b"\x89PNG\r\n\x1a\n" + header + pixels + chunk(b"IEND", b""))
    return "{size: [64, 64], layers: [{frame: [0, 0, 64, 64], contents: image.png}]}"


def frames(_: Path, count: int) -> str:
    return f"{{size: [1, 1], fps: 1000, duration: {count / 1000}, layers: [{{{SPIN}}}]}}"


def aliased_layers(_: Path, count: int) -> str:
    row = f"&row {{sublayers: [&dot {{frame: [1, 1, 2, 2], backgroundColor: red}}{', *dot' * 998}]}}"
    return f"{{size: [8, 8], layers: [{row}{', *row' * (count // 1000 - 1)}{', *dot' * (count % 1000)}]}}"


def replicated_layers(_: Path, count: int) -> str:
    dot = "{frame: [1, 1, 2, 2], backgroundColor: red}"
    return f"{{size: [8, 8], layers: [{{type: replicator, instanceCount: {count - 1}, sublayers: [{dot}]}}]}}"


def nested_layers(keys: str, opening: str = "sublayers: [", closing: str = "]") -> Callable[[Path, int], str]:
    layer = f"{{frame: [0.1, 0.1, 60, 120], backgroundColor: red, {keys}"

    def scene(_: Path, depth: int) -> str:
        nest = f"{layer}, {opening}" * (depth - 1) + layer + "}" + f"{closing}}}" * (depth - 1)
        return f"{{size: [64, 128], layers: [{nest}]}}"

    return scene


def nested_steps(_: Path, depth: int) -> str:
    nest = "{animate: {duration: 1, do: [" * depth + "{set: {a.alpha: 0}}" + "]}}" * depth
    return f"{{size: [8, 8], layers: [{{id: a, type: view}}], timeline: [{nest}]}}"


def nested_groups(_: Path, depth: int) -> str:
    nest = "{type: group, animations: [" * depth + "{keyPath: opacity, to: 0}" + "]}" * depth
    return f"{{size: [8, 8], layers: [{{animations: [{nest}]}}]}}"


def padded(_: Path, length: int) -> str:
    return "size: [8, 8]\n#".ljust(length, "x")


def callbacks(_: Path, count: int) -> str:
    step = "&step {after: 0, set: {a.opacity: 1}}"
    return f"{{size: [8, 8], layers: [{{id: a}}], timeline: [{step}{', *step' * (count // 2)}]}}"


GROUPING = f"opacity: 0.99, masksToBounds: true, cornerRadius: 9, {SPIN}"
LIMITS = [
    Limit("a canvas's side", "16,384", lambda _, side: canvas(side, 64), 16_384, 16_385),
    Limit("a canvas's pixels", "100,000,000", lambda _, side: canvas(10_000, side), 10_000, 10_001),
    Limit("an image's side", "16,384", lambda folder, side: image(folder, 64, side), 16_384, 16_385),
    Limit("an image's pixels", "100,000,000", lambda folder, side: image(folder, 10_000, side), 10_000, 10_001),
    Limit("frames", "1,000,000", frames, 1_000_000, 1_000_001, ("--threads", "1")),
    Limit("layers by alias", "1,000,000", aliased_layers, 1_000_000, 1_000_001),
    Limit("layers by replicator", "1,000,000", replicated_layers, 1_000_000, 1_000_001),
    Limit("nested clips and fades", "256", nested_layers(GROUPING), 256, 257),
    Limit("nested shadows", "256", nested_layers("shadowOpacity: 1, opacity: 0.99"), 256, 257),
    Limit("nested views", "256", nested_layers("type: view, alpha: 0.99"), 256, 257),
    Limit("nested masks", "256", nested_layers("cornerRadius: 3", "mask: ", ""), 256, 257),
    Limit("nested transitions", "256", nested_layers("animations: [{type: fade}]"), 256, 257),
    Limit("nested steps", "256", nested_steps, 256, 257),
    Limit("nested groups", "256", nested_groups, 256, 257),
    Limit("a scene file", "64 MB", padded, 64 << 20, (64 << 20) + 1),
    Limit("callbacks at one instant", "100,000", callbacks, 99_990, 100_010),
]


def render(flipbook: str, limit: Limit, size: int, memory: int, seconds: int) -> subprocess.CompletedProcess[str]:
    def confine() -> None:
        resource.setrlimit(resource.RLIMIT_DATA, (memory, memory))
        resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))

    with tempfile.TemporaryDirectory() as folder:
        scene = Path(folder, "scene.yaml")
        scene.write_text(limit.scene(Path(folder), size))
        threads = () if "--threads" in limit.options else ("--threads", "4")
        command = [flipbook, "render", str(scene), "-o", "-", "--quiet", *limit.options, *threads]
        return subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True, preexec_fn=confine)


def main(flipbook: str) -> int:
    status = 0
    for limit in LIMITS:
        over = render(flipbook, limit, limit.refused, MEMORY_CAP, REFUSAL_CPU_SECONDS)
        under = render(flipbook, limit, limit.allowed, resource.RLIM_INFINITY, CPU_SECONDS)
        is_refused = over.returncode == 2 and "limit" in over.stderr and limit.figure in over.stderr
        for run, size, is_good in (over, limit.refused, is_refused), (under, limit.allowed, under.returncode == 0):
            if not is_good:
                print(f"error: {limit.name}, {size:,}: status {run.returncode}: {run.stderr[:500]}", file=sys.stderr)
                status = 1
        print(f"{limit.name}: {limit.allowed:,} and {limit.refused:,} checked")
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
