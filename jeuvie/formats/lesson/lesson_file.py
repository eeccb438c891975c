"""A lesson as JSON: the `.jeuvie` file, and what the store keeps. See docs/formats.md."""

from __future__ import annotations

import json
import re
import zlib
from pathlib import Path
from typing import Iterable, NamedTuple

from jeuvie.errors import JeuvieError
from jeuvie.files import MAX_FILE_BYTES, check_extension, write_text
from jeuvie.formats.json_fields import Json, field, items, number, require
from jeuvie.formats.lesson import board_json, note_json
from jeuvie.formats.lesson.typed_json import read_fields, rect, write_fields
from jeuvie.formats.lesson.upgrade import upgrade
from jeuvie.model.lesson.chapter import (
    MAX_CHAPTERS,
    MAX_MINUTES,
    MAX_TITLE_LENGTH,
    PRACTICE,
    TEST,
    About,
    Chapter,
    Lesson,
    Overlay,
    Pace,
    Staging,
)
from jeuvie.model.lesson.note import Note
from jeuvie.model.lesson.run import Run
from jeuvie.model.lesson.work import Work
from jeuvie.model.life.boards.board import MAX_GENERATIONS, Board
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.text import well_formed

FORMAT = "jeuvie-lesson"
VERSION = 4
MAX_BOARDS = 20_000
MAX_BOARD_BYTES = 512 << 20
_SPARE_BYTES = 1 << 20  # For titles, and for the rest of a stroke whose first cell was let in.
_SURELY_WRITTEN = 20 << 20  # Under this, no macrocell has too many nodes either.


def matches(text: str) -> bool:
    """Whether a text is meant as a lesson file, even a damaged one."""
    if re.search(rf'"format":\s*"{FORMAT}"', text[:500]):  # Even with something pasted above it.
        return True
    return bool(re.match(r"\s*\{(?!\s*\()", text))  # {(0, 1), …} is a Python set of cells.


class Budget:
    """The limits on a lesson's boards. Writing obeys them too, so what is saved opens again."""

    def __init__(self, progress: Progress = None, expected: int = 0) -> None:
        self.boards = 0
        self.weight = 0
        self._progress = progress
        self._expected = expected

    def admit(self, values: Iterable[object]) -> None:
        """Count the boards among these values, and refuse the one that passes a limit."""
        for board in (value for value in values if isinstance(value, Board)):
            self.boards += 1
            self.weight += board.weight
            if self.boards > MAX_BOARDS or self.weight > MAX_BOARD_BYTES:
                raise too_large()
            if self._progress:
                self._progress(self.boards, self._expected)


def too_large() -> JeuvieError:
    return JeuvieError(
        "The lesson is too large: the limits are {boards:,} edited boards and {size} MB. "
        "Trim it or split it.",
        boards=MAX_BOARDS,
        size=MAX_FILE_BYTES >> 20,
    )


def _checked_boards(lesson: Lesson) -> list[Board]:
    boards = [board for chapter in lesson.chapters for board in chapter.run.boards.values()]
    Budget().admit(boards)
    return boards


def write(name: str, lesson: Lesson, work: Work | None = None) -> str:
    _checked_boards(lesson)
    content: Json = {"format": FORMAT, "version": VERSION, "name": name}
    if lesson.copy:
        content["copy"] = lesson.copy
    if lesson.about != About():
        content["about"] = write_fields(lesson.about)
    if work:
        content.update(pupil=work.pupil, work=work.id, saved_at=work.saved_at)
        content["answers"] = [note_json.write_answer(*answer) for answer in work.answers.items()]
    content["chapters"] = list(map(_chapter_json, lesson.chapters))
    text = well_formed(json.dumps(content, ensure_ascii=False, indent=1)) + "\n"
    if len(text.encode()) > MAX_FILE_BYTES:
        raise too_large()
    return text


def save(path: Path, name: str, lesson: Lesson, work: Work | None = None) -> None:
    check_extension(path, ".jeuvie", ".json")
    write_text(path, write(name, lesson, work))


class SizeCheck:
    """Whether a lesson could be written, quickly enough to ask at each edit."""

    def __init__(self) -> None:
        self._sizes: dict[int, tuple[Board, int]] = {}  # By identity: hashing a board is slow.

    def check(self, lesson: Lesson) -> None:
        boards = _checked_boards(lesson)
        notes = lesson.notes.values()
        room = MAX_FILE_BYTES - _SPARE_BYTES - sum(map(_most_bytes, notes))
        if len(notes) > MAX_BOARDS:
            raise too_large()
        surely_fits = sum(map(board_json.most_bytes, boards)) <= min(room, _SURELY_WRITTEN)
        if not surely_fits and self._exact_bytes(boards) > room:
            raise too_large()

    def _exact_bytes(self, boards: list[Board]) -> int:
        """Measure only the boards that are new since the last time, and forget those gone."""
        known = self._sizes
        self._sizes = {}
        for board in boards:
            self._sizes[id(board)] = known.get(id(board)) or (board, board_json.exact_bytes(board))
        return sum(self._sizes[id(board)][1] for board in boards)


def _most_bytes(note: Note) -> int:
    """More than a note can take in a file, where an escaped letter takes six bytes."""
    marks = sum(500 + 80 * len(mark.cells) for mark in note.marks)
    letters = sum(map(len, (note.text, note.hint, note.explanation, note.teacher)))
    task = 15_000 if note.task else 0
    return 400 + 6 * letters + marks + task


def _chapter_json(chapter: Chapter) -> Json:
    run = chapter.run
    staging = chapter.staging
    return {
        "title": chapter.title,
        **({"minutes": chapter.minutes} if chapter.minutes else {}),
        "first_generation": run.first_generation,
        "length": run.length,
        "view": staging.view,
        "speed": staging.speed,
        "overlays": sorted(overlay.value for overlay in staging.overlays),
        **({} if staging.pace is Pace.GENERATION else {"pace": staging.pace.value}),
        "boards": [{"frame": at, **board_json.write(run.boards[at])} for at in run.stored_frames],
        "notes": [
            {"frame": at, **note_json.write_note(note)} for at, _, note in run.placed_notes()
        ],
    }


class LessonFile(NamedTuple):
    """What a `.jeuvie` file holds."""

    name: str
    lesson: Lesson
    work: Work | None = None  # In a file that a pupil handed in.


def read(text: str, progress: Progress = None) -> LessonFile:
    """Read a lesson file. All of it is checked before anything is returned."""
    content = parse(text)
    lesson = lesson_in(content, Budget(progress, text.count('"frame"')))
    return LessonFile(field(content, "name", str, ""), lesson, work_in(content))


def lesson_in(content: Json, budget: Budget | None = None) -> Lesson:
    """The lesson of a parsed file."""
    budget = budget or Budget()
    copy = field(content, "copy", str, "")
    require("copy", copy in ("", PRACTICE, TEST))
    chapters = []
    for place, chapter in enumerate(items(content, "chapters", dict)[: MAX_CHAPTERS + 1], 1):
        try:
            chapters.append(_chapter(chapter, copy == TEST, budget))
        except JeuvieError as error:
            raise JeuvieError(
                "Chapter {number}: {problem}", number=place, problem=error.message
            ) from None
    about = About(**read_fields(About, field(content, "about", dict, {})))
    lesson = Lesson(tuple(chapters), about, copy)
    questions = [note for note in lesson.notes.values() if note.task is not None]
    require("id", len(lesson.tasks) == len(questions))  # No two of them share an id.
    return lesson


def parse(text: str) -> Json:
    """The JSON with today's keys. Little is checked yet."""
    if text.count("{") + text.count("[") > 50 * MAX_BOARDS:
        raise too_large()
    try:
        content = json.loads(text.rstrip("\x1a\0"))
    except (ValueError, RecursionError) as error:
        raise JeuvieError(
            "The lesson is damaged or incomplete, near line {number}.",
            number=getattr(error, "lineno", 1),
        ) from None
    if not isinstance(content, dict) or content.get("format") != FORMAT:
        raise JeuvieError("This is not a jeuvie lesson.")
    if number(content, "version", 1, MAX_GENERATIONS) > VERSION:
        raise JeuvieError("This lesson comes from a newer jeuvie. Update jeuvie to open it.")
    if content["version"] < VERSION:
        upgrade(content)
    return content


def work_in(content: Json) -> Work | None:
    """The pupil's work in a parsed file, if it is a hand-in."""
    if "pupil" not in content and "answers" not in content:
        return None
    budget = Budget()
    answers = {}
    for task, answer in map(note_json.read_answer, items(content, "answers", dict)):
        answers[task] = answer
        budget.admit((answer.value, answer.first))

    def short(key: str) -> str:
        return field(content, key, str, "")[:MAX_TITLE_LENGTH]

    return Work(short("pupil"), answers, short("work"), short("saved_at"))


def work_id(work: Work) -> str:
    """What tells one pupil's work from another's. An older hand-in gets it from its answers."""
    if work.id:
        return work.id
    answers = [note_json.write_answer(*answer) for answer in work.answers.items()]
    return f"{zlib.crc32(json.dumps([work.pupil, answers]).encode()):08x}"


def work_id_in(text: str) -> str | None:
    """The id of the work in a file. None if it is no hand-in, and empty if it cannot be read."""
    try:
        work = work_in(parse(text))
    except JeuvieError:
        return "" if re.search(r'"(pupil|answers)":', text) else None
    return None if work is None else work_id(work)


def _by_frame(source: Json, key: str, length: int) -> list[tuple[int, Json]]:
    entries = items(source, key, dict)
    if len(entries) > MAX_BOARDS:
        raise too_large()
    return [(number(entry, "frame", 0, length), entry) for entry in entries]


def _chapter(source: Json, is_test: bool, budget: Budget) -> Chapter:
    length = number(source, "length", 0, 2 * MAX_GENERATIONS)
    boards: dict[int, Board] = {}
    for at, entry in _by_frame(source, "boards", length):
        require("frame", at not in boards)
        boards[at] = board_json.read(entry)
        budget.admit([boards[at]])
    require("boards", 0 in boards)
    notes: dict[int, list[Note]] = {}
    for at, entry in _by_frame(source, "notes", length):
        note = note_json.read_note(entry)
        notes.setdefault(at, []).append(note)
        if note.task and not is_test:
            note.task.check()
        budget.admit(vars(note.task).values() if note.task else ())
    first = number(source, "first_generation", 0, 2 * MAX_GENERATIONS, 0)
    run = Run(boards, length, {at: tuple(row) for at, row in notes.items()}, first)
    minutes = None if source.get("minutes") is None else number(source, "minutes", 1, MAX_MINUTES)
    return Chapter(run, field(source, "title", str, ""), _staging(source), minutes)


def _staging(source: Json) -> Staging:
    speed = source.get("speed", Staging().speed)
    overlays = items(source, "overlays", str)
    require("speed", type(speed) in (int, float) and (speed == 0 or 1e-9 <= speed <= 1e6))
    require("overlays", all(name in list(Overlay) for name in overlays))
    pace = field(source, "pace", str, Pace.GENERATION.value)
    require("pace", pace in list(Pace))
    view = None if source.get("view") is None else rect(source, "view")
    return Staging(view, speed, frozenset(map(Overlay, overlays)), Pace(pace))
