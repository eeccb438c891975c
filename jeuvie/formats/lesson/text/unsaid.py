"""What a text may leave unsaid. The reader and the writer agree on it here."""

from __future__ import annotations

import zlib
from collections import Counter

from jeuvie.model.lesson.chapter import MAX_TITLE_LENGTH, Chapter
from jeuvie.model.life.boards.surface import new_board
from jeuvie.text import folded


class Unsaid:
    """Follows a lesson from its first chapter to its last."""

    def __init__(self, name: str) -> None:
        self._name = _letters(name)
        self._questions: Counter[str] = Counter()  # By the title of their chapter.
        self.hidden_board = new_board()  # That of a chapter of text alone, which never shows it.

    def next_id(self, title: str) -> str:
        """It depends on the question's place, so that it outlives a change of its words."""
        title = _letters(title)
        self._questions[title] += 1
        chapter = zlib.crc32(f"{self._name}\n{title}".encode("utf-8", "replace"))
        return f"{chapter:08x}-{self._questions[title]}"

    def pass_chapter(self, chapter: Chapter) -> None:
        """A board that only solutions show must not reach a test through the next chapter."""
        if any(not note.role for _, _, note in chapter.run.placed_notes()):
            self.hidden_board = chapter.run.start


def _letters(title: str) -> str:
    """The same however its spaces, accents and signs were typed."""
    return "".join(filter(str.isalnum, folded(title[:MAX_TITLE_LENGTH])))
