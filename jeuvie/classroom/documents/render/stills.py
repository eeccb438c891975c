"""Which boards of a chapter go on paper, and which part of each."""

from __future__ import annotations

from dataclasses import replace
from functools import reduce
from math import ceil
from typing import Iterator, NamedTuple

from jeuvie.classroom.documents.render.panels import Mount, Panel
from jeuvie.i18n import tr
from jeuvie.model.lesson.chapter import Chapter, Pace, Staging
from jeuvie.model.lesson.markup import escaped
from jeuvie.model.lesson.note import Note
from jeuvie.model.lesson.run import Run
from jeuvie.model.lesson.tasks.select import Select
from jeuvie.model.lesson.tasks.task import Task
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.model.life.patch import Rect
from jeuvie.model.life.wording import time_text
from jeuvie.render.board.scene import Scene, asked_scene
from jeuvie.render.board.steps import PacedStep, unfolded
from jeuvie.render.board.viewport import scale_to_fit
from jeuvie.render.drawing.theme import PAPER
from jeuvie.render.layouts.clips import Clip

ON_A_SHEET = Mount(900, 620, PAPER, text=34, largest_cell=43, smallest_grid=26)
# Of a grid that is shaded with a pencil.
_MOST_COLUMNS = 22
MOST_ROWS = 16
_STEPS = 4  # Of a pace or a wave.


class NotedBoard(NamedTuple):
    """A note, with its frame and its picture."""

    note: Note
    frame: int
    panel: Panel


def noted_boards(chapter: Chapter, progress: Progress) -> Iterator[NotedBoard]:
    """Each note in order, and the steps of the chapter's pace as notes too.

    A chapter with no note shows its first board.
    """
    run = chapter.run
    notes = run.notes or {0: (Note(""),)}
    told = _told_steps(chapter, progress)
    boards = dict(Clip(run, 0, run.length).boards(progress, sorted({*notes, *told})))
    staging = Staging(chapter.staging.view)
    stills = [
        Clip(Run({0: board}, 0, {0: notes.get(frame, ())}), 0, 0, staging=staging)
        for frame, board in boards.items()
    ]
    occupied = reduce(Rect.union, (still.area("fit") for still in stills))
    occupied = occupied.grown(1).union(_room_around(occupied))
    for (frame, board), still in zip(boards.items(), stills):
        seen = still.area("view")
        if not staging.view and not _has_grid(seen) and _has_grid(occupied):
            seen = occupied.overlap(seen) or seen  # Cells can be counted only on a grid.
        label = time_text(board.rule, run.generation(frame))
        for note in notes.get(frame, ()):
            if note.text or note.task or frame not in told:
                scene = scene_of(chapter, frame, board, note)
                yield NotedBoard(note, frame, Panel(scene, note.zoom or seen, label))
        for step in told.get(frame, ()):
            scene = step.scene.over(chapter.staging.overlays)
            yield NotedBoard(Note(escaped(step.text)), frame, Panel(scene, seen, label))


def scene_of(chapter: Chapter, frame: int, board: Board, note: Note) -> Scene:
    """The board as that note shows it."""
    overlays = chapter.staging.overlays
    if note.task:
        return asked_scene(board, note, overlays)
    own = unfolded(chapter.run, frame, board, chapter.staging.pace)[0].scene
    # An empty highlight would make it differ from its question's picture.
    lit = tuple((kind, cells) for kind, cells in own.highlights if cells.population)
    return own._replace(highlights=lit).over(overlays, note)


def solution_panel(task: Task, board: Board, solution: Board, area: Rect) -> Panel:
    """The board that answers a question. A selection is shown over its digits."""
    if isinstance(task, Select):
        solution = board.step(task.foresees)
    if solution.is_one_row:
        rows = min(len(solution.past), max(area.height, MOST_ROWS))
        area = solution.extent._replace(y=-rows, height=rows + 1)
    return Panel(Scene(solution), area, tr("Answer"))


def _has_grid(area: Rect) -> bool:
    cell, _ = scale_to_fit(area, ON_A_SHEET.width, ON_A_SHEET.height * 9 // 10, 100)
    return cell >= ON_A_SHEET.smallest_grid


def _told_steps(chapter: Chapter, progress: Progress) -> dict[int, list[PacedStep]]:
    """A few steps with a sentence, by frame. None follows a question, which it could answer."""
    asked = {at for at, _, note in chapter.run.placed_notes() if note.task}
    last = min(asked, default=chapter.run.length)
    clip = Clip(chapter.run, 0, last, staging=chapter.staging, most_steps=_STEPS - 1)
    if not last or (clip.pace is Pace.GENERATION and not clip.has_wave):
        return {}
    clip = replace(clip, every=ceil(last / _STEPS)) if clip.has_wave else replace(clip, last=1)
    boards = ((at, board) for at, board in clip.boards(progress) if at not in asked)
    return {at: [step for step in clip.steps_at(at, board) if step.text] for at, board in boards}


def _room_around(area: Rect) -> Rect:
    x, y = area.centre
    return Rect(x - 8, y - 5, 16, 10)


def by_hand(area: Rect, *boards: Board, reach: int = 1) -> Rect:
    """An area of few enough cells to be shaded with a pencil, if the patterns allow."""
    boxes = [board.box.grown(reach) for board in boards if board.box]
    if area.width > _MOST_COLUMNS or area.height > MOST_ROWS:
        area = _room_around(boxes[0] if boxes else area)
    for box in boxes:
        area = area.union(box)
    return area.overlap(boards[0].bounds or area) or area
