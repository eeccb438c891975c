"""The look of the widgets. Every length follows the font, so scaling and text size just work."""

from __future__ import annotations

import sys
import tkinter as tk
from itertools import count
from tkinter import font, ttk
from typing import Any

from jeuvie.render.drawing.theme import THEMES
from jeuvie.view.widgets import images
from jeuvie.view.widgets.images import mixed
from jeuvie.view.widgets.tk_objects import Photo

TEXT_SIZES = ("100", "125", "150")
_FONTS = ("TkDefaultFont", "TkTextFont", "TkMenuFont", "TkHeadingFont", "TkFixedFont")
_POINTS = 13 if sys.platform == "darwin" else 10


def points_at(text_percent: int) -> int:
    return round(_POINTS * text_percent / 100)


class Style:
    """Dresses every widget in one theme and text size, and gives panes their fonts and gaps."""

    def __init__(self, root: tk.Tk, theme: str, text_percent: int) -> None:
        self._root = root
        self._ttk = ttk.Style(root)
        self.theme = THEMES[theme]
        self.points = points_at(text_percent)
        for name in _FONTS:
            root.tk.call("font", "configure", name, "-size", self.points, "-weight", "normal")
        self.family = str(root.tk.call("font", "actual", "TkDefaultFont", "-family"))
        self.line = font.Font(root, font=self.font()).metrics("linespace")
        self.gap = max(4, self.line * 2 // 5)
        self._icons: dict[object, tk.PhotoImage] = {}
        self._names = (f"jeuvie{self.points}_{number}" for number in count())
        self._ttk.theme_use("clam")
        self._plain_widgets()
        self._buttons()
        self._small_controls()

    def font(self, scale: float = 1, weight: str = "normal") -> tuple[str, int, str]:
        return self.family, round(self.points * scale), weight

    def text_width(self, text: str) -> int:
        return int(self._root.tk.call("font", "measure", self.font(), text))

    def image(self, data: bytes) -> tk.PhotoImage:
        """A Tk image of that data.

        It is named by its rank, so that the next Style redraws this one's images and adds none.
        """
        return Photo(self._root, data, next(self._names))

    def icon(self, name: str, on_accent: bool, beside_text: bool) -> tk.PhotoImage:
        key = name, on_accent, beside_text
        if key not in self._icons:
            colour = self.theme.dead if on_accent else self.theme.ink
            side = self.line * 7 // 8
            gap = self.gap // 3 if beside_text else 0
            self._icons[key] = self.image(images.icon(name, side, colour, gap))
        return self._icons[key]

    def _box(self, inside: str, outline: str, line: int = 1) -> tk.PhotoImage:
        size = (8 * self.line, 3 * self.line)
        colours = (inside, outline, self.theme.panel)
        return self.image(images.rounded_box(size, self.gap, colours, line))

    def _element(self, name: str, normal: tk.PhotoImage, *states: Any, **options: Any) -> str:
        element = f"Jeuvie{self.points}{name}"
        # An element cannot be redefined, but its images are.
        if element not in self._root.tk.eval("ttk::style element names").split():
            self._ttk.element_create(element, "image", normal, *states, **options)
        return element

    def _plain_widgets(self) -> None:
        theme = self.theme
        style = self._ttk
        gap = self.gap
        faint = mixed(theme.panel, theme.ink, 0.42)
        flat = {"lightcolor": theme.dead, "darkcolor": theme.dead}
        chosen = {"selectbackground": theme.accent, "selectforeground": theme.dead}
        style.configure(".", background=theme.panel, foreground=theme.ink, **flat, **chosen)
        style.configure(
            ".", bordercolor=theme.border, troughcolor=theme.panel, font="TkDefaultFont"
        )
        style.configure(
            ".", fieldbackground=theme.dead, insertcolor=theme.ink, arrowcolor=theme.ink
        )
        style.map(".", background=[], foreground=[("disabled", faint)])
        style.configure("Muted.TLabel", foreground=theme.muted)
        style.configure("Strong.TLabel", font=self.font(1.1, "bold"))
        style.configure("Error.TLabel", foreground=theme.dying)
        style.configure("Notice.TLabel", background=theme.ink, foreground=theme.panel, padding=gap)
        style.configure("Aside.TLabel", background=theme.accent, foreground=theme.dead)
        style.configure("TSeparator", background=theme.border)
        for field in ("TEntry", "TCombobox"):
            style.configure(field, padding=gap * 2 // 3, background=theme.dead, arrowsize=self.line)
            style.map(field, bordercolor=[("focus", theme.accent)], lightcolor=[], darkcolor=[])
            style.map(field, background=[], fieldbackground=[("disabled", theme.panel)])
            style.map(field, foreground=[("disabled", faint)])
        style.map("TCombobox", selectbackground=[("readonly", theme.dead)])
        style.map("TCombobox", selectforeground=[("readonly", theme.ink)])
        style.configure("Treeview", background=theme.dead, rowheight=self.line + gap)
        style.configure("Outline.Treeview", indent=self.line)
        style.configure("Catalogue.Treeview", rowheight=2 * self.line + 2)
        style.configure("Pictured.Treeview", rowheight=self.thumbnail + gap)
        parts: Any = [(f"Treeitem.{part}", {"side": "left"}) for part in ("image", "text")]
        style.layout("Item", [("Treeitem.padding", {"children": parts})])  # No fold marks.
        style.map("Treeview", background=[("selected", theme.marked_dead)], foreground=[])
        style.map("Treeview", bordercolor=[("focus", theme.accent)])
        style.configure("Heading", background=theme.panel, relief="flat", font="TkDefaultFont")
        style.configure("Horizontal.TProgressbar", background=theme.accent, troughcolor=theme.dead)
        for way, sticky in (("Vertical", "ns"), ("Horizontal", "ew")):
            thumb = [(f"{way}.Scrollbar.thumb", {"sticky": "nswe"})]
            trough = {"sticky": sticky, "children": thumb}
            style.layout(f"{way}.TScrollbar", [(f"{way}.Scrollbar.trough", trough)])
        grey = dict.fromkeys(("background", "lightcolor", "darkcolor"), theme.border)
        style.configure(
            "TScrollbar", gripcount=0, bordercolor=theme.panel, arrowsize=2 * gap, **grey
        )
        style.map("TScrollbar", **{part: [("disabled", theme.panel)] for part in grey})
        self._root.configure(background=theme.panel)
        self._root.option_clear()
        widgets = ["Listbox", "Text"]
        if self._root.tk.call("tk", "windowingsystem") == "x11":  # Elsewhere menus are native.
            widgets.append("Menu")
        for widget in widgets:
            options = {
                "background": theme.panel if widget == "Menu" else theme.dead,
                "foreground": theme.ink,
                "selectBackground": theme.accent,
                "selectForeground": theme.dead,
                "activeBackground": theme.marked_dead,
                "activeForeground": theme.ink,
                "disabledForeground": faint,
                "selectColor": theme.ink,
                "insertBackground": theme.ink,
                "activeBorderWidth": gap // 2,
                "relief": "flat",
            }
            for option, value in options.items():
                self._root.option_add(f"*{widget}.{option}", value)

    @property
    def thumbnail(self) -> int:
        return max(42, self.line * 5 // 2)

    def _buttons(self) -> None:
        theme = self.theme
        gap = self.gap
        hover = mixed(theme.panel, theme.accent, 0.1)
        deep = mixed(theme.accent, theme.ink, 0.25)
        chosen = self._box(theme.marked_dead, theme.accent)
        quiet: list[Any] = [
            ("disabled", self._box(theme.panel, theme.panel)),
            ("pressed", chosen),
            ("selected", "focus", self._box(theme.marked_dead, theme.ink, 2)),
            ("selected", chosen),
            ("focus", self._box(hover, theme.accent, 2)),
            ("active", self._box(hover, theme.border)),
        ]
        strong = [("focus", self._box(deep, theme.ink, 2)), ("active", self._box(deep, deep))]
        disabled = ("disabled", self._box(theme.panel, theme.grid))
        looks = {
            "TButton": (self._box(theme.dead, theme.border), [disabled, *quiet[1:]]),
            "Flat.TButton": (self._box(theme.panel, theme.panel), quiet),
            "Accent.TButton": (self._box(theme.accent, theme.accent), [disabled, *strong]),
        }
        for name, (normal, states) in looks.items():
            box = self._element(
                name.replace(".", ""), normal, *states, border=gap, padding=0, width=0, height=0
            )
            inner: Any = [("Button.padding", {"children": [("Button.label", {})]})]
            self._ttk.layout(name, [(box, {"sticky": "nswe", "children": inner})])
            self._ttk.configure(name, padding=(gap * 3 // 2, gap), width=0, anchor="center")
            self._ttk.map(name, background=[])
        self._ttk.layout("Place.TButton", self._ttk.layout("Flat.TButton"))
        self._ttk.layout("Row.TButton", self._ttk.layout("Flat.TButton"))
        self._ttk.configure("Place.TButton", font=self.font(1.1, "bold"), padding=(2 * gap, gap))
        self._ttk.configure("Row.TButton", anchor="w", font=self.font(1.1), padding=gap * 2 // 3)
        self._ttk.configure("Card.TButton", anchor="w", justify="left", space=2 * gap)
        self._ttk.configure("Accent.TButton", foreground=theme.dead, font=self.font(1, "bold"))

    def _small_controls(self) -> None:
        theme = self.theme
        side = self.line

        def square(inside: str, outline: str, radius: int, line: int = 1) -> tk.PhotoImage:
            data = images.rounded_box((side, side), radius, (inside, outline, theme.panel), line)
            return self.image(data)

        def ticked(outline: str) -> tk.PhotoImage:
            box = square(theme.accent, outline, side // 4, 2)
            box.tk.call(box, "copy", tick, "-to", side // 6, side // 6)
            return box

        tick = self.image(images.icon("tick", side - side // 3, theme.dead))
        disc, focused_disc = (
            square(theme.accent, outline, side // 2, 2) for outline in (theme.accent, theme.ink)
        )
        states = [
            ("selected", "focus", ticked(theme.ink)),
            ("selected", ticked(theme.accent)),
            ("focus", square(theme.dead, theme.accent, side // 4, 2)),
        ]
        empty = square(theme.dead, theme.muted, side // 4)
        box = self._element("Tick", empty, *states, sticky="w", width=side + self.gap * 2 // 3)
        label: Any = (
            "Checkbutton.focus",
            {"side": "left", "children": [("Checkbutton.label", {})]},
        )
        self._ttk.layout("TCheckbutton", [(box, {"side": "left"}), label])
        dot = self._element(
            "Dot",
            square(theme.dead, theme.muted, side // 2),
            ("selected", "focus", focused_disc),
            ("selected", disc),
            ("focus", square(theme.dead, theme.accent, side // 2, 2)),
            sticky="w",
            width=side + self.gap * 2 // 3,
        )
        self._ttk.layout("One.Answer.TCheckbutton", [(dot, {"side": "left"}), label])
        self._ttk.layout("Bare.TCheckbutton", [(box, {"side": "left"})])
        self._ttk.map("TCheckbutton", background=[])
        self._ttk.map("Answer.TCheckbutton", foreground=[])  # A judged answer must stay readable.
        rail = images.rounded_box((8 * side, 4), 2, (theme.border, theme.border, theme.panel))
        trough = self._element("Rail.trough", self.image(rail), border=2, sticky="ew", width=0)
        knob = self._element("Knob.slider", disc, ("focus", focused_disc))
        self._ttk.layout(
            "Horizontal.TScale",
            [(trough, {"sticky": "ew"}), (knob, {"side": "left", "sticky": ""})],
        )
