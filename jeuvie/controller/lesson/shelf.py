"""The lessons of the gallery: the built-in ones, the user's own, and those that were begun here."""

from __future__ import annotations

from contextlib import suppress
from typing import Callable, NamedTuple, Sequence

from jeuvie.content.lessons import LESSONS, BuiltIn
from jeuvie.controller.jobs import Report
from jeuvie.controller.lesson.attempt_keeper import AttemptKeeper
from jeuvie.errors import JeuvieError
from jeuvie.i18n import tr
from jeuvie.model.lesson.chapter import PRACTICE, TEST
from jeuvie.model.lesson.wording import about_text, facts_text
from jeuvie.model.life.boards.board import Board
from jeuvie.services.source import Source
from jeuvie.store.library import Library
from jeuvie.store.works import KeptWork, kept_works, load_work, work_key

_MOST_OWN = 60


class Card(NamedTuple):
    """A lesson in the gallery."""

    title: str
    facts: str
    picture: Board
    key: str
    source: Callable[[], Source]  # A built-in lesson is only read when it is chosen.
    kept: KeptWork | None = None


def _card(source: Source) -> Card:
    """The card of a lesson, whose picture is the liveliest of its first boards."""
    lesson = source.lesson
    starts = (chapter.run.start for chapter in lesson.chapters)
    picture = max(starts, key=lambda board: min(board.population, 60))
    facts = about_text(lesson)
    if lesson.copy == TEST:
        facts = f"{tr('Test')} · {facts}"
    key = work_key(source.name, lesson.copy or PRACTICE)
    return Card(source.name, facts, picture, key, lambda: source)


def _built_in_card(built_in: BuiltIn) -> Card:
    title = built_in.title
    about, questions, picture = built_in.glance()
    facts = facts_text(about.level, about.minutes, questions)
    key = work_key(title, PRACTICE)
    return Card(title, facts, picture, key, lambda: Source(built_in.title, built_in.lesson))


def built_in_cards() -> list[Card]:
    return list(map(_built_in_card, LESSONS))


def all_cards(
    library: Library, built_in: list[Card], opened: Sequence[Source], report: Report
) -> tuple[list[Card], list[Card]]:
    """The user's own cards, then the built-in ones. `opened` are the copies in this window."""
    works: dict[str, KeptWork] = {}
    for kept in kept_works(library.database):
        works.setdefault(kept.key, kept)
    own = []
    handed_out = library.handed_out()  # They are kept to mark against, and found in Open.
    items = [
        item for item in library.items() if item.kind == "lesson" and item.id not in handed_out
    ]
    items.sort(key=lambda item: item.id, reverse=True)
    for item in items[:_MOST_OWN]:
        with suppress(JeuvieError):  # Open says what is wrong with it.
            own.append(_card(Source(item.name, library.load(item, report), item)))
    listed = {card.key for card in (*own, *built_in)}
    own = [card for card in map(_card, opened) if card.key not in listed] + own
    listed.update(card.key for card in own)
    for kept in [kept for key, kept in works.items() if key not in listed][:_MOST_OWN]:
        with suppress(JeuvieError):
            name, lesson, *_ = load_work(library.database, kept)
            own.append(_card(Source(name, lesson)))

    def begun(cards: list[Card]) -> list[Card]:
        return [card._replace(kept=works.get(card.key)) for card in cards]

    return begun(own), begun(built_in)


def progress_text(card: Card, keeper: AttemptKeeper) -> str:
    """How far the pupil is. Of work that nobody has claimed here, only that it exists."""
    attempt = keeper.attempts.get(card.key)
    if attempt and attempt.is_handed_in:
        return tr("✓ Handed in")
    if attempt and (attempt.is_begun or attempt.is_test):
        return tr("{n} done out of {total}", n=attempt.done, total=len(attempt.lesson.tasks))
    if card.kept is None:
        return ""
    return tr("✓ Handed in") if card.kept.is_handed_in else tr("Begun")


def opened_copies(keeper: AttemptKeeper) -> list[Source]:
    """The copies that were opened in this window, the latest first."""
    return [Source(each.name, each.lesson) for each in reversed(keeper.attempts.values())]
