"""Catagolue's names for objects, such as xs4_33 for the block and xq4_153 for the glider."""

from __future__ import annotations

import re
from typing import Iterable

from jeuvie.model.life.analysis.identify import Fate
from jeuvie.model.life.patch import Patch

_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_STRIP = 5


def _zeros(run: re.Match[str]) -> str:
    count = len(run[0])
    return {2: "w", 3: "x"}.get(count) or "y" + _DIGITS[count - 4]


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
    """Each phase is in its bounding box."""
    ways = [way for phase in phases for way in phase.orientations()]
    prefix = {"still": f"s{ways[0].population}", "oscillator": f"p{fate.period}"}
    cells = min(map(_spelled, ways), key=lambda text: (len(text), text))
    return f"x{prefix.get(fate.kind, f'q{fate.period}')}_{cells}"
