"""Any lesson as text, which reads back equal. What has its usual value is left out."""

from __future__ import annotations

import re
from typing import Any, Iterator

from jeuvie.errors import JeuvieError
from jeuvie.files import MAX_FILE_BYTES
from jeuvie.formats.lesson.text import boards
from jeuvie.formats.lesson.text.outline import MARGIN
from jeuvie.formats.lesson.text.prose import written_line, written_lines
from jeuvie.formats.lesson.text.recognising import VERSION
from jeuvie.formats.lesson.text.unsaid import Unsaid
from jeuvie.formats.lesson.text.values import FORMS, HEADER_FORMS
from jeuvie.formats.lesson.text.words import BOARD_FENCES, HEADER_KEYS, HEADINGS, KEYS
from jeuvie.formats.lines import MAX_LINES
from jeuvie.model.lesson.chapter import Chapter, Lesson, Staging
from jeuvie.model.lesson.fields import fields_of
from jeuvie.model.lesson.markup import fence_in
from jeuvie.model.lesson.note import Note
from jeuvie.model.lesson.tasks.build import Build
from jeuvie.model.lesson.tasks.choose import Choose
from jeuvie.model.lesson.tasks.give_number import GiveNumber
from jeuvie.model.lesson.tasks.predict import Predict
from jeuvie.model.lesson.tasks.select import Select
from jeuvie.model.lesson.tasks.task import Task
from jeuvie.model.life.boards.board import Board
from jeuvie.text import well_formed

_PLAIN_YAML = re.compile(r"\w(?!.*(: | #|:$))")


def write(name: str, lesson: Lesson, code: str) -> str:
    """`code` is the language of the keys."""
    paragraphs = _Writer(name, code).paragraphs(lesson)
    text = well_formed("\n\n".join("\n".join(lines) for lines in paragraphs if lines)) + "\n"
    if text.count("\n") > MAX_LINES or len(text.encode()) > MAX_FILE_BYTES:
        raise JeuvieError("This lesson is too large to be a text. Write it as a .jeuvie file.")
    return text


class _Writer:
    """Each of its generators yields paragraphs, as lists of lines."""

    def __init__(self, name: str, code: str) -> None:
        self._name = name
        self._code = code
        self._unsaid = Unsaid(name)

    def paragraphs(self, lesson: Lesson) -> Iterator[list[str]]:
        yield self._header(lesson)
        if self._name:
            yield [f"# {written_line(self._name)}"]
        for chapter in lesson.chapters:
            yield from self._chapter(chapter)
            self._unsaid.pass_chapter(chapter)

    def _header(self, lesson: Lesson) -> list[str]:
        values = {"jeuvie": VERSION, **_unusual(lesson.about)}
        if lesson.copy:
            values["copy"] = lesson.copy
        lines = []
        for name, value in values.items():
            key = HEADER_KEYS.spelled(name, self._code)
            first, *more = HEADER_FORMS[name].write(value, self._code)
            if first and (more or not _PLAIN_YAML.match(first)):
                more.insert(0, first)
                first = "|"
            lines += [f"{key}: {first}".rstrip(), *_indented(more)]
        return ["---", *lines, "---"]

    def _chapter(self, chapter: Chapter) -> Iterator[list[str]]:
        run = chapter.run
        has_a_board = not self._is_text_alone(chapter)
        yield [f"## {written_line(chapter.title)}".rstrip()]
        yield self._settings(_of_chapter(chapter))
        if has_a_board:
            yield self._board(run.start)
        generation = run.first_generation
        for frame in sorted({*run.stored_frames[1:], *run.notes}):
            notes = run.notes.get(frame, ())
            yield [self._heading(notes[0] if notes else None)]
            if run.generation(frame) != generation:
                generation = run.generation(frame)
                yield self._settings([("generation", generation)])
            if frame and frame in run.boards:
                yield self._board(run.boards[frame])
            for rank, note in enumerate(notes):
                if rank:
                    yield [self._heading(note)]
                yield from self._note(note, chapter.title, has_a_board)

    def _is_text_alone(self, chapter: Chapter) -> bool:
        run = chapter.run
        if not run.notes or any(note.shows_board for _, _, note in run.placed_notes()):
            return False
        return run.boards == {0: self._unsaid.hidden_board}

    def _heading(self, note: Note | None) -> str:
        """With no note, it is that of an edit."""
        if note is None:
            kind = "edit"
        elif note.role:
            kind = note.role.value
        else:
            kind = "question" if note.task else "note"
        return f"### {HEADINGS.spelled(kind, self._code).capitalize()}"

    def _board(self, board: Board) -> list[str]:
        fence = BOARD_FENCES.spelled("board", self._code)
        return [f"```{fence}", *boards.write(board, self._code), "```"]

    def _note(self, note: Note, title: str, has_a_board: bool) -> Iterator[list[str]]:
        if note.text:
            yield written_lines(note.text)
        if isinstance(note.task, Choose):
            yield _options(note.task)
        own = _unusual(note)
        own.pop("board", None)
        if note.board != has_a_board:
            own["board"] = note.board
        if note.experiment is not None:
            own["experiment"] = note.experiment
        if note.exercise:
            own["exercise"] = note.exercise
        if note.task and note.review:
            own["review"] = True
        if note.task and note.id != self._unsaid.next_id(title):
            own["id"] = note.id
        marks = [("arrow" if mark.is_arrow else "ring", mark) for mark in note.marks]
        yield self._settings([*_of_task(note.task).items(), *marks, *own.items()])

    def _settings(self, values: list[tuple[str, Any]]) -> list[str]:
        colon = " :" if self._code == "fr" else ":"
        lines = []
        for name, value in values:
            first, *more = _hanging(self._value(name, value))
            lines += [f"{KEYS.spelled(name, self._code)}{colon} {first}", *more]
        return [f"> {line}".rstrip() for line in lines]

    def _value(self, name: str, value: Any) -> list[str]:
        if name in FORMS:
            return FORMS[name].write(value, self._code)
        lines = boards.write(value, self._code)
        return lines if len(lines) == 1 else ["```", *lines, "```"]


def _unusual(owner: object) -> dict[str, Any]:
    """Its typed fields that are not at their default."""
    values = ((name, getattr(owner, name), usual) for name, _, usual in fields_of(owner))
    return {name: value for name, value, usual in values if value != usual}


def _of_chapter(chapter: Chapter) -> list[tuple[str, Any]]:
    run = chapter.run
    values: list[tuple[str, Any]] = []
    if chapter.minutes:
        values.append(("minutes", chapter.minutes))
    staging = zip(Staging._fields, chapter.staging, Staging())
    values += [(name, value) for name, value, usual in staging if value != usual]
    if run.first_generation:
        values.append(("first_generation", run.first_generation))
    if run.length > max([*run.boards, *run.notes]):
        values.append(("length", run.generations))
    return values


def _of_task(task: Task | None) -> dict[str, Any]:
    if isinstance(task, GiveNumber):
        return {"number": (task.right, task.tolerance)}
    if isinstance(task, Predict):
        return {"predict": task.steps}
    if isinstance(task, Select):
        return {"select": True}
    if isinstance(task, Build):
        conditions = _unusual(task)
        return {"build": conditions.pop("fate", None), **conditions}
    if isinstance(task, Choose) and task.several:
        return {"several": True}
    return {}


def _options(task: Choose) -> list[str]:
    lines = []
    for index, option in enumerate(task.options):
        box = "[x]" if index in task.right else "[ ]"
        first, *more = _hanging(written_lines(option))
        lines += [f"- {box} {first}".rstrip(), *more]
    return lines


def _hanging(lines: list[str]) -> list[str]:
    """The first line goes beside its key or its box, unless it opens code or a list."""
    if fence_in(lines[0]) or lines[0].startswith("- "):
        return ["", *_indented(lines)]
    return [lines[0], *_indented(lines[1:])]


def _indented(lines: list[str]) -> list[str]:
    return [(MARGIN + line).rstrip() for line in lines]
