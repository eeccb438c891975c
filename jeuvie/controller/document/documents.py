"""New, open and save. Unsaved work is never dropped without a question."""

from __future__ import annotations

from dataclasses import replace
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Callable

from jeuvie.controller.activities.stack import Activities
from jeuvie.controller.jobs import Report
from jeuvie.controller.lesson.answers import Answers
from jeuvie.controller.session import Moment
from jeuvie.controller.shell import Action, Option, Prompts
from jeuvie.controller.workspace import Workspace
from jeuvie.errors import JeuvieError
from jeuvie.formats.lesson import lesson_file
from jeuvie.formats.lines import Reading, WhichIsAlive
from jeuvie.i18n import Message, tr
from jeuvie.model.lesson.chapter import Lesson
from jeuvie.model.life.boards.board import Board, Edges
from jeuvie.model.life.boards.surface import new_board
from jeuvie.services.sources import Source, from_file, from_text
from jeuvie.store.backups import Loss
from jeuvie.store.database import StoreError
from jeuvie.store.library import Item, Library, NameTaken, clean_name, loss_text


def _nothing() -> None:
    pass


class Documents:
    def __init__(
        self,
        workspace: Workspace,
        activities: Activities,
        answers: Answers,
        library: Library,
        prompts: Prompts,
    ) -> None:
        self._workspace, self._session, self._jobs = workspace, workspace.session, workspace.jobs
        self._activities, self._answers = activities, answers
        self._library, self._prompts = library, prompts
        self.item: Item | None = None
        self.saved_at: datetime | None = None

    def show(self, source: Source, chapter: int = 0, frame: int = 0, editing: bool = False) -> None:
        session, lesson = self._session, source.lesson
        self.item, self.saved_at = source.item, None
        session.name, session.saved = source.name, lesson
        self._answers.start(None)
        self._activities.begin(False, Moment.start_of(lesson, chapter))
        self._answers.start(source.work)
        if lesson.kind == "lesson" and not editing:
            self._activities.has_edited = False
            self._activities.begin(presenting=True)
        if frame:
            self._activities.return_to_base()
            self._workspace.player.seek(frame)
        for remark in source.remarks:
            session.say(remark)

    def leave(self, then: Action) -> None:
        self._workspace.player.pause()
        if self._answers.unsaved:
            options = [
                Option(
                    tr("Hand in my work…"),
                    lambda: self._answers.hand_in(lambda: self._leave_document(then)),
                ),
                Option(tr("Do not keep them"), lambda: self._leave_document(then)),
            ]
            self._prompts.choose(tr("Your answers have not been handed in."), options)
        else:
            self._leave_document(then)

    def _leave_document(self, then: Action) -> None:
        if not self._session.modified:
            then()
            return
        options = [Option(tr("Save"), lambda: self._save(then)), Option(tr("Do not save"), then)]
        self._prompts.choose(tr("Your work is not saved. Save it first?"), options)

    def read(
        self, load: Callable[[Report], Source], use: Callable[[Source], object], name: str = ""
    ) -> None:
        """A file that fails leaves the open work as it is, with no question."""

        def failed(error: JeuvieError) -> None:
            if not isinstance(error, WhichIsAlive):
                self._prompts.tell(str(error))
                return
            options = [
                Option(
                    tr("“{symbol}” is alive", symbol=symbol),
                    partial(use, Source.of(board, name)),
                    board,
                )
                for symbol, board in error.readings.items()
            ]
            self._prompts.choose(tr("This grid can be read in two ways. Which is meant?"), options)

        self._workspace.player.pause()
        self._jobs.run(Message("Opening…"), load, use, failed)

    def open_source(self, source: Source) -> None:
        self.leave(lambda: self.show(source))

    def new(self) -> None:
        self.open_source(Source.of(new_board(edges=Edges.TORUS)))

    def open_item(self, item: Item) -> None:
        own = None if item.in_bin else item  # An earlier version must not pass for the current.
        self.read(
            lambda job: Source(item.name, self._library.load(item, job), own), self.open_source
        )

    def open_file(self, path: str) -> None:
        self.read(
            lambda job: from_file(path, Reading(progress=job)), self.open_source, Path(path).stem
        )

    def read_clipboard(self, use: Callable[[Source], object]) -> None:
        text = self._prompts.clipboard()
        self.read(lambda job: from_text(text, "", Reading(progress=job)), use)

    def save(self) -> None:
        """For a pupil, who changed no lesson, there is only their work to save."""
        if (
            self._activities.presenting
            and self._answers.work.answers
            and not self._session.modified
        ):
            self._answers.hand_in()
        else:
            self._save(_nothing)

    def _save(self, then: Action) -> None:
        if self.item:
            self._store(self.item.name, self.item, then)
        else:
            self.save_as(then)

    def save_as(self, then: Action = _nothing, initial: str = "") -> None:
        self._workspace.player.pause()
        self._prompts.ask_text(
            tr("Save"),
            tr("Name:"),
            initial or self._session.name,
            lambda name: self._store(clean_name(name), False, then),
        )

    def _as_shown(self) -> Lesson:
        """The document, with the view and the speed that are on screen if it is being edited."""
        state = self._session.document.state
        if self._session.track is not self._session.document or self._activities.presenting:
            return state.lesson
        chapter = replace(state.current, staging=self._workspace.display.staging)
        return state.lesson.spliced(state.chapter, 1, chapter)

    def _store(self, name: str, replacing: bool | Item, then: Action) -> None:
        self._workspace.player.pause()
        lesson, prompts = self._as_shown(), self._prompts

        def done(item: Item) -> None:
            self.item, self._session.name = item, item.name
            self._saved(lesson, Message("Saved as “{name}”.", name=item.name), then)

        def failed(error: JeuvieError) -> None:
            if isinstance(error, NameTaken):
                text = tr("“{name}” has been saved from another window since.", name=name)
                fate = tr("If you replace it, the old one is kept as an earlier version.")
                options = [
                    Option(tr("Choose another name"), lambda: self.save_as(then, name)),
                    Option(tr("Replace"), lambda: self._store(name, True, then)),
                ]
                prompts.choose(f"{text if replacing else error} {fate}", options)
            elif isinstance(error, StoreError):
                options = [
                    Option(tr("Try again"), lambda: self._store(name, replacing, then)),
                    Option(tr("Save as a file…"), lambda: self._save_file(name, lesson, then)),
                ]
                prompts.choose(f"{error} {tr('Your work is still here.')}", options)
            else:
                prompts.tell(str(error))

        def work(_: Report) -> Item:
            return self._library.save(name, lesson, replacing)

        self._jobs.run(Message("Saving…"), work, done, failed, writes=True)

    def _save_file(self, name: str, lesson: Lesson, then: Action) -> None:
        path = self._prompts.ask_target(name, tr("jeuvie lesson"), ".jeuvie")
        if path:
            self._jobs.run(
                Message("Saving…"),
                lambda _: lesson_file.save(path, name, lesson),
                lambda _: self._saved(lesson, Message("Written to “{path}”.", path=path), then),
                writes=True,
            )

    def _saved(self, lesson: Lesson, notice: Message, then: Action) -> None:
        document = self._session.document
        document.moment = document.moment._replace(state=document.state._replace(lesson=lesson))
        self._session.saved, self.saved_at = lesson, datetime.now()
        self._session.say(notice)
        if then is _nothing:
            self.check_library()
        then()

    def check_library(self) -> None:
        def offer(loss: Loss | None) -> None:
            if loss:
                options = [
                    Option(
                        tr("Bring them back"),
                        partial(self._mend, partial(self._library.recover, loss)),
                    ),
                    Option(
                        tr("I do not need them"),
                        partial(self._mend, partial(self._library.backups.dismiss, loss)),
                    ),
                ]
                self._prompts.choose(str(loss_text(loss)), options, tr("Later"))

        self._jobs.run(None, lambda _: self._library.backups.loss(), offer)

    def _mend(self, work: Action) -> None:
        done = Message("The library is in order.")
        self._jobs.run(
            Message("Saving…"), lambda _: work(), lambda _: self._session.say(done), writes=True
        )

    def notice_change(self, item: Item, deleted: bool = False) -> None:
        """The library has renamed or deleted an item, perhaps the open one."""
        session = self._session
        if self.item and self.item.id == item.id:
            self.item, session.name = None if deleted else item, item.name
            session.saved = None if deleted else session.saved
            session.changed()

    def open_built_in(self, index: int) -> None:
        from jeuvie.content.lessons import LESSONS

        self.open_source(Source(str(LESSONS[index].name), LESSONS[index].lesson))

    def open_pattern(self, board: Board, name: str) -> None:
        self.open_source(Source.of(board, name))
