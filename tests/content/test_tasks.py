"""Every lesson is a whole class, and each of its tasks is solved, and failed by a near miss."""

import re
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest
from oracle import drawn, evolve
from told import LANGUAGES, numbers_in, plainly, words_of

from jeuvie.content.lessons import LESSONS, find
from jeuvie.model.lesson.chapter import TEST
from jeuvie.model.lesson.copies import pupils_copy
from jeuvie.model.lesson.faults import copy_to_hand_out
from jeuvie.model.lesson.note import Role
from jeuvie.model.lesson.tasks.build import Build
from jeuvie.model.lesson.tasks.choose import Choose
from jeuvie.model.lesson.tasks.predict import Predict
from jeuvie.model.lesson.tasks.select import Select
from jeuvie.model.lesson.tasks.write import Write
from jeuvie.model.lesson.wording import about_text, timing_text
from jeuvie.render.drawing.font import system_font

# Each is (right, near miss). A drawing starts at (3, 2) for a build task, and else in the corner.
# test_numbers.py works the numbers out.
ANSWERS = {
    "rules-slant": (1, 3),
    "rules-wipe": ("XX--X ----- ----- XX--X", "XX-XX ----- XX"),
    "rules-domino": ("-X- X-X", "XXX"),
    "families-pulsar": (3, 6),
    "families-together": (24, 11),
    "families-glider": (5, 4),
    "families-speed": (40, 50),
    "families-still": ("-XX- X--X X--X -XX-", "-XX- X--X -XX-"),
    "edges-survivors": (4, 0),
    "edges-remainder": (1, 4),
    "edges-lap": (32, 8),
    "edges-half": ("XXXXXXX - XXXXXXX - XXXXXXX", "X-X-X-X -X-X-X " * 3),
    "chaos-methuselah": ("-XX XX-X -X", "XXX XX -X"),
    "chaos-gun": (536, 1220),
    "chaos-gliders": (20, 27),
    "challenge-dies": ("X--- -X-- --X- ---X", "X-- -X- --X"),
    "challenge-still-4": ("-X- X-X -X-", "XXX -X-"),
    "challenge-still-6": ("XX- X-X -XX", "XXX XXX"),
    "challenge-still-5": ("XX- X-X -X-", "XX- XXX"),
    "challenge-blink": ("XXX", "XXXX"),
    "challenge-blink-8": ("XXX---XX ------X-X -------X", "XX-- X--- ---X --XX"),
    "challenge-lone": ("X-X - -X", "XXX"),
    "challenge-rectangle": ("XXXX", "X X X X"),
    "challenge-ship": ("-X- --X XXX", "-X- X-X XXX"),
    "challenge-slow-death": (" ".join("-" * n + "X" for n in range(20)), "X--- -X-- --X- ---X"),
    "challenge-100": ("-XX XX- -X-", "XXXXX"),
    "cellule-links": (58, 70),
    "cellule-alias": (1, 12),
    "propagation-wand": ("- -XXX -X-X -X-XX", "- -XXX -X-X -X-XX --X"),
    "propagation-maze": (16, 20),
    "virus-period": (8, 16),
    "wolfram-xor": ("---XXX-X-X--X", "---XXXXXXXX-X"),
    "wolfram-count": (32, 31),
    "wolfram-rules": (256, 8),
    "wolfram-number": (240, 15),
    "wolfram-trace": (6, 2),
    "lab-frequency": (27.5, 112),
    "lab-range": (2.9, 16),
    "lab-probability": (27.3, 27),
    "fire-spared": (3, 0),
    "fire-break": (2, 5),
    "fire-share": (5.7, 5.3),
    "fire-threshold": (57, 50),
    "epidemic-exposed": (3.3, 3.4),
    "epidemic-peak": (36, 75),
    "epidemic-cover": (50, 40),
    "epidemic-measles": (93, 7),
    "moving-deaths": (24.9, 141),
    "moving-peak": (22, 9),
    "moving-predators": (2, 1),
}
# The right options of each choice, in English and in French.
RIGHT_OPTIONS = {
    "rules-end": ("It dies of loneliness", "Elle meurt de solitude"),
    "rules-together": (
        "They should have counted everything first",
        "Il fallait tout compter avant de gommer",
    ),
    "families-impostors": ("The middle one", "Celui du milieu"),
    "edges-corners": (
        "They survive, with 3 neighbours each",
        "Elles survivent, avec 3 voisines chacune",
    ),
    "chaos-chance": ("Exactly the same", "Exactement la même chose"),
    "chaos-past": ("No, many starts end like this", "Non, beaucoup de départs finissent ainsi"),
    "challenge-cell": ("It stays dead", "Elle reste morte"),
    "cellule-classes": (
        "One for a cell, and one for the grid",
        "Une pour la cellule, une pour la grille",
    ),
    "cellule-methods": (
        "Say whether it is alive | Work out its next state",
        "Dire si elle est vivante | Calculer son prochain état",
    ),
    "cellule-neighbours": (
        "The grid gives it the list once, when all the cells exist",
        "La grille la lui donne une fois, quand toutes les cellules existent",
    ),
    "cellule-torus": ("(0, 4)", "(0, 4)"),
    "virus-negative": ("It returns 3", "Elle renvoie 3"),
    "wolfram-decode": ("It changes state", "Elle change d'état"),
    "lab-density": (
        "A wide plateau, which collapses at both ends",
        "Un large plateau, qui s'effondre aux deux extrémités",
    ),
    "lab-one-trial": (
        "Nothing: chance alone makes such gaps",
        "Rien : le hasard seul produit de tels écarts",
    ),
    "fire-spread": ("Where the curve climbs", "Là où la courbe grimpe"),
    "fire-moved": ("It has gone below 45%", "Il est passé au-dessous de 45 %"),
    "epidemic-end": (
        "The ill no longer met anyone to infect",
        "Les malades n'ont plus rencontré personne à contaminer",
    ),
    "epidemic-catching": (
        "It takes a higher cover to stop the second",
        "Il faut une couverture plus forte pour arrêter la seconde",
    ),
    "epidemic-limits": (
        (
            "People never move, and meet 8 others at most | "
            "The vaccine always works, and for life | "
            "The unvaccinated are scattered at random"
        ),
        (
            "Les gens ne bougent pas, et côtoient 8 personnes au plus | "
            "Le vaccin marche toujours, et pour la vie | "
            "Les non-vaccinés sont dispersés au hasard"
        ),
    ),
    "moving-recovery": (
        "The prey recover first, then the predators",
        "Les proies remontent d'abord, puis les prédateurs",
    ),
    "moving-prey": ("It changes little", "Il change peu"),
}
# test_code.py finds the right option of these by running them.
RUN = {
    "cellule-trace",
    "cellule-count",
    "propagation-queue",
    "propagation-twice",
    "propagation-grille",
    "virus-index",
    "virus-input",
    "virus-copy",
    "wolfram-wrap",
    "wolfram-python",
}
ENGLISH = [built_in.in_language("en") for built_in in LESSONS]
TASKS = {task: lesson for lesson in ENGLISH for task in lesson.tasks}
each_lesson = pytest.mark.parametrize("built_in", LESSONS, ids=lambda lesson: lesson.names[0])


def answers_to(name, task, board):
    if isinstance(task, Choose):
        wrong = set(range(len(task.options))) - task.right
        return [tuple(task.right), (min(wrong),)]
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
    assert last.role is Role.SUMMARY
    assert last.text not in [note.text for note in pupils_copy(lesson, TEST).notes.values()]


def structure(lesson):
    """All of it but its words."""

    def bare(note):
        task = note.task
        if isinstance(task, Choose):
            task = replace(task, options=("",) * len(task.options))
        marks = tuple((mark.cells, mark.is_arrow, bool(mark.label)) for mark in note.marks)
        said = {key: bool(getattr(note, key)) for key in ("hint", "explanation", "teacher")}
        plan = note.experiment
        if plan:
            plan = plan.settings, bool(plan.horizontal), bool(plan.vertical), bool(plan.legend)
        return replace(note, text="", task=task, marks=marks, experiment=plan, **said)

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
    def numbers(language):
        for note in built_in.in_language(language).notes.values():
            yield sorted(numbers_in(words_of(note), language))

    assert list(numbers("en")) == list(numbers("fr"))


@each_lesson
@pytest.mark.parametrize(
    "in_french, in_english",
    [
        ("dessus", "above"),
        ("dessous", "below|under"),
        ("gauche", "left"),
        ("(?i)(à|de|vers la|sa) droite", "right"),
    ],
)
def test_both_languages_point_the_same_way(built_in, in_french, in_english):
    english, french = (built_in.in_language(language).notes.values() for language in LANGUAGES)
    for note, translated in zip(english, french):
        if re.search(in_french, words_of(translated)):
            assert re.search(in_english, words_of(note)), note.text


@each_lesson
def test_the_right_options_are_the_known_ones(built_in):
    for index, language in enumerate(LANGUAGES):
        lesson = built_in.in_language(language)
        for name in set(lesson.tasks) - RUN:
            _, task = lesson.asked(name)
            if task.choices and task.is_marked:
                right = " | ".join(task.options[n] for n in sorted(task.right))
                assert plainly(right) == RIGHT_OPTIONS[name][index]


def choices_of_the_course():
    notes = (note for lesson in ENGLISH for note in lesson.notes.values())
    return [note for note in notes if isinstance(note.task, Choose)]


def test_no_letter_is_a_safe_bet():
    tasks = [note.task for note in choices_of_the_course()]
    letters = Counter(min(task.right) for task in tasks if len(task.right) == 1)
    assert sorted(letters) == [0, 1, 2, 3]
    assert max(letters.values()) <= 2 * min(letters.values())


def test_the_last_option_of_a_poll_is_no_safe_bet():
    polls = [note for note in choices_of_the_course() if not note.task.is_marked]
    assert all(any(f"“{each}”" in note.teacher for each in note.task.options) for note in polls)
    last_comes_true = [note for note in polls if f"“{note.task.options[-1]}”" in note.teacher]
    assert len(last_comes_true) <= 0.4 * len(polls)


def marked_drawings(lesson):
    """The pattern that solves each marked question that is drawn."""
    for name, place in lesson.tasks.items():
        note, task = lesson.asked(name)
        if note.worth and isinstance(task, (Build, Predict)):
            yield place, shape_of(task.solution(lesson.board_at(place)))


def shape_of(board):
    return {(x - board.box.x, y - board.box.y) for x, y in board.cells()}


@each_lesson
@pytest.mark.parametrize("language", LANGUAGES)
def test_its_test_copy_shows_no_earlier_solution(built_in, language):
    lesson = built_in.in_language(language)
    copy = copy_to_hand_out(lesson, TEST)
    assert list(copy.tasks) == list(lesson.tasks)
    for question, solution in marked_drawings(lesson):
        for place, note in lesson.notes.items():
            if place > question and note.shows_board and not note.role:
                assert shape_of(lesson.board_at(place)) != solution, note.text


@each_lesson
def test_what_takes_a_computer_is_not_marked(built_in):
    for note in built_in.lesson.notes.values():
        if isinstance(note.task, Build) and note.task.lifetime and note.task.lifetime[0] > 2:
            assert not note.worth


@each_lesson
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_drawing_is_asked_for_once(built_in, language):
    """The instruction under the note does it."""
    for note in built_in.in_language(language).notes.values():
        if isinstance(note.task, (Build, Predict)):
            assert not re.search(
                r"(?i)\b(draw|find|predict|dessinez|trouvez|prédisez)\b", note.text
            )


@each_lesson
@pytest.mark.parametrize("code", ["en", "fr"])
def test_it_can_be_lettered_and_names_no_control(built_in, code):
    lesson = built_in.in_language(code)
    words = [chapter.title for chapter in lesson.chapters] + [lesson.about.preparation]
    text = "\n".join([*words, *map(words_of, lesson.notes.values())])
    assert all(map(system_font().glyph, text.replace("\n", "")))
    assert not re.search(r"(?i)\b(button|menu|tab|press|bouton|onglet|cliquez|appuyez)\b", text)
    # Paper plays nothing, and has no other luck to offer.
    on_paper = "\n".join(note.text for note in pupils_copy(lesson, TEST).notes.values())
    assert not re.search(r"(?i)\b(watch|click|zoom|luck|observez|regardez|clic)\b", on_paper)


def test_the_exercises_lead_to_their_folders():
    starters = [note.starter for lesson in ENGLISH for note in lesson.notes.values()]
    assert list(filter(None, starters)) == ["life", "propagation", "virus"]


@each_lesson
def test_the_manual_lists_it(built_in):
    page = (Path(__file__).parents[2] / "docs" / "cours.md").read_text("utf-8")
    (row,) = [line for line in page.splitlines() if f"cours/{built_in.names[0]}.png" in line]
    assert all(text.replace("\xa0", " ") in row for text in built_in.names + built_in.titles)
