"""Catagolue's names for objects, such as xs4_33 for the block and xq4_153 for the glider."""

from __future__ import annotations

import re
from typing import Iterable

from jeuvie.model.life.analysis.identify import Fate
from jeuvie.model.life.patch import Patch

_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_STRIP = 5


def _zeros(run: re.Match[str]) -> str:
    """The short spelling of a run of two zeros or more."""
    count = len(run[0])
    if count == 2:
        return "w"
    if count == 3:
        return "x"
    return "y" + _DIGITS[count - 4]


def _spelled(patch: Patch) -> str:
    strips = []
    for top in range(0, patch.rect.height, _STRIP):
        rows = patch.rows[top : top + _STRIP]
        columns = (
            sum((row >> x & 1) << y for y, row in enumerate(rows)) for x in range(patch.rect.width)
        )
        strips.append(re.sub("0{2,39}", _zeros, "".join(_DIGITS[c] for c in columns).rstrip("0")))
    return "z".join(strips)


def apgcode(phases: Iterable[Patch], fate: Fate) -> str:
    """The name of the object that has those phases, each given in its bounding box."""
    ways = [way for phase in phases for way in phase.orientations()]
    cells = min(map(_spelled, ways), key=lambda text: (len(text), text))
    if fate.kind == "still":
        return f"xs{ways[0].population}_{cells}"
    if fate.kind == "oscillator":
        return f"xp{fate.period}_{cells}"
    return f"xq{fate.period}_{cells}"
