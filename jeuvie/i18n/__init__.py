"""Everything a user reads, in English (the source text) and French (the catalogues in fr/).

Templates are `str.format` strings with two additions: `{n:,}` groups digits as the language
does, and `{n:cell|cells}` picks the singular or the plural.
"""

from __future__ import annotations

import json
import os
import string
import sys
from contextlib import suppress
from functools import lru_cache
from typing import Iterable

LANGUAGES = {"fr": "Français", "en": "English"}
_CATALOGUES = (
    "program",
    "rules",
    "formats",
    "pictures",
    "writing",
    "answering",
    "marks",
    "checker",
    "laboratory",
    "page",
)

_language = "en"


def language() -> str:
    return _language


def set_language(code: str) -> None:
    global _language
    _language = code if code in LANGUAGES else "en"


def system_language() -> str:
    for variable in ("LC_ALL", "LC_MESSAGES", "LANG"):
        if os.environ.get(variable):
            return "fr" if os.environ[variable].startswith("fr") else "en"
    if sys.platform == "win32":
        import ctypes

        primary_language = ctypes.windll.kernel32.GetUserDefaultUILanguage() & 0x3FF
        return "fr" if primary_language == 0x0C else "en"
    if sys.platform == "darwin":  # The Finder sets no LANG.
        import plistlib

        preferences = os.path.expanduser("~/Library/Preferences/.GlobalPreferences.plist")
        with suppress(OSError, ValueError, LookupError), open(preferences, "rb") as stream:
            return "fr" if plistlib.load(stream)["AppleLanguages"][0].startswith("fr") else "en"
    return "en"


@lru_cache(maxsize=None)
def french() -> dict[str, str]:
    folder, loader = os.path.join(os.path.dirname(__file__), "fr"), globals()["__loader__"]
    files = (loader.get_data(os.path.join(folder, f"{name}.json")) for name in _CATALOGUES)
    return {english: text for data in files for english, text in json.loads(data).items()}


class _Formatter(string.Formatter):
    def __init__(self, code: str) -> None:
        self.code = code

    def format_field(self, value: object, format_spec: str) -> str:
        if isinstance(value, Message):
            return value.render(self.code)
        if isinstance(value, int) and "|" in format_spec:
            singular, plural = format_spec.split("|")
            return singular if value == 1 or (value == 0 and self.code == "fr") else plural
        text = format(value, format_spec)
        if format_spec == "," and self.code == "fr":
            return text.replace(",", "\N{NO-BREAK SPACE}")
        return text


class Message:
    """A text translated when it is shown, so that it follows a change of language."""

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = values

    def render(self, code: str) -> str:
        template = french().get(self.template, self.template) if code == "fr" else self.template
        return _Formatter(code).format(template, **self.values)

    def __str__(self) -> str:
        return self.render(_language)


def tr(template: str, /, **values: object) -> str:
    return str(Message(template, **values))


def decimal_text(number: float) -> str:
    """`1,250.5`, or in French `1 250,5`."""
    text = f"{round(number, 6):,}"
    text = text[:-2] if text.endswith(".0") else text
    return text.translate({44: "\N{NO-BREAK SPACE}", 46: ","}) if _language == "fr" else text


def number_text(number: float) -> str:
    """As it would be typed: `1250.5`, or in French `1250,5`."""
    from decimal import Decimal  # Late: the window starts without it.

    text = str(int(number)) if number == int(number) else f"{Decimal(repr(number)):f}"
    return text.replace(".", ",") if _language == "fr" else text


def alternatives(items: Iterable[object]) -> str:
    """`2, 3 or 4`."""
    *others, last = map(str, items)
    return tr("{others} or {last}", others=", ".join(others), last=last) if others else last
