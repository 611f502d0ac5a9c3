"""Times flipbook beside the fastest rasterizer plus the fastest PNG encoder, in one run.

Times are CPU milliseconds a frame on one thread. Flipbook is timed as a whole process
(start-up, parsing and animation included); the peers only while they draw, encode and write.
See also `run extras`, `run real`, `run exports` and `run icons`.
"""

import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import mean

import workloads
from agreement import MAX_MEAN_ERROR, MAX_TILE_ERROR, check_routes, errors_against_skia
from options import add_simd, checked_binary, common_parser
from peer_costs import SAMPLED, measure_peers
from processes import cost, render
from report import Report
from workloads import FRAMES, WORKLOADS

COLUMNS = (
    "workload",
    "peer_draw_ms",
    "peer",
    "peer_encode_ms",
    "raster_ms",
    "total_ms",
    "raster_speedup",
    "total_speedup",
    "thread_speedup",
    "size_vs_fpng",
    "peak_mb",
    "agrees",
)


def compare(flipbook: Path, simd: str, name: str, scene: Path) -> dict[str, object]:
    peers = measure_peers(name, scene)
    draw_ms, drawer = min((ms, peer) for peer, ms in peers.raster_ms.items())
    encode_ms = min(peers.encode_ms.values())

    folder, threaded = scene.with_suffix(""), scene.with_name("threaded")
    command = render(flipbook, scene, "--simd", simd)
    raw = cost([*command, "--threads", "1", "-o", "-"])
    alone = cost([*command, "--threads", "1", "-o", folder])
    together = cost([*command, "-o", threaded])
    raster_ms, total_ms = raw.cpu_ms / FRAMES, alone.cpu_ms / FRAMES

    files = sorted(folder.glob("*.png"))
    check_routes(flipbook, scene, files, threaded)
    mean_error, tile_error = errors_against_skia(scene, files)
    return {
        "workload": name,
        "peer_draw_ms": draw_ms,
        "peer": drawer,
        "peer_encode_ms": encode_ms,
        "raster_ms": raster_ms,
        "total_ms": total_ms,
        "raster_speedup": draw_ms / raster_ms,
        "total_speedup": (draw_ms + encode_ms) / total_ms,
        "thread_speedup": alone.wall_ms / together.wall_ms,
        "size_vs_fpng": mean(files[frame].stat().st_size for frame in SAMPLED) / peers.fpng_bytes,
        "peak_mb": together.peak_mb,
        "agrees": mean_error <= MAX_MEAN_ERROR and tile_error <= MAX_TILE_ERROR,
        "mean_error": mean_error,
        "tile_error": tile_error,
        "fps": 1000 * FRAMES / together.wall_ms,
        "every_peer_ms": peers.raster_ms | peers.encode_ms,
    }


def main() -> int:
    parser = common_parser("run", __doc__)
    add_simd(parser)
    parser.add_argument("names", nargs="*", default=list(WORKLOADS), metavar="WORKLOAD", help=", ".join(WORKLOADS))
    parser.add_argument("--write-scenes", type=Path, metavar="DIR", help="only write the scenes, for profiling")
    arguments = parser.parse_intermixed_args()
    for name in arguments.names:
        if name not in WORKLOADS:
            parser.error(f"unknown workload '{name}'; choose from {', '.join(WORKLOADS)}")

    if arguments.write_scenes:
        arguments.write_scenes.mkdir(parents=True, exist_ok=True)
        for name in arguments.names:
            print(workloads.write(name, arguments.write_scenes, arguments.seed))
        return 0

    flipbook = checked_binary(parser, arguments.flipbook)
    report, status = Report(COLUMNS, arguments.json), 0
    for name in arguments.names:
        with tempfile.TemporaryDirectory() as folder:
            try:
                row = compare(flipbook, arguments.simd, name, workloads.write(name, Path(folder), arguments.seed))
            except (subprocess.CalledProcessError, OSError, ValueError) as error:
                print(f"{name}: {error}", file=sys.stderr)
                row = {"workload": name, "agrees": False, "error": str(error)}
        report.add(row)
        if not row["agrees"]:
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
