"""The benchmark scenes: 1920x1080, 60 fps, two seconds, made from a seed."""

import json
import math
from pathlib import Path
from random import Random

import numpy as np
from PIL import Image

from scene_data import Animation, Layer

WIDTH, HEIGHT, FPS, SECONDS = 1920, 1080, 60, 2
FRAMES = FPS * SECONDS


def color(rng: Random, alpha: int = 255) -> str:
    red, green, blue = (rng.randrange(40, 240) for _ in range(3))
    return f"#{red:02x}{green:02x}{blue:02x}{alpha:02x}"


def point(rng: Random) -> list[float]:
    return [round(rng.uniform(0, WIDTH), 2), round(rng.uniform(0, HEIGHT), 2)]


def tween(key_path: str, start: object, end: object) -> Animation:
    return {"type": "basic", "keyPath": key_path, "from": start, "to": end, "duration": SECONDS}


def wander(rng: Random, reach: float = 300) -> list[Animation]:
    """A straight move and a turn that last the whole scene."""
    start = point(rng)
    end = [round(v + rng.uniform(-reach, reach), 2) for v in start]
    angle = round(rng.uniform(0, 6.28), 3)
    turn = round(angle + rng.uniform(-2, 2), 3)
    return [tween("position", start, end), tween("transform.rotation.z", angle, turn)]


def shadow(radius: float) -> Layer:
    return {"shadowColor": "#000000ff", "shadowOpacity": 0.3, "shadowRadius": radius, "shadowOffset": [0, 4]}


def cards(rng: Random, _folder: Path) -> list[Layer]:
    """A docs animation: a still interface of 40 cards in which three things move."""
    layers: list[Layer] = []
    for index in range(40):
        x, y = 135 + index % 8 * 236, 120 + index // 8 * 210
        avatar = {"bounds": [0, 0, 48, 48], "position": [40, 40], "cornerRadius": 24, "backgroundColor": color(rng)}
        lines = [
            {
                "bounds": [0, 0, rng.randrange(90, 170), 10],
                "position": [100, 90 + 22 * row],
                "cornerRadius": 5,
                "backgroundColor": "#c8ccd4ff",
            }
            for row in range(3)
        ]
        layers.append(
            {
                "bounds": [0, 0, 200, 170],
                "position": [x, y],
                "cornerRadius": 14,
                "backgroundColor": "#ffffffff",
                "borderWidth": 1,
                "borderColor": "#d0d4dcff",
                **shadow(8),
                "sublayers": [avatar, *lines],
            }
        )
    layers[10]["animations"] = [tween("transform.scale", 1, 1.3)]
    layers[21]["sublayers"][0]["animations"] = [tween("opacity", 1, 0.1)]
    layers.append(
        {
            "bounds": [0, 0, 36, 36],
            "cornerRadius": 18,
            "backgroundColor": "#1060f0c0",
            "animations": [tween("position", [300, 700], [1500, 400])],
        }
    )
    return layers


def swarm(rng: Random, _folder: Path) -> list[Layer]:
    """2,000 translucent bordered rounded rectangles, all moving."""
    return [
        {
            "bounds": [0, 0, rng.randrange(24, 110), rng.randrange(24, 110)],
            "cornerRadius": rng.randrange(2, 12),
            "backgroundColor": color(rng, 170),
            "borderWidth": 2,
            "borderColor": color(rng),
            "animations": wander(rng),
        }
        for _ in range(2000)
    ]


def photo(rng: Random, path: Path) -> None:
    """A 512x512 picture with detail at every scale, as a photograph has."""
    noise = np.random.default_rng(rng.randrange(1 << 30))
    pixels = np.zeros((512, 512, 3))
    for cells, weight in ((4, 0.6), (16, 0.25), (64, 0.1), (256, 0.05)):
        octave = Image.fromarray(noise.integers(0, 256, (cells, cells, 3), dtype=np.uint8))
        pixels += weight * np.asarray(octave.resize((512, 512), Image.BICUBIC))
    Image.fromarray(pixels.astype(np.uint8)).save(path)


def photos(rng: Random, folder: Path) -> list[Layer]:
    """24 images, scaled, turning and clipped to rounded corners; half of them translucent."""
    for index in range(6):
        photo(rng, folder / f"photo{index}.png")
    sides = [rng.randrange(320, 600) for _ in range(24)]
    return [
        {
            "bounds": [0, 0, side, side],
            "contents": f"photo{index % 6}.png",
            "cornerRadius": 32,
            "masksToBounds": True,
            "opacity": 0.8 if index % 2 else 1,
            "animations": wander(rng),
        }
        for index, side in enumerate(sides)
    ]


def groups(rng: Random, _folder: Path) -> list[Layer]:
    """30 fading, turning panels, each a shadowed card around a clip with moving children."""

    def child() -> Layer:
        ends = [[rng.randrange(320), rng.randrange(220)] for _ in range(2)]
        return {
            "bounds": [0, 0, 110, 70],
            "cornerRadius": 12,
            "backgroundColor": color(rng),
            "animations": [tween("position", *ends)],
        }

    def panel() -> Layer:
        clip = {
            "bounds": [0, 0, 320, 220],
            "position": [170, 120],
            "cornerRadius": 20,
            "masksToBounds": True,
            "backgroundColor": color(rng),
            "sublayers": [child() for _ in range(8)],
        }
        return {
            "bounds": [0, 0, 340, 240],
            "cornerRadius": 28,
            "backgroundColor": "#ffffffff",
            **shadow(12),
            "sublayers": [clip],
            "animations": [*wander(rng), tween("opacity", 0.95, 0.5)],
        }

    return [panel() for _ in range(30)]


def blob(rng: Random) -> str:
    def on_ring(turns: float) -> str:
        radius = rng.uniform(20, 110)
        return f"{radius * math.cos(turns * math.tau):.2f} {radius * math.sin(turns * math.tau):.2f}"

    curves = (" ".join(on_ring((3 * arc + step) / 24) for step in (1, 2, 3)) for arc in range(8))
    return f"M {on_ring(0)} C " + " C ".join(curves) + " Z"


def paths(rng: Random, _folder: Path) -> list[Layer]:
    """400 filled and stroked Bezier shapes, all moving."""
    return [
        {
            "type": "shape",
            "path": blob(rng),
            "fillColor": color(rng, 190),
            "strokeColor": color(rng),
            "lineWidth": 3,
            "lineJoin": "round",
            "animations": wander(rng),
        }
        for _ in range(400)
    ]


WORDS = ("Layer", "spring", "Timing", "curve", "frame", "Golden", "shadow", "Keyframe", "mask", "60 fps", "Wave")


def captions(rng: Random, _folder: Path) -> list[Layer]:
    """40 turning gradients, axial and radial, with two moving labels inside each and 120 more over them."""

    def label(ink: str, animations: list[Animation]) -> Layer:
        size = rng.randrange(14, 33)
        return {
            "type": "text",
            "string": " ".join(rng.sample(WORDS, 2)),
            "font": "Roboto",
            "fontSize": size,
            "foregroundColor": ink,
            "bounds": [0, 0, 10 * size, 2 * size],
            "animations": animations,
        }

    def drift() -> list[Animation]:
        return [tween("position", *([rng.randrange(150, 250), rng.randrange(40, 200)] for _ in range(2)))]

    def banner(index: int) -> Layer:
        form, start = ("radial", [0.5, 0.5]) if index % 2 else ("axial", [0, 0])
        return {
            "type": "gradient",
            "gradientType": form,
            "startPoint": start,
            "endPoint": [1, 1],
            "colors": [color(rng), color(rng), color(rng, 200)],
            "bounds": [0, 0, 360, 240],
            "cornerRadius": 20,
            "sublayers": [label("#ffffffff", drift()) for _ in range(2)],
            "animations": wander(rng),
        }

    banners = [banner(index) for index in range(40)]
    # These stay upright, as most captions do, which lets the peer use its glyph cache.
    return banners + [label("#202430ff", wander(rng)[:1]) for _ in range(120)]


def panels(rng: Random, _folder: Path) -> list[Layer]:
    """Eight frosted panels, each with a blur of its own, over 150 moving shapes."""
    shapes: list[Layer] = [
        {
            "bounds": [0, 0, rng.randrange(80, 260), rng.randrange(80, 260)],
            "cornerRadius": rng.randrange(8, 40),
            "backgroundColor": color(rng),
            "animations": wander(rng),
        }
        for _ in range(150)
    ]
    glass: list[Layer] = [
        {
            "bounds": [0, 0, 400, 440],
            "position": [240 + 480 * (index % 4), 280 + 520 * (index // 4)],
            "cornerRadius": 28,
            "backdropBlur": rng.randrange(8, 31),
            "backgroundColor": "#ffffff50",
        }
        for index in range(8)
    ]
    return shapes + glass


def particles(rng: Random, folder: Path) -> list[Layer]:
    """20,000 particles of four colours that drift, turn, fall and fade."""
    across, down = np.meshgrid(*[np.arange(16) - 7.5] * 2)
    alpha = np.clip(7 * (1 - np.hypot(across / 7, down / 4.5)), 0, 1)
    pixels = np.dstack([np.ones((16, 16, 3)), alpha])
    Image.fromarray((255 * pixels).round().astype(np.uint8)).save(folder / "flake.png")
    cells = [
        {
            "contents": "flake.png",
            "color": color(rng),
            "birthRate": 1250,
            "lifetime": 4,
            "timeOffset": 4,
            "velocity": 60,
            "velocityRange": 40,
            "emissionRange": math.pi,
            "yAcceleration": 10,
            "scale": 1,
            "scaleRange": 0.3,
            "spinRange": 3,
            "alphaSpeed": -0.2,
        }
        for _ in range(4)
    ]
    return [
        {
            "type": "emitter",
            "position": [0, 0],
            "seed": rng.randrange(1000),
            "emitterShape": "rectangle",
            "emitterPosition": [WIDTH / 2, HEIGHT / 2],
            "emitterSize": [WIDTH - 200, HEIGHT - 200],
            "emitterCells": cells,
        }
    ]


WORKLOADS = {make.__name__: make for make in (cards, swarm, photos, groups, paths, captions, panels, particles)}


def write(name: str, folder: Path, seed: int = 1) -> Path:
    layers = WORKLOADS[name](Random(seed), folder)
    scene = {"size": [WIDTH, HEIGHT], "fps": FPS, "duration": SECONDS, "background": "#f2f4f8ff", "layers": layers}
    path = folder / f"{name}.json"
    path.write_text(json.dumps(scene))
    return path
