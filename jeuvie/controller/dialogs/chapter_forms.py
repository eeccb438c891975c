"""Choosing a chapter: one to move a note to, or one to bring in from another lesson."""

from __future__ import annotations

from pathlib import Path
from typing import Callable, Iterator

from jeuvie.content.lessons import LESSONS, BuiltIn
from jeuvie.controller.dialogs.form import ERROR, Field, Form, Row, remark
from jeuvie.controller.lesson.outline import chapter_text
from jeuvie.errors import JeuvieError, excerpt
from jeuvie.i18n import tr
from jeuvie.model.lesson.chapter import Chapter, Lesson
from jeuvie.services.source import Source
from jeuvie.services.sources import from_file
from jeuvie.store.library import Item, Library

_LETTERS_SHOWN = 60  # Of a name in a list.


def _titles(lesson: Lesson) -> dict[int, str]:
    indices = range(len(lesson.chapters))
    return {index: excerpt(chapter_text(lesson, index), _LETTERS_SHOWN) for index in indices}


class DestinationForm(Form):
    """Asks which other chapter a note goes to. It offers the next one first."""

    def __init__(self, lesson: Lesson, current: int) -> None:
        self._others = _titles(lesson)
        del self._others[current]
        self._usual = current + 1 if current + 1 in self._others else current - 1
        super().__init__()

    def _rows(self) -> Iterator[Row]:
        yield Row(tr("Chapter:"), [Field("chapter", self._usual, choices=self._others)])
        yield remark("how", tr("The note goes to the end of that chapter, and takes its board."))


class BorrowForm(Form):
    """Asks for a lesson (the teacher's own, a built-in one or a file), then for one chapter."""

    def __init__(self, library: Library, ask_file: Callable[[], Path | None]) -> None:
        self._library = library
        self._ask_file = ask_file
        self._names: dict[Item | BuiltIn | Path, str] = {}
        handed_out = library.handed_out()
        for item in library.items():
            if item.kind == "lesson" and item.id not in handed_out:
                self._names[item] = item.name
        for built_in in LESSONS:
            self._names[built_in] = built_in.title
        self._read: dict[object, Source] = {}
        super().__init__()

    def _rows(self) -> Iterator[Row]:
        names = {key: excerpt(name, _LETTERS_SHOWN) for key, name in self._names.items()}
        lessons = Field("lesson", next(iter(names)), choices=names)
        yield Row(tr("Lesson"), [lessons, Field("file", text=tr("A file…"), action=self._add_file)])
        try:
            titles = _titles(self.source().lesson)
        except JeuvieError as error:
            yield remark("problem", error, ERROR)
        else:
            yield Row(tr("Chapter:"), [Field("chapter", 0, choices=titles)])

    def _add_file(self) -> str:
        path = self._ask_file()
        if path:
            self._names[path] = path.name
            self._read.pop(path, None)
            self.entered["lesson"] = path
        return "lesson"

    def source(self) -> Source:
        chosen = self.values["lesson"]
        if chosen not in self._read:
            self._read[chosen] = self._load(chosen)
        if self._read[chosen].lesson.copy:
            raise JeuvieError("This is a pupil's copy. Choose the teacher's lesson.")
        return self._read[chosen]

    def _load(self, chosen: Item | BuiltIn | Path) -> Source:
        if isinstance(chosen, Path):
            return from_file(str(chosen))
        if isinstance(chosen, Item):
            return Source(chosen.name, self._library.load(chosen), chosen)
        return Source(chosen.title, chosen.lesson)

    def chapter(self) -> Chapter:
        chapters = self.source().lesson.chapters
        return chapters[int(self.values["chapter"])]
