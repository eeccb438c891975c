"""Following a lesson and answering it; and questions put outside any lesson."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Callable

from jeuvie.controller.activities.activity import Scope
from jeuvie.controller.activities.answer import Answering
from jeuvie.controller.activities.present import Gallery, Present, Try
from jeuvie.controller.activities.summary import Summary
from jeuvie.controller.app import App
from jeuvie.controller.commands.command import Command, CommandTable, Runner
from jeuvie.controller.lesson.question import OpenQuestion
from jeuvie.controller.lesson.stages import May
from jeuvie.controller.playback.camera import home_area
from jeuvie.controller.session import Mode
from jeuvie.i18n import Message, tr
from jeuvie.model.lesson.chapter import PRACTICE, Lesson, Place
from jeuvie.model.lesson.note import Note
from jeuvie.model.lesson.run import Run
from jeuvie.model.life.boards.board import Board

if TYPE_CHECKING:
    from jeuvie.controller.lesson.attempt import Attempt


def commands(app: App, run_command: Runner) -> CommandTable:
    session = app.session
    activities = app.activities
    player = app.player

    def asked(
        label: str,
        action: Callable[..., object],
        when: Callable[[Answering], object],
        key: str = "",
    ) -> Command:
        """A command of the question on screen, which is given to `action` and to `when`."""

        def enabled() -> bool:
            current = activities.current
            return isinstance(current, Answering) and bool(when(current))

        return Command(
            label, lambda *given: action(activities.current, *given), key, enabled=enabled
        )

    def may(act: May) -> Callable[[Answering], bool]:
        return lambda answering: answering.question.allows(act)

    def of_the_work(
        label: str, action: Callable[[Attempt], object], when: Callable[[Attempt], object]
    ) -> Command:
        """A command of the pupil's work, which is given to `action` and to `when`."""

        def work() -> Attempt | None:
            attempt = activities.attempt
            if attempt and attempt.counts and when(attempt):
                return attempt
            return None

        def act() -> None:
            attempt = work()
            if attempt:
                action(attempt)

        return Command(label, act, enabled=work)

    def can_skip(answering: Answering) -> bool:
        return not (answering.is_aside or answering.question.allows(May.GO_ON))

    def can_go(later: bool) -> bool:
        """At the ends of a lesson, there may be nowhere to go."""
        state = session.document.state
        current = activities.current
        if activities.find(Summary) or activities.find(Gallery):
            return not later and current.pane == "lesson"
        if current.is_aside or session.mode is Mode.EXPLORE or (later and session.document.locked):
            return True
        if later:
            return player.neighbouring_stop(later) is not None
        return state.place > Place()

    def practise(note: Note, board: Board, generation: int, heading: str) -> None:
        from jeuvie.controller.lesson.attempt import Rehearsal  # Late: for a quicker start.

        lesson = Lesson.of(Run({0: board}, 0, {0: (note,)}, generation))
        question = OpenQuestion(Rehearsal("", lesson), note.id, board)
        activities.push(Answering(app.workspace, question, generation, heading, is_aside=True))

    def predict(on_new_board: bool) -> None:
        from jeuvie.model.lesson.tasks.predict import Predict
        from jeuvie.model.lesson.variants import practice_board

        if activities.find(Answering):
            activities.pop()
        board = session.board
        generation = session.generation
        if on_new_board:
            board = practice_board(board.rule)
            generation = 0
        practise(Note("", Predict(), id=PRACTICE), board, generation, tr("Prediction"))

    def can_predict() -> bool:
        answering = activities.find(Answering)
        if answering:
            is_free = answering.question.note.id == PRACTICE
        else:
            is_free = activities.allows(Scope.BOARD_SETTINGS)
        return (
            is_free and session.board.rule.follows_neighbours and not session.board.rule.has_chance
        )

    def try_task() -> None:
        assert session.state.note
        practise(session.state.note, session.board, session.generation, tr("As a pupil sees it"))

    def can_keep_example(answering: Answering) -> bool:
        is_the_authors = session.mode is Mode.PREPARE and answering.question.note.id != PRACTICE
        return is_the_authors and answering.is_locked and answering.value is not None

    def keep_example(answering: Answering) -> None:
        question = answering.question
        assert answering.value is not None
        task = question.task.with_solution(answering.value)
        note = replace(question.note, task=task, review=False)
        activities.pop()
        run_command("set_note", note)
        session.say(Message("It is now this task's example."))

    def zoom_there() -> None:
        """Zoom on the note's area, or back out if the view is there already."""
        state = session.document.state
        camera = app.display.camera
        if state.note and state.note.zoom and camera.area != state.note.zoom:
            camera.show(state.note.zoom)
        else:
            camera.show(state.current.staging.view or home_area(session.board))

    def other_luck() -> None:
        """Play again with other luck, from the board that the note's own came from."""
        state = session.document.state
        start = state.current.run.boards[state.current.run.origin(state.frame)]
        activities.push(Try(app.workspace))
        session.restart(start)
        activities.current.editor.draw_new_luck()
        player.play()

    def offers_luck() -> object:
        note = session.document.state.note
        return in_lesson() and ((note and note.luck) or activities.allows(Scope.BOARD_SETTINGS))

    def in_lesson() -> object:
        return activities.find(Present)

    return {
        "next": Command(
            tr("Next"),
            lambda: activities.current.go(True, activities),
            "Next",
            enabled=partial(can_go, True),
        ),
        "back": Command(
            tr("Back"),
            lambda: activities.current.go(False, activities),
            "Prior",
            enabled=partial(can_go, False),
        ),
        "go_to_place": Command("", player.go_to, scope=Scope.PLACE),
        "skip": asked(tr("Skip"), lambda answering: answering.skip(activities), can_skip),
        "enter": asked("", Answering.enter, may(May.CHANGE)),
        "touch": asked("", Answering.refuse_press, lambda answering: answering.is_locked),
        "check": asked(tr("Check"), Answering.check, may(May.CHECK), "v"),
        "confirm": asked(
            tr("Confirm"),
            lambda answering: answering.confirm(activities),
            may(May.CHANGE),
            "Ctrl+Return",
        ),
        "check_empty": asked(
            tr("No cell is alive"), Answering.say_empty, lambda answering: answering.can_say_empty
        ),
        "retry": asked(tr("Try again"), Answering.retry, may(May.RETRY)),
        "reveal": asked(
            tr("See the solution"), Answering.reveal, lambda answering: answering.can_reveal
        ),
        "keep_example": asked(tr("Keep as the example"), keep_example, can_keep_example),
        "zoom_there": Command(tr("Zoom there, or back"), zoom_there, enabled=in_lesson),
        "other_luck": Command(tr("New luck"), other_luck, scope=Scope.PLACE, enabled=offers_luck),
        "summary": Command(
            tr("Where am I?"),
            lambda: app.lessons.show_summary(),
            scope=Scope.PLACE,
            enabled=in_lesson,
        ),
        "name": of_the_work(
            tr("Your name…"),
            lambda work: app.lessons.change_name(work),
            lambda work: work.lesson.tasks,
        ),
        "hand_in": of_the_work(
            tr("Hand in my work…"),
            lambda work: app.lessons.hand_in(work),
            lambda work: work.lesson.tasks,
        ),
        "leave_test": of_the_work(
            tr("Leave the test…"),
            lambda work: app.lessons.leave_test(work),
            lambda work: work.is_open_test,
        ),
        "keep_try": Command(
            tr("Keep as a chapter"),
            lambda: app.documents.keep_try(),
            enabled=lambda: activities.find(Try) is activities.current and app.lessons.original,
        ),
        "predict": Command(
            tr("Predict the next generation"),
            partial(predict, False),
            "Ctrl+d",
            enabled=can_predict,
            menu="simulation 30",
        ),
        "practise": Command(
            tr("Practise on a new board"),
            partial(predict, True),
            enabled=can_predict,
            menu="simulation 31",
        ),
        "try_task": Command(
            tr("Try it as a pupil"),
            try_task,
            scope=Scope.LESSON,
            enabled=lambda: session.state.note and session.state.note.task,
        ),
    }
