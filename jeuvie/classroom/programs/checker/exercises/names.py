"""Find a function or an attribute under the pupil's own spelling."""

from __future__ import annotations

import re
from difflib import get_close_matches
from functools import lru_cache
from typing import Collection, Iterable

from jeuvie.i18n import Message
from jeuvie.text import folded

_OLDER_NAMES = {
    "get_cell_xy": ("getxy", "getcell", "getcellule"),
    "set_cell_xy": ("setxy", "setcell", "setcellule"),
    "set_voisins": ("affectevoisins", "affectervoisins"),
    "get_voisins": ("get8voisins",),
    "matrix": ("matrice", "grille", "tableau", "cellules"),
    "set_matrix": ("setmatrice",),
    "construire_grille": ("construire",),
    "peupler_grille": ("peupler",),
    "afficher_grille": ("afficher",),
}


@lru_cache(maxsize=None)  # Every name is compared with every official one.
def _bare(name: str) -> str:
    return folded(re.sub(r"^_[A-Z]\w*?__", "", name)).replace("_", "")


def closest(wanted: str, names: Iterable[str], official: Iterable[str]) -> str | None:
    """The pupil's spelling of `wanted`. A name nearer to another official one is not taken."""
    spellings = {_bare(name): name for name in sorted(names, key=lambda name: name == wanted)}
    for spelling in (_bare(wanted), *_OLDER_NAMES.get(wanted, ())):
        if spelling in spellings:
            return spellings[spelling]
    rivals = [_bare(name) for name in {wanted, *official}]
    for spelling in get_close_matches(_bare(wanted), list(spellings), 3, 0.8):
        if get_close_matches(spelling, rivals, 1) == [_bare(wanted)]:
            return spellings[spelling]
    return None


def count_defined(wanted: Iterable[str], names: Collection[str], official: Collection[str]) -> int:
    return sum(bool(closest(name, names, official)) for name in wanted)


class Names:
    """Finds things under the pupil's own spelling, and remembers to point it out."""

    def __init__(self, official: Iterable[str]) -> None:
        self.official = list(official)
        self.remarks: list[Message] = []
        # A class is built from other arguments than ours, or keeps other attributes.
        self.is_built_otherwise = False

    def remark(self, said: Message) -> None:
        if str(said) not in map(str, self.remarks):
            self.remarks.append(said)

    def respell(self, found: str, wanted: str) -> None:
        self.remark(Message("“{found}” should be called “{wanted}”.", found=found, wanted=wanted))

    def is_official(self, name: str) -> bool:
        spells = (closest(wanted, [name], self.official) for wanted in self.official)
        return name.startswith("__") or any(spells)

    def find(self, owner: object, wanted: str, functions: bool = True) -> str | None:
        names = [
            name
            for name in dir(owner)
            if callable(getattr(owner, name, None)) == functions
            and not isinstance(getattr(owner, name, None), type(object.__init__))
        ]
        found = closest(wanted, names, self.official if functions else ())
        if found and re.sub(r"^_[A-Z]\w*?__|^_(?!_)", "", found) != wanted:
            self.respell(found, wanted)
        return found
