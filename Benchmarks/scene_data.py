"""Reads the layers of a benchmark scene, for the peers to draw."""

from typing import Any

import numpy as np

Layer = dict[str, Any]
Animation = dict[str, Any]


def presented(layer: Layer, time: float) -> Layer:
    """A layer's properties at a time, with each animated value under its key path."""
    values = dict(layer)
    for animation in layer.get("animations", []):
        start, end = np.array(animation["from"]), np.array(animation["to"])
        values[animation["keyPath"]] = (start + (end - start) * time / animation["duration"]).tolist()
    return values


def curves(data: str) -> tuple[list[float], list[list[float]]]:
    """The start point and the cubic segments of a path made by `workloads.blob`."""
    start, *arcs = ([float(n) for n in part.split()] for part in data[1:-1].split("C"))
    return start, arcs
