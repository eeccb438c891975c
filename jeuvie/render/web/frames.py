"""The pictures that the page's script is given: each one as the cells that changed."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import Iterator

from jeuvie.formats.json_fields import Json
from jeuvie.model.lesson.chapter import Overlay
from jeuvie.model.lesson.note import Note
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.model.life.patch import Rect
from jeuvie.model.life.wording import population_text, time_text
from jeuvie.render.board import axes, placement
from jeuvie.render.board.placement import Framing
from jeuvie.render.board.scene import SMALLEST_DIGIT, Scene
from jeuvie.render.board.steps import edit_text
from jeuvie.render.board.viewport import scale_to_fit
from jeuvie.render.drawing.shapes import Cells
from jeuvie.render.drawing.theme import Theme
from jeuvie.render.layouts.clips import Clip
from jeuvie.render.web.palettes import PAST, Palettes, counts_of
from jeuvie.render.web.questions import asked_picture, is_drawable, question_of, within
from jeuvie.render.writers.svg import elements

_SIZE, _LARGEST_CELL, _DIGIT_HEIGHT, _MARGIN = (720, 560), 96, 20, 8  # Before the page scales them.
_MOST_COUNTED = 10_000  # Cells. More neighbour counts than this would only add weight.
_GLANCE = 800  # Milliseconds for which a sentence stays, for each unit of its weight.
_CHANGED = re.compile(rb"[^\0]+")


def changes(before: bytes, after: bytes) -> str:
    """Runs of `cells skipped:old xor new codes`, in hexadecimal. They lead back as well."""
    difference = int.from_bytes(before, "little") ^ int.from_bytes(after, "little")
    runs, done = [], 0
    for run in _CHANGED.finditer(difference.to_bytes(max(len(before), len(after)), "little")):
        runs.append(f"{run.start() - done:x}:{run[0].hex()}")
        done = run.end()
    return " ".join(runs)


class Recorder:
    """`stages` are what frames share: where the cells go, and what is drawn over them."""

    def __init__(self, theme: Theme, is_test: bool) -> None:
        self._theme, self._is_test, self.palettes = theme, is_test, Palettes(theme)
        self.stages: list[Json] = []
        self._stage_numbers: dict[object, int] = {}

    def frames(
        self, clip: Clip, view: Rect, progress: Progress
    ) -> Iterator[tuple[int, Note | None, Json]]:
        """For each frame of the run: one for each of its notes, then the steps of its pace."""
        before, since, whole, overlays = b"", clip.first, view, clip.staging.overlays
        for zoom in (note.zoom for note in clip.notes):
            whole = whole.union(zoom)
        for frame, board in clip.boards(progress):
            own, *later = clip.steps_at(frame, board)
            own = own._replace(text=edit_text(clip.run, frame, since) or own.text)
            noted = [(own, note) for note in clip.run.notes.get(frame) or (None,)]
            for step, note in [*noted, *((step, None) for step in later)]:
                scene, area, home = step.scene.over(overlays, note), within(board, whole), view
                shown: Json = {}
                if note:
                    text = note.text_without_buttons.strip()
                    shown["note"] = {"text": text, "showsBoard": note.shows_board}
                if note and note.task:
                    shown["task"] = question_of(note, board, area, self._is_test, progress)
                    scene, area, home = asked_picture(note, board, overlays, area, view)
                elif step.text:
                    shown.update(said=step.text, hold=_GLANCE * step.weight)
                seen = board if note and note.task else scene.board
                cells = [] if board.rule.spread else [population_text(seen.population)]
                shown["status"] = " · ".join(
                    [time_text(board.rule, clip.run.generation(frame)), *cells]
                )
                shown["stage"], codes = self._staged(
                    clip, scene, area, home, note.zoom if note else None
                )
                shown.update(cells=changes(before, codes), counts=counts_of(seen))
                before, since = codes, frame
                yield frame, note, shown

    def _staged(
        self, clip: Clip, scene: Scene, area: Rect, view: Rect, zoom: Rect | None
    ) -> tuple[int, bytes]:
        marks, is_small = scene.marks, area.width * area.height <= _MOST_COUNTED
        scene = scene._replace(
            overlays=scene.overlays if is_small else scene.overlays - {Overlay.COUNTS},
            marks=tuple(replace(mark, label="") for mark in marks),  # They would hide cells.
        )
        framing = Framing(area, *scale_to_fit(area, *_SIZE, _LARGEST_CELL))
        if framing.shrink and is_drawable(area):
            framing = Framing(area, 1)
        has_axes = axes.first_number(scene.overlays) is not None
        beside, over = axes.margins(area, _DIGIT_HEIGHT) if has_axes else (0, 0)
        width, height = framing.size
        place = Rect(0, 0, width + beside + 2 * _MARGIN, height + over + 2 * _MARGIN)
        shapes = placement.centred(scene, framing, place, _DIGIT_HEIGHT)
        # Small cells would have no signs to zoom on.
        closer = framing._replace(cell=max(framing.cell, SMALLEST_DIGIT))
        detailed = (
            shapes if closer == framing else placement.centred(scene, closer, place, _DIGIT_HEIGHT)
        )
        cells, *past = (shape for shape in detailed if isinstance(shape, Cells))
        # In a diagram the rows that are past come first, with looks of their own.
        older = past[0].codes.translate(bytes(range(PAST, 256)).ljust(256)) if past else b""
        above, others = len(older) // cells.columns, [s for s in shapes if not isinstance(s, Cells)]
        left, top = min(shape[:2] for shape in shapes if isinstance(shape, Cells))
        first = area.shrunk(framing.shrink)
        first = first._replace(y=-above) if scene.board.is_one_row else first

        def in_cells(rect: Rect) -> Rect:
            part = rect.shrunk(framing.shrink)
            return part._replace(x=part.x - first.x, y=part.y - first.y)

        def pixels(rect: Rect) -> Rect:
            x, y, wide, high = (length * framing.cell for length in in_cells(rect))
            return Rect(left + x, top + y, wide, high).grown(min(_MARGIN, framing.cell // 2))

        palette = self.palettes.number(scene, clip.pace, *(each.sprites for each in (cells, *past)))
        key = area, view, zoom, above, palette, marks, tuple(others)
        if key not in self._stage_numbers:
            self._stage_numbers[key] = len(self.stages)
            home = place if view == area else pixels(view.overlap(area) or area)
            labels = [(*in_cells(Rect(*m.cells[0], 1, 1))[:2], m.label) for m in marks if m.label]
            self.stages.append({
                "whole": place, "home": home, "zoom": zoom and pixels(zoom), "corner": (left, top),
                "side": framing.cell, "columns": cells.columns, "rows": above + cells.rows,
                "past": above, "palette": palette, "labels": labels,
                "over": "".join(elements(others, self._theme)),
            })  # fmt: skip
        return self._stage_numbers[key], older + cells.codes
