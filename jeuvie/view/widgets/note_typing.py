"""Typing a note in a text box: code keeps its indentation, and looks like code as it is typed."""

from __future__ import annotations

import tkinter as tk
from typing import Callable

from jeuvie.controller.lesson.code_typing import (
    INDENT,
    indent_of,
    inline_code,
    line_kinds,
    next_indent,
)
from jeuvie.model.lesson.markup import Paragraph, Typeface, blocks
from jeuvie.view.widgets.style import Style

_TAGS = ("code", "fence", "bold")


class NoteTyping:
    """Gives a text box the keys of a code editor, inside a block of code only.

    The keyboard is never trapped: Tab leaves from anywhere but the indentation of a line of code,
    and Shift+Tab from any line that has no indentation left.
    """

    def __init__(self, box: tk.Text, style: Style) -> None:
        self._box = box
        fixed = box.tk.call("font", "actual", "TkFixedFont", "-family"), style.points
        box.tag_configure("code", font=fixed, background=style.theme.panel)
        box.tag_configure("fence", font=fixed, foreground=style.theme.muted)
        box.tag_configure("bold", font=style.font(1, "bold"))
        box.tag_raise("sel")
        self._bind(self._new_line, "<Return>", "<KP_Enter>")
        self._bind(self._indent, "<Tab>")
        self._bind(self._unindent, "<Shift-Tab>", "<<PrevWindow>>")
        self._bind(self._erase_indent, "<BackSpace>")
        for key in ("<Control-Return>", "<Control-Tab>"):  # They keep their meaning in the window.
            box.bind(key, lambda _: None)
        box.bind("<<Modified>>", lambda _: self.paint(), add=True)
        self.paint()

    def _bind(self, action: Callable[[], bool], *keys: str) -> None:
        """The action returns whether it took the key."""

        def pressed(_: object) -> str | None:
            if not (self._is_writable and self._is_in_code and action()):
                return None
            self._box.see("insert")
            return "break"

        for key in keys:
            self._box.bind(key, pressed)

    @property
    def _is_writable(self) -> bool:
        return str(self._box["state"]) == "normal"

    @property
    def _is_in_code(self) -> bool:
        *_, kind = line_kinds(self._box.get("1.0", "insert lineend"))
        return kind == "code"

    @property
    def _before_cursor(self) -> str:
        return self._box.get("insert linestart", "insert")

    @property
    def _selected(self) -> str:
        return self._box.get("sel.first", "sel.last") if self._box.tag_ranges("sel") else ""

    def _line_number(self, index: str) -> int:
        number, _, _ = self._box.index(index).partition(".")
        return int(number)

    def _lines_in_hand(self) -> range:
        """The numbers of the selected lines, or else of the cursor's."""
        first, last = ("sel.first", "sel.last-1c") if self._selected else ("insert", "insert")
        return range(self._line_number(first), self._line_number(last) + 1)

    def _new_line(self) -> bool:
        if self._selected:
            return False
        self._box.insert("insert", "\n" + next_indent(self._before_cursor))
        return True

    def _indent(self) -> bool:
        if self._before_cursor.strip() and not self._selected:
            return False
        for number in self._lines_in_hand():
            self._box.insert(f"{number}.0", INDENT)
        return True

    def _unindent(self) -> bool:
        has_changed = False
        for number in self._lines_in_hand():
            spaces = indent_of(self._box.get(f"{number}.0", f"{number}.{len(INDENT)}"))
            if spaces:
                self._box.delete(f"{number}.0", f"{number}.{len(spaces)}")
                has_changed = True
        return has_changed

    def _erase_indent(self) -> bool:
        before = self._before_cursor
        if self._selected or before.strip() or len(before) < len(INDENT):
            return False
        return self._unindent()

    def code(self) -> None:
        """Make code of what is selected. With nothing selected, open a block to type in."""
        selected = self._selected
        if self._is_in_code:
            self._box.focus_set()
        elif selected and "\n" not in selected:
            self._put(inline_code(selected), "")
        else:
            start = "sel.first" if selected else "insert"
            opening = (
                "\n```python\n" if self._box.get(f"{start} linestart", start) else "```python\n"
            )
            self._put(opening + selected.rstrip("\n"), "\n```\n")

    def bold(self) -> None:
        """Make bold what is selected, or what is typed next."""
        selected = self._selected
        words = selected.rstrip()  # Stars after a space would close nothing.
        if words:
            self._put(f"**{words}**{selected[len(words) :]}", "")
        else:
            self._put(f"{selected}**", "**")

    def _put(self, before: str, after: str) -> None:
        """Replace the selection with two texts, and leave the cursor between them."""
        box = self._box
        if not self._is_writable:
            return
        if self._selected:
            box.mark_set("insert", "sel.first")
            box.delete("sel.first", "sel.last")
        box.insert("insert", before + after)
        box.mark_set("insert", f"insert-{len(after)}c")
        box.see("insert")
        box.focus_set()

    def paint(self) -> None:
        """Set code and bold words as pupils will see them. Their signs stay, to be edited."""
        box = self._box
        for tag in _TAGS:
            box.tag_remove(tag, "1.0", "end")
        text = box.get("1.0", "end-1c")
        for number, (line, kind) in enumerate(zip(text.split("\n"), line_kinds(text)), 1):
            if kind == "words":
                self._paint_words(number, line)
            else:
                box.tag_add(kind, f"{number}.0", f"{number + 1}.0")

    def _paint_words(self, number: int, line: str) -> None:
        """Each phrase that the parser gives is found again in the line, after the one before."""
        end = 0
        paragraphs = [block for block in blocks(line) if isinstance(block, Paragraph)]
        for phrase in (phrase for paragraph in paragraphs for phrase in paragraph.pieces):
            start = line.find(phrase.text, end)
            if start < 0:  # It was written with a backslash.
                return
            end = start + len(phrase.text)
            if phrase.style is not Typeface.PLAIN:
                self._box.tag_add(phrase.style.value, f"{number}.{start}", f"{number}.{end}")
