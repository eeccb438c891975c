"""What a picture says in words: a note with its options, or the sentence of a step."""

from __future__ import annotations

from functools import lru_cache
from typing import Iterable, Iterator, NamedTuple

from jeuvie.model.lesson.markup import Code, ListItem, blocks, code_in, escaped, plain
from jeuvie.model.lesson.note import Note
from jeuvie.model.lesson.wording import lettered, option_label, title_for_pupils
from jeuvie.render.drawing.shapes import Text
from jeuvie.render.drawing.typesetting import TextRow, typeset


class Speech(NamedTuple):
    """Marked-up words, and the options that follow them."""

    text: str
    options: tuple[str, ...] = ()
    is_question: bool = False
    has_board: bool = True

    @property
    def words(self) -> str:
        """All of it without markup."""
        return "\n".join([plain(self.text), *lettered([plain(each) for each in self.options])])

    @property
    def is_prose(self) -> bool:
        """Whether its lines may be centred. Code, lists and options need one left edge."""
        has_left_edge = any(isinstance(block, (Code, ListItem)) for block in blocks(self.text))
        return not has_left_edge and not self.options

    def code(self) -> Iterator[str]:
        for text in (self.text, *self.options):
            yield from code_in(text)

    def rows(self, size: int, width: int, tallest: int | None = None) -> tuple[TextRow, ...]:
        """Set in that width. A block of code is shrunk to it, and to `tallest` pixels."""
        rows = typeset(self.text, size, width, tallest=tallest)
        for index, option in enumerate(self.options):
            rows += typeset(option, size, width, option_label(index), tallest)
        return rows


def spoken(note: Note) -> Speech:
    options = tuple(note.task.choices) if note.task else ()
    title = title_for_pupils(note)
    text = f"**{title}**\n{note.marked_words}" if title else note.marked_words
    return Speech(text, options, note.task is not None, note.shows_board)


@lru_cache(maxsize=256)
def told(sentence: str) -> Speech:
    """One of the program's own sentences, in which nothing is markup."""
    return Speech(escaped(sentence))


def texts_in(rows: Iterable[TextRow]) -> list[Text]:
    return [shape for row in rows for shape in row.shapes if isinstance(shape, Text)]
