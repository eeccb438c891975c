"""A lesson's text in the window, with its code, bold and lists."""

from __future__ import annotations

import tkinter as tk
from itertools import zip_longest
from tkinter import ttk
from typing import Any

from jeuvie.model.lesson.colouring import coloured_lines
from jeuvie.model.lesson.markup import BULLET, Block, Code, ListItem, Paragraph, Typeface, blocks
from jeuvie.render.drawing.code_colours import CODE_COLOURS
from jeuvie.render.drawing.theme import colour_of
from jeuvie.text import unbroken
from jeuvie.view.widgets.fields import ShownText
from jeuvie.view.widgets.style import Style

_NO_BREAK_SPACE = "\xa0"
_SMALLEST_CODE = 0.8  # Of the window's usual size. Code that is still too wide scrolls.


class MarkedText(ttk.Frame):
    """Shows a marked-up text like a label, as tall as it needs. The reader can copy from it."""

    def __init__(self, parent: tk.Misc, style: Style) -> None:
        super().__init__(parent, width=1, height=1)
        self._style = style
        self._code_family = str(self.tk.call("font", "actual", "TkFixedFont", "-family"))
        self._shown: object = None
        self.words = ShownText(self, wrap="word", state="disabled", takefocus=False, padx=0, pady=0)
        self.words.configure(background=style.theme.panel, borderwidth=0, highlightthickness=0)
        self.words.configure(exportselection=False, inactiveselectbackground="")
        self.words.winfo_id()  # Tk only wraps the lines of a window that it has made.
        self.words.bind("<<Copy>>", self._copy)
        self.words.bind("<ButtonRelease-1>", self._keep_selection)
        self._bar = ttk.Scrollbar(self, orient="horizontal", command=self.words.xview)
        self.words.configure(xscrollcommand=self._bar.set)
        self.words.tag_configure("gap", font=style.font(0.4))
        for ink, colour in CODE_COLOURS.items():
            self.words.tag_configure(
                ink.name, foreground="#" + colour_of(colour, style.theme).hex()
            )

    @property
    def text(self) -> str:
        """What the reader sees."""
        return self.words.get("1.0", "end-1c")

    @property
    def has_selection(self) -> bool:
        return bool(self.words.tag_ranges("sel"))

    def show(
        self, text: str, width: int, scale: float = 1, is_bold: bool = False, is_muted: bool = False
    ) -> None:
        """Set the text in that many pixels, with letters `scale` times the window's own."""
        if (text, width, scale, is_bold, is_muted) == self._shown:
            return
        self._shown = text, width, scale, is_bold, is_muted
        theme = self._style.theme
        self.words.configure(
            font=self._style.font(scale, "bold" if is_bold else "normal"),
            foreground=theme.muted if is_muted else theme.ink,
        )
        found = blocks(text)
        self._write(found)
        is_too_wide = self._dress(found, width, scale)
        self._resize(width, is_too_wide)

    def _write(self, found: list[Block]) -> None:
        self.words.configure(state="normal")
        self.words.delete("1.0", "end")
        for block, following in zip_longest(found, found[1:]):
            if isinstance(block, Code):
                self._write_code(block)
            else:
                self._write_words(block)
            if following:
                self.words.insert("end", "\n", "block" if isinstance(block, Code) else ())
                if isinstance(block, Code) or isinstance(following, Code):
                    self.words.insert("end", "\n", "gap")
        if found and isinstance(found[-1], Code):  # Tk's own last line break sets a height too.
            self.words.tag_add("block", "end-1c")
        else:
            self.words.tag_remove("block", "end-1c")
        self.words.configure(state="disabled")

    def _write_code(self, code: Code) -> None:
        for index, tokens in enumerate(coloured_lines(code)):
            if index:
                self.words.insert("end", "\n", "block")
            for token in tokens:
                self.words.insert("end", token.text, ("block", token.ink.name))

    def _write_words(self, paragraph: Paragraph) -> None:
        kind = "words"
        if isinstance(paragraph, ListItem):
            kind = "item"
            self.words.insert("end", BULLET, kind)
        for text, face in paragraph.pieces:
            is_code = face is Typeface.CODE
            held = text.replace(" ", _NO_BREAK_SPACE) if is_code else unbroken(text)
            self.words.insert("end", held, (kind, face.value))

    def _dress(self, found: list[Block], width: int, scale: float) -> bool:
        """Give each kind of text its font. Returns whether a block of code is still too wide."""
        style = self._style
        tag = self.words.tag_configure
        tag(Typeface.BOLD.value, font=style.font(scale, "bold"))
        tag("item", lmargin2=self._width([BULLET], style.font(scale)))
        lines: list[str] = []
        phrases: list[str] = []
        for block in found:
            if isinstance(block, Code):
                lines += block.text.split("\n")
            else:
                phrases += [text for text, face in block.pieces if face is Typeface.CODE]
        room = width - 2 * style.gap
        block_font = self._code_font(lines, room, scale)
        tag(Typeface.CODE.value, font=self._code_font(phrases, room, scale))
        tag(Typeface.CODE.value, background=style.theme.dead)
        tag("block", font=block_font, wrap="none", lmargin1=style.gap, background=style.theme.dead)
        self.words.tag_raise("sel")
        return self._width(lines, block_font) > room

    def _code_font(self, lines: list[str], room: int, scale: float) -> tuple[str, int]:
        """The largest in which these lines fit, as long as it can be read."""
        points = round(self._style.points * scale)
        smallest = round(self._style.points * _SMALLEST_CODE)
        while points > smallest and self._width(lines, (self._code_family, points)) > room:
            points -= 1
        return self._code_family, points

    def _width(self, lines: list[str], font: object) -> int:
        widths = (self.tk.call("font", "measure", font, "-displayof", self, line) for line in lines)
        return max(map(int, widths), default=0)

    def _resize(self, width: int, with_bar: bool) -> None:
        self.words.place(x=0, y=0, width=width, relheight=1)
        if self.words.winfo_width() != width:
            shown = self._shown
            self.update_idletasks()
            if self._shown != shown:  # The pane took its size meanwhile, and set the text again.
                return
        height = int(self.tk.call(self.words, "count", "-update", "-ypixels", "1.0", "end"))
        if with_bar:
            self._bar.place(x=0, y=height, width=width)
            height += self._bar.winfo_reqheight()
        else:
            self._bar.place_forget()
        self.configure(width=width, height=height)

    def _keep_selection(self, _: object) -> None:
        """Take the focus, without which Ctrl + C would copy the board."""
        if self.has_selection:
            self.words.focus_set()

    def _copy(self, _: tk.Event[Any]) -> str:
        """Copy with plain spaces: Python refuses the others."""
        if self.has_selection:
            selected = self.words.get("sel.first", "sel.last")
            self.clipboard_clear()
            self.clipboard_append(selected.replace(_NO_BREAK_SPACE, " "))
        return "break"
