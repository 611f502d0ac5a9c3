"""Checks that the frames that were timed are the right frames."""

import subprocess
from pathlib import Path

import numpy as np
from PIL import Image

from processes import render
from skia_peer import SkiaPeer
from workloads import FRAMES, HEIGHT, WIDTH

CHECKED = (0, 61, FRAMES - 1)
TILE = 40
# A little more than Skia and Blend2D differ from each other.
MAX_MEAN_ERROR, MAX_TILE_ERROR = 2.0, 6.0


def check_routes(flipbook: Path, scene: Path, files: list[Path], threaded: Path) -> None:
    """Raises ValueError unless one thread, many threads and raw output all give the same frames."""
    if len(files) != FRAMES:
        raise ValueError(f"{len(files)} frames written, {FRAMES} expected")
    if any(file.read_bytes() != (threaded / file.name).read_bytes() for file in files):
        raise ValueError("the files depend on the number of threads")
    if not raw_output_matches(flipbook, scene, files):
        raise ValueError("the raw frames differ from the files")


def raw_output_matches(flipbook: Path, scene: Path, files: list[Path]) -> bool:
    matches: list[bool] = []
    with subprocess.Popen(render(flipbook, scene, "--threads", "1", "-o", "-"), stdout=subprocess.PIPE) as child:
        assert child.stdout is not None
        while raw := child.stdout.read(4 * WIDTH * HEIGHT):
            frame = len(matches)
            matches.append(frame not in CHECKED or raw == Image.open(files[frame]).convert("RGBA").tobytes())
    return len(matches) == FRAMES and all(matches)


def errors_against_skia(scene: Path, files: list[Path]) -> tuple[float, float]:
    """The mean error of the worst frame, and of the worst tile."""
    skia, mean, tile = SkiaPeer(scene, plain_text_coverage=True), 0.0, 0.0
    for frame in CHECKED:
        skia.rasterize(skia.record(frame))
        error = np.abs(np.asarray(Image.open(files[frame]).convert("RGB")).astype(int) - skia.rgb()) * skia.comparable()
        tiles = error.reshape(HEIGHT // TILE, TILE, WIDTH // TILE, -1).mean(axis=(1, 3))
        mean, tile = max(mean, float(error.mean())), max(tile, float(tiles.max()))
    return mean, tile
