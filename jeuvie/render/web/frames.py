"""What the page's script is given: each picture as the cells that changed, and each task."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import Any, Iterator, Sequence

from jeuvie.formats.patterns import golly
from jeuvie.model.lesson.note import Note
from jeuvie.model.lesson.tasks.choose import Choose
from jeuvie.model.lesson.tasks.give_number import GiveNumber
from jeuvie.model.lesson.tasks.predict import Predict
from jeuvie.model.lesson.tasks.write import Write
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.model.life.patch import Rect
from jeuvie.model.life.wording import generation_text, population_text
from jeuvie.render.board import axes, placement
from jeuvie.render.board.placement import Framing
from jeuvie.render.board.scene import Scene, asked_scene, predicted_on
from jeuvie.render.board.viewport import scale_to_fit
from jeuvie.render.drawing.shapes import Cells, Lines, Sprites
from jeuvie.render.drawing.theme import Theme, colour_of
from jeuvie.render.layouts.clips import Clip
from jeuvie.render.layouts.slide import delay_of
from jeuvie.render.writers.svg import elements, path_of

_SIZE, _LARGEST_CELL, _DIGIT_HEIGHT, _MARGIN = (960, 640), 96, 20, 8  # Before the page scales them.
_CHANGED = re.compile(rb"[^\0]+")
Json = Any


def changes(before: bytes, after: bytes) -> str:
    """Runs of `cells skipped:new codes`, in hexadecimal."""
    difference = int.from_bytes(before, "little") ^ int.from_bytes(after, "little")
    runs, done = [], 0
    for run in _CHANGED.finditer(difference.to_bytes(len(after), "little")):
        runs.append(f"{run.start() - done:x}:{after[run.start() : run.end()].hex()}")
        done = run.end()
    return " ".join(runs)


class Frames:
    """`stages` are the settings that frames share: where the cells go, and how each kind looks."""

    def __init__(self, theme: Theme, is_test: bool) -> None:
        self._theme, self._is_test = theme, is_test
        self.stages: list[Json] = []
        self.sprites: list[Json] = []
        self._sprite_numbers: dict[Sprites, int] = {}

    def of(self, clip: Clip, progress: Progress) -> Iterator[Json]:
        area = _area(clip, self._is_test, progress)
        beside = over = 0
        if axes.first_number(clip.staging.overlays) is not None:
            beside, over = axes.margins(area, _DIGIT_HEIGHT)
        framing = Framing(area, *scale_to_fit(area, *_SIZE, _LARGEST_CELL))
        width, height = framing.size
        place = Rect(0, 0, width + beside + 2 * _MARGIN, height + over + 2 * _MARGIN)
        setting, codes = None, b""
        for frame, board in clip.boards(progress):
            notes: Sequence[Note | None] = clip.run.notes.get(frame) or [None]
            for note in notes:
                plain = Scene(board, clip.staging.overlays)
                scene = asked_scene(board, note, plain.overlays) if note else plain
                is_predicted = note and isinstance(note.task, Predict)
                scene = predicted_on(scene) if is_predicted else scene
                shapes = placement.centred(scene, framing, place, _DIGIT_HEIGHT)
                if board.past and area.y < 0 and not is_predicted:  # Its larger part goes as cells.
                    shapes[:2] = shapes[1::-1]
                cells, others = shapes[0] if shapes else None, shapes[1:]
                status = (
                    generation_text(clip.run.generation(frame)),
                    population_text(board.population),
                )
                shown: dict[str, Json] = {"status": " · ".join(status), "delay": delay_of(clip)}
                if isinstance(cells, Cells):
                    if (cells._replace(codes=b""), len(cells.codes), others) != setting:
                        setting, codes = (
                            (cells._replace(codes=b""), len(cells.codes), others),
                            bytes(len(cells.codes)),
                        )
                        self._add_stage(cells, place, elements(others, self._theme))
                    shown.update(stage=len(self.stages) - 1, cells=changes(codes, cells.codes))
                    codes = cells.codes
                if note:
                    shown["note"] = note.text
                if note and note.task:
                    answerable = isinstance(cells, Cells) and not framing.shrink
                    visible = area.overlap(board.bounds or area) if answerable else None
                    shown["task"] = {"id": note.id, **_task(note, board, visible, progress)}
                    if self._is_test:
                        shown["task"]["right"] = []
                yield shown

    def _add_stage(self, cells: Cells, place: Rect, over: list[str]) -> None:
        if cells.sprites not in self._sprite_numbers:
            self._sprite_numbers[cells.sprites] = len(self.sprites)
            self.sprites.append(self._looks(cells.sprites))
        self.stages.append(
            {
                "size": place[2:],
                "corner": cells[:2],
                "columns": cells.columns,
                "rows": cells.rows,
                "side": cells.sprites.side,
                "line": cells.sprites.line,
                "sprites": self._sprite_numbers[cells.sprites],
                "over": "".join(over),
            }
        )

    def _looks(self, sprites: Sprites) -> Json:
        """By code: the ground, then each sign's path, colour, and pen or 0 if it is filled."""

        def css(index: int) -> str:
            return "#" + colour_of(index, self._theme).hex()

        return {
            code: [css(ground)]
            + [[path_of(s), css(s.colour), s.pen if isinstance(s, Lines) else 0] for s in signs]
            for code, (ground, signs) in sprites.by_code.items()
        }


def _area(clip: Clip, is_test: bool, progress: Progress) -> Rect:
    """It holds every cell that a prediction must mark."""
    area = clip.area("view", progress)
    for frame, _, note in clip.run.placed_notes():
        is_shown = isinstance(note.task, Predict) and clip.first <= frame <= clip.last
        if is_shown and clip.run.start.is_one_row:
            return area._replace(y=area.y - 1, height=area.height + 1)
        if isinstance(note.task, Predict) and is_shown and not is_test:
            ahead = replace(
                clip,
                run=clip.run.until(frame),
                first=frame,
                last=frame + note.task.steps,
                every=note.task.steps,
            )
            area = area.union(ahead.area("fit", progress))
    return area


def _task(note: Note, board: Board, visible: Rect | None, progress: Progress) -> dict[str, Json]:
    task = note.task
    assert task is not None
    asked: dict[str, Json] = {"kind": "elsewhere", "how": task.instruction(board.rule)}
    if isinstance(task, Choose):
        asked.update(kind="choice", options=task.options, right=sorted(task.right))
    elif isinstance(task, GiveNumber):
        asked.update(kind="number", right=task.right)
    elif isinstance(task, Write):
        asked.update(kind="text")
    elif isinstance(task, Predict) and visible and not board.rule.has_states:
        (x, y), (left, top, width, height) = golly.origin(board), visible
        right = [
            (cy - top) * width + cx - left for cx, cy in board.step(task.steps, progress).cells()
        ]
        header = [
            f"#CXRLE Pos={left - x},{top - y}",
            f"x = {width}, y = {height}, rule = {golly.rule_field(board)}",
        ]
        asked.update(kind="predict", right=right, header=header)
    return asked
