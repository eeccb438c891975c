"""Browsing the library: the list, its search, and what can be done to an item."""

from __future__ import annotations

from collections import defaultdict
from functools import partial
from typing import Callable, NamedTuple

from jeuvie.controller.app import App
from jeuvie.controller.shell import PromptChoice
from jeuvie.i18n import Message, tr
from jeuvie.store.library import Item, clean_name
from jeuvie.text import folded, name_key


class Listed(NamedTuple):
    """One row of the list: a saved item with its earlier versions."""

    item: Item
    versions: list[Item]  # The earlier ones, newest first.
    searched: str  # Its name, without case or accents.


class LibraryBrowser:
    """What the library's dialog shows and does. The store is read and changed in jobs."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._library = app.library
        self._listed: list[Listed] = []
        self.changed: Callable[[Item | None], None] = lambda _: None  # With the item to show.

    def matching(self, search: str, in_bin: bool, by_date: bool = False) -> list[Listed]:
        """The rows that hold every word, by name or the last saved first (ids tell which)."""
        words = folded(search).split()
        listed = (row for row in self._listed if row.item.in_bin == in_bin)
        found = [row for row in listed if all(word in row.searched for word in words)]
        return sorted(found, key=lambda row: -row.item.id) if by_date else found

    def _read(self) -> list[Listed]:
        by_name = defaultdict(list)
        deleted = sorted(self._library.items(deleted=True), key=lambda item: -item.id)
        for item in self._library.items() + deleted:
            by_name[name_key(item.name)].append(item)
        return [Listed(first, others, folded(first.name)) for first, *others in by_name.values()]

    def reload(self, chosen: Item | None = None) -> None:
        def done(listed: list[Listed]) -> None:
            self._listed = listed
            self.changed(chosen)

        self._app.jobs.run(Message("Opening…"), lambda _: self._read(), done)

    def _change(self, work: Callable[[], Item], deletes: bool = False) -> None:
        def done(item: Item) -> None:
            self._app.documents.saving.follow_library_change(item, deletes)
            self.reload(item)

        self._app.jobs.run(Message("Saving…"), lambda _: work(), done, writes=True)

    def rename(self, item: Item) -> None:
        def use(typed: str) -> None:
            self._change(partial(self._library.rename, item, clean_name(typed)))

        self._app.prompts.ask_text(tr("Rename"), tr("Name:"), item.name, use)

    def delete(self, item: Item) -> None:
        self._change(lambda: self._library.delete(item), deletes=True)

    def restore(self, item: Item) -> None:
        self._change(lambda: self._library.restore(item))

    def empty_bin(self) -> None:
        def empty() -> None:
            work = self._library.empty_bin
            jobs = self._app.jobs
            jobs.run(Message("Saving…"), lambda _: work(), lambda _: self.reload(), writes=True)

        text = tr(
            "Remove for good {items:,} deleted {items:item|items} "
            "and {versions:,} earlier {versions:version|versions}?",
            items=sum(row.item.in_bin for row in self._listed),
            versions=sum(len(row.versions) for row in self._listed),
        )
        self._app.prompts.choose(text, [PromptChoice(tr("Empty the bin"), empty)])
