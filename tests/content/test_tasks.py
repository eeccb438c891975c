"""Every lesson is a whole class, and each of its tasks is solved, and failed by a near miss."""

import re
from dataclasses import replace
from pathlib import Path

import pytest
from oracle import drawn, evolve

from jeuvie.content.lessons import LESSONS, find
from jeuvie.model.lesson.chapter import TEST
from jeuvie.model.lesson.copies import pupils_copy
from jeuvie.model.lesson.tasks.build import Build
from jeuvie.model.lesson.tasks.choose import Choose
from jeuvie.model.lesson.tasks.predict import Predict
from jeuvie.model.lesson.tasks.select import Select
from jeuvie.model.lesson.tasks.write import Write
from jeuvie.model.lesson.wording import about_text, timing_text
from jeuvie.render.drawing.font import system_font

# Each is (right, near miss). A drawing starts at (3, 2) for a build task, and else in the corner.
# A choice is known by words of its options. test_numbers.py works the numbers out.
ANSWERS = {
    "rules-end": ("loneliness", "survives"),
    "rules-slant": (1, 3),
    "rules-together": ("counted everything", "the right cell"),
    "rules-wipe": ("XX--X ----- ----- XX--X", "XX-XX ----- XX"),
    "rules-domino": ("-X- X-X", "XXX"),
    "families-impostors": ("middle", "left"),
    "families-pulsar": (3, 6),
    "families-together": (24, 11),
    "families-glider": (5, 4),
    "families-speed": (40, 50),
    "families-still": ("-XX- X--X X--X -XX-", "-XX- X--X -XX-"),
    "edges-survivors": (4, 0),
    "edges-corners": ("with 3", "with 2"),
    "edges-remainder": (1, 4),
    "edges-torus": (96, 192),
    "edges-half": ("XXXXXXX - XXXXXXX - XXXXXXX", "X-X-X-X -X-X-X " * 3),
    "chaos-chance": ("Exactly", "Nearly"),
    "chaos-past": ("No,", "backwards"),
    "chaos-methuselah": ("-XX XX-X -X", "XXX XX -X"),
    "chaos-gun": (536, 1220),
    "chaos-thousand": (5790, 5760),
    "challenge-cell": ("stays dead", "born"),
    "challenge-dies": ("X--- -X-- --X- ---X", "X-- -X- --X"),
    "challenge-still-4": ("-X- X-X -X-", "XXX -X-"),
    "challenge-still-6": ("XX- X-X -XX", "XXX XXX"),
    "challenge-still-5": ("XX- X-X -X-", "XX- XXX"),
    "challenge-blink": ("XXX", "XXXX"),
    "challenge-blink-8": ("XXX---XX ------X-X -------X", "XX-- X--- ---X --XX"),
    "challenge-parent": ("XX -X", "XXX"),
    "challenge-grandparent": ("---- XXXX", "XXXX"),
    "challenge-ship": ("-X- --X XXX", "-X- X-X XXX"),
    "challenge-slow-death": (" ".join("-" * n + "X" for n in range(20)), "X--- -X-- --X- ---X"),
    "challenge-100": ("-XX XX- -X-", "XXXXX"),
    "cellule-classes": ("for a cell", "dead ones"),
    "cellule-methods": ("is alive|next state", "is alive"),
    "cellule-neighbours": ("once", "each generation"),
    "cellule-links": (58, 70),
    "cellule-torus": ("0, 4", "6, 4"),
    "cellule-alias": (1, 12),
    "cellule-between": ("True, futur = False", "False, futur = False"),
    "propagation-wand": ("- -XXX -X-X -X-XX", "- -XXX -X-X -X-XX --X"),
    "propagation-mines": ("XXXX XXXXX XXXXX XXXXX XX", "XXX XXX XXXX X X"),
    "propagation-maze": (16, 20),
    "propagation-queue": ("0, 2", "2, 3"),
    "propagation-depth": (1200, 69),
    "propagation-seen": ("never", "twice"),
    "virus-index": (r"\[1]\[4]", r"\[2]\[5]"),
    "virus-negative": ("counts 3", "IndexError"),
    "virus-copy": ("for ligne", r"list\(tableau"),
    "virus-still": ("XX XX", "-X- X-X -X-"),
    "virus-period": (8, 16),
    "wolfram-xor": ("--X-------X", "--X-X-X-X-X"),
    "wolfram-count": (32, 31),
    "wolfram-rules": (256, 8),
    "wolfram-number": (240, 15),
    "wolfram-thirty": ("--XX-XXXX", "--XXXX-XX"),
    "wolfram-odd": (12, 0),
    "wolfram-python": (r"// 2\*\*k", "bin"),
    "lab-density": ("plateau", "peak"),
    "lab-one-trial": ("Nothing", "twice"),
    "lab-frequency": (27.5, 112),
    "lab-range": (2.9, 16),
    "lab-probability": (27, 16.4),
    "lab-refute": ("XX-XX XX-XX - - XX XX", "XX-XX XX-XX"),
    "fire-spared": (3, 0),
    "fire-break": (2, 5),
    "fire-share": (6, 94),
    "fire-threshold": (57, 50),
    "fire-spread": ("climbs", "high"),
    "fire-moved": ("below", "gone up"),
    "epidemic-exposed": (3.3, 3.6),
    "epidemic-end": ("no longer", "weaker"),
    "epidemic-cover": (50, 40),
    "epidemic-catching": ("higher", "same"),
    "epidemic-measles": (93, 7),
    "epidemic-limits": ("never move|always works|scattered", "never move|always works"),
    "moving-step": ("-X-XX-X--XX-X", "-X--XXX--X-XX"),
    "moving-flow": (5, 10),
    "moving-cycle": ("prey recover", "predators recover"),
    "moving-prey": ("little", "doubles"),
    "moving-predators": (2, 1),
}
ENGLISH = [built_in.in_language("en") for built_in in LESSONS]
TASKS = {task: lesson for lesson in ENGLISH for task in lesson.tasks}
each_lesson = pytest.mark.parametrize("built_in", LESSONS, ids=lambda lesson: lesson.names[0])


def answers_to(name, task, board):
    if isinstance(task, Choose):
        found = ([re.search(words, option) for option in task.options] for words in ANSWERS[name])
        return [tuple(n for n, match in enumerate(each) if match) for each in found]
    if isinstance(task, Predict) and name not in ANSWERS:
        cells = sorted(evolve(board, task.steps))
        return [board.cleared().with_cells(some) for some in (cells, cells[1:])]
    if isinstance(task, (Build, Predict, Select)):
        dx, dy = (3, 2) if isinstance(task, Build) and board.edges != "torus" else (0, 0)
        cells = ([(x + dx, y + dy) for x, y in drawn(picture)] for picture in ANSWERS[name])
        return [task.start(board).cleared().with_cells(each) for each in cells]
    return ANSWERS[name]


@pytest.mark.parametrize("name", TASKS)
def test_solved_and_nearly(name):
    lesson = TASKS[name]
    (note, task), board = lesson.asked(name), lesson.board_at(lesson.tasks[name])
    assert note.explanation
    if isinstance(task, Write) or not task.is_marked:
        assert name not in ANSWERS
        assert task.verdict(board, (0,) if task.choices else "Because.").status == "answered"
        return
    right, near = answers_to(name, task, board)
    assert near != ()
    assert [task.verdict(board, a).status for a in (right, near)] == [
        "right",
        "wrong",
    ]
    if isinstance(task, Build):
        assert task.verdict(board, task.example).status == "right"


def test_ids_and_names_are_the_courses_own():
    asked = [note.id for lesson in ENGLISH for note in lesson.notes.values() if note.task]
    assert len(asked) == len(TASKS)
    assert set(ANSWERS) < set(TASKS)
    assert all(find(name) is each for each in LESSONS for name in each.names + each.titles)


@each_lesson
def test_it_is_a_whole_class(built_in):
    lesson = built_in.in_language("en")
    about, tasks = lesson.about, [lesson.asked(name)[1] for name in lesson.tasks]
    assert about.minutes == 45
    assert about.level
    assert about.goals
    assert about.programme
    assert sum(chapter.minutes for chapter in lesson.chapters) == 45
    assert sum(task.is_marked for task in tasks) >= 6
    assert len(set(map(type, tasks))) >= 3
    assert not all(task.is_marked for task in tasks), "It asks for a hypothesis."
    assert any("Likely mistake" in note.teacher for note in lesson.notes.values())
    assert all(0 in chapter.run.notes for chapter in lesson.chapters)
    *_, last = lesson.notes.values()
    assert last.text.startswith("What we have learnt")
    assert last.text not in [note.text for note in pupils_copy(lesson, TEST).notes.values()]


def words_of(note):
    choices = note.task.choices if note.task else ()
    return "\n".join((note.text, *choices, note.hint, note.explanation, note.teacher))


def structure(lesson):
    """All of it but its words."""

    def bare(note):
        task = note.task
        if isinstance(task, Choose):
            task = replace(task, options=("",) * len(task.options))
        marks = tuple((mark.cells, mark.is_arrow, bool(mark.label)) for mark in note.marks)
        said = {key: bool(getattr(note, key)) for key in ("hint", "explanation", "teacher")}
        return replace(note, text="", task=task, marks=marks, **said)

    chapters = [
        replace(each, title="", run=replace(each.run, notes={})) for each in lesson.chapters
    ]
    notes = {place: bare(note) for place, note in lesson.notes.items()}
    return chapters, notes, lesson.about.minutes, len(lesson.about.goals)


@each_lesson
def test_both_languages_have_one_structure(built_in):
    assert structure(built_in.in_language("fr")) == structure(built_in.in_language("en"))


@each_lesson
def test_the_gallery_tells_of_the_whole_lesson(built_in):
    lesson = built_in.lesson
    assert built_in.glance() == (lesson.about, len(lesson.tasks), lesson.board_at(built_in.cover))


def test_the_timing_follows_the_chapters():
    lesson = find("fire").lesson.spliced(1, 5)
    assert timing_text(lesson).splitlines()[1].startswith("5–11 min · 2. ")
    assert "17 min" in about_text(lesson)
    untimed = lesson.spliced(0, 1, replace(lesson.chapters[0], minutes=None))
    assert timing_text(untimed).startswith("6 min · 2. ")


@each_lesson
def test_both_languages_state_the_same_numbers(built_in):
    def numbers(code, thousands):
        for note in built_in.in_language(code).notes.values():
            text = re.sub(rf"(?<=\d){thousands}(?=\d{{3}}\b)", "", words_of(note))
            yield sorted(n.replace(",", ".") for n in re.findall(r"\d+(?:[.,]\d+)?", text))

    assert list(numbers("en", ",")) == list(numbers("fr", "\xa0"))


@each_lesson
@pytest.mark.parametrize("code", ["en", "fr"])
def test_it_can_be_lettered_and_names_no_control(built_in, code):
    lesson = built_in.in_language(code)
    words = [chapter.title for chapter in lesson.chapters] + [lesson.about.preparation]
    text = "\n".join([*words, *map(words_of, lesson.notes.values())])
    assert all(map(system_font().glyph, text.replace("\n", "")))
    assert not re.search(r"(?i)\b(button|menu|tab|press|bouton|onglet|cliquez|appuyez)\b", text)


def test_the_exercises_lead_to_their_folders():
    starters = [note.starter for lesson in ENGLISH for note in lesson.notes.values()]
    assert list(filter(None, starters)) == ["life", "propagation", "virus"]


@each_lesson
def test_the_manual_lists_it(built_in):
    page = (Path(__file__).parents[2] / "docs" / "cours.md").read_text("utf-8")
    (row,) = [line for line in page.splitlines() if f"cours/{built_in.names[0]}.png" in line]
    assert all(text.replace("\xa0", " ") in row for text in built_in.names + built_in.titles)
