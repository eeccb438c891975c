"""A lesson survives being taught."""

import json
import random
from pathlib import Path

import pytest
from oracle import GLIDER, evolve

from jeuvie.content import lessons, patterns
from jeuvie.controller.activities.answer import Answering
from jeuvie.controller.activities.edit import Edit
from jeuvie.controller.activities.inspect import Exhibit
from jeuvie.controller.activities.present import Present
from jeuvie.controller.session import Mode
from jeuvie.errors import JeuvieError
from jeuvie.formats.lesson import lesson_file
from jeuvie.model.lesson.chapter import About, Chapter, Lesson, Place
from jeuvie.model.lesson.note import Note, Role
from jeuvie.model.lesson.run import Run
from jeuvie.model.lesson.tasks.build import Build
from jeuvie.model.lesson.tasks.choose import Choose
from jeuvie.model.lesson.tasks.give_number import GiveNumber
from jeuvie.model.lesson.tasks.predict import Predict
from jeuvie.model.lesson.tasks.write import Write
from jeuvie.model.lesson.verdict import Verdict
from jeuvie.model.life.boards.board import Edges
from jeuvie.model.life.boards.surface import new_board
from jeuvie.model.life.rules.rule import PRESETS, PRESETS_BEYOND, Rule
from jeuvie.render.board import placement
from jeuvie.render.drawing.theme import THEMES
from jeuvie.render.writers.pixels import picture_of
from jeuvie.services.exports.animation import animation_of
from jeuvie.services.exports.request import Request
from jeuvie.services.source import Source

FROZEN = Path(__file__).parents[1] / "frozen"


SHOWN = new_board(20, 10, "torus").with_cells(GLIDER)
FAMILIES = Lesson(
    (
        Chapter(Run({0: SHOWN}, 1, {0: (Note("Look."),)})),
        Chapter(Run({0: SHOWN}, 2, {0: (Note("Next?", Predict(), id="q"),), 2: (Note("So."),)})),
        Chapter(Run({0: SHOWN}, 0, {0: (Note("Still?", Build("still"), id="b"),)})),
        Chapter(Run({0: SHOWN}, 20, {20: (Note("There."),)})),
    )
)


@pytest.fixture
def app(open_app):
    app = open_app()
    app.documents.show(Source("Cours", FAMILIES))
    return app


def doing(app):
    return type(app.activities.current).__name__


def test_a_correction_keeps_the_run_and_its_notes(app):
    notes = app.session.lesson.notes
    app.run("go_to_place", Place(3))
    app.run("edit_lesson")
    app.click((0, 9))
    run = app.session.run
    assert (app.session.lesson.notes, run.length) == (notes, 20)
    assert run.start.alive(0, 9)


def test_a_try_leaves_the_lesson_and_its_edits_alone(app):
    app.run("edit_lesson")
    app.click((0, 0))
    written = app.session.lesson
    app.run("present")
    app.run("go_to_place", Place(3, 7))
    app.run("zoom_in")
    state, view = app.session.state, app.display.camera.view
    app.click((0, 0))
    for command in ("step", "fit", "counts", "faster"):
        app.run(command)
    assert (doing(app), app.session.generation, app.session.notice) == ("Try", 8, None)
    app.run("close")
    assert (doing(app), app.session.state, app.display.camera.view) == ("Present", state, view)
    app.click((0, 0))
    app.run("keep_try")
    assert app.session.state.chapter == 4
    assert app.session.board.alive(0, 0)
    assert app.session.lesson.spliced(4, 1) == written
    assert doing(app) == "Prepare"


def test_a_cancelled_save_changes_nothing(app):
    app.run("edit_lesson")
    app.run("zoom_in")
    app.run("save")
    assert not app.session.modified


@pytest.mark.parametrize("built_in", lessons.LESSONS, ids=lambda lesson: lesson.name)
def test_a_remote_reaches_every_note_in_a_few_presses(app, built_in):
    app.documents.show(Source("", built_in.lesson))
    seen, presses = set(), 0
    app.session.on_move.append(lambda: seen.add(app.session.document.state.place))
    seen.add(Place())
    while doing(app) != "Summary":
        app.run("next")
        app.wait()
        presses += 1
        assert presses < 1000
    notes = app.session.lesson.notes
    assert seen >= set(notes)
    assert presses <= 3 * len(notes)
    assert not app.session.modified


def test_next_shows_the_verdict_before_going_on(app):
    app.run("go_to_place", Place(1))
    app.click(*evolve(app.activities.current.board))
    app.run("go_to_place", Place(0))
    app.run("go_to_place", Place(1))
    app.run("next")
    assert "Well done" in app.activities.current.banner().detail
    app.run("next")
    app.wait(3)
    assert app.session.state.place == (1, 2, 0)


def test_each_place_and_a_try_survive_a_crash(app, open_app):
    app.click((0, 0))
    app.wait(3.1)
    app.close()
    later = open_app()
    later.prompts.answers = {"Recover it"}
    later.look_after_library()
    later.wait()
    assert later.session.board.alive(0, 0)
    later.run("prepare")
    later.run("write_note", "Unsaved")
    later.wait(3.1)
    later.close()
    last = open_app()
    last.prompts.answers = {"Recover it"}
    last.look_after_library()
    last.wait()
    assert last.session.documents[Mode.EXPLORE].snapshot.board.alive(0, 0)
    assert last.session.documents[Mode.PREPARE].state.note.text == "Unsaved"


def arguments(rng, app, name):
    lesson = app.session.lesson
    tasks = [
        None,
        Predict(),
        Predict(2),
        Build("still"),
        GiveNumber(3),
        Write(),
        Choose(("a", "b"), frozenset({1})),
    ]
    return {
        "pick_up": [patterns.CATALOGUE[0].board],
        "set_rule": [rng.choice(list(PRESETS.values()))],
        "choose_rule": [rng.choice([*PRESETS_BEYOND, Rule.parse("W30"), Rule.parse("B2-a/S12")])],
        "run_rule": [rng.choice(list(PRESETS_BEYOND))],
        "paste_digits": [new_board(9, 7, rule="Digits").with_cells([(2, 2)], 7)],
        "set_state": [rng.randrange(5)],
        "set_edges": [rng.choice(list(Edges))],
        "resize": [str(rng.randint(1, 20)) for _ in "wh"],
        "seek": [rng.randrange(30)],
        "go_to_place": [rng.choice([Place(), *lesson.notes])],
        "enter": [rng.choice(["3", "x", (1,)])],
        "write_note": [str(rng.random())],
        "label_mark": ["ici"],
        "set_note": [Note("?", rng.choice(tasks), hint="h", explanation="e", luck=True)],
        "set_role": [rng.choice([None, *Role])],
        "revise": [lesson],
        "set_about": [About("4e")],
        "pick_classic": [rng.choice(patterns.CATALOGUE)],
        "seek_generation": [str(rng.randrange(30))],
        "set_minutes": [rng.choice(["5", "", "x"])],
        "bring_chapter": [rng.choice(lesson.chapters)],
        "send_note": [rng.randrange(len(lesson.chapters))],
        "move_note": [str(rng.randrange(9))],
        "inspect": [Exhibit("", "", app.session.board, Verdict("right")), "fit"],
    }.get(name, [])


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_thousands_of_random_commands(app, seed):
    app.run("edit_lesson")
    rng, start, activities = random.Random(seed), app.session.lesson, set()
    app.prompts.typed = "7"
    app.autosave.timer.cancel()
    names = [n for n in app.commands.table if not n.startswith(("new", "open", "save"))]
    names += ["next", "back", "close", "present", "edit_lesson", "go_to_place", "pencil"] * 3
    names += ["prepare", "inspect", "census", "summary"] * 3
    for _ in range(4000):
        documents, editing = dict(app.session.documents), isinstance(app.activities.current, Edit)
        before = {mode: document.state.lesson for mode, document in documents.items()}
        mode = app.session.mode
        name, cell = rng.choice(names), (rng.randint(-1, 12), rng.randint(-1, 9))
        try:
            if rng.random() < 0.3:
                name = rng.choice(["press", "move", "release"])
                getattr(app.pointer, name)(*[] if name == "release" else [cell])
            else:
                app.run(name, *arguments(rng, app, name))
            app.wait(rng.choice([0, 0, 0.3]))
        except JeuvieError:
            pass
        activity = app.activities.current
        for place, document in documents.items():
            may_change = (editing and place is mode) or name in ("keep_try", "keep_example")
            assert may_change or document.state.lesson is before[place], name
        present = app.activities.find(Present)
        if present:
            place = app.session.document.state.place
            assert present.attempt.reachable(place) == place, name
        assert len(app.time.pending) <= 1
        assert app.session.workbench is activity.workbench
        assert activity.banner()
        assert activity.status()
        # The prediction of one row is drawn on the row under it.
        assert activity.scene().board is activity.board or activity.board.extent.height == 1
        activities.add(doing(app))
    assert activities == set(
        "Edit Prepare Gallery Present Try Answering Summary Inspect Census".split()
    )
    app.run("prepare")
    assert lesson_file.read(lesson_file.write("", app.session.lesson)).lesson == app.session.lesson
    while app.commands.enabled("undo"):
        app.run("undo")
    assert app.session.lesson == start


def every_field(value):
    for key in value if isinstance(value, dict) else range(min(len(value), 12)):
        yield value, key
        if isinstance(value[key], (dict, list)):
            yield from every_field(value[key])


@pytest.mark.parametrize(
    "name", ["version-1.jeuvie", "version-2.jeuvie", "version-3-handed-in.jeuvie"]
)
def test_a_lesson_with_any_field_spoilt_opens_or_is_refused(app, name):
    content, rng, opened = json.loads((FROZEN / name).read_bytes()), random.Random(1), []
    del content["chapters"][1:]  # Large boards, in version 1: they would only make this slow.
    junk = [None, -1, 0, 7, 10**40, 2**179, -(2**150), 1.5, 1e-320, 1e-9, 1e308, float("nan"), True]
    junk += ["", "x", "x" * 3000, [], {}, [[]], ["x = 1"], [0, 0, 2**179, 2**179]]
    for holder, key in list(every_field(content)):
        kept = holder[key]
        for value in rng.sample(junk, 7) if key not in ("view", "speed") else junk:
            holder[key] = value
            try:
                name, lesson, work = lesson_file.read(json.dumps(content))
                app.documents.show(Source(name, lesson, work=work))
                for _ in range(2):
                    view, scene = app.display.camera.view, app.activities.current.scene()
                    placed = placement.in_view(
                        scene, view.fitted(view.visible, 0), THEMES["light"], 9
                    )
                    assert placed is None or picture_of(placed[0]).rows
                    app.run("skip" if app.activities.find(Answering) else "next")
                    app.time.wait(0.01)
                slide = animation_of(Request(lesson, last=0), slide=True)
                opened.append(next(slide.drawings(slide.shots)))
            except JeuvieError:
                opened.append(None)
        holder[key] = kept
    assert 20 < opened.count(None) < len(opened) - 20
