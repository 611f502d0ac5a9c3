"""Times `flipbook render` of a folder of SVG icons, beside a shell loop of resvg, which must be on the PATH."""

import shutil
import sys
import tempfile
from pathlib import Path

from options import checked_binary, common_parser
from processes import cost, render
from report import Report

LOOP = 'for icon in "$1"/*.svg; do resvg --width "$3" "$icon" "$2/${icon##*/}.png"; done'


def main() -> int:
    parser = common_parser("run icons", __doc__)
    parser.add_argument("folder", type=Path)
    arguments = parser.parse_args()
    flipbook = checked_binary(parser, arguments.flipbook)
    if not shutil.which("resvg"):
        parser.error("resvg is not on the PATH")
    report = Report(["width", "flipbook ms", "resvg ms", "ratio"], arguments.json)
    for width in "24", "96", "512":
        with tempfile.TemporaryDirectory() as out:
            own = cost(render(flipbook, arguments.folder, "-o", out, "--format", "png", "--width", width), runs=3)
            peer = cost(["sh", "-c", LOOP, "sh", arguments.folder, out, width], runs=3)
        ratio = own.wall_ms / peer.wall_ms
        report.add({"width": width, "flipbook ms": own.wall_ms, "resvg ms": peer.wall_ms, "ratio": ratio})
    return 0


if __name__ == "__main__":
    sys.exit(main())
