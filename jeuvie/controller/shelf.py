"""Browsing the library: the list, its search, and what can be done to an item."""

from __future__ import annotations

from typing import Callable

from jeuvie.controller.app import App
from jeuvie.i18n import Message, tr
from jeuvie.services.exports import write_lesson
from jeuvie.services.sources import add_to_library, from_file
from jeuvie.store.library import Item, clean_name
from jeuvie.text import folded


class Shelf:
    def __init__(self, app: App, changed: Callable[[Item | None], None]) -> None:
        """`changed` is given the item to bring into view, if there is one."""
        self._app, self._library, self._changed = app, app.library, changed
        self._items: list[tuple[str, Item]] = []
        self.shows_bin = False

    def matching(self, search: str) -> list[Item]:
        words = folded(search).split()
        return [item for name, item in self._items if all(word in name for word in words)]

    def reload(self, chosen: Item | None = None) -> None:
        def done(items: list[Item]) -> None:
            self._items = [(folded(item.name), item) for item in items]
            self._changed(chosen)

        self._app.jobs.run(Message("Opening…"), lambda _: self._library.items(self.shows_bin), done)

    def _change(self, work: Callable[[], Item], deletes: bool = False) -> None:
        def done(item: Item) -> None:
            self._app.documents.notice_change(item, deletes)
            self.reload(item)

        self._app.jobs.run(Message("Saving…"), lambda _: work(), done)

    def rename(self, item: Item) -> None:
        def use(typed: str) -> None:
            name = clean_name(typed)
            self._change(lambda: self._library.rename(item, name))

        self._app.prompts.ask_text(tr("Rename"), tr("Name:"), item.name, use)

    def duplicate(self, item: Item) -> None:
        self._change(lambda: self._library.add(item.name, self._library.load(item)))

    def delete(self, item: Item) -> None:
        self._change(lambda: self._library.delete(item), deletes=True)

    def restore(self, item: Item) -> None:
        self._change(lambda: self._library.restore(item))

    def export(self, item: Item) -> None:
        path = self._app.prompts.ask_target(item.name, tr("jeuvie lesson"), ".jeuvie")
        if path:
            self._app.jobs.run(
                Message("Saving…"),
                lambda _: write_lesson(path, item.name, self._library.load(item)),
            )

    def import_file(self, path: str) -> None:
        self._change(lambda: add_to_library(self._library, from_file(path)))
