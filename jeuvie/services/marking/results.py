"""A class's results: each pupil's mark, and what the class made of each question."""

from __future__ import annotations

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import cached_property
from typing import Iterable, Iterator, Mapping, NamedTuple, Sequence

from jeuvie.errors import JeuvieError, excerpt
from jeuvie.files import MAX_FILE_BYTES
from jeuvie.i18n import LANGUAGES, number_text, tr
from jeuvie.model.lesson.chapter import TEST, Lesson
from jeuvie.model.lesson.copies import COPY_NAMES
from jeuvie.model.lesson.verdict import RIGHT, WRONG
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.model.life.patch import Cell, Patch
from jeuvie.services.class_files import files_in
from jeuvie.services.marking.grades import Graded, mark_of
from jeuvie.services.marking.outcomes import (
    MISSING,
    Judge,
    Judged,
    Outcome,
    Standing,
    outcome_of,
    points_text,
)
from jeuvie.services.marking.submissions import Reader, Submission, by_pupil
from jeuvie.store.marks import Given
from jeuvie.text import dictionary_order, name_key

_LARGEST_IN_GALLERY = 200


class Row(NamedTuple):
    """One pupil."""

    files: Sequence[Submission]
    outcomes: Mapping[str, Outcome]
    points: float
    total: float  # Without what waits for the teacher.
    label: str  # Their name, and their file's if another pupil has the same.

    @property
    def latest(self) -> Submission:
        return self.files[-1]

    @property
    def waiting(self) -> int:
        return sum(outcome.standing is Standing.WAITING for outcome in self.outcomes.values())

    @property
    def copies(self) -> str:
        """Which kind each file was."""
        kinds = dict.fromkeys(file.copy for file in self.files)
        return ", ".join(str(COPY_NAMES.get(kind) or tr("whole lesson")) for kind in kinds)

    @property
    def graded(self) -> Graded:
        share = self.points / self.total if self.total and not self.waiting else None
        return Graded(self.latest.pupil, self.latest.participant, share)


@dataclass(frozen=True)
class Results:
    name: str
    lesson: Lesson
    boards: Mapping[str, Board] = field(default_factory=dict)
    pupils: Sequence[tuple[Sequence[Submission], Mapping[str, Judged]]] = ()
    refused: Sequence[Submission] = ()
    marks: Mapping[str, Given] = field(default_factory=dict)
    by_last: bool = False
    out_of: float = 20

    @cached_property
    def rows(self) -> list[Row]:
        rows, names = [], Counter(name_key(files[-1].pupil) for files, _ in self.pupils)
        notes = {name: self.lesson.asked(name)[0] for name in self.lesson.tasks}
        for files, judged in self.pupils:
            last = files[-1]
            who = last.moodle or f"{name_key(last.pupil)} {last.work.id}"
            outcomes = {
                name: outcome_of(judged.get(name, Judged()), note, who, self.marks, self.by_last)
                for name, note in notes.items()
            }
            points = {name: o.points for name, o in outcomes.items() if o.points is not None}
            total = sum(notes[name].worth for name in points)
            twin = f" ({last.participant or last.file})" if names[name_key(last.pupil)] > 1 else ""
            rows.append(
                Row(files, outcomes, round(sum(points.values()), 6), total, last.pupil + twin)
            )
        return rows

    def mark(self, row: Row) -> float | None:
        return mark_of(row.points / row.total, self.out_of) if row.total else None

    def mark_text(self, row: Row) -> str:
        """A star says that answers still wait, outside the total."""
        mark = self.mark(row)
        return ("–" if mark is None else number_text(mark)) + ("*" if row.waiting else "")

    def cells(self, row: Row) -> list[str]:
        """As the window and the terminal show a pupil: mark, points, each task, kind of copy."""
        points = f"{points_text(row.points)}/{number_text(row.total)}"
        return [self.mark_text(row), points, *(o.sign for o in row.outcomes.values()), row.copies]

    def answers_to(self, task: str) -> Iterator[tuple[Row, Outcome]]:
        outcomes = ((row, row.outcomes[task]) for row in self.rows)
        return ((row, outcome) for row, outcome in outcomes if outcome.counted is not None)

    def summary(self, task: str) -> str:
        """The share who got it at once, and the commonest wrong answer."""
        asked, judged = self.lesson.asked(task)[1], [row.outcomes[task].judged for row in self.rows]
        judged = [each for each in judged if each.asked]
        if not any(each.first.status in (RIGHT, WRONG) for each in judged):
            count = sum(each.last.status != MISSING for each in judged)
            return tr("{n:,} {n:answer|answers}.", n=count)
        at_once = sum(j.first.status == RIGHT and not j.answer.revealed for j in judged)
        said = tr("{n}% got it at once.", n=round(100 * at_once / len(judged)))
        wrong = Counter(
            asked.value_text(each.answer.first) or each.first.reason
            for each in judged
            if each.first.status == WRONG and each.answer.first is not None
        )
        for text, count in wrong.most_common(1):
            said += " " + tr(
                "Commonest wrong answer ({n:,} {n:pupil|pupils}): {text}",
                n=count,
                text=excerpt(text, 90),
            )
        return said

    def mistakes(self, task: str) -> Counter[Cell]:
        """How many pupils got each cell wrong."""
        parts = (part for _, o in self.answers_to(task) for part in o.verdict.mistakes or ())
        return Counter(cell for part in parts for cell in part.cells())

    def patterns(self, task: str) -> list[tuple[Patch, list[str]]]:
        """The different right ones, whichever way up, with who found each: the commonest first."""
        found = defaultdict(list)
        for row, outcome in self.answers_to(task):
            board = outcome.counted
            if isinstance(board, Board) and board.box and outcome.verdict.status == RIGHT:
                if max(board.box[2:]) <= _LARGEST_IN_GALLERY:
                    found[board.patch(board.box).canonical()].append(row.label)
        return sorted(found.items(), key=lambda item: -len(item[1]))

    def as_json(self) -> Iterator[dict[str, object]]:
        for row in self.rows:
            judged = {task: outcome.judged for task, outcome in row.outcomes.items()}
            yield {
                "pupil": row.latest.pupil,
                "file": row.latest.file,
                "participant": row.latest.participant,
                "copy": row.latest.copy or None,
                "tasks": {task: each.last.status for task, each in judged.items()},
                "first": {task: each.first.status for task, each in judged.items()},
                "points": row.points,
                "total": row.total,
                "mark": self.mark(row),
            }
        for file in self.refused:
            yield {
                "pupil": file.pupil,
                "file": file.file,
                "error": file.error and file.error.render("en"),
            }

    def table(self) -> Iterator[list[object]]:
        """For a spreadsheet."""
        kinds = tr("verdict"), tr("points"), tr("tries"), tr("answer"), tr("comment")
        titles = [f"{n}. {kind}" for n in range(1, len(self.lesson.tasks) + 1) for kind in kinds]
        marked = tr("Mark out of {n}", n=number_text(self.out_of))
        firsts = [tr("Pupil"), marked, tr("Points"), tr("Total"), tr("To be marked")]
        yield [*firsts, *titles, tr("Copy handed out"), tr("File"), tr("Problem")]
        for row in self.rows:
            line: list[object] = [row.label, self.mark(row), row.points, row.total, row.waiting]
            for task, outcome in row.outcomes.items():
                value, tries = outcome.counted, outcome.judged.answer.tries
                is_number = isinstance(value, (int, float))
                said = value if is_number else self.lesson.asked(task)[1].value_text(value)
                line += [str(outcome.standing.label), outcome.points, tries, said, outcome.comment]
            yield [*line, row.copies, " ; ".join(file.file for file in row.files), ""]
        for file in self.refused:
            yield [file.pupil, *[""] * (len(titles) + len(firsts)), file.file, str(file.error)]


def legend() -> str:
    return "   ".join(f"{standing.sign}\N{NO-BREAK SPACE}{standing.label}" for standing in Standing)


def waiting_text(rows: Iterable[Row]) -> str:
    """What the star after their marks means; empty if none has it."""
    waiting = sum(row.waiting for row in rows)
    said = tr(
        "* Provisional mark: {n:,} {n:answer is|answers are} still to be marked, "
        "and left out of the total until then.",
        n=waiting,
    )
    return said if waiting else ""


def collect(name: str, lesson: Lesson, paths: Iterable[str], progress: Progress = None) -> Results:
    if lesson.copy == TEST:
        raise JeuvieError("A test copy holds no answers: use the teacher's own lesson.")
    if not lesson.tasks:
        raise JeuvieError("This lesson asks no question, so there are no answers to read.")
    files = list(files_in(paths, MAX_FILE_BYTES, progress))
    done = 0
    report = (lambda *_: progress(done, 2 * len(files))) if progress else None
    reader, submissions = Reader(name, _in_every_language(lesson), report), []
    for file in files:
        submissions.append(reader.read(file))
        done += 1
    judge, pupils = Judge(reader.questions[0], report), []
    for own in by_pupil(each for each in submissions if not each.error):
        replies = {t: [each.replies[t] for each in own if t in each.replies] for t in lesson.tasks}
        pupils.append((own, {t: judge.judged(t, given) for t, given in replies.items() if given}))
        done += len(own)
    pupils.sort(key=lambda pupil: dictionary_order(pupil[0][-1].pupil))
    boards = {q.id: q.board for q in reader.questions[0] if q.board is not None}
    return Results(name, lesson, boards, pupils, [each for each in submissions if each.error])


def _in_every_language(lesson: Lesson) -> list[Lesson]:
    """A built-in lesson may have been answered in the other one."""
    from jeuvie.content.lessons import LESSONS

    task = next(iter(lesson.tasks))
    for built_in in LESSONS:
        if task in built_in.lesson.tasks:
            versions = [built_in.in_language(code) for code in LANGUAGES]
            return [lesson, *versions] if lesson in versions else [lesson]
    return [lesson]
