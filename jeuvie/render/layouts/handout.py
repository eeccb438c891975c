"""A whole lesson on paper: each note beside its board, room to answer, and the answers last."""

from __future__ import annotations

from dataclasses import replace
from typing import Iterator, NamedTuple

from jeuvie.i18n import tr
from jeuvie.model.lesson.chapter import Lesson, Overlay, Place
from jeuvie.model.lesson.judge import as_drawn_on
from jeuvie.model.lesson.note import Note
from jeuvie.model.lesson.run import Run
from jeuvie.model.lesson.task import Build, Choose, GiveNumber, Predict
from jeuvie.model.lesson.wording import instruction, title_of
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.boards.surface import new_board
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.model.life.patch import Rect
from jeuvie.model.life.wording import generation_text, rule_text
from jeuvie.render.board import axes, placement
from jeuvie.render.board.placement import Framing
from jeuvie.render.board.scene import Scene, asked_scene
from jeuvie.render.board.viewport import scale_to_fit
from jeuvie.render.drawing.lettering import line_height, stacked, wrapped
from jeuvie.render.drawing.shapes import Box, Cells, Drawing, Text
from jeuvie.render.drawing.theme import GRID, MUTED
from jeuvie.render.layouts.clips import Clip
from jeuvie.render.layouts.layout import LETTERS
from jeuvie.render.layouts.paper import INNER_WIDTH, MARGIN, TEXT, TITLE, WIDTH, Paper

_PICTURE, _LARGEST_CELL, _GAP = (980, 760), 75, 70
_SMALL, _HEADING, _DIGITS, _BORDER = 38, 60, 30, 3
_BY_HAND = 22, 16  # The most cells that can be shaded in a picture's place.
_BESIDE = MARGIN + _PICTURE[0] + _GAP


class _Panel(NamedTuple):
    scene: Scene
    area: Rect
    label: str = ""

    @property
    def framing(self) -> Framing:
        beside, over = self._margins
        room = _PICTURE[0] - beside - 2 * _BORDER, _PICTURE[1] - over
        return Framing(self.area, *scale_to_fit(self.area, *room, _LARGEST_CELL))

    @property
    def _margins(self) -> tuple[int, int]:
        numbered = axes.first_number(self.scene.overlays) is not None
        return axes.margins(self.area, _DIGITS) if numbered else (0, 0)

    @property
    def size(self) -> tuple[int, int]:
        (width, height), (beside, over) = self.framing.size, self._margins
        return width + beside + _BORDER, height + over + _BORDER

    @property
    def height(self) -> int:
        return self.size[1] + line_height(_SMALL)

    def draw(self, paper: Paper, x: int, y: int) -> None:
        paper.add([Text(x, y, self.label, _SMALL, MUTED)] if self.label else [])
        place = Rect(x, y + line_height(_SMALL), *self.size)
        shapes = placement.centred(replace(self.scene, printed=True), self.framing, place, _DIGITS)
        for cells in (shape for shape in shapes if isinstance(shape, Cells)):
            side = cells.sprites.side  # A board too fine for a grid still needs an outline.
            paper.add(
                [
                    Box(
                        *Rect(cells.x, cells.y, cells.columns * side, cells.rows * side).grown(
                            _BORDER
                        ),
                        GRID,
                    )
                ]
            )
        paper.add(shapes)


def handout(name: str, lesson: Lesson, progress: Progress = None) -> Iterator[Drawing]:
    """The note that follows a question holds its answer, so it goes with the answers."""
    paper, title = Paper(), name or tr("Game of Life")
    paper.paragraph(title, TITLE)
    paper.blank_line(tr("Name:"))
    answers: list[tuple[str, _Panel | None]] = []
    numbers = {place: number for number, place in enumerate(lesson.tasks.values(), 1)}
    rule = None
    for index, chapter in enumerate(lesson.chapters):
        heading = (
            f"{index + 1}. {title_of(lesson, index)}" if len(lesson.chapters) > 1 else chapter.title
        )
        intro = rule_text(chapter.run.start.rule) if chapter.run.start.rule != rule else ""
        rule, is_answer = chapter.run.start.rule, False
        for place, note, panel in _noted(lesson, index, progress):
            if is_answer and not note.task:
                answers.append((note.text, panel))
            else:
                block = _Block(paper, heading, intro)
                heading = intro = ""
                if note.task:
                    answers.append(
                        _ask(block, tr("Question {n}", n=numbers[place]), note, panel, progress)
                    )
                else:
                    block.beside(panel, note.text)
            is_answer = isinstance(note.task, (Predict, Choose, GiveNumber))
            yield from paper.finished()
    if answers:
        paper.end_page()
        paper.paragraph(tr("Answers: {title}", title=title), TITLE)
    for text, shown in answers:
        _Block(paper).beside(shown, text)
        yield from paper.finished()
    paper.end_page()
    yield from paper.finished()


def _noted(lesson: Lesson, index: int, progress: Progress) -> Iterator[tuple[Place, Note, _Panel]]:
    """A chapter with no note shows its first board."""
    chapter = lesson.chapters[index]
    run, notes = chapter.run, chapter.run.notes or {0: (Note(""),)}
    for frame, board in Clip(run, 0, run.length).boards(progress, sorted(notes)):
        alone = Clip(Run({0: board}, 0, {0: notes[frame]}), 0, 0, staging=chapter.staging)
        for rank, note in enumerate(notes[frame]):
            scene = asked_scene(board, note, chapter.staging.overlays)
            yield (
                Place(index, frame, rank),
                note,
                _Panel(scene, alone.area("view"), generation_text(run.generation(frame))),
            )


class _Block:
    """A row of the page, which takes the chapter's heading along if it must start a new one."""

    def __init__(self, paper: Paper, heading: str = "", intro: str = "") -> None:
        self.paper, self._heading, self._intro = paper, heading, intro

    def start(self, height: int) -> None:
        texts = (self._heading, _HEADING), (self._intro, _SMALL)
        above = sum(
            len(wrapped(text, size, INNER_WIDTH)) * line_height(size) + TEXT
            for text, size in texts
            if text
        )
        self.paper.keep_together(above + height)
        for text, size in texts:
            self.paper.paragraph(text, size)

    def beside(self, panel: _Panel | None, text: str, under: int = 0) -> None:
        """`under` is the height of what must stay on the same page."""
        paper, lines = self.paper, wrapped(text, TEXT, WIDTH - MARGIN - _BESIDE)
        if panel is None:
            paper.paragraph(text)
            return
        fits = (len(lines) + 1) * line_height(TEXT) <= 2 * _PICTURE[1]
        height = max(panel.height, (len(lines) + 1) * line_height(TEXT) if fits else 0)
        self.start(height + under)
        top = paper.reserve(height)
        panel.draw(paper, MARGIN, top)
        if fits:
            paper.add(stacked(lines, _BESIDE, top + line_height(_SMALL), TEXT))
        else:
            paper.paragraph(text)
        paper.y += _GAP

    def pair(self, text: str, *panels: _Panel) -> None:
        height = max(panel.height for panel in panels)
        self.start(height + len(wrapped(text, TEXT, INNER_WIDTH)) * line_height(TEXT) + TEXT)
        self.paper.paragraph(text)
        top = self.paper.reserve(height)
        for x, panel in zip((MARGIN, _BESIDE), panels):
            panel.draw(self.paper, x, top)
        self.paper.y += _GAP


def _ask(
    block: _Block, label: str, note: Note, panel: _Panel, progress: Progress
) -> tuple[str, _Panel | None]:
    """Returns the answer."""
    task, board = note.task, panel.scene.board
    assert task is not None

    def labelled(text: object) -> str:
        return tr("{label}: {text}", label=label, text=text)

    asked = labelled(f"{note.text}\n{instruction(task)}".strip())
    if isinstance(task, Predict):
        later = board.step(task.steps, progress)
        area = _by_hand(panel.area, board, later)
        plain, when = (
            panel.scene.overlays - {Overlay.COUNTS},
            tr("{n:,} {n:generation|generations} later", n=task.steps),
        )
        block.pair(
            asked, panel._replace(area=area), _Panel(Scene(board.cleared(), plain), area, when)
        )
        return label, _Panel(Scene(later, plain), area, when)
    if isinstance(task, Build):
        target = board if task.becomes is None else as_drawn_on(board, task, task.becomes)
        area = _by_hand(panel.area, target)
        blank = _Panel(Scene(new_board(*area[2:])), Rect(0, 0, *area[2:]), tr("Your answer"))
        other = panel._replace(scene=replace(panel.scene, board=target), area=area, label="")
        block.pair(
            asked, other if target.population else blank._replace(label=tr("Rough work")), blank
        )
        return labelled(tr("any pattern that meets the conditions is right.")), None
    if isinstance(task, Choose):
        options = [f"{letter}. {option}" for letter, option in zip(LETTERS, task.options)]
        block.beside(panel, "\n".join([asked, *(f"[   ]  {option}" for option in options)]))
        return labelled(" ; ".join(options[index] for index in sorted(task.right))), None
    lines = 1 if isinstance(task, GiveNumber) else 3
    block.beside(panel, asked, lines * 3 * TEXT)
    block.paper.y -= _GAP
    for line in range(lines):
        block.paper.blank_line("" if line else tr("Answer:"))
    return labelled(
        tr("{n:,}", n=task.right) if isinstance(task, GiveNumber) else tr("answers will vary.")
    ), None


def _by_hand(area: Rect, *boards: Board) -> Rect:
    """Few enough cells to be shaded with a pencil, if the patterns allow."""
    boxes = [board.box.grown(1) for board in boards if board.box]
    bounds = boards[0].bounds
    if area.width > _BY_HAND[0] or area.height > _BY_HAND[1]:
        x, y = (boxes[0] if boxes else area).centre
        area = Rect(x - 8, y - 6, 16, 12)
    for box in boxes:
        area = area.union(box)
    return area.overlap(bounds or area) or area
