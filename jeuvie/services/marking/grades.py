"""Marks on their way out: into Moodle's grading worksheet, or as a column to paste into Pronote."""

from __future__ import annotations

import codecs
import csv
import io
import re
from collections import Counter, defaultdict
from decimal import ROUND_HALF_UP, Decimal
from pathlib import Path
from typing import Iterable, NamedTuple, Sequence

from jeuvie.errors import JeuvieError, excerpt
from jeuvie.files import check_extension, read_bytes, replacing
from jeuvie.formats.decoding import decode
from jeuvie.formats.foreign import refuse_foreign
from jeuvie.i18n import Message, number_text, tr
from jeuvie.text import folded

_GRADE, _MAXIMUM = ("grade", "note"), ("maximum grade", "note maximale")
_NAME = ("full name", "nom complet")


class Graded(NamedTuple):
    name: str
    participant: int | None  # Moodle's number.
    share: float | None  # Of the points. None while something waits for the teacher.


class Entry(NamedTuple):
    """One line of the class's list."""

    name: str
    mark: float | None = None
    remark: Message | None = None  # Why it has none.

    def __str__(self) -> str:
        return tr(
            "{label}: {text}", label=self.name, text=self.remark or number_text(self.mark or 0)
        )


def mark_of(share: float, out_of: float) -> float:
    """To one decimal, halves upwards, as by hand."""
    return float(Decimal(f"{share * out_of:.9f}").quantize(Decimal("0.1"), ROUND_HALF_UP))


def _words(name: str) -> tuple[str, ...]:
    """DUPONT Léa and lea dupont are one name. Léa alone is not guessed at."""
    return tuple(sorted(re.findall(r"\w+", folded(name))))


def entries(
    listed: Sequence[tuple[str, int | None, float]], pupils: Sequence[Graded]
) -> tuple[list[Entry], list[Entry]]:
    """For each name, number and scale of a list; then the pupils whose marks found no place."""
    numbers, names = {number for _, number, _ in listed}, Counter(_words(n) for n, _, _ in listed)
    by_key: dict[object, list[int]] = defaultdict(list)
    for index, pupil in enumerate(pupils):
        # A number that a numbered list lacks is another class's, whatever the name.
        is_numbered = pupil.participant is not None and numbers != {None}
        by_key[pupil.participant if is_numbered else _words(pupil.name)].append(index)
    found, placed = [], set()
    for name, number, out_of in listed:
        theirs = [*by_key.get(number, ()), *by_key.get(_words(name), ())]
        is_twin = names[_words(name)] > 1 and _words(name) in by_key
        share = pupils[theirs[0]].share if theirs else None
        placed.update(theirs)
        if not theirs:
            found.append(Entry(name, remark=Message("handed nothing in")))
        elif len(theirs) > 1 or is_twin:
            found.append(Entry(name, remark=Message("two pupils have this name")))
        elif share is None:
            found.append(Entry(name, remark=Message("waits for the teacher")))
        else:
            found.append(Entry(name, mark_of(share, out_of)))
    unknown = Message("handed in, but matches nobody in the list")
    return found, [Entry(p.name, remark=unknown) for n, p in enumerate(pupils) if n not in placed]


def column(
    class_list: str, pupils: Sequence[Graded], out_of: float
) -> tuple[list[Entry], list[Entry]]:
    """In the order of a pasted list, a name a line."""
    names = [" ".join(line.split()) for line in class_list.splitlines() if line.strip()]
    return entries([(name, None, out_of) for name in names], pupils)


def column_text(found: Iterable[Entry]) -> str:
    return "".join("\n" if e.mark is None else number_text(e.mark) + "\n" for e in found)


def fill_worksheet(source: Path, target: Path, pupils: Sequence[Graded]) -> list[str]:
    """Only its grades change. Returns what was left empty, and why."""
    data = read_bytes(source)
    refuse_foreign(data)
    text = decode(data)
    delimiter = max(",;\t", key=text.lstrip().partition("\n")[0].count)
    try:
        rows = list(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, strict=True))
    except csv.Error:
        raise _not_a_worksheet(source, Message("it is damaged or incomplete")) from None
    heading, *lines = [row for row in rows if "".join(row).strip()] or [[]]
    grade, maximum, name = (
        next((n for n, title in enumerate(heading) if folded(title).strip() in titles), None)
        for titles in (_GRADE, _MAXIMUM, _NAME)
    )
    if grade is None or maximum is None:
        raise _not_a_worksheet(source, Message("it lacks the column “Grade” or “Maximum grade”"))
    listed = []
    for line in lines:
        number = re.search(r"\d{1,18}$", line[0].strip())
        scale = line[maximum].strip() if len(line) > max(grade, maximum, name or 0) else ""
        if not (number and re.fullmatch(r"\d{1,6}([.,]\d+)?", scale)):
            why = Message(
                "“{line}” lacks a number or a maximum grade", line=excerpt(" ".join(line))
            )
            raise _not_a_worksheet(source, why)
        listed.append((line[name or 0], int(number[0]), float(scale.replace(",", "."))))
    found, unplaced = entries(listed, pupils)
    for line, entry in zip(lines, found):
        if entry.mark is not None:
            line[grade] = str(entry.mark).replace(".", "," if "," in line[maximum] else ".")
    check_extension(target, ".csv")
    with replacing(target) as stream:
        encoded = codecs.getwriter("utf-8-sig" if data.startswith(codecs.BOM_UTF8) else "utf-8")
        ending = "\r\n" if text.partition("\n")[0].endswith("\r") else "\n"
        csv.writer(encoded(stream), delimiter=delimiter, lineterminator=ending).writerows(rows)
    return [str(entry) for entry in (*found, *unplaced) if entry.remark]


def _not_a_worksheet(path: Path, why: Message) -> JeuvieError:
    return JeuvieError("“{path}” is not Moodle's grading worksheet: {cause}.", path=path, cause=why)
