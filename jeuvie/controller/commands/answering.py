"""Following a lesson and answering it; and questions put outside any lesson."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import Callable

from jeuvie.controller.activities.activity import Scope
from jeuvie.controller.activities.answer import Answering
from jeuvie.controller.activities.present import Gallery, Present, Summary, Try
from jeuvie.controller.app import App
from jeuvie.controller.commands.command import Command, Runner, Table
from jeuvie.controller.playback.camera import home_area
from jeuvie.controller.session import Mode
from jeuvie.i18n import Message, tr
from jeuvie.model.lesson.chapter import PRACTICE, Lesson, Place
from jeuvie.model.lesson.note import Note
from jeuvie.model.lesson.run import Run
from jeuvie.model.lesson.tasks.task import AnswerShape
from jeuvie.model.life.boards.board import Board


def commands(app: App, run: Runner) -> Table:
    session, activities, player = app.session, app.activities, app.player

    def asked(
        label: str,
        action: Callable[..., object],
        when: Callable[[Answering], object],
        key: str = "",
    ) -> Command:
        """`action` and `when` are given the question that is being answered."""

        def enabled() -> bool:
            question = activities.find(Answering)
            return bool(question and question is activities.current and when(question))

        return Command(
            label, lambda *given: action(activities.current, *given), key, enabled=enabled
        )

    def is_open(question: Answering) -> bool:
        return not question.is_locked

    def can_go(later: bool) -> bool:
        """At the ends of a lesson, there may be nowhere to go."""
        state, current = session.document.state, activities.current
        if activities.find(Summary) or activities.find(Gallery):
            return not later and current.pane == "lesson"
        if current.is_aside or session.mode is Mode.EXPLORE or (later and session.document.locked):
            return True
        return state.place > Place() if not later else player.neighbouring_stop(later) is not None

    def practise(note: Note, board: Board, generation: int, heading: str) -> None:
        from jeuvie.controller.lesson.attempt import Attempt

        lesson = Lesson.of(Run({0: board}, 0, {0: (note,)}, generation))
        activities.push(Answering(app.workspace, Attempt("", lesson), note.id, heading))

    def predict(on_new_board: bool) -> None:
        from jeuvie.model.lesson.tasks.predict import Predict
        from jeuvie.model.lesson.variants import practice_board

        if activities.find(Answering):
            activities.pop()
        board, generation = session.board, session.generation
        if on_new_board:
            board, generation = practice_board(board.rule), 0
        practise(Note("", Predict(), id=PRACTICE), board, generation, tr("Prediction"))

    def can_predict() -> bool:
        question = activities.find(Answering)
        is_free = question.note.id == PRACTICE if question else activities.allows(Scope.SURFACE)
        return is_free and not (session.board.rule.has_chance or session.board.rule.spread)

    def try_task() -> None:
        assert session.state.note
        practise(session.state.note, session.board, session.generation, tr("As a pupil sees it"))

    def keep_example(question: Answering) -> None:
        assert question.value is not None
        note = replace(question.note, task=question.task.with_solution(question.value))
        activities.pop()
        run("set_note", note)
        session.say(Message("It is now this task's example."))

    def zoom_there() -> None:
        """Or back, if it is there already."""
        state, camera = session.document.state, app.display.camera
        if state.note and state.note.zoom and camera.area != state.note.zoom:
            camera.show(state.note.zoom)
        else:
            camera.show(state.current.staging.view or home_area(session.board))

    def other_luck() -> None:
        """From the board that the note's own came from."""
        state = session.document.state
        start = state.current.run.boards[state.current.run.origin(state.frame)]
        activities.push(Try(app.workspace))
        session.restart(start)
        activities.current.editor.draw_new_luck()
        player.play()

    def hand_in() -> None:
        present = activities.find(Present)
        if present:
            app.answers.hand_in(present.attempt, partial(run, "summary"))

    def summary() -> None:
        present = activities.find(Present)
        if present:
            activities.push(Summary(app.workspace, present.attempt))

    def offers_luck() -> object:
        note = session.document.state.note
        return in_lesson() and ((note and note.luck) or activities.allows(Scope.SURFACE))

    def in_lesson() -> object:
        return activities.find(Present)

    # fmt: off
    return {
        "next": Command(tr("Next"), lambda: activities.current.go(True, activities), "Next",
                        enabled=partial(can_go, True)),
        "back": Command(tr("Back"), lambda: activities.current.go(False, activities), "Prior",
                        enabled=partial(can_go, False)),
        "go_to_place": Command("", player.go_to, scope=Scope.PLACE),
        "skip": asked(tr("Skip"), lambda question: question.skip(activities),
                      lambda question: not question.is_aside),
        "enter": asked("", Answering.enter, is_open),
        "check": asked(tr("Check"), Answering.check, is_open, "v"),
        "confirm": asked(tr("Confirm"), lambda question: question.confirm(activities), is_open,
                         "Ctrl+Return"),
        "check_empty": asked(tr("No cell is alive"), lambda question: question.check(True),
                             lambda q: is_open(q) and q.task.shape is AnswerShape.BOARD
                             and q.value is None),
        "retry": asked(tr("Try again"), Answering.retry, lambda question: question.can_retry),
        "reveal": asked(tr("See the solution"), Answering.reveal, lambda q: q.can_reveal),
        "keep_example": asked(tr("Keep as the example"), keep_example, lambda question:
                              session.mode is Mode.PREPARE and question.note.id != PRACTICE
                              and question.is_locked and question.value is not None),
        "zoom_there": Command(tr("Zoom there, or back"), zoom_there, enabled=in_lesson),
        "other_luck": Command(tr("New luck"), other_luck, scope=Scope.PLACE, enabled=offers_luck),
        "summary": Command(tr("Where am I?"), summary, scope=Scope.PLACE, enabled=in_lesson),
        "hand_in": Command(tr("Hand in my work…"), hand_in,
                           enabled=lambda: in_lesson() and session.lesson.tasks),
        "keep_try": Command(tr("Keep as a chapter"), lambda: app.documents.keep_try(),
                            enabled=lambda: activities.find(Try) is activities.current
                            and app.documents.original),
        "predict": Command(tr("Predict the next generation"), partial(predict, False), "Ctrl+d",
                           enabled=can_predict, menu="simulation 30"),
        "practise": Command(tr("Practise on a new board"), partial(predict, True),
                            enabled=can_predict, menu="simulation 31"),
        "try_task": Command(tr("Try it as a pupil"), try_task, scope=Scope.LESSON,
                            enabled=lambda: session.state.note and session.state.note.task),
    }
    # fmt: on
