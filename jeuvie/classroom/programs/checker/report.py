"""What crosses between the two processes: what to check, and what was found."""

from __future__ import annotations

from dataclasses import asdict, dataclass, field, replace
from functools import partial
from typing import Any, Iterable, Iterator, NamedTuple, Sequence

from jeuvie.classroom.programs.checker.boards import CellStates
from jeuvie.classroom.programs.checker.numbering import LIFE, PROPAGATION
from jeuvie.classroom.programs.checker.own_questions import OwnExercise
from jeuvie.i18n import LANGUAGES, Message, language, tr
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.patch import Cell
from jeuvie.model.life.rules.rule import VIRUS, Rule
from jeuvie.text import dictionary_order

RIGHT = "right"
WRONG = "wrong"
MISSING = "missing"
WAITING = "waiting"
UNKNOWN = "unknown"
PLAYS = "plays"  # In place of a question, for whether the program plays the game.
NO_RESULT = "?"  # The cells of a board that the program failed to give.
CODE = "code"  # In place of a question, for a problem with the files themselves.
SEVERAL_FILES = "several-files"  # The cause of a verdict that waits because files disagree.
NO_GAME = "no-game"  # Why it was not played: the teacher's solution is no game that we know.
# Why a question of the teacher's own exercise waits for them.
ORDER = "order"
UNTRIED = "untried"
# What is said of a question that calls a faulty one.
NEEDS = "needs"
RIGHT_SO_FAR = "right-so-far"
STATUS_NAMES = {
    RIGHT: Message("right"),
    WRONG: Message("wrong"),
    MISSING: Message("not written yet"),
    WAITING: Message("not tried"),
}
PLAYS_NAMES = {
    RIGHT: Message("plays the game"),
    WRONG: Message("does not play the game"),
    UNKNOWN: Message("could not be played"),
}
STATUS_MARKS = {RIGHT: "✓", WRONG: "✗", MISSING: "–", WAITING: "?", UNKNOWN: "?"}
SAFETY = Message(
    "Pupils' code runs on a copy, away from your files and from the network. "
    "This stops accidents, not an attack."
)


def in_every_language(*sentences: Message) -> dict[str, str]:
    return {code: " ".join(said.render(code) for said in sentences) for code in LANGUAGES}


def place_text(cell: Cell, rule: Rule) -> Message:
    """Counted as the pupil's code does: the virus exercise from 1, and any list from 0."""
    first = int(rule == VIRUS)
    return Message(
        "row {row}, column {column} (counted from {first})",
        row=cell[1] + first,
        column=cell[0] + first,
        first=first,
    )


class CodeFile(NamedTuple):
    """A file to copy for the child process."""

    parts: tuple[str, ...]
    data: bytes
    modified: float = 0


class Order(NamedTuple):
    """What the child process is asked to do."""

    rule: Rule | None = None  # None for the exercise's own.
    exercise: OwnExercise | None = None  # The teacher's own. None for our three.
    solution: Sequence[str] = ()  # Its statements, which stand in for a pupil's faulty helper.
    marks_the_game: bool = False  # That exercise's questions do not cover the whole step.
    to_do: str = ""  # If set, the files are a solution, and this stands for a starter's bodies.
    adapter: bytes | None = None
    questions: bool = True
    plays: bool = True
    squares_only: bool = False
    watched: Board | None = None
    seconds: int = 40  # Of the processor, in all: for what the child cannot interrupt by itself.


@dataclass(frozen=True)
class Example:
    """A board, what it should give and what it gave, as rows of - and X, or of - and states."""

    start: list[str]
    expected: list[str]
    obtained: list[str]
    rule: str = ""  # Empty when the result is a selection and not a generation.
    torus: bool = False

    @staticmethod
    def of(
        start: CellStates,
        right: CellStates,
        got: CellStates | None,
        rule: Rule | None = None,
        edges: str = "",
    ) -> Example:
        draw = partial(CellStates.drawing, numbered=bool(rule and rule.has_states))
        obtained = [NO_RESULT * start.size[0]] * start.size[1] if got is None else draw(got)
        return Example(draw(start), draw(right), obtained, str(rule or ""), edges == "torus")

    def side_by_side(self) -> list[str]:
        columns = [
            [tr("Start"), *self.start],
            [tr("Expected"), *self.expected],
            [tr("Obtained"), *self.obtained],
        ]
        width = max(len(text) for column in columns for text in column) + 3
        return ["".join(text.ljust(width) for text in row).rstrip() for row in zip(*columns)]


@dataclass(frozen=True)
class Listing:
    """The pupil's code around a fault."""

    file: str
    line: int
    first: int  # The number of the first of these lines.
    lines: list[str]


class Fault(NamedTuple):
    """Something wrong in the pupil's code. It has no listing if no line of theirs is to blame."""

    cause: str
    what: Message
    listing: Listing | None = None


@dataclass(frozen=True)
class Result:
    """The verdict on one question, or on whether the program plays."""

    question: str
    status: str
    cause: str = ""  # A stable word for scripts; `said` is for people.
    said: dict[str, str] = field(default_factory=dict)
    example: Example | None = None
    number: str = ""  # In the statement.
    listing: Listing | None = None
    figure: dict[str, str] = field(default_factory=dict)  # The call that fails, on several lines.
    doubt: str = ""  # If it waits for a decision of the teacher's, the key that this is kept under.

    @property
    def drawing(self) -> list[str]:
        """What shows the fault, for a fixed-width font."""
        if self.example:
            return self.example.side_by_side()
        return self.figure.get(language(), "").splitlines()

    @property
    def text(self) -> str:
        return self.said.get(language(), "")

    @property
    def title(self) -> str:
        if self.question == PLAYS:
            return str(PLAYS_NAMES[self.status])
        return f"{self.number}. {self.question}" if self.number else self.question

    def due_to(self, fault: Fault) -> Result:
        told = in_every_language(fault.what)
        said = {code: f"{self.said.get(code, '')} {told[code]}".strip() for code in told}
        return replace(self, cause=fault.cause, said=said, listing=fault.listing)

    def as_json(self) -> dict[str, object]:
        return {
            "question": self.question,
            "status": self.status,
            "cause": self.cause,
            "message": self.said.get("en", ""),
            "example": self.example and asdict(self.example),
            **({"call": self.figure["en"]} if self.figure else {}),
        }

    @staticmethod
    def from_json(data: dict[str, Any]) -> Result:
        example = data["example"] and Example(**data["example"])
        listing = data["listing"] and Listing(**data["listing"])
        return Result(**{**data, "example": example, "listing": listing})


def _in_statement_order(results: Iterable[Result], is_ours: bool) -> list[Result]:
    """Sorted by number. They were asked in the order in which they need one another."""

    def place(result: Result) -> tuple[object, ...]:
        exercise = [result.question not in numbers for numbers in (LIFE, PROPAGATION) if is_ours]
        return exercise, dictionary_order(result.number)

    return sorted(results, key=place)


@dataclass(frozen=True)
class WatchedRun:
    """A program's generations of one board, and the real ones, up to the first difference."""

    size: tuple[int, int]
    edges: str
    rule: str
    theirs: list[list[tuple[Cell, int]]]  # Each cell with its state.
    real: list[list[tuple[Cell, int]]]
    problem: dict[str, str]  # What stopped the program, if anything did.


@dataclass(frozen=True)
class Report:
    """All that was found about one pupil's work."""

    results: list[Result]
    plays: Result
    remarks: list[dict[str, str]] = field(default_factory=list)
    is_ours: bool = False  # Whether it answers one of our three exercises.
    film: WatchedRun | None = None
    folder: str = ""
    pupil: str = ""
    moodle: str = ""  # The name under which Moodle takes feedback for this pupil.
    skipped: tuple[str, ...] = ()
    key: str = ""  # Of this very work: what the teacher gave it is kept under it.
    shared_key: str = ""  # Where 2.0 kept it, if that key could also be a namesake's.
    modified: float = 0  # When its latest file was saved.
    is_adapted: bool = False  # The verdict came through the teacher's adapter.
    is_in_doubt: bool = False  # Which file, or which statement: only the teacher can say.
    has_model: bool = False  # Its questions are those of the teacher's own exercise.
    marks_the_game: bool = True  # Whether it plays is one more question.

    @staticmethod
    def unreadable(problem: Message) -> Report:
        fault = Fault("unreadable", problem)
        return Report([Result(CODE, WRONG).due_to(fault)], Result(PLAYS, UNKNOWN).due_to(fault))

    @property
    def failures(self) -> list[Result]:
        """The questions that fail; or `plays`, if that fails and no question says why."""
        failed = [result for result in self.results if result.status in (WRONG, MISSING)]
        if not failed and self.plays.status == WRONG and self.marks_the_game:
            return [self.plays]
        return failed

    @property
    def is_a_game(self) -> bool:
        return self.plays.cause != NO_GAME

    @property
    def passed(self) -> bool:
        plays = not self.marks_the_game or self.plays.status == RIGHT
        all_right = all(result.status == RIGHT for result in self.results)
        return plays and all_right and not self.is_in_doubt

    @property
    def right(self) -> int:
        return sum(result.status == RIGHT for result in self.results)

    @property
    def share(self) -> float | None:
        """The share of the points that is known. What we cannot tell is None, never a zero."""
        return None if self._is_a_guess else self._earned

    @property
    def proposed(self) -> float | None:
        """The share that the program would get, if the teacher accepts what we had to guess."""
        return self._earned if self._is_a_guess else None

    @property
    def _is_a_guess(self) -> bool:
        is_partly_tried = self.has_model and self._with_status(WAITING)
        return bool(self._was_searched or is_partly_tried)

    @property
    def _was_searched(self) -> bool:
        """Whether no exercise, model or adapter said what to call."""
        return not (self.questions or self.has_model or self.is_adapted)

    @property
    def _earned(self) -> float | None:
        if self.is_in_doubt:
            return None
        if self.has_model and not self._is_known_against_the_model:
            return None
        if self.plays.status != UNKNOWN or self.has_model:
            statuses = [result.status for result in self.results if result.question != CODE]
            if self.marks_the_game:
                statuses.append(self.plays.status)
            presumed = [result for result in self.results if result.cause == RIGHT_SO_FAR]
            return (statuses.count(RIGHT) + len(presumed)) / len(statuses)
        # Propagation is no game, nor is half an exercise: their questions say it all.
        is_settled = self.is_ours and self.plays.cause not in ("stopped", "syntax")
        is_well_begun = 3 * self.right >= self.questions
        return self.right / self.questions if is_settled and is_well_begun else None

    @property
    def _is_known_against_the_model(self) -> bool:
        if any(r.doubt or r.question == CODE or r.cause == "stopped" for r in self.results):
            return False
        if self.marks_the_game:
            return self.plays.status != UNKNOWN
        return any(result.status != MISSING for result in self.results)

    @property
    def is_untouched_starter(self) -> bool:
        return bool(self.questions) and all(result.status == MISSING for result in self.results)

    @property
    def score(self) -> str:
        return f"{self.right}/{self.questions}" if self.questions else ""

    @property
    def questions(self) -> int:
        return sum(result.question != CODE for result in self.results)

    @property
    def told(self) -> list[Result]:
        """What there is something to say about. Propagation is no game, nor is half an exercise."""
        plays = self.plays
        wrong = self._with_status(WRONG)
        is_unfinished = self.is_ours and self._with_status(MISSING)
        if self.has_model:
            wrong += [result for result in self.results if result.cause == ORDER and result.doubt]
        if plays.cause == SEVERAL_FILES:
            return [plays, *wrong]
        if plays.status == UNKNOWN and self.has_model and not self.marks_the_game:
            return wrong
        if plays.status == UNKNOWN and (self.status_of("propager") or is_unfinished):
            return wrong
        # Our questions cover every step of the game. A model's may leave some out.
        told_below = any(self.is_ours or r.cause == plays.cause != "result" for r in wrong)
        if plays.status != RIGHT and told_below:
            plays = replace(plays, said={}, example=None)
        return [plays, *wrong]

    @property
    def overall(self) -> Result:
        """What to show of a work that has no fault."""
        return self.plays if self.is_a_game else Result(self.score, RIGHT)

    def _with_status(self, status: str) -> list[Result]:
        return _in_statement_order((r for r in self.results if r.status == status), self.is_ours)

    def status_of(self, question: str) -> str:
        return next((result.status for result in self.results if result.question == question), "")

    def signs(self, questions: Iterable[Result]) -> list[str]:
        """Its line of the class's table: whether it plays, then each of these questions."""
        plays = self.plays.status if self.is_a_game else ""
        statuses = [plays, *(self.status_of(each.question) for each in questions)]
        return [STATUS_MARKS.get(status, "") for status in statuses]

    @property
    def next_question(self) -> Result | None:
        """The one thing to do: mend what is wrong, or else go on."""
        return next(iter(self._with_status(WRONG) + self._with_status(MISSING)), None)

    def notes(self) -> Iterator[str]:
        done = ", ".join(result.number for result in self._with_status(RIGHT))
        if done and not self.passed:
            yield tr("{label}: {text}", label=tr("✓ done"), text=done)
        for status in (MISSING, WAITING):
            silent = [r for r in self._with_status(status) if not (self.has_model and r.text)]
            names = ", ".join(r.title for r in silent if r.question != CODE)
            if names:
                yield tr("{label}: {text}", label=STATUS_NAMES[status], text=names)
        for result in self.results:
            if result.cause in (NEEDS, RIGHT_SO_FAR, UNTRIED):
                yield f"{STATUS_MARKS[result.status]} {result.title} – {result.text}"
        for remark in self.remarks:
            about = [r for r in self.results if r.status == RIGHT and remark[language()] in r.text]
            yield " – ".join([*(result.title for result in about[:1]), remark[language()]])
        if self.skipped:
            yield tr("Skipped: {files}", files=", ".join(self.skipped))
        if self.next_question and self.next_question.question != CODE:
            yield tr("{label}: {text}", label=tr("→ next"), text=self.next_question.title)

    def lines(self) -> Iterator[str]:
        yield f"{self.pupil}  {self.score}".rstrip()
        for result in self.told:
            yield f"  {STATUS_MARKS[result.status]} {result.title}"
            yield from (f"      {line}" for line in [result.text, *result.drawing] if line)
        yield from (f"  {note}" for note in self.notes())

    def as_json(self) -> dict[str, object]:
        return {
            "folder": self.folder,
            "pupil": self.pupil,
            "passed": self.passed,
            "plays": self.plays.status,
            "play": self.plays.as_json(),
            "failures": [result.as_json() for result in self.failures],
            "questions": {result.question: result.status for result in self.results},
            "numbers": {result.question: result.number for result in self.results},
            "remarks": [remark["en"] for remark in self.remarks],
            "skipped": list(self.skipped),
        }


def columns(reports: Sequence[Report]) -> list[Result]:
    """One result for each question that any pupil was asked, in the statement's order."""
    asked = {r.question: r for report in reports for r in report.results if r.question != CODE}
    return _in_statement_order(asked.values(), any(report.is_ours for report in reports))
