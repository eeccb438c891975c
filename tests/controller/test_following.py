"""A lesson that was opened from text follows its file."""

import os

import pytest
from fakes import Headless

from jeuvie.controller.session import Mode

TEXT = """---
jeuvie: 1
---
# Mine
## First
```board
blinker --size 5x5
```
Look.
## Second
### Question
How many?
> number: 3
### Note
Go on.
"""
TAKE = "Take the file's version"


class Desk:
    """A window, and beside it an editor on the lesson's file."""

    def __init__(self, folder, mode):
        self.path = folder / "mine.md"
        self.path.write_text(TEXT)
        self.app = Headless(str(folder / "library.db"))
        self.app.activities.enter(mode)
        self.app.run("open_file", str(self.path))
        self.session = self.app.session
        self.said = self.app.prompts.said

    def save(self, old, new):
        later = self.path.stat().st_mtime + 5
        self.path.write_text(TEXT.replace(old, new))
        os.utime(self.path, (later, later))
        self.app.wait(1)

    def go_to(self, text):
        notes = self.session.lesson.notes
        self.app.activities.enter(self.session.mode, None, self.app.activities.attempt)
        self.app.player.go_to(next(place for place in notes if notes[place].text == text))

    def answer(self):
        attempt = self.app.activities.attempt
        (task,) = attempt.lesson.tasks
        attempt.enter(task, 3)
        attempt.reveal(task)

    @property
    def shown(self):
        return self.session.document.state.note.text

    @property
    def answers(self):
        return [each.value for each in self.app.activities.attempt.work.answers.values()]


@pytest.fixture
def desk(tmp_path):
    desks = []

    def open_in(mode):
        desks.append(Desk(tmp_path, mode))
        return desks[-1]

    yield open_in
    for each in desks:
        each.app.close()


@pytest.mark.parametrize("mode", [Mode.LESSONS, Mode.PREPARE])
def test_it_stays_at_the_same_note(desk, mode):
    at = desk(mode)
    at.go_to("How many?")
    at.save("## Second", "## New\nHello.\n## Second\nOne more.")
    assert at.session.document.state.place == (2, 0, 1)
    assert at.shown == "How many?"
    at.save("## Second\n### Question\nHow many?", "## Second\nOne more.\n### Question\nSo?")
    assert at.shown == "So?"
    assert not at.session.modified
    assert at.said == []


@pytest.mark.parametrize("mode", [Mode.LESSONS, Mode.PREPARE])
def test_a_mistake_is_shown_once_until_it_is_mended(desk, mode):
    at = desk(mode)
    at.save("number", "numbr")
    at.app.wait(5)
    (error,) = at.said
    assert "Line 13" in error
    assert at.shown == "Look."
    at.save("Look.", "See.")
    assert at.said == []
    assert at.shown == "See."


def test_a_file_that_is_gone_or_is_no_lesson_changes_nothing(desk):
    at = desk(Mode.PREPARE)
    at.save(TEXT, "XX-\n")
    assert "no longer holds" in at.said[0]
    at.path.unlink()
    at.app.wait(1)
    assert at.shown == "Look."


def test_edits_are_only_replaced_when_asked_and_can_be_brought_back(desk):
    at = desk(Mode.PREPARE)
    at.app.click((0, 0))
    at.save("Look.", "See.")
    at.app.wait(5)
    assert len(at.said) == 1
    assert at.session.board.population == 4
    at.app.prompts.answers = {TAKE}
    at.save("Look.", "Watch.")
    assert (at.shown, at.session.board.population) == ("Watch.", 3)
    at.app.run("undo")
    assert (at.shown, at.session.board.population) == ("Look.", 4)


def test_answers_are_kept_and_one_to_a_changed_question_is_only_dropped_when_asked(desk):
    at = desk(Mode.LESSONS)
    at.answer()
    at.go_to("Go on.")
    at.save("Go on.", "Well done.")
    assert (at.shown, at.answers, at.said) == ("Well done.", [3], [])
    at.save("How many?", "How old?")
    assert (at.shown, at.answers, len(at.said)) == ("Well done.", [3], 1)
    at.app.prompts.answers = {TAKE}
    at.save("How many?", "How far?")
    assert (at.shown, at.answers) == ("Go on.", [])


def test_the_projector_follows_and_prepare_catches_up(desk):
    at = desk(Mode.PREPARE)
    at.app.lessons.present()
    at.save("Look.", "See.")
    assert (at.shown, at.app.display.projecting) == ("See.", True)
    at.app.documents.go_to(Mode.PREPARE)
    at.app.wait(1)
    assert (at.shown, at.said) == ("See.", [])


def test_a_pupils_copy_does_not_change_under_them(desk):
    at = desk(Mode.LESSONS)
    at.save("jeuvie: 1", "jeuvie: 1\ncopy: practice")
    at.app.run("open_file", str(at.path))
    at.save("Look.", "See.")
    assert at.shown == "Look."


@pytest.mark.parametrize("goes_on", [False, True])
def test_a_file_that_never_opened_opens_once_mended_unless_the_user_went_on(desk, goes_on):
    at = desk(Mode.LESSONS)
    at.app.activities.enter(Mode.EXPLORE)
    at.save("number", "numbr")
    at.app.run("open_file", str(at.path))
    at.app.wait(1)
    (error,) = at.said
    assert "Line 13" in error
    if goes_on:
        at.app.run("step")
    at.save("Look.", "See.")
    assert (at.session.name == "Mine") == (not goes_on)
    assert len(at.said) == int(goes_on)
