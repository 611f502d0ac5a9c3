"""Measures start-up, memory, small files, scaling and golden tests, each as a ratio taken in one run."""

import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import skia
from PIL import Image

import extra_scenes
import workloads
from options import checked_binary, common_parser
from processes import Command, cost, cost_once, render
from report import Report


class Ratio(NamedTuple):
    measure: str
    value: float
    against: str
    baseline: float
    unit: str


def start_up(flipbook: Path, folder: Path, _seed: int) -> Iterator[Ratio]:
    spinner = cost(render(flipbook, extra_scenes.spinner(folder), "-o", folder / "frames"), runs=5)
    python = cost([sys.executable, "-c", "import skia"], runs=5)
    yield Ratio("spinner, start to last file", spinner.wall_ms, "import skia", python.wall_ms, "ms")


def memory(flipbook: Path, folder: Path, seed: int) -> Iterator[Ratio]:
    scene = workloads.write("paths", folder, seed)
    # A higher rate, since a longer scene would only add still frames. Half size keeps the run short.
    few, many = (cost_once(render(flipbook, scene, "--fps", fps, "--scale", "0.5", "-o", "-")) for fps in ("60", "600"))
    yield Ratio("peak memory, 1,200 frames", many.peak_mb, "120 frames", few.peak_mb, "MB")


def small_files(flipbook: Path, folder: Path, seed: int) -> Iterator[Ratio]:
    for name in workloads.WORKLOADS:
        scene, out = workloads.write(name, folder, seed), folder / name
        subprocess.run(render(flipbook, scene, "--frames", "60..60", "--compression", "small", "-o", out), check=True)
        (file,) = out.glob("*.png")
        yield Ratio(
            f"--compression small, {name}", file.stat().st_size / 1024, "libpng", libpng_size(file) / 1024, "KB"
        )


def libpng_size(file: Path) -> int:
    """Skia's encoder is libpng at its defaults. Told that the frame is opaque, it writes no alpha."""
    picture = Image.open(file).convert("RGBA")
    image = skia.Image.frombytes(picture.tobytes(), picture.size, skia.kRGBA_8888_ColorType, skia.kOpaque_AlphaType)
    return len(bytes(image.encodeToData()))


def scaling(flipbook: Path, folder: Path, seed: int) -> Iterator[Ratio]:
    scenes = (extra_scenes.crowd(folder, count, seed) for count in (10_000, 100_000))
    few, many = (cost_once(render(flipbook, scene, "--threads", "1", "-o", "-")) for scene in scenes)
    yield Ratio("100,000 animating layers", many.cpu_ms, "10,000 layers", few.cpu_ms, "CPU ms")


def swiftui(flipbook: Path, _folder: Path, _seed: int) -> Iterator[Ratio]:
    file = Path(__file__).with_name("Crowd.swift")

    def frames(preview: str) -> float:
        """What 600 frames cost, beyond the first."""
        short, long = (
            cost(render(flipbook, file, "--preview", preview, "--duration", seconds, "--threads", "1", "-o", "-"), 3)
            for seconds in ("0.01", "10.01")
        )
        return long.cpu_ms - short.cpu_ms

    yield Ratio("frames of 1,000 SwiftUI views", frames("Views"), "the same layers", frames("Layers"), "CPU ms")


def flings(flipbook: Path, _folder: Path, _seed: int) -> Iterator[Ratio]:
    """A fling through a long list may cost at most 1.5 times one through a short list."""
    file = Path(__file__).with_name("Lists.swift")
    drags = [word for start in range(1, 10, 2) for word in ("--drag", f"100,700:100,200@{start}:{start}.1")]

    def frames(preview: str) -> float:
        """What five flings cost, beyond loading the list."""
        play = ["--preview", preview, "--threads", "1", "-o", "-"]
        loading = cost(render(flipbook, file, *play, "--duration", "0.01"), 3)
        flinging = cost(render(flipbook, file, *play, *drags, "--duration", "11"), 3)
        return flinging.cpu_ms - loading.cpu_ms

    for kind in ("table", "collection"):
        long, short = frames(f"{kind} 100000"), frames(f"{kind} 1000")
        yield Ratio(f"flings through a {kind} of 100,000", long, "of 1,000", short, "CPU ms")


def golden_test(flipbook: Path, folder: Path, seed: int) -> Iterator[Ratio]:
    scene = workloads.write("cards", folder, seed)
    test: Command = [flipbook, "test", scene, "--goldens", folder / "goldens", "--quiet"]
    subprocess.run([*test, "--record", "all"], stdout=subprocess.DEVNULL, check=True)
    tested, rendered = cost(test), cost(render(flipbook, scene, "-o", folder / "frames"))
    yield Ratio("test of cards, matching", tested.wall_ms, "render to a folder", rendered.wall_ms, "ms")


def main() -> int:
    parser = common_parser("run extras", __doc__)
    arguments = parser.parse_args()
    flipbook = checked_binary(parser, arguments.flipbook)
    report, status = Report([*Ratio._fields, "ratio"], arguments.json), 0
    for measure in (start_up, memory, small_files, scaling, swiftui, flings, golden_test):
        with tempfile.TemporaryDirectory() as folder:
            try:
                for row in measure(flipbook, Path(folder), arguments.seed):
                    report.add(row._asdict() | {"ratio": row.value / row.baseline})
            except (subprocess.CalledProcessError, OSError) as error:
                print(f"{measure.__name__}: {error}", file=sys.stderr)
                status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
