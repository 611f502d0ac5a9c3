"""Draws a text layer with Skia, from the font file that flipbook finds."""

import subprocess
from functools import cache

import skia

from scene_data import Layer

# Skia thickens light text and thins dark text, except under a mask filter. This one changes nothing.
# It is only for comparing pixels: the peer is timed without it.
PLAIN_COVERAGE = skia.TableMaskFilter.CreateGamma(1.0)


@cache
def typeface(family: str) -> skia.Typeface:
    file = subprocess.check_output(["fc-match", "--format", "%{file}", family], text=True)
    return skia.Typeface.MakeFromFile(file)


@cache
def shaped(string: str, family: str, size: float) -> skia.TextBlob:
    """One kerned line, with its top left corner at the origin."""
    font = skia.Font(typeface(family), size)
    # Flipbook moves text smoothly, so the peer may not snap it to pixels either.
    font.setHinting(skia.FontHinting.kNone)
    font.setSubpixel(True)
    font.setBaselineSnap(False)
    font.setLinearMetrics(True)
    return skia.TextBlob.MakeFromShapedText(string, font)


def draw_text(canvas: skia.Canvas, layer: Layer, paint: skia.Paint, plain_coverage: bool) -> None:
    if plain_coverage:
        paint.setMaskFilter(PLAIN_COVERAGE)
    canvas.drawTextBlob(shaped(layer["string"], layer["font"], layer["fontSize"]), 0, 0, paint)
