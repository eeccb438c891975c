"""What a class answered. Every answer is judged again: nothing in a pupil's file is trusted."""

from __future__ import annotations

from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import Iterable, Iterator, Mapping

from jeuvie.errors import JeuvieError
from jeuvie.files import MAX_FILE_BYTES
from jeuvie.formats.decoding import decode
from jeuvie.formats.json_fields import Json
from jeuvie.formats.lesson import lesson_file
from jeuvie.i18n import Message, tr
from jeuvie.model.lesson.chapter import Lesson
from jeuvie.model.lesson.judge import ANSWERED, RIGHT, WRONG, Verdict
from jeuvie.model.lesson.task import Answer, Choose, Value
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.model.life.patch import Cell, Patch
from jeuvie.services.class_files import MOODLE, HandedFile, files_in
from jeuvie.services.marking.hand_in import judge_of
from jeuvie.text import dictionary_order, name_key

MISSING = "missing"
STATUS_MARKS = {RIGHT: "✓", WRONG: "✗", ANSWERED: "✎", MISSING: "–"}
STATUS_NAMES = {
    RIGHT: Message("right"),
    WRONG: Message("wrong"),
    ANSWERED: Message("to be read"),
    MISSING: Message("no answer"),
}
_LARGEST_IN_GALLERY = 200


@dataclass(frozen=True)
class Submission:
    """One file handed in."""

    pupil: str
    file: str
    answers: Mapping[str, Answer] = field(default_factory=dict)
    verdicts: Mapping[str, Verdict] = field(default_factory=dict)
    error: Message | None = None

    def status(self, task: str) -> str:
        return self.verdicts[task].status if task in self.verdicts else MISSING

    def mark(self, task: str) -> str:
        """With the number of tries, when there were several."""
        tries = self.answers[task].tries if task in self.answers else 0
        return STATUS_MARKS[self.status(task)] + (f" {tries}" if tries > 1 else "")

    @property
    def right(self) -> int:
        return sum(verdict.status == RIGHT for verdict in self.verdicts.values())


@dataclass(frozen=True)
class Results:
    name: str
    lesson: Lesson
    copies: list[Submission]

    def answers_to(self, task: str) -> Iterator[tuple[Submission, Value]]:
        return ((copy, copy.answers[task].value) for copy in self.copies if task in copy.answers)

    def value_text(self, task: str, value: Value) -> str:
        asked = self.lesson.notes[self.lesson.tasks[task]].task
        if isinstance(value, tuple) and isinstance(asked, Choose):
            return ", ".join(text for index, text in enumerate(asked.options) if index in value)
        return "" if isinstance(value, Board) else str(value)

    def mistakes(self, task: str) -> Counter[Cell]:
        """How many pupils got each cell wrong."""
        verdicts = [copy.verdicts[task] for copy, _ in self.answers_to(task)]
        parts = [part for v in verdicts for part in (v.missed, v.extra) if part is not None]
        return Counter(chain.from_iterable(part.cells() for part in parts))

    def patterns(self, task: str) -> list[tuple[Patch, list[str]]]:
        """The different right ones, whichever way up, with who found each: the commonest first."""
        found = defaultdict(list)
        for copy, board in self.answers_to(task):
            if isinstance(board, Board) and board.box and copy.status(task) == RIGHT:
                if max(board.box[2:]) <= _LARGEST_IN_GALLERY:
                    found[board.patch(board.box).canonical()].append(copy.pupil)
        return sorted(found.items(), key=lambda item: -len(item[1]))

    def as_json(self, copy: Submission) -> dict[str, object]:
        if copy.error:
            return {"pupil": copy.pupil, "file": copy.file, "error": copy.error.render("en")}
        tasks = {task: copy.status(task) for task in self.lesson.tasks}
        return {"pupil": copy.pupil, "file": copy.file, "tasks": tasks}

    def table(self) -> Iterator[list[object]]:
        """For a spreadsheet: each task's verdict, tries and answer."""
        kinds = tr("verdict"), tr("tries"), tr("answer")
        titles = [f"{n}. {kind}" for n in range(1, len(self.lesson.tasks) + 1) for kind in kinds]
        yield [tr("Pupil"), tr("Right answers"), *titles, tr("File"), tr("Problem")]
        for copy in self.copies:
            row: list[object] = [copy.pupil, "" if copy.error else copy.right]
            for task in self.lesson.tasks:
                value, tries = copy.answers.get(task, ("", ""))
                status = "" if copy.error else str(STATUS_NAMES[copy.status(task)])
                is_number = isinstance(value, (int, float))
                row += [status, tries, value if is_number else self.value_text(task, value)]
            yield [*row, copy.file, str(copy.error or "")]


def collect(name: str, lesson: Lesson, paths: Iterable[str], progress: Progress = None) -> Results:
    if not lesson.tasks:
        raise JeuvieError("This lesson asks no question, so there are no answers to read.")
    copies = [_copy(file, name, lesson) for file in files_in(paths, MAX_FILE_BYTES, progress)]
    done = 0
    verdict = judge_of(lesson, (lambda *_: progress(done, len(copies))) if progress else None)
    judged = []
    for copy in _one_each(copies):
        verdicts = {task: verdict(task, answer.value) for task, answer in copy.answers.items()}
        judged.append(replace(copy, verdicts=verdicts))
        done += 1
    judged.sort(key=lambda copy: (bool(copy.error), dictionary_order(copy.pupil)))
    return Results(name, lesson, judged)


def _copy(file: HandedFile, name: str, lesson: Lesson) -> Submission:
    named = next(filter(None, map(MOODLE.match, file.parts[1:])), None)
    pupil = named["pupil"] if named else file.label
    try:
        if file.problem:
            return Submission(pupil, file.label, error=file.problem)
        text = decode(file.data)
        if not lesson_file.matches(text):
            raise JeuvieError("This is not a jeuvie lesson.")
        content = lesson_file.parse(text)
        work = lesson_file.work_in(content)
        if work is None:
            raise JeuvieError("This is a lesson with no answers: it was not handed in.")
        pupil = " ".join(work.pupil.split()) or pupil
        theirs = _questions(content)
        if not _belongs(str(content.get("name", "")), {*theirs, *work.answers}, name, lesson):
            raise JeuvieError("These are answers to another lesson.")
    except JeuvieError as error:
        return Submission(pupil, file.label, error=error.message)
    answers = {_our_id(task, theirs, lesson): answer for task, answer in work.answers.items()}
    return Submission(pupil, file.label, {t: answers[t] for t in lesson.tasks if t in answers})


def _questions(content: Json) -> dict[str, str]:
    """The text of each task in the pupil's copy, by id, as far as it can be made out."""
    found = {}
    with suppress(TypeError, KeyError, AttributeError):
        for number, chapter in enumerate(content["chapters"], 1):
            for note in chapter.get("notes", ()):
                if note.get("task") or note.get("prediction"):
                    found[str(note.get("id") or f"{number}.{note['frame']}")] = str(
                        note.get("text")
                    )
    return found


def _belongs(their_name: str, their_ids: set[str], name: str, lesson: Lesson) -> bool:
    """An id made of a chapter and a frame proves little: those must all match."""
    chosen = {note.id for note in lesson.notes.values() if note.task and note.id}
    same_name = bool(name) and name_key(their_name) == name_key(name)
    return same_name or bool(their_ids & chosen) or their_ids == set(lesson.tasks)


def _our_id(task: str, theirs: dict[str, str], lesson: Lesson) -> str:
    """A prediction with no id of its own is known by its words, should it have been moved."""
    notes = {ours: lesson.notes[place] for ours, place in lesson.tasks.items()}
    same = [ours for ours, note in notes.items() if not note.id and note.text == theirs.get(task)]
    return same[0] if len(same) == 1 and not (task in notes and notes[task].id) else task


def _one_each(copies: list[Submission]) -> Iterator[Submission]:
    """Of two files from one pupil, the one that went further counts."""

    def progress(copy: Submission) -> tuple[int, int]:
        return len(copy.answers), sum(answer.tries for answer in copy.answers.values())

    counted: dict[str, Submission] = {}
    for copy in sorted(copies, key=progress, reverse=True):
        kept = copy if copy.error else counted.setdefault(name_key(copy.pupil), copy)
        twice = Message(
            "A second file under this name: “{file}” is the one counted.", file=kept.file
        )
        yield copy if kept is copy else Submission(copy.pupil, copy.file, error=twice)
