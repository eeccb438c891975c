"""Life-like rules: which neighbour counts give birth, and which let a cell survive."""

from __future__ import annotations

import re
from dataclasses import dataclass

from jeuvie.errors import JeuvieError, excerpt
from jeuvie.text import folded

_NOTATIONS = (
    r"b(?P<birth>\d*)[/_]?s(?P<survival>\d*)",
    r"s(?P<survival>\d*)[/_]?b(?P<birth>\d*)",
    r"(?P<survival>\d*)/(?P<birth>\d*)",
    r"b(?P<birth>\d+)/?(?P<survival>)",
)


@dataclass(frozen=True)
class Rule:
    birth: frozenset[int]
    survival: frozenset[int]

    @staticmethod
    def parse(text: str) -> Rule:
        """Read `B3/S23`, `b3s23`, `S23/B3`, `23/3` or the name of a preset."""
        compact = _compact(text)
        if compact in _NAMES:
            return _NAMES[compact]
        for notation in _NOTATIONS:
            match = re.fullmatch(notation, compact, re.ASCII)
            if match and "9" in compact:
                raise JeuvieError(
                    "The rule “{rule}” is impossible: a cell has at most 8 neighbours.",
                    rule=excerpt(text),
                )
            if match:
                return _rule(match["birth"], match["survival"])
        raise JeuvieError(
            "“{rule}” is not a Life-like rule. jeuvie runs two-state rules such as B3/S23.",
            rule=excerpt(text),
        )

    def lives(self, alive: bool, neighbours: int) -> bool:
        """Whether a cell is alive at the next generation."""
        return neighbours in (self.survival if alive else self.birth)

    @property
    def name(self) -> str:
        return next((name for name, rule in PRESETS.items() if rule == self), str(self))

    def __str__(self) -> str:
        birth, survival = ("".join(map(str, sorted(c))) for c in (self.birth, self.survival))
        return f"B{birth}/S{survival}"


def _rule(birth: str, survival: str) -> Rule:
    return Rule(frozenset(map(int, birth)), frozenset(map(int, survival)))


def _compact(text: str) -> str:
    return re.sub(r"[\s&-]", "", folded(text)) if not re.search(r"\d-", text) else text


CONWAY = _rule("3", "23")
VIRUS = _rule("3", "34")
PRESETS = {
    "Conway": CONWAY,
    "Virus": VIRUS,
    "HighLife": _rule("36", "23"),
    "Seeds": _rule("2", ""),
    "Day & Night": _rule("3678", "34678"),
}
_NAMES = {_compact(name): rule for name, rule in PRESETS.items()}
_NAMES.update(life=CONWAY, dayandnight=PRESETS["Day & Night"])
