"""Life 1.05 (blocks of `.` and `*`) and Life 1.06 (one `x y` pair a line). Read only."""

from __future__ import annotations

import re
from typing import Iterator

from jeuvie.formats.lines import at_line, unexpected
from jeuvie.formats.patterns import golly
from jeuvie.i18n import Message
from jeuvie.model.lesson.run import Run
from jeuvie.model.life.bits import from_digits
from jeuvie.model.life.patch import Strip

_PAIR = re.compile(r"([-+]?\d{1,40})[\s,;]+([-+]?\d{1,40})[\s,;]*", re.ASCII)
_DIGITS = str.maketrans(".*Oo", "0111")


def matches(lines: list[str]) -> bool:
    return any(re.match(r"\s*#\s*life\s*1\.0[56]", line, re.IGNORECASE) for line in lines[:20])


def read(lines: list[str]) -> Run:
    start = next(i for i, line in enumerate(lines) if matches([line]))
    numbered = [(n, line.strip()) for n, line in enumerate(lines, 1) if n > start and line.strip()]
    rules = (line[len("#R") :] for _, line in numbered if re.match(r"#R[\s\d/Bb]", line, re.I))
    field = next(rules, "")
    strips = _pairs(numbered) if "1.06" in lines[start] else _blocks(numbered)
    empty = golly.stated(field).empty_board()
    return Run.of(golly.placed(empty, strips, golly.origin(empty)))


def _pair(text: str, number: int) -> tuple[int, int]:
    pair = _PAIR.fullmatch(text)
    if not pair:
        raise at_line(number, Message("expected two whole numbers, x and y."))
    return int(pair[1]), int(pair[2])


def _pairs(lines: list[tuple[int, str]]) -> Iterator[Strip]:
    return ((*_pair(line, number), 1) for number, line in lines if not line.startswith("#"))


def _blocks(lines: list[tuple[int, str]]) -> Iterator[Strip]:
    x = y = 0
    for number, line in lines:
        if line.upper().startswith("#P"):
            x, y = _pair(line[len("#P") :].strip() or "0 0", number)
        elif not line.startswith("#"):
            foreign = re.search(r"[^.*Oo]", line)
            if foreign:
                raise unexpected(number, foreign[0])
            if line.strip("."):
                yield x, y, from_digits(line.translate(_DIGITS))
            y += 1
