"""A lesson that was opened from text follows its file: saving it in an editor refreshes it here."""

from __future__ import annotations

from functools import partial

from jeuvie.controller.activities.present import Try
from jeuvie.controller.activities.stack import Activities
from jeuvie.controller.document.lessons import Lessons
from jeuvie.controller.document.watching import SECONDS_BETWEEN_LOOKS, FileWatch
from jeuvie.controller.jobs import Report
from jeuvie.controller.lesson.attempt import Attempt
from jeuvie.controller.session import Mode, Snapshot
from jeuvie.controller.shell import Action, PromptChoice, Prompts
from jeuvie.controller.timing import Timer
from jeuvie.controller.workspace import Workspace
from jeuvie.errors import JeuvieError
from jeuvie.formats.lines import Reading
from jeuvie.i18n import Message, tr
from jeuvie.model.lesson.chapter import PRACTICE, Place
from jeuvie.model.lesson.copies import pupils_copy
from jeuvie.model.lesson.history import LessonState
from jeuvie.model.lesson.same_place import same_place
from jeuvie.services.source import Source
from jeuvie.services.sources import from_file


class Following:
    """Watches the file of the lesson on screen. That of another mode waits until it is shown."""

    def __init__(
        self, workspace: Workspace, activities: Activities, lessons: Lessons, prompts: Prompts
    ) -> None:
        self._workspace = workspace
        self._session = workspace.session
        self._activities = activities
        self._lessons = lessons
        self._prompts = prompts
        self._timer = Timer(workspace.jobs.timers, self._look)
        self._watch = FileWatch()
        self._close_error: Action | None = None
        self._session.on_move.append(self._start)

    @property
    def _source(self) -> Source | None:
        """What the lesson on screen was last read from, if that is followed."""
        if self._session.mode is not Mode.LESSONS:
            source: Source | None = self._session.document.source
        else:
            source = self._lessons.original if self._activities.attempt else None
        return source if source and source.stamp else None

    def _remember(self, source: Source) -> None:
        if self._session.mode is Mode.LESSONS:
            self._lessons.original = source
        else:
            self._session.document.source = source

    def _start(self) -> None:
        if self._source and not self._timer.pending:
            self._timer.start(SECONDS_BETWEEN_LOOKS)

    def _look(self) -> None:
        """Read the file again if it has changed."""
        self._start()
        source = self._source
        if source is None:
            return
        stamp = self._watch.new_stamp(source.path, source.stamp)
        if stamp is None:
            return
        if self._close_error:
            self._close_error()
            self._close_error = None
        if not (self._prompts.is_asking() or self._workspace.jobs.awaited):
            self._remember(source._replace(stamp=stamp))  # Each saving is dealt with once.
            self._workspace.player.pause()
            self._read(source)

    def _read(self, old: Source) -> None:
        def read(report: Report) -> Source:
            new = from_file(old.path, Reading(progress=report))
            if new.stamp is None:
                raise JeuvieError("“{path}” no longer holds a teacher's lesson.", path=old.path)
            return new

        self._workspace.jobs.run(Message("Opening…"), read, partial(self._take, old), self._fail)

    def _fail(self, error: JeuvieError) -> None:
        kept = tr("The window keeps the last version that could be read.")
        self._close_error = self._prompts.tell_aside(f"{error}\n\n{kept}")

    def _take(self, old: Source, new: Source) -> None:
        if (new.name, new.lesson) == (old.name, old.lesson):
            return
        attempt = self._activities.attempt
        if attempt:
            self._refresh_attempt(attempt, new)
        else:
            has_edits = self._session.lesson not in (old.lesson, new.lesson)
            text = tr("The file has changed, and you have also changed the lesson here.")
            self._confirm(has_edits, text, partial(self._refresh_document, new))

    def _confirm(self, loses_something: bool, text: str, refresh: Action) -> None:
        if not loses_something:
            refresh()
            return
        options = [PromptChoice(tr("Take the file's version"), refresh)]
        self._prompts.choose(text, options, tr("Keep what is here"), is_risky=True)

    def _refresh_document(self, new: Source) -> None:
        """Show the file's new version. It is one more edit, so it can be undone."""
        document = self._session.document
        place = same_place(document.state.place, document.state.lesson, new.lesson)

        def compute(report: Report) -> Snapshot:
            return Snapshot(LessonState(new.lesson, *place), new.lesson.board_at(place, report))

        def show(snapshot: Snapshot) -> None:
            self._activities.enter(self._session.mode)  # Leaves any try.
            self._session.commit(snapshot)
            self._workspace.display.stage(snapshot.state.current.staging)
            document.source = new
            if document.item is None:  # Otherwise it still has to be saved in the library.
                document.name = new.name
                document.saved = new.lesson
            self._say_so(new)

        self._workspace.jobs.run(Message("Opening…"), compute, show)

    def _refresh_attempt(self, old: Attempt, new: Source) -> None:
        """Play the file's new version, keeping the answers to the questions that are unchanged."""
        from jeuvie.services.matching import carried_over

        copy = pupils_copy(new.lesson, PRACTICE)
        place = same_place(self._session.document.state.place, old.lesson, copy)
        if old.place >= old.end:
            place = Place(len(copy.chapters))

        def carry_over(report: Report) -> Attempt:
            work = carried_over(old.work, old.lesson, copy, report)
            return old.continued(new.name, copy, work).judge_again(report)

        def show(attempt: Attempt) -> None:
            self._lessons.go_on_with(new, attempt, place)
            self._say_so(new)

        def ask(attempt: Attempt) -> None:
            loses_answers = old.counts and _given(attempt) < _given(old)
            a_try = self._activities.find(Try)
            loses_a_try = a_try is not None and a_try.workbench.history.can_undo
            text = tr("The file has changed. Part of what you did here will have to be done again.")
            self._confirm(loses_answers or loses_a_try, text, partial(show, attempt))

        self._workspace.jobs.run(Message("Checking…"), carry_over, ask)

    def _say_so(self, new: Source) -> None:
        self._session.say(Message("The file has changed, and the lesson was reloaded."))
        for remark in new.remarks:
            self._session.say(remark)


def _given(attempt: Attempt) -> int:
    return sum(answer.value is not None for answer in attempt.work.answers.values())
