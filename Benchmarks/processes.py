"""Measures what a whole process costs."""

import os
import resource
import subprocess
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

Command = list[str | Path]

# The allocator settings in `run` are for the peers; flipbook runs as a user would run it.
PLAIN_ENVIRONMENT = {name: value for name, value in os.environ.items() if not name.startswith("MALLOC_")}


class Cost(NamedTuple):
    cpu_ms: float
    wall_ms: float
    peak_mb: float


def render(flipbook: Path, scene: Path, *options: str | Path) -> Command:
    return [flipbook, "render", scene, "--quiet", *options]


def cost_once(command: Command) -> Cost:
    with tempfile.NamedTemporaryFile("r") as report:
        # A direct child would inherit this process's peak memory; a child of `time` does not.
        timed: Command = ["time", "-o", report.name, "-f", "%M", *command]
        before, start = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
        subprocess.run(timed, stdout=subprocess.DEVNULL, check=True, env=PLAIN_ENVIRONMENT)
        wall, after = time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN)
        cpu = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
        return Cost(1000 * cpu, 1000 * wall, int(report.read()) / 1024)


def cost(command: Command, runs: int = 2) -> Cost:
    """The least of each figure over several runs, since noise only ever adds."""
    costs = [cost_once(command) for _ in range(runs)]
    return Cost(*(min(figures) for figures in zip(*costs, strict=True)))
