"""A class's answers to the open lesson: the table, the wall, and any answer on the board."""

from __future__ import annotations

from collections import defaultdict
from typing import Callable

from jeuvie.controller.activities.inspect import Exhibit
from jeuvie.controller.jobs import Jobs
from jeuvie.controller.session import Session
from jeuvie.i18n import Message, tr
from jeuvie.model.lesson.judge import MAX_JUDGED_CELLS, RIGHT, as_drawn_on
from jeuvie.model.lesson.task import Build, Predict
from jeuvie.model.lesson.wording import instruction
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.patch import Rect
from jeuvie.render.drawing.lettering import line_height
from jeuvie.render.drawing.shapes import Drawing
from jeuvie.render.drawing.theme import Theme
from jeuvie.render.layouts import gallery
from jeuvie.services.marking.results import STATUS_MARKS, STATUS_NAMES, Results, Submission, collect


class ClassReview:
    def __init__(self, session: Session, jobs: Jobs) -> None:
        self._session, self._jobs = session, jobs
        self._results: Results | None = None
        self._boards: dict[str, Board] = {}
        self.row = self.column = 0  # Where the teacher was, for the way back from the board.

    @property
    def results(self) -> Results | None:
        """They lapse when the lesson changes, as its right answers may have."""
        return (
            self._results
            if self._results and self._results.lesson is self._session.lesson
            else None
        )

    def read(self, path: str, then: Callable[[], object]) -> None:
        name, lesson = self._session.name, self._session.lesson

        def work(report: Callable[[int, int], None]) -> tuple[Results, dict[str, Board]]:
            runs = [chapter.run for chapter in lesson.chapters]
            boards = {
                t: runs[at.chapter].board_at(at.frame, report) for t, at in lesson.tasks.items()
            }
            return collect(name, lesson, [path], report), boards

        def done(found: tuple[Results, dict[str, Board]]) -> None:
            (self._results, self._boards), self.row, self.column = found, 0, 0
            then()

        self._jobs.run(Message("Checking…"), work, done)

    @property
    def task(self) -> str:
        return list(self._session.lesson.tasks)[self.column]

    def question(self, task: str) -> str:
        note = self._session.lesson.notes[self._session.lesson.tasks[task]]
        return note.text or (instruction(note.task) if note.task else "")

    def said_of(self, copy: Submission) -> str:
        if copy.error or self.task not in copy.answers or not self.results:
            said = str(copy.error or tr("no answer"))
            return said if copy.file in said else tr("{label}: {text}", label=copy.file, text=said)
        value, tries = copy.answers[self.task]
        given = (
            f"{self.results.value_text(self.task, value)} {copy.verdicts[self.task].reason}".strip()
        )
        return f"{STATUS_MARKS[copy.status(self.task)]} {given} " + tr(
            "({n:,} {n:try|tries})", n=tries
        )

    def exhibit(self, copy: Submission) -> Exhibit | None:
        lesson, task = self._session.lesson, self.task
        asked, value = lesson.notes[lesson.tasks[task]].task, copy.answers.get(task, [None])[0]
        if not (asked and isinstance(value, Board) and value.population <= MAX_JUDGED_CELLS):
            return None
        board, verdict = self._boards[task], copy.verdicts[task]
        heading, drawn = (
            f"{STATUS_MARKS[verdict.status]} {copy.pupil}",
            as_drawn_on(board, asked, value),
        )
        if isinstance(asked, Predict):
            return Exhibit(heading, self.question(task), board, verdict, drawn, asked.steps == 1)
        return Exhibit(heading, self.question(task), drawn, verdict)

    def wall(self, width: int, height: int, size: int, theme: Theme, names: bool) -> Drawing:
        """What the whole class made of the chosen task."""
        results, task = self.results, self.task
        assert results
        asked = results.lesson.notes[results.lesson.tasks[task]].task
        top = Rect(size, size // 2, width - 2 * size, line_height(size) * 3)
        room = Rect(size, top.bottom, top.width, max(8, height - top.bottom - size // 2))

        def who(pupils: list[str]) -> str:
            return ", ".join(pupils) if names else tr("{n:,} {n:pupil|pupils}", n=len(pupils))

        if isinstance(asked, Predict):
            title = tr("How many pupils got each cell wrong.")
            shapes = gallery.heat_map(self._boards[task], results.mistakes(task), room)
        elif isinstance(asked, Build):
            found = results.patterns(task)
            title = tr("{n:,} different {n:pattern|patterns} found.", n=len(found))
            shapes = gallery.of_patterns(
                [(patch, who(pupils)) for patch, pupils in found], room, size
            )
        else:
            said = defaultdict(list)
            for copy, value in results.answers_to(task):
                words = " ".join(results.value_text(task, value).split())
                said[
                    f"{words} – {STATUS_NAMES[RIGHT]}" if copy.status(task) == RIGHT else words
                ].append(copy.pupil)
            ranked = sorted(said.items(), key=lambda item: -len(item[1]))
            title = ""
            shapes = gallery.fitted_text(
                "\n".join(f"{text} ({who(p)})" for text, p in ranked), room, size * 3 // 2
            )
        shapes += gallery.fitted_text(f"{self.question(task)}\n{title}".strip(), top, size)
        return Drawing(width, height, shapes, theme)
