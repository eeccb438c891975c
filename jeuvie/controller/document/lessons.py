"""The Lessons mode: playing a lesson or a test, projecting it, and handing in."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import Callable

from jeuvie.controller.activities.activity import Scope
from jeuvie.controller.activities.stack import Activities
from jeuvie.controller.activities.summary import Summary
from jeuvie.controller.lesson.attempt import Attempt, Rehearsal
from jeuvie.controller.lesson.attempt_keeper import AttemptKeeper
from jeuvie.controller.lesson.handing_in import HandingIn
from jeuvie.controller.lesson.owners import Owners
from jeuvie.controller.session import Document, Mode
from jeuvie.controller.shell import Action, PromptChoice, Prompts
from jeuvie.controller.workspace import Workspace
from jeuvie.i18n import tr
from jeuvie.model.lesson.chapter import PRACTICE, TEST, Place
from jeuvie.model.lesson.copies import pupils_copy
from jeuvie.services.source import Source
from jeuvie.store.database import now


class Lessons:
    """Puts an attempt on screen, and asks before anything that shows a pupil the solutions."""

    def __init__(
        self, workspace: Workspace, activities: Activities, keeper: AttemptKeeper, prompts: Prompts
    ) -> None:
        self._workspace = workspace
        self._session = workspace.session
        self._display = workspace.display
        self._activities = activities
        self._keeper = keeper
        self._prompts = prompts
        self._owners = Owners(keeper, workspace.jobs, prompts)
        self._handing_in = HandingIn(keeper, self._owners, workspace.jobs, prompts)
        self.original: Source | None = None  # The teacher's own, of the lesson being played.

    def open(self, source: Source, place: Place | None = None) -> None:
        """Play a lesson, from that place or else from where its pupil left it."""
        name = source.name
        copy = pupils_copy(source.lesson, PRACTICE)
        play = partial(self._play, source, place)
        if source.work and source.path and not source.work.saved_at:  # Handed in with 1.0.
            self._owners.open(name, copy, play, replace(source.work, saved_at=now()), Place())
        elif source.work:
            self._owners.open(name, copy, play, source.work, Place())
        elif self._display.projecting and copy.copy != TEST:
            self._open_at_the_projector(source, place)
        else:
            self._owners.begin(name, copy, play)

    def _open_at_the_projector(self, source: Source, place: Place | None) -> None:
        copy = pupils_copy(source.lesson, PRACTICE)
        own = self._keeper.latest(source.name)
        if not own or own.lesson != copy:
            own = Attempt(source.name, copy)
            self._keeper.add(own)
        play = partial(self._play, source, place, Rehearsal(source.name, copy, own))
        if own.is_begun:
            self._ask_before_projecting(own, play)
        else:
            play()

    def go_on_with(self, source: Source, attempt: Attempt, place: Place) -> None:
        """Play a later version of the lesson on screen."""
        if isinstance(attempt, Rehearsal):
            attempt.start_at(place)
        else:
            self._keeper.add(attempt)
        self._play(source, place, attempt)

    def _play(self, source: Source, place: Place | None, attempt: Attempt) -> None:
        self.original = None if source.lesson.copy or source.work else source
        if attempt.counts:
            self._display.projecting = False
        self._show(attempt, place or attempt.place, source.path)

    def _show(self, attempt: Attempt, place: Place, path: str) -> None:
        is_at_the_end = place >= attempt.end
        if is_at_the_end:
            place = Place(attempt.end.chapter - 1)
        place = attempt.reachable(place)
        document = Document(Source(attempt.name, attempt.lesson, path=path), place.chapter)
        self._activities.enter(Mode.LESSONS, document, attempt)
        if place != Place(place.chapter):
            with self._activities.ready_for(Scope.PLACE):
                self._workspace.player.go_to(place)
        if is_at_the_end:
            self.show_summary()
            attempt.arrive(attempt.end)

    def show_summary(self) -> None:
        attempt = self._activities.attempt
        if attempt:
            with self._activities.ready_for(Scope.PLACE):
                self._activities.push(Summary(self._workspace, attempt))

    def present(self) -> None:
        """Project the lesson being written, from its chapter in hand."""
        document = self._session.document
        source = Source(document.name, document.state.lesson)
        if source.lesson is document.source.lesson:  # It then goes on following its file.
            source = source._replace(path=document.source.path, stamp=document.source.stamp)
        rehearsal = Rehearsal(source.name, pupils_copy(source.lesson, PRACTICE))
        self._display.projecting = True
        self._play(source, Place(document.state.chapter), rehearsal)

    def project(self, own: Attempt) -> None:
        """Go on at the projector, where the answers are the class's and are nobody's work."""

        def go_on() -> None:
            rehearsal = Rehearsal(own.name, own.lesson, own)
            rehearsal.start_at(self._session.document.state.place)
            self._display.projecting = True
            self._activities.hand_over(rehearsal)

        self._ask_before_projecting(own, go_on)

    def _ask_before_projecting(self, own: Attempt, then: Action) -> None:
        if not own.at_stake:
            then()
            return
        text = tr(
            "The projector is for the teacher. Its answers are not handed in, and the solutions "
            "of each chapter that it shows count as seen."
        )
        self._prompts.choose(
            text, [PromptChoice(tr("Project the lesson"), then)], is_risky=own.is_begun
        )

    def work_on(self, source: Source) -> Attempt | None:
        """This window's work on that very lesson, whatever it is named."""
        if not source.lesson.tasks:
            return None
        copy = pupils_copy(source.lesson, PRACTICE)
        return next((own for own in self._keeper.attempts.values() if own.lesson == copy), None)

    def show_solutions(
        self, own: Attempt | None, make_room: Callable[[Action], object], show: Action
    ) -> None:
        """Ask, `make_room`, then `show` a teacher's lesson. Its solutions then count as seen."""
        if not (own and own.at_stake):
            make_room(show)
            return

        def see() -> None:
            for task in own.at_stake:
                own.reveal(task)
            show()

        text = tr("You will see the answers: the questions that are left will earn no points.")
        if self._display.projecting:  # The class can read this.
            text = tr("This shows every solution of the lesson.")
        edit = PromptChoice(tr("Edit or print"), partial(make_room, see))
        self._prompts.choose(text, [edit], is_risky=own.is_begun)

    def change_name(self, attempt: Attempt) -> None:
        def play(other: Attempt) -> None:
            self._show(other, other.place, self._session.document.path)

        self._owners.change_name(attempt, partial(self._show_again, attempt), play)

    def _show_again(self, attempt: Attempt) -> None:
        """Bring the screen up to date, after its attempt has gained answers from elsewhere."""
        if attempt is not self._activities.attempt:
            return
        was_at_the_summary = self._activities.find(Summary)
        self._activities.hand_over(attempt)
        if was_at_the_summary:
            self.show_summary()

    def hand_in(self, attempt: Attempt, then: Action | None = None) -> None:
        """Hand the work in. It ends on the summary, unless something else is to be done `then`."""

        def conclude() -> None:
            self._show_again(attempt)
            self.show_summary()
            if attempt.is_test:
                attempt.arrive(attempt.end)

        self._handing_in.start(attempt, then or conclude, partial(self._show_again, attempt))

    def leave_test(self, attempt: Attempt) -> None:
        leave = partial(self._activities.enter, Mode.LESSONS)
        options = [
            PromptChoice(tr("Hand in my work…"), partial(self.hand_in, attempt)),
            PromptChoice(tr("Leave without handing in"), leave),
        ]
        text = tr("The test is not handed in. If you leave, you will find it again in Lessons.")
        self._prompts.choose(text, options, tr("Go on with the test"), is_risky=True)

    def offer_to_hand_in(self, then: Action) -> None:
        """Before the window closes, ask about each work that is not handed in."""
        for attempt in self._keeper.unsent:
            options = [
                PromptChoice(tr("Hand in my work…"), partial(self.hand_in, attempt, then)),
                PromptChoice(tr("Not now"), then),
            ]
            if attempt.is_test:
                text = tr("Your test “{name}” has not been handed in.", name=attempt.name)
            else:
                text = tr("Your answers to “{name}” have not been handed in.", name=attempt.name)
            then = partial(self._prompts.choose, text, options)
        then()
