"""The second pass over a file: from its outline to a lesson, or to all its mistakes."""

from __future__ import annotations

from dataclasses import replace
from typing import Any, NamedTuple

from jeuvie.errors import JeuvieError, excerpt
from jeuvie.formats.lesson.lesson_file import MAX_BOARDS, Budget, LessonFile, too_large
from jeuvie.formats.lesson.text import boards
from jeuvie.formats.lesson.text.boards import FindClassic
from jeuvie.formats.lesson.text.outline import Entry, Outline, Part, Section, missing_header
from jeuvie.formats.lesson.text.problems import Problems
from jeuvie.formats.lesson.text.prose import read_text
from jeuvie.formats.lesson.text.recognising import VERSION
from jeuvie.formats.lesson.text.unsaid import Unsaid
from jeuvie.formats.lesson.text.values import FORMS, HEADER_FORMS, check_length
from jeuvie.formats.lesson.text.words import CHAPTER_KEYS, HEADER_KEYS, KEYS
from jeuvie.formats.lines import Reading, at_line, line_and_problem
from jeuvie.i18n import Message
from jeuvie.model.lesson.chapter import (
    MAX_CHAPTERS,
    MAX_TITLE_LENGTH,
    TEST,
    About,
    Chapter,
    Lesson,
    Staging,
)
from jeuvie.model.lesson.fields import MAX_LINE_LENGTH, MAX_TEXT_LENGTH, fields_of
from jeuvie.model.lesson.markup import fence_in
from jeuvie.model.lesson.note import Mark, Note, Role
from jeuvie.model.lesson.run import Run
from jeuvie.model.lesson.tasks.build import Build
from jeuvie.model.lesson.tasks.choose import Choose
from jeuvie.model.lesson.tasks.give_number import GiveNumber
from jeuvie.model.lesson.tasks.predict import Predict
from jeuvie.model.lesson.tasks.select import Select
from jeuvie.model.lesson.tasks.task import BoardTask, Task
from jeuvie.model.lesson.tasks.write import Write
from jeuvie.model.life.boards.board import Board
from jeuvie.model.life.boards.surface import new_board

_KINDS = ("number", "predict", "build", "select")
_OF_A_NOTE = (*(name for name, _, _ in fields_of(Note)), "experiment", "exercise")
_OF_A_QUESTION = ("review", "id")
_OF_A_BUILD = tuple(name for name, _, _ in fields_of(Build))
_MOST_MARKED_CELLS = 1_000_000  # No lesson file holds more, and one short line makes 2,500.
_ROLES = {role.value: role for role in Role}


def read(text: str, find: FindClassic, reading: Reading | None = None) -> LessonFile:
    """`find` gives a classic pattern by its name. The lesson's name is empty if it has none."""
    return _Reader(text, find, reading or Reading()).lesson_file()


class _Settings:
    """Those of one section, understood. Each is taken once, so what is left has no place there."""

    def __init__(self) -> None:
        self.values: dict[str, Any] = {}
        self.entries: dict[str, Entry] = {}
        self.marks: list[Mark] = []
        self.are_whole = True  # If one was wrong, what depends on it is not blamed too.

    def take(self, *names: str) -> dict[str, Any]:
        return {name: self.values.pop(name) for name in names if name in self.values}


class _Timeline:
    """The frames of a chapter, as its sections go by."""

    def __init__(self, first_generation: int) -> None:
        self.first_generation = first_generation
        self.generation = first_generation
        self.frame = 0
        self.boards: dict[int, Board] = {}
        self.notes: dict[int, list[Note]] = {}

    def go_to(self, generation: int) -> None:
        if generation < self.generation:
            raise JeuvieError(
                "The chapter is already at generation {n:,}, and cannot go back. "
                "Start another chapter.",
                n=self.generation,
            )
        self.frame += generation - self.generation
        self.generation = generation

    def draw(self, board: Board) -> None:
        """The first board is the chapter's own, wherever it stands. The others are edits."""
        if self.boards:
            self.frame += 1
            self.boards[self.frame] = board
        else:
            self.boards[0] = board

    def run(self, hidden_board: Board) -> Run:
        notes = {frame: tuple(row) for frame, row in self.notes.items()}
        return Run(self.boards or {0: hidden_board}, self.frame, notes, self.first_generation)


class _Surroundings(NamedTuple):
    """What a note needs to know of its chapter."""

    title: str
    has_a_board: bool


class _Reader:
    def __init__(self, text: str, find: FindClassic, reading: Reading) -> None:
        self._problems = Problems()
        self._outline = Outline(text, self._problems)
        self._find = find
        self._reading = reading
        self._budget = Budget(reading.progress, text.count("```") // 2)
        self._unsaid = Unsaid(self._outline.name.text)
        self._ids: dict[str, int] = {}  # With the line of each.
        self._marked_cells = 0
        self._is_a_test = False

    def lesson_file(self) -> LessonFile:
        header = self._header()
        copy = header.pop("copy", "")
        self._is_a_test = copy == TEST
        parts = self._outline.parts
        if len(parts) > MAX_CHAPTERS:
            problem = Message("A lesson has 1 to {most} chapters.", most=MAX_CHAPTERS)
            raise at_line(parts[MAX_CHAPTERS].line, problem)
        if sum(len(part.sections) for part in parts) > 2 * MAX_BOARDS + MAX_CHAPTERS:
            raise too_large()
        line, name = self._outline.name
        with self._problems.at(line):
            check_length(name, MAX_TITLE_LENGTH)
        chapters = []
        for part in parts:
            with self._problems.at(part.line):
                chapters.append(self._chapter(part))
                self._unsaid.pass_chapter(chapters[-1])
        self._problems.raise_any()
        if not chapters:
            raise JeuvieError("This lesson is empty. Start a chapter with a line “## Its title”.")
        lesson = Lesson(tuple(chapters), About(**header), copy)
        if len(lesson.notes) > MAX_BOARDS:
            raise too_large()
        return LessonFile(name, lesson)

    def _header(self) -> dict[str, Any]:
        values: dict[str, Any] = {}
        for entry in self._outline.header:
            with self._problems.at(entry.line):
                name = HEADER_KEYS.name_of(entry.key)
                if name in values:
                    raise _given_twice(entry)
                code = HEADER_KEYS.language_of(entry.key)
                values[name] = HEADER_FORMS[name].read(_without_yaml(entry.lines), code)
        if not any(HEADER_KEYS.find(entry.key) == "jeuvie" for entry in self._outline.header):
            raise missing_header()
        if values.pop("jeuvie", VERSION) > VERSION:
            raise JeuvieError("This lesson comes from a newer jeuvie. Update jeuvie to open it.")
        return values

    def _settings(self, section: Section) -> _Settings:
        settings = _Settings()
        known_problems = len(self._problems)
        for entry in section.settings:
            with self._problems.at(entry.line):
                name = KEYS.name_of(entry.key)
                if name in settings.entries:
                    raise _given_twice(entry)
                value = self._value(name, entry)
                if isinstance(value, Mark):
                    settings.marks.append(value)
                    self._marked_cells += len(value.cells)
                else:
                    settings.values[name] = value
                    settings.entries[name] = entry
            if self._marked_cells > _MOST_MARKED_CELLS:
                self._stop_at(entry.line, too_large())
        settings.are_whole = len(self._problems) == known_problems
        return settings

    def _value(self, name: str, entry: Entry) -> object:
        if name in FORMS:
            return FORMS[name].read(entry.lines, KEYS.language_of(entry.key))
        lines = entry.lines
        first = next((index for index, line in enumerate(lines) if line), 0)
        if fence_in(lines[first]):
            first += 1
        cells = [line for line in lines[first:] if not fence_in(line)]
        return self._board(entry.line + first, cells)

    def _board(self, first_line: int, lines: list[str]) -> Board:
        """If it is wrong, an empty one stands for it while the other mistakes are sought."""
        remarks: list[Message] = []
        try:
            board = boards.read(lines, self._find, remarks)
        except JeuvieError as error:
            line, problem = line_and_problem(error)
            self._problems.add(first_line + line - 1, problem)
            return new_board()
        self._reading.remarks += [at_line(first_line, remark).message for remark in remarks]
        try:
            self._budget.admit([board])
        except JeuvieError as error:
            self._stop_at(first_line, error)
        return board

    def _stop_at(self, line: int, error: JeuvieError) -> None:
        self._problems.add(line, error.message)
        self._problems.raise_any()

    def _chapter(self, part: Part) -> Chapter:
        every = [self._settings(section) for section in part.sections]
        opening = every[0]
        staging = Staging(**opening.take(*Staging._fields))
        own = opening.take("minutes", "first_generation", "length")
        if not part.sections[0].has_words and len(every) > 1:
            _pass_on_teachers_words(opening, every[1])
        timeline = _Timeline(own.get("first_generation", 0))
        around = _Surroundings(part.title, any(section.board for section in part.sections))
        for section, settings in zip(part.sections, every):
            self._place(section, settings, timeline, around)
        if "length" in own:
            with self._problems.at(opening.entries["length"].line):
                timeline.go_to(timeline.first_generation + own["length"])
        run = timeline.run(self._unsaid.hidden_board)
        return Chapter(run, part.title, staging, own.get("minutes"))

    def _place(
        self, section: Section, settings: _Settings, timeline: _Timeline, around: _Surroundings
    ) -> None:
        """First its generation, then its board, then its note."""
        if "generation" in settings.values:
            with self._problems.at(settings.entries["generation"].line):
                timeline.go_to(settings.values.pop("generation"))
        if section.board:
            timeline.draw(self._board(section.board.line + 1, section.board.more))
        is_a_note = section.has_words or section.kind not in ("", "edit")
        if is_a_note or settings.marks or settings.values.keys() & _KINDS:
            known_problems = len(self._problems)
            with self._problems.at(section.line):
                note = self._note(section, settings, around)
                timeline.notes.setdefault(timeline.frame, []).append(note)
            if len(self._problems) > known_problems:
                return
        for name in settings.values:
            if settings.are_whole or name in CHAPTER_KEYS:
                self._problems.add(settings.entries[name].line, _misplaced(name, settings))

    def _note(self, section: Section, settings: _Settings, around: _Surroundings) -> Note:
        task = _task(section, settings)
        given = {"board": around.has_a_board, **settings.take(*_OF_A_NOTE)}
        if task:
            given.update(settings.take(*_OF_A_QUESTION))
        role = _ROLES.get(section.kind)
        note = Note(read_text(section.text), task, tuple(settings.marks), role=role, **given)
        if task is None:
            return note
        usual_id = self._unsaid.next_id(around.title)
        note = note if note.id else replace(note, id=usual_id)
        first_use = self._ids.setdefault(note.id, section.line)
        if first_use != section.line:
            raise JeuvieError(
                "The id “{id}” is already that of the question at line {number}.",
                id=excerpt(note.id),
                number=first_use,
            )
        if isinstance(task, BoardTask) and not around.has_a_board:
            raise JeuvieError("This question is answered on a board, and its chapter has none.")
        if not self._is_a_test:
            task.check()
        return note


def _task(section: Section, settings: _Settings) -> Task | None:
    kinds = settings.take(*_KINDS)
    if len(kinds) > 1 or (kinds and section.options):
        raise JeuvieError(
            "This note asks two questions. Start the second with a line “### Question”."
        )
    if section.options:
        return _choice(section.options, settings)
    if "number" in kinds:
        right, tolerance = kinds["number"]
        return GiveNumber(right, settings.values.pop("tolerance", tolerance))
    if "predict" in kinds:
        return Predict(kinds["predict"])
    if "build" in kinds:
        return Build(kinds["build"], **settings.take(*_OF_A_BUILD))
    if "select" in kinds:
        return Select()
    return Write() if section.kind == "question" else None


def _choice(entries: list[Entry], settings: _Settings) -> Choose:
    options = tuple(check_length(read_text(each.lines), MAX_LINE_LENGTH) for each in entries)
    right = frozenset(index for index, each in enumerate(entries) if each.key)
    return Choose(options, right, **settings.take("several"))


def _pass_on_teachers_words(chapter: _Settings, first_note: _Settings) -> None:
    """A chapter has no words for the teacher of its own: its first note takes them."""
    if "teacher" in chapter.values:
        both = chapter.values.pop("teacher"), first_note.values.get("teacher", "")
        first_note.values["teacher"] = check_length("\n".join(both).strip(), MAX_TEXT_LENGTH)
        first_note.entries.setdefault("teacher", chapter.entries["teacher"])


def _without_yaml(lines: list[str]) -> list[str]:
    """The header is YAML to a forge, where a value may be quoted, or announced by a bar."""
    first, *more = lines
    if first in ("|", "|-", ">", ">-"):
        return more
    if len(first) > 1 and first[0] == first[-1] and first[0] in "\"'":
        return [first[1:-1], *more]
    return lines


def _given_twice(entry: Entry) -> JeuvieError:
    return JeuvieError("“{key}” is given twice. Is a heading missing above it?", key=entry.key)


def _misplaced(name: str, settings: _Settings) -> Message:
    key = settings.entries[name].key
    if name in CHAPTER_KEYS:
        return Message("“{key}” is a chapter's setting: put it under the “##” line.", key=key)
    if name in _OF_A_NOTE:
        return Message("“{key}” is a note's setting, and there is no note here.", key=key)
    return Message("“{key}” does not go with this kind of note.", key=key)
