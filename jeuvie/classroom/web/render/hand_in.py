"""The lesson file to which the page's script adds a pupil's name and answers."""

from __future__ import annotations

import json
from dataclasses import replace

from jeuvie.formats.json_fields import Json
from jeuvie.formats.lesson import lesson_file
from jeuvie.model.lesson.chapter import About, Chapter, Lesson, Staging

_OPENING_KEYS = "format", "version", "name"


def blank_hand_ins(name: str, lesson: Lesson) -> Json:
    """The keys that open the file, then the rest: whole to download, and short to paste.

    The rest stays a text, because the script would round its largest numbers.
    """
    whole = json.loads(lesson_file.write(name, lesson))
    short = json.loads(lesson_file.write(name, _questions_alone(lesson)))
    return {
        "opening": {key: whole[key] for key in _OPENING_KEYS},
        "whole": _after_opening(whole),
        "short": _after_opening(short),
    }


def _after_opening(content: Json) -> str:
    rest = {key: value for key, value in content.items() if key not in _OPENING_KEYS}
    return json.dumps(rest, ensure_ascii=False, separators=(",", ":"))


def _questions_alone(lesson: Lesson) -> Lesson:
    """What marking needs to know each question: its id, words, task, marks and board."""
    asking = dict.fromkeys(place.chapter for place in lesson.tasks.values())
    chapters = tuple(_questions_of(lesson.chapters[index]) for index in asking)
    return Lesson(chapters, About(), lesson.copy)


def _questions_of(chapter: Chapter) -> Chapter:
    run = chapter.run
    for frame, notes in chapter.run.notes.items():
        questions = [replace(note, hint="", explanation="") for note in notes if note.task]
        run = run.with_notes(frame, questions)
    return Chapter(run.until(max(run.notes)), "", Staging())
