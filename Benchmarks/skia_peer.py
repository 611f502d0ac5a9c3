"""Draws the benchmark scenes with Skia. Knows only the properties that workloads.py uses."""

import json
import math
from pathlib import Path

import numpy as np
import skia

from scene_data import Layer, curves, presented
from skia_particles import draw_cell
from skia_text import draw_text

LINEAR = skia.SamplingOptions(skia.FilterMode.kLinear)


def paint(color: str, alpha: float = 1.0, **options: object) -> skia.Paint:
    red, green, blue, opacity = bytes.fromhex(color[1:])
    return skia.Paint(AntiAlias=True, Color=skia.Color(red, green, blue, round(opacity * alpha)), **options)


def gradient(layer: Layer, width: float, height: float) -> skia.Shader:
    colors = [paint(color).getColor() for color in layer["colors"]]
    start, end = skia.Point(*layer["startPoint"]), skia.Point(*layer["endPoint"])
    # A gradient layer lays its gradient out in a unit square, and stretches that over its bounds.
    stretch = skia.Matrix.Scale(width, height)
    if layer["gradientType"] == "axial":
        return skia.GradientShader.MakeLinear([start, end], colors, localMatrix=stretch)
    ellipse = stretch.preTranslate(start.x(), start.y()).preScale(end.x() - start.x(), end.y() - start.y())
    return skia.GradientShader.MakeRadial((0, 0), 1, colors, localMatrix=ellipse)


def parse_path(data: str) -> skia.Path:
    path = skia.Path()
    start, arcs = curves(data)
    path.moveTo(*start)
    for arc in arcs:
        path.cubicTo(*arc)
    path.close()
    return path


class SkiaPeer:
    def __init__(self, scene_path: Path, plain_text_coverage: bool = False) -> None:
        self.plain_text_coverage = plain_text_coverage
        self.scene = json.loads(scene_path.read_text())
        self.width, self.height = self.scene["size"]
        files = scene_path.parent.glob("*.png")
        self.images = {file.name: skia.Image.open(str(file)).makeRasterImage() for file in files}
        # BGRA is the order that Skia's fast blitters are written for.
        self.pixels = np.zeros((self.height, self.width, 4), np.uint8)
        self.surface = skia.Surface(self.pixels, skia.kBGRA_8888_ColorType, skia.kPremul_AlphaType)

    def record(self, frame: int) -> skia.Picture:
        """Recording is left out of every timing, so the peer pays nothing for Python."""
        recorder = skia.PictureRecorder()
        canvas = recorder.beginRecording(skia.Rect(self.width, self.height))
        canvas.clear(paint(self.scene["background"]).getColor())
        for layer in self.scene["layers"]:
            self.draw(canvas, layer, frame / self.scene["fps"])
        return recorder.finishRecordingAsPicture()

    def rasterize(self, picture: skia.Picture) -> None:
        self.surface.getCanvas().drawPicture(picture)

    def rgb(self) -> np.ndarray:
        return np.ascontiguousarray(self.pixels[..., 2::-1])

    def comparable(self) -> np.ndarray:
        """False along the edges of frosted panels, where Skia blurs in what lies outside them and iOS does not."""
        mask = np.ones((self.height, self.width, 1), bool)
        for layer in self.scene["layers"]:
            if rim := 2 * layer.get("backdropBlur", 0):
                (x, y), (width, height) = layer["position"], layer["bounds"][2:]
                panel = mask[y - height // 2 : y + height // 2, x - width // 2 : x + width // 2]
                panel[:] = False
                panel[rim:-rim, rim:-rim] = True
        return mask

    def draw(self, canvas: skia.Canvas, model: Layer, time: float) -> None:
        layer = presented(model, time)
        _, _, width, height = layer.get("bounds", [0, 0, 0, 0])
        radius, opacity = layer.get("cornerRadius", 0), layer.get("opacity", 1)
        outline = skia.RRect.MakeRectXY(skia.Rect(width, height), radius, radius)
        saved = canvas.save()
        canvas.translate(*layer["position"])
        canvas.rotate(math.degrees(layer.get("transform.rotation.z", 0)))
        canvas.scale(*[layer.get("transform.scale", 1)] * 2)
        canvas.translate(-width / 2, -height / 2)
        if opacity < 1 and "sublayers" in layer:
            reach = 3 * layer.get("shadowRadius", 0) + 4
            canvas.saveLayerAlpha(outline.rect().makeOutset(reach, reach), round(255 * opacity))
            opacity = 1
        if "shadowOpacity" in layer:
            blur = skia.MaskFilter.MakeBlur(skia.kNormal_BlurStyle, layer["shadowRadius"])
            canvas.drawRRect(
                outline.makeOffset(*layer["shadowOffset"]),
                paint(layer["shadowColor"], layer["shadowOpacity"], MaskFilter=blur),
            )
        if sigma := layer.get("backdropBlur"):
            unclipped = canvas.save()
            canvas.clipRRect(outline, doAntiAlias=True)
            # The record only points to these two, so they need names to outlive it.
            area, blur = skia.Rect(width, height), skia.ImageFilters.Blur(sigma, sigma)
            canvas.saveLayer(skia.Canvas.SaveLayerRec(area, None, blur, 0))
            canvas.restoreToCount(unclipped)
        for index, cell in enumerate(layer.get("emitterCells", [])):
            draw_cell(canvas, layer, index, self.images[cell["contents"]], time)
        if "backgroundColor" in layer:
            canvas.drawRRect(outline, paint(layer["backgroundColor"], opacity))
        if "contents" in layer:
            image = self.images[layer["contents"]]
            fit = skia.Matrix.Scale(width / image.width(), height / image.height())
            shader = image.makeShader(skia.TileMode.kClamp, skia.TileMode.kClamp, LINEAR, fit)
            canvas.drawRRect(outline, paint("#000000ff", opacity, Shader=shader))
        elif layer.get("masksToBounds"):
            canvas.clipRRect(outline, doAntiAlias=True)
        if "colors" in layer:
            canvas.drawRRect(outline, paint("#000000ff", opacity, Shader=gradient(layer, width, height)))
        if "string" in layer:
            draw_text(canvas, layer, paint(layer["foregroundColor"], opacity), self.plain_text_coverage)
        if "path" in layer:
            path = parse_path(layer["path"])
            canvas.drawPath(path, paint(layer["fillColor"]))
            canvas.drawPath(
                path,
                paint(
                    layer["strokeColor"],
                    Style=skia.Paint.kStroke_Style,
                    StrokeWidth=layer["lineWidth"],
                    StrokeJoin=skia.Paint.kRound_Join,
                ),
            )
        for sublayer in layer.get("sublayers", []):
            self.draw(canvas, sublayer, time)
        if border := layer.get("borderWidth"):
            inner = skia.RRect.MakeRectXY(outline.rect().makeInset(border, border), radius - border, radius - border)
            canvas.drawDRRect(outline, inner, paint(layer["borderColor"]))
        canvas.restoreToCount(saved)
