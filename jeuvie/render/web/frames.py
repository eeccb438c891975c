"""The pictures that the page's script is given: each one as the cells that changed."""

from __future__ import annotations

import json
import re
from dataclasses import replace
from functools import reduce
from typing import Any, Callable, Iterator

from jeuvie.errors import JeuvieError
from jeuvie.formats.json_fields import Json
from jeuvie.i18n import tr
from jeuvie.model.lesson.chapter import Overlay
from jeuvie.model.lesson.note import Note
from jeuvie.model.lesson.run import Run
from jeuvie.model.life.analysis.plan import Plan
from jeuvie.model.life.bits import bytes_for
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.model.life.patch import Rect
from jeuvie.model.life.wording import population_text, time_text
from jeuvie.render.board import axes, placement
from jeuvie.render.board.placement import Framing
from jeuvie.render.board.scene import SMALLEST_DIGIT, Scene
from jeuvie.render.board.steps import edit_text
from jeuvie.render.board.viewport import scale_to_fit
from jeuvie.render.drawing.shapes import Cells, Drawing, Shape
from jeuvie.render.drawing.theme import Theme
from jeuvie.render.layouts.clips import Clip
from jeuvie.render.web.palettes import PAST, counts_of
from jeuvie.render.web.questions import asked_picture, is_drawable, question_of, within
from jeuvie.render.writers.svg import elements, svg_of

_SIZE, _LARGEST_CELL, _DIGIT_HEIGHT, _MARGIN = (720, 560), 96, 20, 8  # Before the page scales them.
_MOST_COUNTED = 10_000  # Cells. More neighbour counts than this would only add weight.
_GLANCE = 800  # Milliseconds for which a sentence stays, for each unit of its weight.
_DRAWS, _SHORTEST_DRAW = 3, 60  # Of other luck; the second is in generations.
_MAX_PAGE_BYTES = 4 << 20  # The most that Pronote takes.
_SAME_THEN_CHANGED = re.compile(rb"(\0*)([^\0]+)")
Charting = Callable[[Plan, Board], Drawing]


class TooHeavy(JeuvieError):
    pass


def check_size(size: int, clip: Clip) -> None:
    if size > _MAX_PAGE_BYTES:
        raise TooHeavy(
            "The page would pass {most} MB, at “{chapter}”. Shorten the run, narrow its view, "
            "hide the neighbour counts, or make a page for each chapter.",
            most=_MAX_PAGE_BYTES >> 20,
            chapter=clip.title or tr("Game of Life"),
        )


def script_json(value: object) -> str:
    """With no `<`, nothing in it can end its element."""
    return json.dumps(value, separators=(",", ":")).replace("<", "\\u003c")


def _changes(before: bytes, after: bytes) -> str:
    """Runs of `cells skipped:old xor new codes`, in hexadecimal. They lead back as well."""
    difference = int.from_bytes(before, "little") ^ int.from_bytes(after, "little")
    codes = difference.to_bytes(bytes_for(difference.bit_length()), "little")
    return " ".join(f"{len(same):x}:{run.hex()}" for same, run in _SAME_THEN_CHANGED.findall(codes))


def _with_other_luck(clip: Clip, origin: int, draw: int) -> Clip:
    board, length = clip.run.boards[origin], max(_SHORTEST_DRAW, clip.last - origin)
    board = board.with_luck(board.luck._replace(seed=f"{board.luck.seed} {draw}"))
    run = Run.of(board, length, clip.run.generation(origin))
    return replace(clip, run=run, first=0, last=length)


class Recorder:
    """`stages` are what frames share: where the cells go, and what is drawn over them."""

    def __init__(self, theme: Theme, is_test: bool, chart: Charting) -> None:
        self._theme, self._is_test, self._chart, self._size = theme, is_test, chart, 0
        self.stages: dict[object, Json] = {}
        self.palettes: dict[tuple[Any, ...], int] = {}  # By the arguments of `palette_of`.

    def chapter(self, clip: Clip, view: Rect, progress: Progress) -> Json:
        """Its frames, and those of the other draws that its notes offer. Raises TooHeavy."""
        frames, draws = [], {}
        for frame, note, shown in self._frames(clip, view, progress):
            frames.append(shown)
            self._size += len(script_json(shown))
            check_size(self._size, clip)
            origin = clip.run.origin(frame)
            if note and note.experiment:
                chart = self._chart(note.experiment, clip.run.boards[origin])
                shown["note"]["chart"] = svg_of(chart, tr("Experiment")).partition("\n")[2]
            if note and note.luck and clip.run.boards[origin].rule.has_chance:
                shown["note"]["draws"] = origin
                if origin not in draws:
                    others = (_with_other_luck(clip, origin, n) for n in range(_DRAWS))
                    draws[origin] = [self.chapter(c, view, progress)["frames"] for c in others]
        return {"frames": frames, "draws": draws}

    def _frames(
        self, clip: Clip, view: Rect, progress: Progress
    ) -> Iterator[tuple[int, Note | None, Json]]:
        """For each frame of the run: one for each of its notes, then the steps of its pace."""
        before, since, overlays = b"", clip.first, clip.staging.overlays
        whole = reduce(Rect.union, (note.zoom for note in clip.notes), view)
        for frame, board in clip.boards(progress):
            own, *later = clip.steps_at(frame, board)
            own = own._replace(text=edit_text(clip.run, frame, since) or own.text)
            noted = [(own, note) for note in clip.run.notes.get(frame) or (None,)]
            for step, note in [*noted, *((step, None) for step in later)]:
                scene, area, home = step.scene.over(overlays, note), within(board, whole), view
                seen = board if note and note.task else scene.board
                shown: Json = {"status": time_text(board.rule, clip.run.generation(frame))}
                if note:
                    text = note.text_without_buttons.strip()
                    shown["note"] = {"text": text, "showsBoard": note.shows_board}
                if note and note.task:
                    shown["task"] = question_of(note, board, area, self._is_test, progress)
                    scene, area, home = asked_picture(note, board, overlays, area, view)
                elif step.text:
                    shown.update(said=step.text, hold=_GLANCE * step.weight)
                if not board.rule.spread:
                    shown["status"] += f" · {population_text(seen.population)}"
                stage, codes = self._staged(clip, scene, area, home, note.zoom if note else None)
                shown.update(stage=stage, cells=_changes(before, codes), counts=counts_of(seen))
                before, since = codes, frame
                yield frame, note, shown

    def _staged(
        self, clip: Clip, scene: Scene, area: Rect, view: Rect, zoom: Rect | None
    ) -> tuple[int, bytes]:
        """The number of the scene's stage, and the codes of its cells."""
        if area.width * area.height > _MOST_COUNTED:
            scene = scene._replace(overlays=scene.overlays - {Overlay.COUNTS})
        framing = Framing(area, *scale_to_fit(area, *_SIZE, _LARGEST_CELL))
        if framing.shrink and is_drawable(area):
            framing = Framing(area, 1)
        # Small cells would have no signs to zoom on.
        _, shapes = _placed(scene, framing._replace(cell=max(framing.cell, SMALLEST_DIGIT)))
        cells, *past = (shape for shape in shapes if isinstance(shape, Cells))
        # In a diagram the rows that are past come first, with looks of their own.
        older = past[0].codes.translate(bytes(range(PAST, 256)).ljust(256)) if past else b""
        looks = scene.board.rule, scene.overlays, clip.pace, *(c.sprites for c in (cells, *past))
        palette = self.palettes.setdefault(looks, len(self.palettes))
        key = area, view, zoom, len(older), palette, scene.marks, scene.board.bounds
        if key not in self.stages:
            stage = self._stage(scene, framing, view, zoom)
            self.stages[key] = {**stage, "number": len(self.stages), "palette": palette}
        return self.stages[key]["number"], older + cells.codes

    def _stage(self, scene: Scene, framing: Framing, view: Rect, zoom: Rect | None) -> Json:
        (area, side, shrink), (place, shapes) = framing, _placed(scene, framing)
        cells, *past = (shape for shape in shapes if isinstance(shape, Cells))
        (left, top), above = (past or [cells])[0][:2], sum(older.rows for older in past)
        first = area.shrunk(shrink)
        first = first._replace(y=-above) if scene.board.is_one_row else first

        def in_cells(rect: Rect) -> Rect:
            part = rect.shrunk(shrink)
            return part._replace(x=part.x - first.x, y=part.y - first.y)

        def pixels(rect: Rect) -> Rect:
            x, y, wide, high = (length * side for length in in_cells(rect))
            return Rect(left + x, top + y, wide, high).grown(min(_MARGIN, side // 2))

        home = place if view == area else pixels(view.overlap(area) or area)
        labels = [(*in_cells(Rect(*m.cells[0], 1, 1))[:2], m.label) for m in scene.marks if m.label]
        over = elements([shape for shape in shapes if not isinstance(shape, Cells)], self._theme)
        return {
            "whole": place, "home": home, "zoom": zoom and pixels(zoom), "corner": (left, top),
            "side": side, "columns": cells.columns, "rows": above + cells.rows,
            "past": above, "labels": labels, "over": "".join(over),
        }  # fmt: skip


def _placed(scene: Scene, framing: Framing) -> tuple[Rect, list[Shape]]:
    """The pixels that it takes with its axes, and its shapes: without labels, which hide cells."""
    scene = scene._replace(marks=tuple(replace(mark, label="") for mark in scene.marks))
    has_axes = axes.first_number(scene.overlays) is not None
    beside, over = axes.margins(framing.area, _DIGIT_HEIGHT) if has_axes else (0, 0)
    width, height = framing.size
    place = Rect(0, 0, width + beside + 2 * _MARGIN, height + over + 2 * _MARGIN)
    return place, placement.centred(scene, framing, place, _DIGIT_HEIGHT)
