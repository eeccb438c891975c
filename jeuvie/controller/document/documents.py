"""Opening, and going from mode to mode. Unsaved work is never dropped without a question."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Callable

from jeuvie.controller.activities.stack import Activities
from jeuvie.controller.document.following import Following
from jeuvie.controller.document.lessons import Lessons
from jeuvie.controller.document.mending import Mending
from jeuvie.controller.document.saving import Saving
from jeuvie.controller.jobs import Report
from jeuvie.controller.lesson.author import Author
from jeuvie.controller.session import Document, Mode
from jeuvie.controller.shell import Action, PromptChoice, Prompts
from jeuvie.controller.workspace import Workspace
from jeuvie.errors import JeuvieError
from jeuvie.files import stamp_of
from jeuvie.formats.lines import Reading, WhichIsAlive
from jeuvie.i18n import Message, tr
from jeuvie.model.lesson.chapter import Lesson, Place
from jeuvie.model.lesson.run import Run
from jeuvie.model.life.boards.board import Edges
from jeuvie.model.life.boards.surface import new_board
from jeuvie.services.source import Source
from jeuvie.services.sources import from_file, from_text
from jeuvie.store.library import Item, Library


class Documents:
    """Opens boards and lessons, each in the mode of the window that suits it."""

    def __init__(
        self,
        workspace: Workspace,
        activities: Activities,
        lessons: Lessons,
        library: Library,
        prompts: Prompts,
        welcome: Lesson,
        on_file: Callable[[str], object],
    ) -> None:
        """`welcome` is the first screen's. `on_file` is told of each file that is opened."""
        self._workspace = workspace
        self._session = workspace.session
        self._jobs = workspace.jobs
        self._activities = activities
        self._lessons = lessons
        self._library = library
        self._prompts = prompts
        self._welcome = welcome
        self._on_file = on_file
        self.saving = Saving(workspace, library, prompts)
        self._following = Following(workspace, activities, lessons, prompts)
        self._mending = Mending(workspace, prompts, self.open_file)

    def mode_for(self, source: Source) -> Mode:
        """The mode in which a source opens. A pupil's copy is only ever played."""
        if source.lesson.copy or source.work:
            return Mode.LESSONS
        if self._session.mode is Mode.PREPARE:
            return Mode.PREPARE
        return Mode.LESSONS if source.lesson.kind == "lesson" else Mode.EXPLORE

    def show(
        self, source: Source, chapter: int = 0, frame: int = 0, mode: Mode | None = None
    ) -> None:
        mode = mode or self.mode_for(source)
        if mode is Mode.LESSONS:
            place = Place(chapter, frame) if chapter or frame else None
            self._lessons.open(source, place)
            return
        self._activities.enter(mode, Document(source, chapter))
        if frame:
            self._workspace.player.seek(frame)
        for remark in source.remarks:
            self._session.say(remark)

    def go_to(self, mode: Mode) -> None:
        """Change mode. Until a lesson is begun in Prepare, it starts from the board in Explore."""
        document = self._session.documents[mode]
        explored = self._session.documents[Mode.EXPLORE]
        is_unused = not (document.modified or document.name or document.history.can_redo)
        if mode is Mode.PREPARE and self._session.mode is not mode and is_unused:
            lesson = self.saving.as_shown(explored)
            if explored.state.lesson is self._welcome:  # Nobody chose those patterns.
                lesson = Lesson.of(Run.of(explored.snapshot.board.cleared()))
            self._activities.enter(mode, Document(Source("", lesson)))
        else:
            self._activities.enter(mode)

    def edit_lesson(self, then: Action | None = None) -> None:
        """Open in Prepare the teacher's own lesson, of which a copy is being played."""
        source = self._lessons.original
        attempt = self._activities.attempt
        if source is None or attempt is None:
            return
        chapter = self._session.document.state.chapter
        written = self._session.documents[Mode.PREPARE]
        is_open = source.lesson is written.state.lesson  # Its answers are known.

        def edit() -> None:
            self._activities.enter(Mode.PREPARE, None if is_open else Document(source, chapter))
            self._workspace.player.go_to(Place(chapter))
            if then:
                then()

        if is_open:
            edit()
        else:
            self._lessons.show_solutions(attempt.own, partial(self.leave, written), edit)

    def keep_try(self) -> None:
        staging = self._workspace.display.staging
        chapter = replace(self._session.state.current, title=tr("A try"), staging=staging)
        self.edit_lesson(lambda: Author(self._workspace).insert(chapter))

    def leave_all(self, then: Action) -> None:
        """Before the window closes, ask about each piece of unsaved work in turn."""
        documents = self._session.documents
        then = partial(self.leave, documents[Mode.EXPLORE], then)
        then = partial(self.leave, documents[Mode.PREPARE], then)
        self._workspace.player.pause()
        self._lessons.offer_to_hand_in(then)

    def leave(self, document: Document, then: Action) -> None:
        self._workspace.player.pause()
        if not document.modified:
            then()
            return
        options = [
            PromptChoice(tr("Save"), partial(self.saving.save, document, then)),
            PromptChoice(tr("Do not save"), then),
        ]
        is_lesson = document is self._session.documents[Mode.PREPARE]
        text = (
            tr("The lesson in Prepare is not saved. Save it first?")
            if is_lesson
            else tr("The board in Explore is not saved. Save it first?")
        )
        self._prompts.choose(text, options)

    def read(
        self, load: Callable[[Report], Source], use: Callable[[Source], object], path: str = ""
    ) -> None:
        """Load in a job, then `use` the result. A failure leaves the open work as it is."""
        name = Path(path).stem
        stamp = stamp_of(path) if path.lower().endswith(".md") else None

        def failed(error: JeuvieError) -> None:
            if not isinstance(error, WhichIsAlive):
                if stamp:
                    self._mending.wait_for(path, stamp, error)
                else:
                    self._prompts.tell(str(error))
                return
            options = [
                PromptChoice(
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
        if source.path and not source.work:  # The next pupil must not find a hand-in there.
            self._on_file(source.path)
        mode = self.mode_for(source)
        leave = partial(self.leave, self._session.documents[mode])
        own = self._lessons.work_on(source) if mode is Mode.PREPARE else None
        self._lessons.show_solutions(own, leave, partial(self.show, source))

    def new(self) -> None:
        self.open_source(Source.of(new_board(edges=Edges.TORUS)))

    def open_item(self, item: Item) -> None:
        own = None if item.in_bin else item  # An earlier version must not pass for the current.
        self.read(
            lambda job: Source(item.name, self._library.load(item, job), own), self.open_source
        )

    def open_file(self, path: str) -> None:
        self.read(lambda job: from_file(path, Reading(progress=job)), self.open_source, path)

    def read_clipboard(self, use: Callable[[Source], object]) -> None:
        text = self._prompts.clipboard()
        rule = self._session.board.rule if self._session.board.rule.has_digits else None
        self.read(lambda job: from_text(text, "", Reading(progress=job, rule=rule)), use)

    def save(self) -> None:
        """Save the document. For a pupil, who has only their work to save, hand it in."""
        attempt = self._activities.attempt
        if attempt:
            self._lessons.hand_in(attempt)
        else:
            self.saving.save(self._session.document)

    def save_as(self) -> None:
        self.saving.save_as(self._session.document)
