"""Whose work it is. Nobody sees earlier work before saying that it is theirs.

A practice copy is begun at once, and named later. A test asks for the name first, and offers
no work but the one of that name.
"""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from itertools import islice
from typing import Callable

from jeuvie.controller.jobs import Jobs, Report
from jeuvie.controller.lesson.attempt import Attempt, Rehearsal
from jeuvie.controller.lesson.attempt_keeper import AttemptKeeper, EarlierWork
from jeuvie.controller.lesson.joining import joined
from jeuvie.controller.shell import Action, PromptChoice, Prompts
from jeuvie.errors import JeuvieError, excerpt
from jeuvie.i18n import Message, tr
from jeuvie.model.lesson.chapter import TEST, Lesson, Place
from jeuvie.model.lesson.work import Work
from jeuvie.services.names import spellings
from jeuvie.store.library import clean_name, local_date

_MOST_OFFERED = 4
Play = Callable[[Attempt], object]


def is_same_name(one: str, other: str) -> bool:
    """“DUPONT Léa” and “lea dupont” are one name."""
    return one == other or not spellings(one).isdisjoint(spellings(other))


class Owners:
    """The questions that find out whose work is being opened, and that give it its name."""

    def __init__(self, keeper: AttemptKeeper, jobs: Jobs, prompts: Prompts) -> None:
        self._keeper = keeper
        self._jobs = jobs
        self._prompts = prompts

    def begin(self, name: str, lesson: Lesson, play: Play) -> None:
        """Find the attempt to play on a pupil's copy: a new one, or one to go on with."""
        ours = self._keeper.latest(name, lesson.copy)
        if lesson.copy == TEST and lesson.tasks:
            self._ask_name(tr("Test"), "", partial(self._begin_as, name, lesson, play))
        elif not ours or ours.lesson != lesson or ours.file or ours.is_handed_in:
            self._offer_earlier(name, lesson, play, "", lambda _: True)
        elif ours.done and not (ours.left and ours.is_begun):
            again = Rehearsal(name, lesson, ours)
            options = [
                PromptChoice(tr("Go back to it"), partial(play, ours)),
                PromptChoice(tr("Start again, with nothing to hand in"), partial(play, again)),
                PromptChoice(
                    tr("That was another pupil"), partial(self._start, name, lesson, play, "")
                ),
            ]
            self._prompts.choose(tr("You have already been through this lesson."), options)
        else:
            play(ours)

    def open(self, name: str, lesson: Lesson, play: Play, work: Work, place: Place) -> None:
        """Play that very work, once its answers are judged again."""
        attempt = Attempt(name, lesson, work)

        def judged(_: Attempt) -> None:
            if place in lesson.notes or (place == Place(place.chapter) and place <= attempt.end):
                attempt.arrive(attempt.reachable(place))
            self._keeper.add(attempt, replace(work, id=attempt.work.id))
            play(attempt)

        self._jobs.run(Message("Checking…"), attempt.judge_again, judged)

    def _start(self, name: str, lesson: Lesson, play: Play, pupil: str) -> None:
        attempt = Attempt(name, lesson)
        attempt.work = replace(attempt.work, pupil=pupil)
        self._keeper.add(attempt)
        play(attempt)

    def _find(
        self,
        name: str,
        lesson: Lesson,
        is_wanted: Callable[[str], bool],
        use: Callable[[list[EarlierWork]], object],
    ) -> None:
        def find(report: Report) -> list[EarlierWork]:
            found = self._keeper.earlier(name, lesson, is_wanted, report)
            return list(islice(found, _MOST_OFFERED))

        self._jobs.run(Message("Opening…"), find, use)

    def _offer_earlier(
        self, name: str, lesson: Lesson, play: Play, pupil: str, is_wanted: Callable[[str], bool]
    ) -> None:
        """Offer the earlier works that are wanted. `pupil` is the name, if one was typed."""
        start = partial(self._start, name, lesson, play, pupil)

        def go_on(earlier: EarlierWork) -> None:
            def named(attempt: Attempt) -> None:
                attempt.work = replace(attempt.work, pupil=attempt.work.pupil or pupil)
                play(attempt)

            self.open(name, lesson, named, earlier.work, earlier.place)

        def ask(found: list[EarlierWork]) -> None:
            if not found:
                start()
                return
            options = [PromptChoice(tr("No, I am starting"), start)]
            options += [PromptChoice(_yes_to(each), partial(go_on, each)) for each in found]
            text = tr(
                "Someone has already worked on “{name}” on this computer. Was it you?", name=name
            )
            self._prompts.choose(text, options)

        self._find(name, lesson, is_wanted, ask)

    def _begin_as(self, name: str, lesson: Lesson, play: Play, pupil: str) -> None:
        """Offer that pupil's work. With none, offer what has no name yet."""

        def ask(found: list[EarlierWork]) -> None:
            def go_on(earlier: EarlierWork) -> None:
                self.open(name, lesson, play, earlier.work, earlier.place)

            if found:
                self._ask_if_theirs(found, go_on, partial(self._start, name, lesson, play, pupil))
            else:
                self._offer_earlier(name, lesson, play, pupil, lambda other: not other)

        self._find(name, lesson, partial(is_same_name, pupil), ask)

    def _ask_if_theirs(
        self, found: list[EarlierWork], yes: Callable[[EarlierWork], object], no: Action
    ) -> None:
        options = [PromptChoice(_yes_to(earlier), partial(yes, earlier)) for earlier in found]
        options.append(PromptChoice(tr("No, that is someone else"), no))
        text = tr(
            "Some work is already kept under the name {pupil} ({date}). Is it yours?",
            pupil=found[0].work.pupil,
            date=local_date(found[0].date),
        )
        self._prompts.choose(text, options)

    def _ask_name(self, title: str, initial: str, use: Callable[[str], object]) -> None:
        def typed(text: str) -> None:
            if not text.strip():
                raise JeuvieError("Write your name.")
            use(clean_name(text))

        self._prompts.ask_text(title, tr("Your first and last name:"), initial, typed)

    def sign(self, attempt: Attempt, then: Action) -> None:
        """Ask for the name of work that has none."""
        if attempt.work.pupil:
            then()
        else:
            self._ask_name(tr("Your name…"), "", partial(self._give_name, attempt, then))

    def change_name(self, attempt: Attempt, renamed: Action, play: Play) -> None:
        """A work keeps its owner: whoever types another name gets a work of their own."""
        owner = attempt.work.pupil

        def typed(pupil: str) -> None:
            if is_same_name(pupil, owner):
                attempt.work = replace(attempt.work, pupil=pupil)
                return
            begin = partial(self._begin_as, attempt.name, attempt.lesson, play, pupil)
            options = [PromptChoice(tr("I am {pupil}: open my own work", pupil=pupil), begin)]
            if attempt.may_be_renamed:
                correct = partial(self._give_name, attempt, renamed, pupil)
                options.append(PromptChoice(tr("It is mine: correct the name"), correct))
            self._prompts.choose(tr("This is the work of {pupil}.", pupil=owner), options)

        if owner:
            self._ask_name(tr("Your name…"), owner, typed)
        else:
            self.sign(attempt, renamed)

    def _give_name(self, attempt: Attempt, then: Action, pupil: str) -> None:
        """Name the work. If the pupil already has one under that name, the two become one."""

        def name_it() -> None:
            attempt.work = replace(attempt.work, pupil=pupil)
            then()

        def join(earlier: EarlierWork) -> None:
            def both(report: Report) -> Attempt:
                work = joined(attempt, replace(attempt.work, pupil=pupil), earlier.work, Work())
                if attempt.is_test and earlier.work.saved_at:
                    work = earlier.work  # It is over: no answer of it changes.
                return Attempt(attempt.name, attempt.lesson, work).judge_again(report)

            def done(other: Attempt) -> None:
                self._keeper.join(attempt, other, earlier.work)
                then()

            self._jobs.run(Message("Checking…"), both, done)

        def ask(found: list[EarlierWork]) -> None:
            found = [earlier for earlier in found if earlier.work.id != attempt.work.id]
            if found:
                self._ask_if_theirs(found, join, name_it)
            else:
                name_it()

        self._find(attempt.name, attempt.lesson, partial(is_same_name, pupil), ask)


def _yes_to(earlier: EarlierWork) -> str:
    whose = f"{excerpt(earlier.work.pupil, 20)} {local_date(earlier.date)}"
    return tr("Yes, go on ({work})", work=whose.strip())
