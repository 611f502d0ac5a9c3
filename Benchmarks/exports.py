"""Times the making of animation files and of a golden, beside ffmpeg, by the clock and on all cores.

Flipbook starts from the scene, and ffmpeg from frames that are already drawn. A golden is set against ffmpeg's APNG.
"""

import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from options import checked_binary, common_parser
from processes import Command, cost, render
from report import Report

DEFAULT_SCENE = Path(__file__).resolve().parent.parent / "Scenes/frosted-sheet.yaml"
# The fastest rate that a GIF keeps.
FPS = "50"
ENCODERS = {
    "gif": "-filter_complex split[count][map];[count]palettegen[colours];[map][colours]paletteuse",
    "webp": "-c:v libwebp_anim -lossless 1",
    "apng": "-pred mixed",
}
COLUMNS = ("output", "ms", "ffmpeg_ms", "speedup", "kb", "size_vs_ffmpeg")


def row(name: str, ours: Command, file: Path, peer_ms: float, peer_file: Path) -> dict[str, object]:
    ms = cost(ours, runs=3).wall_ms
    size = file.stat().st_size
    figures = (name, ms, peer_ms, peer_ms / ms, size / 1000, size / peer_file.stat().st_size)
    return dict(zip(COLUMNS, figures, strict=True))


def compare(flipbook: Path, scene: Path, folder: Path) -> Iterator[dict[str, object]]:
    subprocess.run(render(flipbook, scene, "--at", "0", "-o", folder / "still.png"), check=True)
    width, height = Image.open(folder / "still.png").size
    with (folder / "frames").open("wb") as frames:
        subprocess.run(render(flipbook, scene, "--fps", FPS, "-o", "-"), stdout=frames, check=True)
    reader = f"ffmpeg -v error -y -f rawvideo -pixel_format rgba -video_size {width}x{height} -framerate {FPS} -i"

    for suffix, encoder in ENCODERS.items():
        ours, theirs = folder / f"ours.{suffix}", folder / f"theirs.{suffix}"
        peer_ms = cost([*reader.split(), folder / "frames", *encoder.split(), theirs]).wall_ms
        yield row(suffix, render(flipbook, scene, "--fps", FPS, "-o", ours), ours, peer_ms, theirs)
        if suffix == "apng":
            goldens = folder / "goldens"
            record: Command = [flipbook, "test", scene, "--quiet", "--goldens", goldens, "--record", "all"]
            # With every picture, as ffmpeg's file has.
            record += ["--golden-size", "1000MB"]
            yield row("golden", record, goldens / f"{scene.stem}.png", peer_ms, theirs)


def main() -> int:
    parser = common_parser("run exports", __doc__)
    parser.add_argument("scene", nargs="?", type=Path, default=DEFAULT_SCENE, metavar="SCENE", help="or a Lottie file")
    arguments = parser.parse_args()
    flipbook = checked_binary(parser, arguments.flipbook)
    report = Report(COLUMNS, arguments.json)
    with tempfile.TemporaryDirectory() as folder:
        try:
            for figures in compare(flipbook, arguments.scene, Path(folder)):
                report.add(figures)
        except (subprocess.CalledProcessError, OSError) as error:
            print(error, file=sys.stderr)
            return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
