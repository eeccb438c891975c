"""A class's results: each pupil's mark, and what is left for the teacher to settle."""

from __future__ import annotations

from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cached_property
from typing import Iterable, Iterator, Mapping, NamedTuple, Sequence

from jeuvie.classroom.marks.services.class_files import files_in
from jeuvie.classroom.marks.services.doubts import AbsentQuestions, Case, Policy, cases_of
from jeuvie.classroom.marks.services.grades import Graded
from jeuvie.classroom.marks.services.hand_ins import HandIn, HandInReader
from jeuvie.classroom.marks.services.old_marks import OldMarks
from jeuvie.classroom.marks.services.outcomes import Marker, Outcome, Standing
from jeuvie.classroom.marks.services.pupils import (
    Pupil,
    is_set_aside,
    pupils_of,
    shared_work_remarks,
)
from jeuvie.classroom.marks.store import Settled
from jeuvie.errors import JeuvieError
from jeuvie.files import MAX_FILE_BYTES
from jeuvie.i18n import Message, number_text, tr
from jeuvie.model.lesson.chapter import TEST, Lesson
from jeuvie.model.lesson.copies import COPY_NAMES
from jeuvie.model.lesson.work import mark_of
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.services.questions import Question, questions_of
from jeuvie.text import name_key


class MarkedPupil(NamedTuple):
    """A pupil, with the outcome of each question."""

    pupil: Pupil
    label: str  # Their name, and their file's if another pupil has the same.
    outcomes: Mapping[str, Outcome]
    points: float
    total: float  # Without what waits for the teacher, or is left out.
    cases: Sequence[Case]

    @property
    def unread(self) -> int:
        """How many of their answers the teacher has still to mark."""
        return sum(outcome.standing is Standing.WAITING for outcome in self.outcomes.values())

    @property
    def is_in_doubt(self) -> bool:
        return any(case.ruling is None for case in self.cases)

    @property
    def is_provisional(self) -> bool:
        return self.unread > 0 or self.is_in_doubt

    @property
    def copies(self) -> str:
        """Which kind each file was."""
        kinds = dict.fromkeys(file.copy for file in self.pupil.files)
        return ", ".join(str(COPY_NAMES.get(kind) or tr("whole lesson")) for kind in kinds)

    @property
    def graded(self) -> Graded:
        for case in self.cases:
            if case.ruling is None:
                why = Message("waits for the teacher. {doubt}", doubt=case.doubt.title)
                return _graded(self.pupil, None, why)
        if self.unread:
            return _graded(self.pupil, None)
        if not self.total:
            return _graded(self.pupil, None, Message("has no question that is marked"))
        return _graded(self.pupil, self.points / self.total)


def _graded(pupil: Pupil, share: float | None, why: Message | None = None) -> Graded:
    file = pupil.named_by
    folder = file.folder.pupil if file.folder else ""
    return Graded(pupil.name, file.participant, share, why, folder)


@dataclass(frozen=True)
class Results:
    """A class's hand-ins and what the teacher has settled. All the rest follows from those."""

    name: str
    lesson: Lesson
    questions: Sequence[Question] = ()
    hand_ins: Sequence[HandIn] = ()
    settled: Settled = Settled()
    policy: Policy = Policy()
    by_last: bool = False
    out_of: float = 20

    @cached_property
    def boards(self) -> dict[str, Board]:
        return {q.id: q.board for q in self.questions if q.board is not None}

    @cached_property
    def _pupils(self) -> list[Pupil]:
        return pupils_of(self.hand_ins, self.settled.decisions)

    @cached_property
    def refused(self) -> list[HandIn]:
        return [file for pupil in self._pupils for file in pupil.refused]

    @cached_property
    def set_aside(self) -> list[HandIn]:
        return [file for file in self.hand_ins if is_set_aside(file, self.settled.decisions)]

    @cached_property
    def cases(self) -> list[Case]:
        """Every doubt, settled or not."""
        pupils = [pupil for pupil in self._pupils if pupil.files]
        return cases_of(pupils, self.questions, self.settled.decisions, self.policy)

    @property
    def open_cases(self) -> list[Case]:
        return [case for case in self.cases if case.ruling is None]

    @cached_property
    def rows(self) -> list[MarkedPupil]:
        cases = defaultdict(list)
        for case in self.cases:
            for pupil in case.pupils:
                cases[pupil].append(case)
        pupils = [pupil for pupil in self._pupils if pupil.files]
        names = Counter(name_key(pupil.name) for pupil in pupils)
        return [self._row(p, cases[p], has_namesake=names[name_key(p.name)] > 1) for p in pupils]

    def _row(self, pupil: Pupil, cases: Sequence[Case], has_namesake: bool) -> MarkedPupil:
        on_absent = (case.ruling for case in cases if isinstance(case.doubt, AbsentQuestions))
        marker = Marker(
            pupil.files,
            {case.doubt.key: case.ruling for case in cases},
            next(on_absent, None),
            self.settled.marks,
            OldMarks(pupil.files, self.settled),
            self.by_last,
        )
        outcomes = {question.id: marker.outcome(question) for question in self.questions}
        counted = [q for q in self.questions if outcomes[q.id].points is not None]
        points = round(sum(outcomes[question.id].points or 0 for question in counted), 6)
        total = sum(question.note.worth for question in counted)
        label = pupil.name
        if has_namesake:
            label += f" ({pupil.named_by.participant or pupil.named_by.file})"
        return MarkedPupil(pupil, label, outcomes, points, total, cases)

    @property
    def graded(self) -> list[Graded]:
        """For a worksheet or a column. A pupil whose only file was refused did hand in."""
        graded = [row.graded for row in self.rows]
        for pupil in self._pupils:
            concerned = [file for file in pupil.refused if file.moodle or file.is_damaged]
            if concerned and not pupil.files:
                why = Message("their file was refused. {why}", why=concerned[-1].error)
                graded.append(_graded(pupil, None, why))
        return graded

    def mark(self, row: MarkedPupil) -> float | None:
        return mark_of(row.points / row.total, self.out_of) if row.total else None

    def mark_text(self, row: MarkedPupil) -> str:
        """A star says that it is provisional."""
        mark = self.mark(row)
        text = "–" if mark is None else number_text(mark)
        return f"{text}*" if row.is_provisional else text

    def answers_to(self, task: str) -> Iterator[tuple[MarkedPupil, Outcome]]:
        for row in self.rows:
            outcome = row.outcomes[task]
            if outcome.counted.judged.value is not None:
                yield row, outcome

    @property
    def remarks(self) -> list[str]:
        """What the teacher should know about who is who."""
        files = (file for pupil in self._pupils for file in pupil.files)
        typed = [row.pupil for row in self.rows if not row.pupil.named_by.moodle]
        counts = Counter(name_key(pupil.name) for pupil in typed)
        twice = {name_key(p.name): p.name for p in typed if counts[name_key(p.name)] > 1}
        namesakes = [
            tr("“{name}” has several rows: join them if they are one pupil's.", name=name)
            for name in twice.values()
        ]
        return shared_work_remarks(files) + namesakes


def collect(name: str, lesson: Lesson, paths: Iterable[str], progress: Progress = None) -> Results:
    """Read and judge a class's files. This is all the slow work."""
    if lesson.copy == TEST:
        raise JeuvieError("A test copy holds no answers: use the teacher's own lesson.")
    if not lesson.tasks:
        raise JeuvieError("This lesson asks no question, so there are no answers to read.")
    files_read = (0, 1)  # And how many there are.

    def count_files(done: int, total: int) -> None:
        nonlocal files_read
        files_read = done, total
        report()

    def report(*_: int) -> None:
        if progress:
            progress(*files_read)

    questions = questions_of(lesson, report, trusted=True)
    reader = HandInReader(questions, report)
    hand_ins: list[HandIn] = []
    for file in files_in(paths, MAX_FILE_BYTES, count_files):
        hand_ins += reader.read(file)
    return Results(name, lesson, questions, hand_ins)
