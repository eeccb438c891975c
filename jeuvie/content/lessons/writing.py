"""How a built-in lesson is written: as a script, where each text is in English, then in French."""

from __future__ import annotations

from dataclasses import replace
from typing import Any, Callable, NamedTuple, Tuple

from jeuvie.content.patterns import CATALOGUE
from jeuvie.formats.patterns import rle
from jeuvie.i18n import language
from jeuvie.model.lesson.chapter import About, Chapter, Lesson, Overlay, Pace, Place, Staging
from jeuvie.model.lesson.note import Mark, Note, Role
from jeuvie.model.lesson.run import Run
from jeuvie.model.lesson.tasks.choose import Choose
from jeuvie.model.lesson.tasks.task import Task
from jeuvie.model.life.boards.board import Board, Edges
from jeuvie.model.life.boards.random_fill import filled
from jeuvie.model.life.boards.surface import new_board, transferred
from jeuvie.model.life.patch import Cell, Patch, Rect, cells_of

Both = Tuple[str, str]

FROM_11 = "From age 11", "Dès 11 ans"


class Script:
    """Each call adds to the latest chapter or note.

    A test and the pupil's sheet have what is said and asked. They are without what is revealed
    or learnt.
    """

    def __init__(self, code: str) -> None:
        self._is_french = code == "fr"
        self._about = About()
        self._chapters: list[Chapter] = []
        self._parts: list[tuple[int, int, str]] = []  # First chapter, minutes, subject.
        self._frame, self._shows_board = 0, True

    def text(self, english: str, french: str) -> str:
        return french if self._is_french else english

    def about(self, level: Both, *goals: Both, programme: Both, preparation: Both) -> None:
        self._about = About(
            level=self.text(*level),
            goals=tuple(self.text(*goal) for goal in goals),
            programme=self.text(*programme),
            preparation=self.text(*preparation),
        )

    def part(self, minutes: int, english: str, french: str) -> None:
        """Of the teacher's timing: it runs from the next chapter to the next part."""
        self._parts.append((len(self._chapters) + 1, minutes, self.text(english, french)))

    def chapter(
        self,
        english: str,
        french: str,
        board: Board | None = None,
        *overlays: Overlay,
        speed: float = 1,
        view: Rect | None = None,
        pace: Pace = Pace.GENERATION,
    ) -> None:
        """With no board, it is text alone. It ends on its last note."""
        self._frame, self._shows_board = 0, board is not None
        run = Run.of(self._chapters[-1].run.start if board is None else board)
        staging = Staging(view, speed, frozenset(overlays), pace)
        self._chapters.append(Chapter(run, self.text(english, french), staging))

    def at(self, generation: int) -> None:
        self._frame = generation

    def say(self, english: str, french: str) -> None:
        self._set_notes(*self._notes, Note(self.text(english, french), board=self._shows_board))

    def reveal(self, english: str, french: str) -> None:
        """A solution: it tells the answer to a question, or how a guess turned out."""
        self.say(english, french)
        self.give(role=Role.SOLUTION)

    def ask(self, name: str, task: Task, english: str, french: str) -> None:
        self.say(english, french)
        self.give(id=name, task=task)

    def choose(
        self, name: str, question: Both, *options: Both | str, right: int | set[int]
    ) -> None:
        """An option that is one text is the same in both languages."""
        texts = tuple(each if isinstance(each, str) else self.text(*each) for each in options)
        rights = frozenset({right} if isinstance(right, int) else right)
        self.ask(name, Choose(texts, rights), *question)

    def guess(self, name: str, question: Both, *options: Both, true: int | None) -> None:
        """A hypothesis. Its explanation is read before the run, and must not give the end."""
        self.choose(name, question, *options, right=set())
        if true is not None:
            english, french = options[true]
            self.teacher(f"What will happen: “{english}”.", f"Ce qui va se passer : « {french} ».")

    def give(self, **fields: Any) -> None:
        *earlier, latest = self._notes
        self._set_notes(*earlier, replace(latest, **fields))

    def ring(self, x: int, y: int, width: int = 1, height: int = 1, label: Both = ("", "")) -> None:
        cells = tuple(cells_of(Patch.solid(Rect(x, y, width, height)).strips()))
        self.give(marks=(*self._notes[-1].marks, Mark(cells, False, self.text(*label))))

    def arrow(self, start: Cell, end: Cell) -> None:
        self.give(marks=(*self._notes[-1].marks, Mark((start, end), True)))

    def hint(self, english: str, french: str) -> None:
        self.give(hint=self.text(english, french))

    def explain(self, english: str, french: str) -> None:
        self.give(explanation=self.text(english, french))

    def teacher(self, english: str, french: str) -> None:
        self.give(teacher=f"{self._notes[-1].teacher}\n{self.text(english, french)}".strip())

    def mistake(self, english: str, french: str) -> None:
        self.teacher(f"Likely mistake: {english}", f"Erreur fréquente : {french}")

    def learnt(self, english: str, french: str) -> None:
        """One point a line."""
        points = "".join(f"\n– {line}" for line in self.text(english, french).splitlines())
        self.say(f"What we have learnt{points}", f"À retenir{points}")
        self.give(role=Role.SUMMARY)

    @property
    def _notes(self) -> tuple[Note, ...]:
        return self._chapters[-1].run.notes.get(self._frame, ())

    def _set_notes(self, *notes: Note) -> None:
        chapter = self._chapters[-1]
        run = chapter.run.with_notes(self._frame, notes)
        self._chapters[-1] = replace(chapter, run=run)

    @property
    def lesson(self) -> Lesson:
        lines, clock = [self._about.preparation, "", self.text("Timing", "Déroulé")], 0
        ends = [first - 1 for first, _, _ in self._parts[1:]] + [len(self._chapters)]
        for (first, minutes, subject), last in zip(self._parts, ends):
            chapters = f"{first}–{last}" if last > first else str(first)
            lines.append(f"{clock}–{clock + minutes} min · ch. {chapters} · {subject}")
            clock += minutes
        about = replace(self._about, minutes=clock, preparation="\n".join(lines))
        return Lesson(tuple(self._chapters), about)


class BuiltIn(NamedTuple):
    names: Both  # For the terminal.
    titles: Both
    write: Callable[[Script], None]
    cover: Place  # Of the board that stands for it.

    @property
    def name(self) -> str:
        return self.names[language() == "fr"]

    @property
    def title(self) -> str:
        return self.titles[language() == "fr"]

    @property
    def lesson(self) -> Lesson:
        return self.in_language(language())

    def in_language(self, code: str) -> Lesson:
        script = Script(code)
        self.write(script)
        return script.lesson


def classic(name: str) -> Board:
    return next(entry.board for entry in CATALOGUE if entry.name.template == name)


def centred(name: str, width: int, height: int) -> Board:
    pattern = classic(name)
    return transferred(pattern, new_board(width, height, Edges.DEAD, pattern.rule), centred=True)


def placed(board: Board, name: str, x: int, y: int) -> Board:
    return board.with_cells((x + dx, y + dy) for dx, dy in classic(name).cells())


def drawn(cells: str, grid: str = "Life") -> Board:
    return rle.read([f"x = 0, y = 0, rule = {grid}", cells]).start


def sown(empty: Board, density: int, seed: str) -> Board:
    return filled(empty, empty.extent, density, seed)
