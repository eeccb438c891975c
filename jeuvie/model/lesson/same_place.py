"""Finding one's place again, in a later version of a lesson."""

from __future__ import annotations

from typing import Sequence

from jeuvie.model.lesson.chapter import Lesson, Place


def same_place(place: Place, old: Lesson, new: Lesson) -> Place:
    """The chapter of the same title and the note of the same words; or else those of its rank."""
    old_titles, new_titles = ([each.title for each in lesson.chapters] for lesson in (old, new))
    chapter = _same_index(place.chapter, old_titles, new_titles)
    old_places = [each for each in old.notes if each.chapter == place.chapter]
    new_places = [each for each in new.notes if each.chapter == chapter]
    if place not in old_places or not new_places:
        return Place(chapter, min(place.frame, new.chapters[chapter].run.length))
    old_texts = [old.notes[each].text for each in old_places]
    new_texts = [new.notes[each].text for each in new_places]
    return new_places[_same_index(old_places.index(place), old_texts, new_texts)]


def _same_index(index: int, old: Sequence[str], new: Sequence[str]) -> int:
    alike = [other for other, text in enumerate(new) if text == old[index]]
    return min(alike, key=lambda other: abs(other - index), default=min(index, len(new) - 1))
