"""From a key press to a command, whatever the layout and Caps Lock."""

from __future__ import annotations

import sys
import tkinter as tk
from contextlib import suppress
from tkinter import ttk
from typing import Any

from jeuvie.i18n import Message
from jeuvie.view.widgets.fields import is_text_field

_SHIFT = 0x1
_CONTROL = 0x4
_MOD1 = 0x8
_WINDOWS_ALT = 0x20000
# Mod1 is Command on macOS, Alt on X11, and NumLock on Windows.
_COMMAND = _MOD1 if sys.platform == "darwin" else _CONTROL
_ALT = {"darwin": 0, "win32": _WINDOWS_ALT}.get(sys.platform, _MOD1)
_SYMBOLS = ("plus", "equal", "minus", "period", "colon")  # Some layouts need Shift for these.
_SYNONYMS = {**dict(zip("+=-.:", _SYMBOLS)), "KP_Enter": "Return"}  # Tk 9 uses the signs.
_KEYS_OF_WIDGETS = ("space", "Return", "Left", "Right", "Up", "Down", "Home", "End")
_EDITING = "a c v x left right up down home end delete backspace".split()
_KEY_NAMES: dict[str, object] = {
    "Ctrl": "Cmd" if sys.platform == "darwin" else "Ctrl",
    "Shift": Message("Shift"),
    "space": Message("Space"),
    "Return": Message("Enter"),
    "Escape": Message("Esc"),
    "Delete": Message("Del"),
    "Home": Message("Home"),
    "End": Message("End"),
    "Next": Message("Page Down"),
    "Prior": Message("Page Up"),
    "Tab": "Tab",
    "Left": "←",
    "Right": "→",
    "Up": "↑",
    "Down": "↓",
    "plus": "+",
    "minus": "-",
}
# Tk on macOS reads these names in a menu, and shows the system's own signs for them.
_MAC_MENU_NAMES = {
    "Ctrl": "Command",
    "Next": "PageDown",
    "Prior": "PageUp",
    "plus": "+",
    "minus": "-",
    "equal": "=",
    "period": ".",
    "colon": ":",
}


def pressed(event: tk.Event[Any]) -> str:
    """The name of a key press, such as "Ctrl+Shift+z".

    It is empty if the key belongs to the widget that has the focus.
    """
    key = _SYNONYMS.get(event.keysym, event.keysym)
    state = int(event.state)
    is_function_key = key[:1] == "F" and key[1:].isdigit()
    in_field = isinstance(event.widget, (tk.Entry, str)) or is_text_field(event.widget)
    is_control = isinstance(event.widget, ttk.Widget) and not isinstance(event.widget, ttk.Frame)
    on_control = is_control and key in _KEYS_OF_WIDGETS
    # From a field, the remote works, and so does every shortcut that does not edit its text.
    with_command = state & _COMMAND and key.lower() not in _EDITING
    passes = is_function_key or key in ("Next", "Prior") or with_command
    if state & _ALT or on_control or (in_field and not passes):
        return ""
    parts = []
    if state & _COMMAND:
        parts.append("Ctrl")
    if state & _SHIFT and key not in _SYMBOLS:
        parts.append("Shift")
    parts.append(key.lower() if len(key) == 1 else key)
    return "+".join(parts)


def use_common_keys(root: tk.Tk) -> None:
    """Make buttons and fields answer to the keys that they have in other programs.

    Left alone, Tk's buttons ignore Enter, its fields have the keys of Emacs and paste oddly.
    """

    def replace_selection(event: tk.Event[Any]) -> None:
        with suppress(tk.TclError):
            event.widget.delete("sel.first", "sel.last")

    for key in ("<Return>", "<KP_Enter>"):
        root.bind_class("TButton", key, "%W invoke; break")
    for kind in ("Text", "TEntry"):
        for letter in "dhikot":
            root.unbind_class(kind, f"<Control-{letter}>")
        paste = root.bind_class(kind, "<<Paste>>")
        root.bind_class(kind, "<<Paste>>", replace_selection)
        root.tk.call("bind", kind, "<<Paste>>", "+" + paste)
    root.event_add("<<SelectAll>>", "<Control-a>", "<Control-A>")
    root.event_delete("<<LineStart>>", "<Control-a>")


def spelled(keys: str) -> str:
    """The first of a command's keys, for people."""
    return "+".join(str(_KEY_NAMES.get(part, part.upper())) for part in _first_of(keys))


def accelerator(keys: str) -> str:
    """The first of a command's keys, for a menu. On macOS Tk reads it, so it is untranslated."""
    if sys.platform != "darwin":
        return spelled(keys)
    return "+".join(_MAC_MENU_NAMES.get(part, part.capitalize()) for part in _first_of(keys))


def _first_of(keys: str) -> list[str]:
    return "".join(keys.split()[:1]).split("+")
