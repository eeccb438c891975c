"""When two names are one: as a pupil types it, as Moodle spells it, as the school lists it."""

from __future__ import annotations

import re

from jeuvie.text import folded, name_key

_LOST_IN_A_FOLDER = re.compile("""['’&<>"`|:/\\\\]""")  # N'Diaye becomes NDiaye.


def spellings(name: str) -> set[tuple[str, ...]]:
    """Two names are one if they share a spelling. Case, accents and order do not count.

    So DUPONT Léa is lea dupont. Léa alone is not guessed at.
    """
    plain = folded(name)
    forms = {plain, _LOST_IN_A_FOLDER.sub("", plain)}
    return {tuple(sorted(re.findall(r"[^\W_]+", form))) for form in forms} - {()}


def as_in_a_folder(name: str) -> str:
    """A group's name is compared whole: "2nde A+" is not "2nde A-"."""
    return name_key(_LOST_IN_A_FOLDER.sub("", name).replace("_", " "))
