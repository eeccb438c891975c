"""The tab of classic patterns: pick one, then stamp it on the board."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk

from jeuvie.content.patterns import CATALOGUE, Classic
from jeuvie.i18n import tr
from jeuvie.view.tabs.tabs import WIDTH_IN_LINES
from jeuvie.view.widgets.buttons import Controls
from jeuvie.view.widgets.fields import on_enter
from jeuvie.view.widgets.images import thumbnail
from jeuvie.view.widgets.scrolling import scrolled_list
from jeuvie.view.widgets.updating import set_enabled


class PatternsTab(ttk.Frame):
    """Lists the catalogue by family, with a few words on the chosen pattern."""

    def __init__(self, parent: tk.Misc, controls: Controls) -> None:
        super().__init__(parent)
        self._controls = controls
        style = controls.style
        self._opener = ttk.Button(
            self, text=tr("Open it on its own"), command=self._open, state="disabled"
        )
        self._opener.pack(side="bottom", fill="x")
        about = ttk.Frame(self, height=style.line * 4 + style.gap)
        about.pack_propagate(False)
        about.pack(side="bottom", fill="x", pady=(style.gap, 0))
        self._remark = ttk.Label(about, wraplength=(WIDTH_IN_LINES - 1) * style.line, anchor="nw")
        self._remark.configure(text=tr("Pick a pattern, then click on the board to place it."))
        self._remark.pack(fill="both", expand=True)
        frame, self.list, _ = scrolled_list(self, show="tree", style="Catalogue.Treeview", height=3)
        frame.pack(fill="both", expand=True)
        self.list.tag_configure("family", font=style.font(1, "bold"), background=style.theme.panel)
        side = 2 * style.line
        for index, entry in enumerate(CATALOGUE):
            if index == 0 or entry.family is not CATALOGUE[index - 1].family:
                self.list.insert("", "end", text=f" {entry.family}", tags="family")
            picture = style.image(thumbnail(entry.board.miniature(side - 2), side, style.theme))
            self.list.insert("", "end", str(index), text=f"  {entry.name}", image=picture)
        self.list.bind("<<TreeviewSelect>>", lambda _: self._describe())
        self.list.bind("<ButtonRelease-1>", lambda _: self._pick())
        on_enter(self.list, self._pick)

    def _entry(self) -> Classic | None:
        chosen = "".join(self.list.selection())
        return CATALOGUE[int(chosen)] if chosen.isdigit() else None

    def _describe(self) -> None:
        entry = self._entry()
        set_enabled(self._opener, entry)
        if entry:
            credit = tr("Found by {name}.", name=entry.discoverer) if entry.discoverer else ""
            self._remark.configure(text=f"{entry.remark}\n{credit}")

    def _pick(self) -> None:
        entry = self._entry()
        if entry:
            self._controls.run("pick_classic", entry)

    def _open(self) -> None:
        entry = self._entry()
        if entry:
            self._controls.run("open_pattern", entry.board, str(entry.name))

    def refresh(self) -> None:
        """The catalogue does not depend on the board."""
