"""A class's list as it is pasted from Pronote or a spreadsheet, line for line."""

from __future__ import annotations

import re
from itertools import zip_longest
from typing import NamedTuple, Sequence

from jeuvie.services.names import spellings

_TITLES = frozenset(
    """n no num numero nom noms prenom prenoms eleve eleves classe groupe de l et
    number name names surname first last full pupil pupils student students class group""".split()
)


class ListedName(NamedTuple):
    """One line. A heading or a blank line has no spelling, and keeps its place."""

    text: str
    spellings: set[tuple[str, ...]]


def read_class_list(text: str) -> list[ListedName]:
    """A name may stand beside a number or a class, which are no part of it."""
    lines = text.rstrip().splitlines()
    rows = [[] if _is_no_name(line) else re.split("[\t;,]", line) for line in lines]
    columns = zip_longest(*filter(None, rows), fillvalue="")
    labels = {index for index, cells in enumerate(columns) if _is_a_column_of_labels(cells)}
    return [
        ListedName(" ".join(line.split()), _names_in(row, labels)) for line, row in zip(lines, rows)
    ]


def _is_no_name(line: str) -> bool:
    return all(_TITLES.issuperset(words) for words in spellings(line))


def _is_a_column_of_labels(cells: Sequence[str]) -> bool:
    """Numbers or classes: each has a digit, or else they mostly repeat."""
    filled = [cell.strip() for cell in cells if cell.strip()]
    return all(map(_has_a_digit, filled)) or 3 * len(set(filled)) <= 2 * len(filled)


def _names_in(row: Sequence[str], labels: set[int]) -> set[tuple[str, ...]]:
    whole = " ".join(row)
    without_digits = " ".join(word for word in whole.split() if not _has_a_digit(word))
    without_labels = " ".join(cell for index, cell in enumerate(row) if index not in labels)
    # In a short list a family's name repeats too, and a first name alone is no one's.
    full_names = {words for words in spellings(without_labels) if len(words) > 1}
    return spellings(whole) | spellings(without_digits) | full_names


def _has_a_digit(text: str) -> bool:
    return any(letter.isdigit() for letter in text)
