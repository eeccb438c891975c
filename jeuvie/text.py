"""Users' text: compared without accents, read as numbers, kept harmless where it is written."""

from __future__ import annotations

import json
import re
import unicodedata
from typing import Iterable

from jeuvie.errors import JeuvieError, excerpt
from jeuvie.i18n import Message, alternatives, language

WORD_BREAK = re.compile(r"(?<!«) (?![?!;:»])")  # French spaces its punctuation.
_CONTROLS = "[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
_WITH_A_UNIT = r"(.*\d)(?: ?%| (?=[^\W\d_]))(\D*)"
# Words after a number that change it, or offer another. Any others say what is counted.
NOT_UNITS = frozenset(
    """et ou plus moins fois virgule demi demie tiers quart quarts carre cube puissance pas
    zero deux trois quatre cinq six sept huit neuf dix onze douze vingt trente quarante cinquante
    soixante cent cents mille dizaine dizaines douzaine douzaines centaine centaines millier
    milliers million millions milliard milliards k and or to minus times point half quarter
    squared cubed not one two three four five seven eight nine ten eleven twelve twenty thirty
    forty fifty dozen dozens hundred hundreds thousand thousands billion billions""".split()
)


def name_key(name: str) -> str:
    """A key that is equal for two spellings of one name, such as "Été" and "été"."""
    return unicodedata.normalize("NFC", " ".join(name.split()).casefold())


def folded(text: str) -> str:
    """The text without case, accents or ligatures: what a search compares."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return plain.replace("œ", "oe").replace("æ", "ae").replace("’", "'")


def dictionary_order(name: str) -> tuple[str, str]:
    """Sorts "étoile" before "zèbre", and "leçon 2" before "leçon 10"."""
    return re.sub(r"\d+", lambda number: number[0].zfill(20), folded(name)), name


def printable(text: str) -> str:
    """The text without the control characters that a terminal obeys, or that XML forbids."""
    return re.sub(_CONTROLS, "?", text)


def well_formed(text: str) -> str:
    """The text made fit to be stored as UTF-8.

    Tk 8.6 can hand over an emoji as two surrogates, which UTF-8 cannot hold as they are.
    """
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def digest(value: object) -> str:
    """A short text that stands for any JSON value, the same on every machine."""
    import hashlib  # Late: the window starts without it.

    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:24]


def whole_number(text: str, what: Message, least: int, most: int) -> int:
    """Read `1 000`, `1,000` or `10^3`, or say what `what` should have been."""
    typed = text.strip()
    if re.fullmatch(r"\d{1,3}([\s,_]\d{3})+", typed):
        typed = re.sub(r"\D", "", typed)
    power = re.fullmatch(r"([0-9]{1,3})(?:\^|\*\*)([0-9]{1,2})", typed)
    if power:
        typed = str(int(power[1]) ** int(power[2]))
    if re.fullmatch(r"[-+]?[0-9]{1,30}", typed) and least <= int(typed) <= most:
        return int(typed)
    raise JeuvieError(
        "{what} must be a whole number from {least:,} to {most:,}, not “{text}”.",
        what=what,
        least=least,
        most=most,
        text=excerpt(text),
    )


def one_of(text: str, choices: Iterable[str]) -> str:
    if text.lower() not in choices:
        raise JeuvieError(
            "Expected {choices}, not “{text}”.", choices=alternatives(choices), text=excerpt(text)
        )
    return text.lower()


def decimal_number(text: str, code: str = "") -> float:
    """Read `1 103`, `0,5`, `0.5`, `3 trees` or, in English, `1,103`.

    `code` is the language that it was typed in, if that is not the user's.
    """
    if not text.strip():
        raise JeuvieError("Type a number.")
    typed = " ".join(text.split())
    with_unit = re.fullmatch(_WITH_A_UNIT, typed)
    if with_unit and NOT_UNITS.isdisjoint(re.findall(r"[a-z]+", folded(with_unit[2]))):
        typed = with_unit[1]
    if re.search(r"\d (?!\d{3}(?!\d))\d", typed):  # "3 4" is two numbers.
        typed = ""
    typed = typed.replace(" ", "").replace("−", "-")
    is_english = (code or language()) == "en"
    is_grouped = is_english and re.fullmatch(r"[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?", typed)
    typed = typed.replace(",", "" if is_grouped else ".")
    if not re.fullmatch(r"[-+]?([0-9]{1,30}\.?[0-9]{0,30}|\.[0-9]{1,30})", typed):
        raise JeuvieError("A number is needed, not “{text}”.", text=excerpt(text))
    whole, _, decimals = typed.partition(".")
    return float(typed) if decimals.strip("0") else int(whole.rstrip("+-") or 0)


def percentage(text: str) -> float:
    typed = text.strip().rstrip("%").strip().replace(",", ".")
    if re.fullmatch(r"[0-9]{1,3}(\.[0-9]{0,9})?", typed) and float(typed) <= 100:
        return float(typed)
    raise JeuvieError("A percentage from 0 to 100 is needed, not “{text}”.", text=excerpt(text))


def unbroken(text: str) -> str:
    """The text with no-break spaces wherever a line must not end, for another program to wrap."""
    return " ".join(word.replace(" ", "\xa0") for word in WORD_BREAK.split(text))
