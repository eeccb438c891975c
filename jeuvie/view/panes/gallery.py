"""The lessons to choose from, as cards."""

from __future__ import annotations

import textwrap
import tkinter as tk
from functools import partial
from tkinter import ttk

from jeuvie.controller.app import App
from jeuvie.controller.lesson.shelf import (
    Card,
    all_cards,
    built_in_cards,
    opened_copies,
    progress_text,
)
from jeuvie.controller.pointer import ARROWS
from jeuvie.errors import excerpt
from jeuvie.i18n import tr
from jeuvie.render.board.cover import cover
from jeuvie.render.writers.pixels import ppm_of
from jeuvie.view.widgets.buttons import Controls
from jeuvie.view.widgets.scrolling import Scrolling
from jeuvie.view.widgets.tk_objects import Photo

_CARD_LINES = 25  # Its width.


class GalleryPane(Scrolling):
    """The first screen of Lessons: a click on a card opens its lesson."""

    def __init__(self, parent: tk.Misc, controls: Controls, app: App) -> None:
        super().__init__(parent, controls.style)
        self._controls = controls
        self._app = app
        self._sections: tuple[list[Card], list[Card]] = [], built_in_cards()
        self._visit: object = None
        self._drawn: object = None
        self.cards: list[ttk.Button] = []
        self.bind("<Configure>", lambda _: controls.changed())

    def _loaded(self, sections: tuple[list[Card], list[Card]]) -> None:
        self._sections = sections
        self._controls.changed()

    def refresh(self) -> None:
        app = self._app
        style = self._controls.style
        if self._visit is not app.activities.current:
            self._visit = app.activities.current
            load = partial(
                all_cards, app.library, self._sections[1], opened_copies(app.attempt_keeper)
            )
            app.jobs.run(None, load, self._loaded, lambda _: None)
        columns = max(1, (self.winfo_width() - 6 * style.gap) // (_CARD_LINES * style.line))
        texts = [[self._text(card) for card in cards] for cards in self._sections]
        if (texts, columns) != self._drawn:
            self._drawn = texts, columns
            self._build(columns)

    def _choose(self, card: Card) -> None:
        self._app.documents.open_source(card.source())

    def _text(self, card: Card) -> str:
        title = textwrap.fill(excerpt(card.title, 60), 31)
        return "\n".join(
            filter(None, (title, card.facts, progress_text(card, self._app.attempt_keeper)))
        )

    def _build(self, columns: int) -> None:
        style = self._controls.style
        gap = self._controls.style.gap
        side = 4 * self._controls.style.line
        for old in self.content.winfo_children():
            old.destroy()
        top = ttk.Frame(self.content, padding=(2 * gap, gap))
        top.pack(fill="x")
        ttk.Button(top, text=tr("Open the file that my teacher gave me…"), command=self._open).pack(
            side="left"
        )
        self.cards = []
        for title, cards in zip((tr("Your lessons"), tr("jeuvie's lessons")), self._sections):
            if cards:
                ttk.Label(
                    self.content, text=title, style="Strong.TLabel", padding=(2 * gap, gap)
                ).pack(fill="x")
                shelf = ttk.Frame(self.content, padding=(3 * gap // 2, 0))
                shelf.pack(fill="x")
                shelf.columnconfigure(list(range(columns)), weight=1, uniform="card")
            for index, card in enumerate(cards):
                button = ttk.Button(
                    shelf, text=self._text(card), style="Card.TButton", compound="left"
                )
                button.configure(
                    image=Photo(button, ppm_of(cover(card.picture, side, style.theme)))
                )
                button.configure(command=partial(self._choose, card))
                button.grid(
                    row=index // columns,
                    column=index % columns,
                    sticky="nsew",
                    padx=gap // 2,
                    pady=gap // 2,
                )
                for key, way in ARROWS.items():
                    button.bind(f"<{key}>", partial(self._move, button, way))
                self.cards.append(button)
        self._controls.first_control = self.cards[0]
        self._controls.take_focus()
        self.refit()

    def _move(self, card: ttk.Button, way: tuple[int, int], _: object) -> None:
        """Sideways in reading order; up or down to the nearest card of the next row."""

        def distance(other: ttk.Button) -> tuple[int, int]:
            down = (other.winfo_rooty() - card.winfo_rooty()) * way[1]
            return down, abs(other.winfo_rootx() - card.winfo_rootx())

        beside = self.cards[max(0, min(len(self.cards) - 1, self.cards.index(card) + way[0]))]
        beyond = (other for other in self.cards if distance(other)[0] > 0)
        self.tk.call("tk::TabToWindow", min(beyond, key=distance, default=beside))

    def _open(self) -> None:
        self._controls.run("open_a_file")
