"""Under a note that asks for them: the curves of its run against time."""

from __future__ import annotations

import tkinter as tk

from jeuvie.model.life.patch import Rect
from jeuvie.render.drawing.lettering import line_height
from jeuvie.render.drawing.shapes import Drawing
from jeuvie.render.drawing.theme import DEAD
from jeuvie.render.layouts.chart import Chart, Plot
from jeuvie.view.widgets.drawing_canvas import DrawingCanvas
from jeuvie.view.widgets.style import Style


def curves_canvas(parent: tk.Misc, style: Style, chart: Chart, width: int) -> tk.Canvas:
    size = max(style.line * 2 // 3, width // 36)
    height = max(width // 2, 10 * line_height(size))
    margin = size // 2
    # The room that a plot keeps for a key falls outside the picture.
    place = Rect(margin, margin, width - 2 * margin, height + line_height(size))
    canvas = DrawingCanvas(parent, style, (width, height))
    canvas.show(Drawing(width, height, Plot(chart, place, size).shapes(), style.theme, DEAD))
    return canvas
