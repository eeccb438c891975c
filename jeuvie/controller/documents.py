"""New, open and save. Unsaved work is never dropped without a question."""

from __future__ import annotations

from datetime import datetime
from typing import TYPE_CHECKING, Callable

from jeuvie.controller.jobs import Report
from jeuvie.controller.prompts import Action
from jeuvie.errors import JeuvieError
from jeuvie.i18n import Message, tr
from jeuvie.model.lesson.chapter import Lesson
from jeuvie.model.lesson.run import Run
from jeuvie.model.life.board import Edges
from jeuvie.model.life.surface import new_board
from jeuvie.services.sources import Source, from_file, from_text
from jeuvie.store.database import StoreError
from jeuvie.store.library import Item, NameTaken, clean_name

if TYPE_CHECKING:
    from jeuvie.controller.app import App


def _nothing() -> None:
    pass


class Documents:
    def __init__(self, app: App) -> None:
        self._app = app
        self.item: Item | None = None
        self.saved_at: datetime | None = None

    def leave(self, then: Action) -> None:
        app = self._app
        app.player.pause()
        if not app.session.modified:
            then()
            return
        app.prompts.choose(
            tr("Your work is not saved. Save it first?"),
            [(tr("Save"), lambda: self.save(then)), (tr("Do not save"), then)],
        )

    def open(self, load: Callable[[Report], Source]) -> None:
        """Read first: a file that fails leaves the open work as it is, with no question."""
        app = self._app
        app.player.pause()
        app.jobs.run(Message("Opening…"), load, self.open_source)

    def new(self) -> None:
        self.open_source(Source.of(new_board(edges=Edges.TORUS)))

    def open_item(self, item: Item) -> None:
        self.open(lambda _: Source(item.name, self._app.library.load(item), item))

    def open_file(self, path: str) -> None:
        self.open(lambda _: from_file(path))

    def open_source(self, source: Source) -> None:
        self.leave(lambda: self._app.show(source))

    def open_text(self, text: str) -> None:
        self.open(lambda _: from_text(text))

    def save(self, then: Action = _nothing) -> None:
        if self.item:
            self._store(self.item.name, self._current(), self.item, then)
        else:
            self.save_as(then)

    def save_as(self, then: Action = _nothing) -> None:
        self._ask_name(self._app.session.name, self._current(), then)

    def save_board(self) -> None:
        """The board shown, alone, as another item."""
        self._app.player.pause()
        self._ask_name("", Lesson.of(Run.of(self._app.session.board)), _nothing)

    def _current(self) -> Lesson:
        self._app.player.pause()
        self._app.chapters.absorb_staging()
        return self._app.session.lesson

    def _ask_name(self, initial: str, lesson: Lesson, then: Action) -> None:
        self._app.prompts.ask_text(
            tr("Save"),
            tr("Name:"),
            initial,
            lambda n: self._store(clean_name(n), lesson, False, then),
        )

    def _store(self, name: str, lesson: Lesson, replace: bool | Item, then: Action) -> None:
        app = self._app

        def done(item: Item) -> None:
            if lesson is app.session.lesson:
                self.item, app.session.name = item, item.name
            self._saved(lesson, Message("Saved as “{name}”.", name=item.name), then)

        def failed(error: JeuvieError) -> None:
            if isinstance(error, NameTaken):
                text = tr("“{name}” has been saved from another window since.", name=name)
                choices = [
                    (tr("Choose another name"), lambda: self._ask_name(name, lesson, then)),
                    (tr("Replace"), lambda: self._store(name, lesson, True, then)),
                ]
                fate = tr("If you replace it, the old one goes to the bin.")
                app.prompts.choose(f"{text if replace else error} {fate}", choices)
            elif isinstance(error, StoreError):
                text = f"{error} {tr('Your work is still here, and can be saved as a file.')}"
                as_file = (tr("Save as a file…"), lambda: self.save_file(name, lesson, then))
                app.prompts.choose(text, [as_file])
            else:
                app.prompts.error(str(error))

        app.jobs.run(
            Message("Saving…"), lambda _: app.library.save(name, lesson, replace), done, failed
        )

    def save_file(
        self, name: str = "", lesson: Lesson | None = None, then: Action = _nothing
    ) -> None:
        from jeuvie.services.exports import write_lesson

        app, content = self._app, lesson or self._current()
        name = name or app.session.name
        path = app.prompts.ask_target(name, tr("jeuvie lesson"), ".jeuvie")
        if not path:
            return
        notice = Message("Written to “{path}”.", path=path)

        def done(_: None) -> None:
            if self.item and then is _nothing:  # A copy: the library's item is no more up to date.
                app.session.say(notice)
            else:
                self._saved(content, notice, then)

        app.jobs.run(
            Message("Saving…"), lambda _: write_lesson(path, name or path.stem, content), done
        )

    def _saved(self, lesson: Lesson, notice: Message, then: Action) -> None:
        if lesson is self._app.session.lesson:
            self.saved_at = datetime.now()
            self._app.session.mark_saved(lesson)
        self._app.session.say(notice)
        then()

    def notice_change(self, item: Item, deleted: bool = False) -> None:
        """The library has renamed or deleted an item, perhaps the open one."""
        session = self._app.session
        if self.item and self.item.id == item.id:
            self.item, session.name = None if deleted else item, item.name
            session.saved = None if deleted else session.saved
            session.changed()
