"""Moodle's grading worksheet: a CSV with a row for each pupil, of which we only fill the grades."""

from __future__ import annotations

import codecs
import csv
import io
import re
from pathlib import Path
from typing import NamedTuple

from jeuvie.errors import JeuvieError, excerpt
from jeuvie.files import MAX_FILE_BYTES, check_extension, read_bytes, replacing
from jeuvie.formats.decoding import decode
from jeuvie.formats.foreign import refuse_foreign
from jeuvie.i18n import Message
from jeuvie.text import folded

_IDENTIFIER = ("identifier", "identifiant")
_GRADE = ("grade", "note")
_MAXIMUM = ("maximum grade", "note maximale")
_SCALE = ("scale", "bareme")
_NAME = ("full name", "nom complet")
_GROUP = ("group", "groupe")
_LONGEST_HEADING = 5000


class Participant(NamedTuple):
    """One row of the worksheet."""

    label: str  # Their name or, in blind marking, their identifier.
    number: int
    name: str  # Empty in blind marking.
    group: str  # Empty unless groups hand in.
    maximum: float
    cells: list[str]


def is_worksheet(text: str) -> bool:
    """Whether a text opens with the titles of one."""
    titles = {folded(title).strip(' "') for title in re.split("[,;\t]", _first_line(text))}
    return not titles.isdisjoint(_GRADE) and not titles.isdisjoint(_MAXIMUM + _SCALE)


def _first_line(text: str) -> str:
    return text[:_LONGEST_HEADING].lstrip().partition("\n")[0].rstrip("\r")


class Worksheet:
    """The teacher's own file. It is written back as it was, as Moodle reads it by its titles."""

    def __init__(self, path: Path) -> None:
        data = read_bytes(path)
        refuse_foreign(data)
        text = decode(data)
        self._path = path
        self._encoding = "utf-8-sig" if data.startswith(codecs.BOM_UTF8) else "utf-8"
        self._ending = "\r\n" if text.partition("\n")[0].endswith("\r") else "\n"
        self._delimiter = max(",;\t", key=_first_line(text).count)
        self._rows = self._parsed(text)
        heading, *lines = [row for row in self._rows if "".join(row).strip()] or [[]]
        self._titles = [folded(title).strip() for title in heading]
        self._check_titles()
        self.participants = [self._participant(line) for line in lines]

    def _parsed(self, text: str) -> list[list[str]]:
        csv.field_size_limit(MAX_FILE_BYTES)  # One cell holds all that a pupil pasted.
        stream = io.StringIO(text, newline="")
        try:
            return list(csv.reader(stream, delimiter=self._delimiter, strict=True))
        except csv.Error:
            raise self._refusal(Message("it is damaged or incomplete")) from None

    def _check_titles(self) -> None:
        has_maximum = self._column(_MAXIMUM) is not None
        if not has_maximum and self._column(_SCALE) is not None:
            raise JeuvieError(
                "In “{path}”, the assignment is graded on a scale, and a mark has no place on "
                "it. In Moodle, set its grade's type to “Point”, then download the worksheet "
                "again.",
                path=self._path,
            )
        if not has_maximum or self._column(_GRADE) is None:
            raise self._refusal(Message("it lacks the column “Grade” or “Maximum grade”"))

    def _column(self, titles: tuple[str, ...]) -> int | None:
        return next((at for at, title in enumerate(self._titles) if title in titles), None)

    def _cell(self, line: list[str], titles: tuple[str, ...]) -> str:
        column = self._column(titles)
        if column is None or column >= len(line):
            return ""
        return line[column].strip()

    def _participant(self, line: list[str]) -> Participant:
        identifier = self._cell(line, _IDENTIFIER) or line[0].strip()
        number = re.fullmatch(r"\D+(\d{1,18})", identifier)
        maximum = self._cell(line, _MAXIMUM)
        has_grade = len(line) > (self._column(_GRADE) or 0)
        if not (number and has_grade and re.fullmatch(r"\d{1,6}([.,]\d+)?", maximum)):
            shown = excerpt(" ".join(line))
            raise self._refusal(Message("“{line}” lacks a number or a maximum grade", line=shown))
        name = self._cell(line, _NAME)
        return Participant(
            label=name or identifier,
            number=int(number[1]),
            name=name,
            group=self._cell(line, _GROUP),
            maximum=float(maximum.replace(",", ".")),
            cells=line,
        )

    def _refusal(self, why: Message) -> JeuvieError:
        return JeuvieError(
            "“{path}” is not Moodle's grading worksheet: {cause}.", path=self._path, cause=why
        )

    def give(self, participant: Participant, mark: float) -> None:
        """Write a mark in their row, with the decimal sign that the row uses."""
        decimal_sign = "," if "," in self._cell(participant.cells, _MAXIMUM) else "."
        participant.cells[self._column(_GRADE) or 0] = str(mark).replace(".", decimal_sign)

    def save(self, path: Path) -> None:
        check_extension(path, ".csv")
        with replacing(path) as stream:
            text = codecs.getwriter(self._encoding)(stream)
            writer = csv.writer(text, delimiter=self._delimiter, lineterminator=self._ending)
            writer.writerows(self._rows)
