"""Moving through time, and asking what the board becomes."""

from __future__ import annotations

from functools import partial

from jeuvie.controller.activities.activity import Scope
from jeuvie.controller.app import App
from jeuvie.controller.commands.command import Command, CommandTable, Runner, switch
from jeuvie.errors import JeuvieError
from jeuvie.i18n import Message, tr
from jeuvie.model.lesson.chapter import Pace

TIME = Scope.TIME
LATER = Scope.LATER


def commands(app: App, run_command: Runner) -> CommandTable:
    player = app.player
    session = app.session
    activities = app.activities

    def has_past() -> bool:
        return session.frame > 0 or player.substep > 0

    def paced(label: str, pace: Pace, menu: str) -> Command:
        def toggle() -> None:
            player.set_pace(Pace.GENERATION if player.pace is pace else pace)
            if activities.allows(Scope.LESSON):
                run_command("keep_view")

        def is_free() -> bool:
            """Whether a pace may be chosen: it tells the future, and digits have their own."""
            is_allowed = activities.current.has_pace and activities.allows(Scope.OUTCOME)
            return is_allowed and session.board.rule.follows_neighbours

        return Command(
            label, toggle, enabled=is_free, checked=lambda: player.pace is pace, menu=menu
        )

    def go_to_generation() -> None:
        player.pause()
        label = tr("Generation (for example 1000, or 10^9):")
        app.prompts.ask_text(
            tr("Go to generation…"), label, "", partial(run_command, "seek_generation")
        )

    def take_census() -> None:
        from jeuvie.controller.activities.census import Census
        from jeuvie.model.life.analysis.census import Remains, remains_of

        played = session.run
        origin = played.origin(session.frame)

        def done(remains: Remains | None) -> None:
            if remains is None:
                raise JeuvieError("It does not settle soon enough to tell.")
            activities.push(Census(app.workspace, remains, played.generation(origin)))
            app.display.camera.fit(remains.board)

        player.pause()
        app.jobs.run(
            Message("Computing generations…"), partial(remains_of, played.boards[origin]), done
        )

    def has_speed() -> bool:
        """Whether the arrows set the speed: at a question, they are meant for its choices."""
        return activities.current.pane != "lesson" or TIME in activities.current.allowed_scopes

    return {
        "play": Command(tr("Play or pause"), player.toggle, "space", LATER, menu="simulation 10"),
        # A presenter's remote sends "b" or "." from its third button: "colon" on AZERTY.
        "remote": Command(
            "",
            lambda: run_command("play" if activities.allows(LATER) else "reveal"),
            "b period colon",
        ),
        "step": Command(tr("Next generation"), player.step, "Right", LATER, menu="simulation 11"),
        "step_back": Command(
            tr("Previous generation"),
            player.step_back,
            "Left",
            TIME,
            has_past,
            menu="simulation 12",
        ),
        "to_start": Command(tr("To the start"), lambda: player.seek(0), "Home", TIME, has_past),
        "to_end": Command(
            tr("To the end"),
            lambda: player.seek(session.run.length),
            "End",
            TIME,
            lambda: session.frame < player.last_open_frame,
        ),
        "seek": Command("", player.seek, scope=TIME),
        "seek_generation": Command("", player.go_to_generation, scope=TIME),
        "go_to": Command(
            tr("Go to generation…"),
            go_to_generation,
            "Ctrl+g",
            enabled=partial(activities.allows, TIME),
            menu="simulation 13",
        ),
        "faster": Command(tr("Faster"), lambda: player.shift_speed(1), "Up", enabled=has_speed),
        "slower": Command(tr("Slower"), lambda: player.shift_speed(-1), "Down", enabled=has_speed),
        "two_phases": paced(
            tr("Step in two phases: jeu(), actualise()"), Pace.PHASE, "simulation 20"
        ),
        "cell_by_cell": paced(tr("Cell by cell"), Pace.CELL, "simulation 21"),
        "in_place": paced(
            tr("Cell by cell, in place (the mistake)"), Pace.IN_PLACE, "simulation 22"
        ),
        "pause_settled": switch(
            tr("Pause when the board dies or repeats"),
            player,
            "pauses_when_settled",
            "simulation 30",
        ),
        "census": Command(
            tr("What will be left?"),
            take_census,
            scope=TIME | Scope.OUTCOME,
            enabled=lambda: not any(each.is_a_question for each in activities.stack),
            menu="simulation 40",
        ),
    }
