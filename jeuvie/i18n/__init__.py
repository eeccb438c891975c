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
# The first screen's come first.
_CATALOGUES = (
    "program",
    "rules",
    "pictures",
    "writing",
    "answering",
    "formats",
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
def _catalogue(name: str) -> dict[str, str]:
    import pkgutil  # Late: English needs no catalogue.

    data = pkgutil.get_data(__name__, f"fr/{name}.json")  # It also reads from jeuvie.pyz.
    translations: dict[str, str] = json.loads(data or b"")
    return translations


@lru_cache(maxsize=None)
def french() -> dict[str, str]:
    """The French for each English template."""
    return {key: text for name in _CATALOGUES for key, text in _catalogue(name).items()}


def _in_french(template: str) -> str:
    """A catalogue is only read if those before it lack the template."""
    for name in _CATALOGUES:
        if template in _catalogue(name):
            return _catalogue(name)[template]
    return template


class _Formatter(string.Formatter):
    """Fills in a template, with one language's plurals and grouping of digits."""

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
        template = _in_french(self.template) if code == "fr" else self.template
        return _Formatter(code).format(template, **self.values)

    def __str__(self) -> str:
        return self.render(_language)


def tr(template: str, /, **values: object) -> str:
    """An English template in the user's language, filled in with those values."""
    return str(Message(template, **values))


def decimal_text(number: float) -> str:
    """A number as it is read: `1,250.5`, or in French `1 250,5`."""
    text = f"{round(number, 6):,}"
    if text.endswith(".0"):
        text = text[: -len(".0")]
    if _language == "fr":
        return text.replace(",", "\N{NO-BREAK SPACE}").replace(".", ",")
    return text


def number_text(number: float) -> str:
    """A number as it would be typed: `1250.5`, or in French `1250,5`."""
    from decimal import Decimal  # Late: the window starts without it.

    text = str(int(number)) if number == int(number) else f"{Decimal(repr(number)):f}"
    return text.replace(".", ",") if _language == "fr" else text


def alternatives(items: Iterable[object]) -> str:
    """The items as a choice in the user's language: `2, 3 or 4`."""
    *others, last = map(str, items)
    return tr("{others} or {last}", others=", ".join(others), last=last) if others else last
