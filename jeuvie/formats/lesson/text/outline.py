"""The first pass over a file: its lines sorted into a header, chapters and notes.

No value is understood yet. Everything keeps the number of its line, for the errors.
"""

from __future__ import annotations

import re
from collections import deque
from dataclasses import dataclass, field
from typing import NamedTuple

from jeuvie.errors import JeuvieError
from jeuvie.formats.lesson.text.problems import Problems
from jeuvie.formats.lesson.text.prose import (
    BULLETS,
    HEADING,
    INVISIBLE,
    OPTION,
    bare_key_of,
    is_a_board,
    read_line,
)
from jeuvie.formats.lesson.text.words import HEADINGS, KEYS
from jeuvie.formats.lines import MAX_LINES, TERMINAL_CODES
from jeuvie.i18n import Message
from jeuvie.model.lesson.markup import OpeningFence, fence_in

MARGIN = "  "  # Of the lines that go on with a setting or an option.
_RULE = re.compile(r"[-–—_]{3,}|[-–—]*[–—]-*")  # Word makes one long dash of three.
_WORD = r"[\w*\u0300-\u036f-]{1,30}"
_KEY = re.compile(rf"\s{{0,20}}({_WORD}(?:\s{_WORD}){{0,2}})\s{{0,20}}:(.*)")
_WITHHELD = ("solution", "summary")
_SECRETS = ("hint", "explanation", "teacher")
_UNCLOSED = Message("this block is never closed. End it with a line of three backticks.")


class Line(NamedTuple):
    """One line of the file, with its number for the messages."""

    number: int
    text: str


@dataclass
class Entry:
    """A setting, an option or a board, with the lines that go on with it."""

    line: int
    key: str  # As it was typed. For an option, what is in its box.
    first: str = ""
    more: list[str] = field(default_factory=list)

    @property
    def lines(self) -> list[str]:
        if all(line.startswith(MARGIN) for line in self.more if line):
            return [self.first, *(line[len(MARGIN) :] for line in self.more)]
        return [self.first, *self.more]


@dataclass
class Section:
    """What stands under one heading of a note, or before the first."""

    line: int
    kind: str = ""  # A name of `HEADINGS`. Empty if it has no heading.
    text: list[str] = field(default_factory=list)
    options: list[Entry] = field(default_factory=list)
    settings: list[Entry] = field(default_factory=list)
    board: Entry | None = None

    @property
    def has_words(self) -> bool:
        return bool(self.text or self.options)


class Part(NamedTuple):
    """A chapter. Its first section has no heading, and holds the chapter's own settings."""

    line: int
    title: str
    sections: list[Section]


class Outline:
    """Reads the whole file as it is made."""

    def __init__(self, text: str, problems: Problems) -> None:
        self._lines = _lines_of(text)
        self._problems = problems
        self._has_a_board = False  # Whether the last chapter has.
        self.name = Line(0, "")
        self.parts: list[Part] = []
        self.header = self._take_header()
        while self._lines:
            self._take_next()
        for part in self.parts:
            self._check_title(part)

    def _check_title(self, part: Part) -> None:
        """With one “#” too few, a solution would be a chapter that every pupil reads."""
        kind = HEADINGS.find(_without_number(part.title))
        if kind == "question" and part.sections[0].has_words:
            problem = Message("“##” starts a chapter. For a question, write “### Question”.")
            self._problems.add(part.line, problem)
        if kind in _WITHHELD and part.sections[0].has_words:
            problem = Message(
                "pupils would read this, even in a test. To keep it from them, write "
                "“### {word}”. For a chapter of that name, write “### Note” under its title.",
                word=part.title,
            )
            self._problems.add(part.line, problem)

    def _peek(self) -> str:
        """The next line, tidied. Empty at the end of the file."""
        return self._lines[0].text.expandtabs(4).rstrip() if self._lines else ""

    def _take(self) -> Line:
        text = self._peek()
        return Line(self._lines.popleft().number, text)

    def _take_blanks(self) -> list[str]:
        blanks = []
        while self._lines and not self._peek():
            blanks.append(self._take().text)
        return blanks

    def _take_header(self) -> list[Entry]:
        self._take_blanks()
        if not _is_a_rule(self._peek().strip()):
            raise missing_header()
        self._take()
        entries: list[Entry] = []
        while self._lines and not _is_a_rule(self._peek()):
            number, text = self._take()
            key = _KEY.match(text)
            goes_on = not text or text[0].isspace() or text[0] in BULLETS
            if entries and goes_on:
                entries[-1].more.append(text)
            elif key:
                entries.append(Entry(number, key[1].strip(), key[2].strip()))
            elif text:
                self._problems.add(
                    number, Message("expected “key: value”, or “---” to end the header.")
                )
                if HEADING.match(text):
                    return entries
        if not self._lines:
            raise missing_header()
        self._take()
        return entries

    @property
    def _section(self) -> Section:
        """A lesson of one chapter needs no title for it."""
        if not self.parts:
            self._start_part(self._lines[0].number, "")
        return self.parts[-1].sections[-1]

    def _start_part(self, line: int, title: str) -> None:
        self.parts.append(Part(line, title, [Section(line)]))
        self._has_a_board = False

    def _take_next(self) -> None:
        text = self._peek()
        fence = fence_in(text)
        if not text:
            self._take_blank_lines()
        elif HEADING.match(text):
            self._take_heading()
        elif fence and is_a_board(fence):
            self._take_board(fence)
        elif text.lstrip().startswith(">"):
            self._take_setting()
        elif OPTION.match(text):
            self._take_option()
        else:
            self._section.text.extend(self._take_line_or_code())

    def _take_blank_lines(self) -> None:
        """Those that follow words are part of the text."""
        blanks = self._take_blanks()
        if self.parts and self._section.text and self._section.text[-1]:
            self._section.text.extend(blanks)

    def _take_line_or_code(self) -> list[str]:
        number, text = self._take()
        key = bare_key_of(text)
        if key:
            problem = Message(
                "pupils would read this line. If it is a setting, start it with “>”. If it is for "
                "them, write “{key}\\:”.",
                key=key,
            )
            self._problems.add(number, problem)
        return [text, *self._take_code(number, fence_in(text))]

    def _take_code(self, opened_at: int, fence: OpeningFence | None) -> list[str]:
        """The lines up to the one that closes that fence, which is among them."""
        lines: list[str] = []
        while fence and self._lines:
            lines.append(self._take().text)
            if fence.is_closed_by(lines[-1]):
                return lines
        if fence:
            self._problems.add(opened_at, _UNCLOSED)
        return lines

    def _take_heading(self) -> None:
        heading = HEADING.match(self._peek())
        assert heading
        level = len(heading[1])
        title = read_line(heading[2])
        number = self._lines[0].number
        if level == 1 and not (self.name.number or self.parts):
            self.name = Line(number, title)
        elif level == 2:
            self._start_part(number, title)
        elif level == 3:
            self._start_note(number, title)
        else:
            problem = Message(
                "“#” names the lesson, once; “##” starts a chapter, and “###” a note. "
                "In a text, write “\\#”."
            )
            self._problems.add(number, problem)
        self._take()

    def _start_note(self, line: int, title: str) -> None:
        """A number after its word is allowed: “Question 3”."""
        section = Section(line, "note")
        with self._problems.at(line):
            section.kind = HEADINGS.name_of(_without_number(title))
        if not self.parts:
            self._start_part(line, "")
        self.parts[-1].sections.append(section)

    def _take_board(self, fence: OpeningFence) -> None:
        section = self._section
        board = self._take_cells(fence)
        self._take_blanks()
        ends_the_note = not self._lines or HEADING.match(self._peek())
        comes_after_the_note = self._has_a_board and section.has_words and ends_the_note
        if section.board or comes_after_the_note:
            # What is written under this board is as secret as what is written above it.
            is_secret = section.kind in _WITHHELD and not ends_the_note
            section = Section(board.line, section.kind if is_secret else "")
            self.parts[-1].sections.append(section)
        section.board = board
        self._has_a_board = True

    def _take_cells(self, fence: OpeningFence) -> Entry:
        """Its lines stay as they are: their tabs and spaces may be cells."""
        board = Entry(self._take().number, fence.language)
        while self._lines:
            text = self._lines.popleft().text
            if fence.is_closed_by(text):
                return board
            board.more.append(fence.unindented(text))
        self._problems.add(board.line, _UNCLOSED)
        return board

    def _take_option(self) -> None:
        section = self._section
        number, text = self._take()
        box = OPTION.match(text)
        assert box
        option = Entry(number, box[1] or "", box[2].strip())
        option.more += self._take_code(number, fence_in(option.first))
        blanks = self._take_blanks()
        while self._peek().startswith(MARGIN) and not _starts_an_entry(self._peek()):
            option.more += blanks + self._take_line_or_code()
            blanks = self._take_blanks()
        section.options.append(option)

    def _take_setting(self) -> None:
        section = self._section
        number, text = self._take()
        quoted = text.lstrip()[1:]
        key = _KEY.match(quoted)
        if key is None:
            if quoted:
                problem = Message("expected “> key : value”. In a text, write “\\>”.")
                self._problems.add(number, problem)
            return
        setting = Entry(number, key[1].strip(), key[2].strip())
        self._take_rest_of(setting, _indent(quoted))
        section.settings.append(setting)
        following = self._peek()
        if KEYS.find(setting.key) in _SECRETS and following and not _starts_an_entry(following):
            problem = Message(
                "is this line part of “{key}”? If so, start it with “>”. If it is for the pupils, "
                "leave an empty line above it.",
                key=setting.key,
            )
            self._problems.add(self._lines[0].number, problem)

    def _take_rest_of(self, setting: Entry, indent: int) -> None:
        """The quoted lines that are indented, are code, or name no key."""
        fence = fence_in(setting.first)
        while self._peek().lstrip().startswith(">"):
            quoted = self._peek().lstrip()[1:]
            is_indented = _indent(quoted) >= indent + len(MARGIN)
            if not (fence or is_indented) and _names_a_key(quoted):
                break
            self._take()
            line = quoted[min(indent, _indent(quoted)) :]
            setting.more.append(line)
            if fence is None:
                fence = fence_in(line)
            elif fence.is_closed_by(line):
                fence = None
        if fence:
            self._problems.add(setting.line, _UNCLOSED)


def missing_header() -> JeuvieError:
    return JeuvieError(
        "A lesson written as text opens with three lines: “---”, “jeuvie: 1” and “---”."
    )


def _lines_of(text: str) -> deque[Line]:
    if max(text.count("\n"), text.count("\r")) > MAX_LINES:
        raise JeuvieError("The file has more than {most:,} lines.", most=MAX_LINES)
    text = re.sub(r"\r\r?\n|\r", "\n", TERMINAL_CODES.sub("", text))
    text = re.sub(INVISIBLE, "", text)
    return deque(Line(*each) for each in enumerate(text.split("\n"), 1))


def _without_number(title: str) -> str:
    return title.rstrip("0123456789.: \xa0\u202f")


def _is_a_rule(line: str) -> bool:
    return len(line) < 200 and _RULE.fullmatch(line) is not None


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _names_a_key(quoted: str) -> bool:
    """Also a key whose colon was forgotten, which must not pass for the end of a hint."""
    first_word = "".join(quoted.split(None, 1)[:1])
    return bool(_KEY.match(quoted) or KEYS.find(first_word))


def _starts_an_entry(line: str) -> bool:
    fence = fence_in(line)
    if fence:
        return is_a_board(fence)
    return bool(line.lstrip().startswith(">") or HEADING.match(line) or OPTION.match(line))
