"""Marks on their way out: into Moodle's grading worksheet, or as a column to paste into Pronote.

A mark only goes on a line that is surely that pupil's. Any other line is left empty, with a reason.
"""

from __future__ import annotations

import re
from collections import defaultdict
from pathlib import Path
from typing import Collection, Hashable, Iterable, NamedTuple, Sequence

from jeuvie.classroom.marks.services.class_list import ListedName, read_class_list
from jeuvie.formats.worksheet import Participant, Worksheet
from jeuvie.i18n import Message, number_text, tr
from jeuvie.model.lesson.work import mark_of
from jeuvie.services.names import as_in_a_folder, spellings

UPLOAD_ADVICE = Message(
    "In Moodle, upload this worksheet first, and the feedback pages after it. To correct a mark "
    "that is already there, tick the box that starts with “Allow updating records”. Otherwise "
    "Moodle skips the marks without a word."
)


class Graded(NamedTuple):
    """A pupil's mark, with what says whose it is."""

    name: str
    participant: int | None  # The number of their folder in Moodle, which may be a group's.
    share: float | None  # Of the points. None while something waits for the teacher.
    why: Message | None = None  # What does, if there is more to say.
    folder: str = ""  # Its name. That of Moodle's default group is not the pupil's.


class ListEntry(NamedTuple):
    """One line of the class's list, with its mark."""

    name: str
    mark: float | None = None
    remark: Message | None = None  # Why it has none. A heading or a blank line needs no reason.

    def __str__(self) -> str:
        if self.mark is not None:
            return tr("{label}: {text}", label=self.name, text=number_text(self.mark))
        if self.remark:
            return tr("{label}: {text}", label=self.name, text=self.remark)
        return self.name


class _Line(NamedTuple):
    """A line that waits for a mark."""

    name: str
    out_of: float
    pupils: Collection[int]  # Those whose line it may be, by their indices.
    whose: Hashable  # The lines of one group have the same; any other line has its own.


def column(
    class_list: str, pupils: Sequence[Graded], out_of: float
) -> tuple[list[ListEntry], list[ListEntry]]:
    """An entry for each line of a pasted list; then the pupils whose marks found no place."""
    by_name = _by_name(pupils)
    listed = read_class_list(class_list)

    def line_of(index: int, name: ListedName) -> _Line:
        found = {pupil for spelling in name.spellings for pupil in by_name.get(spelling, ())}
        return _Line(name.text, out_of, found, index)

    entries, unplaced = _entries([line_of(*each) for each in enumerate(listed)], pupils)
    return [
        e if name.spellings else ListEntry(e.name) for e, name in zip(entries, listed)
    ], unplaced


def column_text(entries: Iterable[ListEntry]) -> str:
    marks = ("" if entry.mark is None else number_text(entry.mark) for entry in entries)
    return "".join(f"{mark}\n" for mark in marks)


def fill_worksheet(source: Path, target: Path, pupils: Sequence[Graded]) -> list[str]:
    """Only its grades change. Returns what was left empty, and why."""
    worksheet = Worksheet(source)
    finder = _Finder(pupils)
    lines = [finder.line_of(participant) for participant in worksheet.participants]
    entries, unplaced = _entries(lines, pupils)
    for participant, entry in zip(worksheet.participants, entries):
        if entry.mark is not None:
            worksheet.give(participant, entry.mark)
    worksheet.save(target)
    return [str(entry) for entry in (*entries, *unplaced) if entry.remark]


class _Finder:
    """Finds whose a row of Moodle's worksheet is."""

    def __init__(self, pupils: Sequence[Graded]) -> None:
        self._pupils = pupils
        self._by_name = _by_name(pupils)
        self._by_number = defaultdict(list)
        self._by_folder = defaultdict(list)
        for index, pupil in enumerate(pupils):
            self._by_number[pupil.participant].append(index)
            self._by_folder[as_in_a_folder(pupil.folder or pupil.name)].append(index)

    def line_of(self, row: Participant) -> _Line:
        named = {index for name in spellings(row.name) for index in self._by_name.get(name, ())}
        typed = {index for index in named if self._pupils[index].participant is None}
        if row.group:  # A folder's number is then its group's, and may equal a participant's.
            in_group = self._by_folder.get(as_in_a_folder(row.group), [])
            whose = row.group if in_group else row.number
            return _Line(row.label, row.maximum, typed.union(in_group), whose)
        numbered = {
            index
            for index in self._by_number.get(row.number, ())
            if index in named or not row.name or _is_blind(self._pupils[index])
        }
        return _Line(row.label, row.maximum, typed | numbered, row.number)


def _is_blind(pupil: Graded) -> bool:
    return re.fullmatch(r"Participant \d+", pupil.name) is not None


def _by_name(pupils: Sequence[Graded]) -> dict[tuple[str, ...], list[int]]:
    found = defaultdict(list)
    for index, pupil in enumerate(pupils):
        for spelling in spellings(pupil.name):
            found[spelling].append(index)
    return found


def _entries(
    lines: Sequence[_Line], pupils: Sequence[Graded]
) -> tuple[list[ListEntry], list[ListEntry]]:
    """An entry for each line; then one for each pupil who has no line."""
    claimed_by: dict[int, set[Hashable]] = defaultdict(set)
    for line in lines:
        for index in line.pupils:
            claimed_by[index].add(line.whose)

    def entry_of(line: _Line) -> ListEntry:
        if not line.pupils:
            return ListEntry(line.name, remark=Message("has no work to mark"))
        index, *others = line.pupils
        if others or len(claimed_by[index]) > 1:
            return ListEntry(line.name, remark=Message("two pupils have this name"))
        pupil = pupils[index]
        if pupil.share is None:
            return ListEntry(line.name, remark=pupil.why or Message("waits for the teacher"))
        return ListEntry(line.name, mark_of(pupil.share, line.out_of))

    entries = [entry_of(line) for line in lines]
    unknown = Message("handed in, but matches nobody in the list")
    unplaced = [pupil for index, pupil in enumerate(pupils) if index not in claimed_by]
    return entries, [ListEntry(pupil.name, remark=unknown) for pupil in unplaced]
