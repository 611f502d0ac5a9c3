"""Draws the particles workload with Skia's drawAtlas, in the places that Flipbook's generator gives them."""

import math
import struct
from typing import Any

import numpy as np
import skia

from scene_data import Layer

GOLDEN = np.uint64(0x9E3779B97F4A7C15)


def scramble(value: np.ndarray) -> np.ndarray:
    mixed = (value ^ value >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    mixed = (mixed ^ mixed >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return mixed ^ mixed >> np.uint64(31)


def chances(seed: int, cell: int, rate: float, numbers: np.ndarray, count: int) -> list[np.ndarray]:
    """The first numbers from 0 to 1 of each particle, as `Chance` makes them."""
    state = np.array([seed], np.uint64)
    (rate_bits,) = struct.unpack("Q", struct.pack("d", rate))
    for branch in ([cell], [rate_bits], numbers):
        state = scramble(state ^ scramble(np.array(branch, np.uint64) + np.uint64(1)))
    drawn = []
    for _ in range(count):
        state = state + GOLDEN
        drawn.append((scramble(state) >> np.uint64(11)) * 2.0**-53)
    return drawn


def draw_cell(canvas: skia.Canvas, layer: Layer, index: int, image: skia.Image, time: float) -> None:
    cell: dict[str, Any] = layer["emitterCells"][index]
    rate, run = cell["birthRate"], time + cell["timeOffset"]
    numbers = np.arange(math.floor(rate * (run - cell["lifetime"]) + 1e-6) + 1, math.floor(rate * run + 1e-6) + 1)
    age = run - numbers / rate
    across, down, _, _, tilt, turn, speed, size, spin = chances(layer["seed"], index, rate, numbers, 9)
    along = 1 - tilt * (1 - math.cos(cell["emissionRange"]))
    aside = np.cos(math.tau * turn) * np.sqrt(1 - along**2)
    travel = (cell["velocity"] + cell["velocityRange"] * (2 * speed - 1)) * age
    x = layer["emitterPosition"][0] + (across - 0.5) * layer["emitterSize"][0] + along * travel
    y = layer["emitterPosition"][1] + (down - 0.5) * layer["emitterSize"][1] + aside * travel
    y += cell["yAcceleration"] * age**2 / 2
    scale = cell["scale"] + cell["scaleRange"] * (2 * size - 1)
    angle = cell["spinRange"] * (2 * spin - 1) * age
    middle = image.width() / 2
    places = [skia.RSXform.MakeFromRadians(*values, middle, middle) for values in zip(scale, angle, x, y, strict=True)]
    red, green, blue, _ = bytes.fromhex(cell["color"][1:])
    colors = [skia.Color(red, green, blue, round(255 * (1 + cell["alphaSpeed"] * seconds))) for seconds in age]
    whole = [skia.Rect(image.width(), image.height())] * len(places)
    linear = skia.SamplingOptions(skia.FilterMode.kLinear)
    canvas.drawAtlas(image, places, whole, colors, skia.BlendMode.kModulate, linear)
