"""Saving a document in the library, and keeping the library in order."""

from __future__ import annotations

from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import Callable

from jeuvie.controller.session import Document
from jeuvie.controller.shell import Action, PromptChoice, Prompts
from jeuvie.controller.workspace import Workspace
from jeuvie.errors import JeuvieError
from jeuvie.i18n import Message, tr
from jeuvie.model.lesson.chapter import Lesson
from jeuvie.store.backups import Loss
from jeuvie.store.database import StoreError
from jeuvie.store.library import Item, Library, NameTaken, clean_name, loss_text


class Saving:
    """Asks for a name, writes to the library in a job, and offers a way out if that fails."""

    def __init__(self, workspace: Workspace, library: Library, prompts: Prompts) -> None:
        self._workspace = workspace
        self._session = workspace.session
        self._jobs = workspace.jobs
        self._library = library
        self._prompts = prompts

    def save(self, document: Document, then: Action | None = None) -> None:
        if document.item:
            self._store(document, document.item.name, document.item, then)
        else:
            self.save_as(document, then)

    def save_as(self, document: Document, then: Action | None = None, initial: str = "") -> None:
        def named(name: str) -> None:
            self._store(document, clean_name(name), False, then)

        self._workspace.player.pause()
        label = tr("The lesson's name:") if document.state.lesson.notes else tr("Name:")
        self._prompts.ask_text(tr("Save"), label, initial or document.name, named)

    def as_shown(self, document: Document) -> Lesson:
        """The document's lesson, with the view and the speed in use if it is on screen."""
        state = document.state
        if self._session.workbench is not document:
            return state.lesson
        chapter = replace(state.current, staging=self._workspace.display.staging)
        return state.lesson.spliced(state.chapter, 1, chapter)

    def _store(
        self, document: Document, name: str, replacing: bool | Item, then: Action | None
    ) -> None:
        """Write the document to the library.

        `replacing` says what may be replaced under that name: nothing if False, whatever is
        there if True, or only that item, which another window may have replaced since.
        """
        self._workspace.player.pause()
        lesson = self.as_shown(document)
        prompts = self._prompts

        def saved(notice: Message) -> None:
            document.snapshot = document.snapshot._replace(
                state=document.state._replace(lesson=lesson)
            )
            document.saved = lesson
            document.saved_at = datetime.now()
            self._session.say(notice)
            if then:
                then()
            else:
                self.check_library()

        def done(item: Item) -> None:
            document.item = item
            document.name = item.name
            saved(self._library.backups.failure or Message("Saved as “{name}”.", name=item.name))

        def to_a_file() -> None:
            from jeuvie.formats.lesson import lesson_file

            path = prompts.ask_target(name, tr("jeuvie lesson"), ".jeuvie")
            if path:
                self._jobs.run(
                    Message("Saving…"),
                    lambda _: lesson_file.save(path, name, lesson),
                    lambda _: saved(Message("Written to “{path}”.", path=path)),
                    writes=True,
                )

        def failed(error: JeuvieError) -> None:
            again = partial(self._store, document, name)
            if isinstance(error, NameTaken):
                reason = str(error)
                if replacing:
                    reason = tr("“{name}” has been saved from another window since.", name=name)
                fate = tr("If you replace it, the old one is kept as an earlier version.")
                options = [
                    PromptChoice(
                        tr("Choose another name"), partial(self.save_as, document, then, name)
                    ),
                    PromptChoice(tr("Replace"), partial(again, True, then)),
                ]
                prompts.choose(f"{reason} {fate}", options)
            elif isinstance(error, StoreError):
                options = [
                    PromptChoice(tr("Try again"), partial(again, replacing, then)),
                    PromptChoice(tr("Save as a file…"), to_a_file),
                ]
                prompts.choose(f"{error} {tr('Your work is still here.')}", options)
            else:
                prompts.tell(str(error))

        self._jobs.run(
            Message("Saving…"),
            lambda _: self._library.save(name, lesson, replacing),
            done,
            failed,
            writes=True,
        )

    def check_library(self) -> None:
        """Offer to bring back what the backups hold and the library has lost."""

        def mend(work: Callable[[Loss], object], loss: Loss) -> None:
            done = Message("The library is in order.")
            self._jobs.run(
                Message("Saving…"),
                lambda _: work(loss),
                lambda _: self._session.say(done),
                writes=True,
            )

        def offer(loss: Loss | None) -> None:
            if loss:
                options = [
                    PromptChoice(tr("Bring them back"), partial(mend, self._library.recover, loss)),
                    PromptChoice(
                        tr("I do not need them"), partial(mend, self._library.backups.dismiss, loss)
                    ),
                ]
                self._prompts.choose(str(loss_text(loss)), options, tr("Later"))

        self._jobs.run(None, lambda _: self._library.backups.loss(), offer)

    def follow_library_change(self, item: Item, deleted: bool = False) -> None:
        """Follow a renaming or a deletion in the library, which may be of an open document."""
        for document in self._session.documents.values():
            if document.item and document.item.id == item.id:
                document.name = item.name
                if deleted:
                    document.item = None
                    document.saved = None
                else:
                    document.item = item
        self._session.changed()
