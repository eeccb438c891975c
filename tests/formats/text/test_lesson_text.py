"""Lessons as text: what is read, what is refused, and that any lesson comes back equal."""

import random
import re
from dataclasses import fields
from pathlib import Path

import pytest
from any_lesson import any_lesson

from jeuvie.content.lessons import LESSONS
from jeuvie.content.patterns import classic_board
from jeuvie.errors import JeuvieError
from jeuvie.formats.lesson import lesson_file
from jeuvie.formats.lesson.text import reader, values, words, writer
from jeuvie.formats.shape import Shape
from jeuvie.model.lesson.chapter import TEST, About, Chapter, Lesson, Pace, Staging
from jeuvie.model.lesson.copies import pupils_copy
from jeuvie.model.lesson.note import Mark, Note, Role
from jeuvie.model.lesson.run import Run
from jeuvie.model.lesson.tasks.build import Build
from jeuvie.model.lesson.tasks.choose import Choose
from jeuvie.model.lesson.tasks.give_number import GiveNumber
from jeuvie.model.lesson.tasks.kinds import KINDS
from jeuvie.model.lesson.tasks.predict import Predict
from jeuvie.model.lesson.tasks.write import Write
from jeuvie.model.life.boards.surface import new_board
from jeuvie.model.life.rules.rule import Rule
from jeuvie.services.exports.lesson import AS_TEXT
from jeuvie.services.exports.request import Request
from jeuvie.services.sources import from_file, from_text

FROZEN = Path(__file__).parents[2] / "frozen"
SAMPLE = (Path(__file__).parent / "voisines.md").read_text("utf-8")
HEADER = "---\njeuvie: 1\n---\n"


def lesson_of(body):
    return from_text(HEADER + body).lesson


def notes_of(body):
    return list(lesson_of(body).notes.values())


def mistakes(text):
    with pytest.raises(JeuvieError) as caught:
        from_text(text)
    return str(caught.value).splitlines()


def comes_back(name, lesson, code):
    text = writer.write(name, lesson, code)
    assert reader.read(text, classic_board) == (name, lesson, None), text


def test_a_teachers_lesson():
    name, lesson, *_ = from_text(SAMPLE)
    first, second = lesson.chapters
    notes = list(lesson.notes.values())
    assert name == "Compter les voisines"
    assert lesson.about == About(level="Première NSI")
    assert set(first.run.start.cells()) == {(1, 2), (2, 2), (3, 2)}
    assert second.title == "Copier une grille"
    assert [place.frame for place in lesson.notes] == [0, 0, 0, 1, 0, 0, 0, 0]
    options = ("`b = g`", "`b = [ligne[:] for ligne in g]`", "`b = g[:]`")
    tasks = [GiveNumber(3), Predict(1), Choose(options, frozenset({1})), Write()]
    assert [note.task for note in notes if note.task] == tasks
    assert [note.role for note in notes if note.role] == [Role.SOLUTION, Role.SUMMARY]
    assert [note.board for note in notes] == [True] * 4 + [False] * 4
    assert notes[0].text.endswith("            n += g[a][b]\n    return n - g[i][j]\n```")
    assert notes[2].points == 2
    assert notes[3].text == "La ligne s’est mise debout."


def test_a_question_keeps_its_id_when_it_is_reworded_and_shares_none_with_another_lesson():
    ids = list(from_text(SAMPLE).lesson.tasks)
    assert list(from_text(SAMPLE.replace("Dessinez", "Tracez")).lesson.tasks) == ids
    assert list(from_text(SAMPLE.replace("Le cli", "Lé\xa0cli")).lesson.tasks) == ids
    assert not from_text(SAMPLE.replace("# Compter", "# Voir")).lesson.tasks.keys() & ids


TYPED_OTHERWISE = {
    "windows": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "old mac": lambda text: text.replace("\n", "\r"),
    "no-break spaces": lambda text: re.sub(r"(?m)^(> )?(\w+) ?: ", "\\1\\2\xa0:\xa0", text),
    "no-break code": lambda text: text.replace("    ", "\xa0 \xa0 ").replace("# ", "#\xa0"),
    "stars": lambda text: text.replace("\n- ", "\n* "),
    "word's bullets": lambda text: text.replace("\n- ", "\n•\t"),
    "word's dashes": lambda text: text.replace("\n- ", "\n– ").replace("\n---\n", "\n—\n"),
    "capitals": lambda text: re.sub(r"> \w+|jeuvie|\[x]|`grille", lambda m: m[0].upper(), text),
    "no accents": lambda text: text.replace("prédire", "predire").replace("À ret", "A ret"),
    "english": lambda text: text.replace("> nombre :", ">number:").replace("Corrigé", "Solution"),
    "tabs": lambda text: text.replace("    ", "\t"),
    "final spaces": lambda text: text.replace("\n", "  \n"),
    "tight": lambda text: text.replace("\n\n#", "\n#").replace("\n\n>", "\n>").replace("## ", "##"),
    "colours": lambda text: text.replace("# Compter", "\x1b[31m# Compter\x1b[0m"),
    "numbers": lambda text: text.replace("### Question", "### Question 3 :"),
}


@pytest.mark.parametrize("way", TYPED_OTHERWISE)
def test_as_people_type_it(way):
    typed = TYPED_OTHERWISE[way](SAMPLE)
    assert typed != SAMPLE
    assert from_text(typed) == from_text(SAMPLE)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_as_windows_saves_it(tmp_path, encoding):
    (tmp_path / "a.md").write_bytes(SAMPLE.encode(encoding))
    assert from_file(str(tmp_path / "a.md")).lesson == from_text(SAMPLE).lesson


@pytest.mark.parametrize("text", ["| X | - |\n|---|---|\n| - | X |\n", "---\nXXX\n---\n"])
def test_a_table_of_cells_is_still_a_board(text):
    assert from_text(text).lesson.kind == "board"


@pytest.mark.parametrize(
    "setting, task",
    [
        ("nombre : 1,103", GiveNumber(1.103)),
        ("number: 1,103", GiveNumber(1103)),
        ("nombre : 59,3 ± 1", GiveNumber(59.3, 1)),
        ("nombre : –1 103 +/- 0.5", GiveNumber(-1103, 0.5)),
        ("construire : stable\n> cellules : 4-8", Build("still", cells=(4, 8))),
    ],
)
def test_values(setting, task):
    assert notes_of(f"```board\nblock\n```\n> {setting}")[0].task == task


def test_a_board_of_one_line_is_the_terminals():
    def start(line):
        return lesson_of(f"```board\n{line}\n```").chapters[0].run.start

    fire = Shape(Rule.parse("Fire"), seed="pin").random_board()
    assert start("random --rule Fire --seed pin") == fire
    assert start("hasard –rule=feu —seed « pin »") == fire
    assert start("random") == start("random")
    assert start("glider --size 8x8").bounds == (0, 0, 8, 8)
    assert start("bo$2bo$3o!") == classic_board("glider")


def test_a_later_board_is_an_edit_for_the_words_that_follow_it():
    a, b, c, d = (f"```board\n{'X' * n}-\n```\n" for n in (1, 2, 3, 4))
    lesson = lesson_of(f"{a}one\n{b}two\n### Note\nthree\n{c}### Note\nfour\n### Note\n{d}five")
    seen = [(note.text, lesson.board_at(at).population) for at, note in lesson.notes.items()]
    assert seen == [("one", 1), ("two", 2), ("three", 2), ("four", 3), ("five", 4)]
    assert lesson.generations == 0


def test_a_solution_stays_one_under_its_second_board():
    board = "```board\nblock\n```\n"
    notes = notes_of(f"### Solution\n{board}one\n{board}two")
    assert [note.role for note in notes] == [Role.SOLUTION] * 2


def test_a_solutions_board_does_not_reach_a_test_through_a_chapter_of_text():
    lesson = lesson_of("## A\n### Solution\n```board\nglider\n```\nSo.\n## B\n### Question\nWhy?")
    assert [chapter.run.start.population for chapter in pupils_copy(lesson, TEST).chapters] == [0]


def test_settings_and_options_of_several_lines():
    code = "```python\nif a:\n\n    b\nelse:\n```"
    quoted = code.replace("\n", "\n> ")
    indented = code.replace("\n", "\n  ")
    (note,) = notes_of(f"- [x] {indented}\n- [ ] No\n> hint: One\n> two\n> {quoted}\n> points: 2")
    assert note.task.options == (code, "No")
    assert note.hint == f"One\ntwo\n{code}"
    assert note.points == 2


def test_words_for_the_teacher_under_a_chapters_title_go_to_its_first_note():
    assert notes_of("## A\n> teacher: Slowly.\n### Note\nB")[0].teacher == "Slowly."


@pytest.mark.parametrize("body", ["Hint\\: look.", "```\nnumber: 3\n```", "Example: a glider."])
def test_a_text_may_still_start_like_a_setting(body):
    (note,) = notes_of(body)
    assert note.text == body


def test_what_would_be_taken_for_a_slip_comes_back():
    notes = [Note("Hint: look.\nnombre : 3", hint="A\nteacher: B")]
    comes_back("A", Lesson((Chapter(Run.of(new_board()).with_notes(0, notes), "Solution"),)), "en")


def test_every_mistake_is_told_at_once_with_its_line():
    text = SAMPLE.replace("niveau", "nivau").replace("-XXX-", "-XXX").replace("indice", "indise")
    text = text.replace("points : 2", "points : deux").replace("Corrigé", "Corige")
    assert mistakes(text) == [
        "Line 3: “nivau” is unknown here. The nearest word is “niveau”.",
        "Line 13: this row has 4 cells, but the first has 5.",
        "Line 34: “indise” is unknown here. The nearest word is “indice”.",
        "Line 42: A number is needed, not “deux”.",
        "Line 44: “Corige” is unknown here. The nearest word is “corrigé”.",
    ]


@pytest.mark.parametrize(
    "body, line, said",
    [
        ("A\n```python\n### Solution", 5, "never closed"),
        ("A\n> hint: ```\n> points: 2", 5, "never closed"),
        ("A\n> explanation: It is\nthree.", 6, "part of “explanation”"),
        ("A\n> explanation: It is\n> points 3", 6, "key : value"),
        ("### Question\nHow many?\nnumber: 3", 6, "start it with “>”"),
        ("### Question\nA?\n- [x] B\n- [ ] C\n\nExplication\xa0: B.", 9, "start it with “>”"),
        ("### Question\nA?\n## Corrigé\nB.", 6, "“### Corrigé”"),
        ("A\n> réponse : 3", 5, "Did you mean number, predict,"),
        ("## Question 2\nWhy?", 4, "“### Question”"),
        ("### Résumé", 4, "note, question, solution, summary or edit"),
        ("A\n#### Solution", 5, "“###” a note"),
        ("A\n> number: 1\n> number: 2", 6, "twice"),
        ("A\n> number:", 4, "right answer is missing"),
        ("### Question\n> predict: 1", 4, "has none"),
        ("### Solution\n> number: 1", 4, "cannot be a solution"),
        ("### Question\n- [x] A", 4, "2 to 12"),
        ("- [x] A\n- [ ] B\n> number: 1", 4, "two questions"),
        ("### Question\n> period: 2", 5, "does not go"),
        ("### Note\n> id: a", 5, "does not go"),
        ("A\n" + "> ring: (0, 0) to (49, 49)\n" * 9999, 405, "too large"),
        ("### Note\n> speed: 2", 5, "chapter's setting"),
        ("## A\n> points: 2", 5, "no note here"),
        ("### Question\n> id: a\n### Question\n> id: a", 6, "at line 4"),
        ("A\n> generation: 2\n### Note\n> generation: 1", 7, "cannot go back"),
        ("```board\nglider.rle\n```", 5, "names no file"),
        ("```board\nglider --rule rule.rle\n```", 5, "not a Life-like rule"),
        ("```board\nglider --taille 8\n```", 5, "--size"),
        ("A\n> ring: (0, 0) to (9999999, 9999999)", 5, "2,500"),
        ("A\n> hint: " + "a" * 2001, 5, "2,000"),
        ("## A\n" * 201, 204, "200 chapters"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_refused(body, line, said):
    (mistake,) = mistakes(HEADER + body)
    assert mistake.startswith(f"Line {line}: ")
    assert said in mistake


@pytest.mark.parametrize(
    "text, said",
    [
        (SAMPLE.partition("\n\n")[2], "opens with three lines"),
        ("A title\n" + SAMPLE, "opens with three lines"),
        (SAMPLE.replace("jeuvie: 1", "jeuvie: 2\nsound: on"), "newer jeuvie"),
        (HEADER, "is empty"),
        (HEADER + "\n" * 300_001, "300,000 lines"),
        (HEADER + "> a\n" * 1000, "more mistakes"),
    ],
    ids=range(6),
)
def test_refused_whole(text, said):
    assert said in mistakes(text)[-1]


def test_the_frozen_sample():
    french, english = (from_file(str(FROZEN / f"text-1-{code}.md")) for code in ("fr", "en"))
    lesson = french.lesson
    assert english.lesson == lesson
    goals = ("Prévoir une génération", "Mesurer un seuil")
    assert lesson.about == About("Seconde", 45, goals, "SNT", "Imprimer la fiche.\nSalle : 12")
    first = lesson.chapters[0]
    assert first.staging == ((0, 0, 8, 6), 0.5, {"counts", "fates", "xy", "rows"}, Pace.IN_PLACE)
    assert (first.minutes, first.run.length, first.run.stored_frames) == (10, 9, [0, 4])
    assert list(first.run.notes) == [0, 2, 5]
    note = first.run.notes[0][0]
    assert note.text.endswith("```\n\n> Ce n’est pas un réglage.")
    assert note.marks[1] == Mark(((0, 0), (2, 2)), is_arrow=True)
    assert note.teacher == "Deux lignes.\nErreur fréquente : aucune."
    assert list(lesson.tasks)[:2] == ["suite", "c2178cf5-2"]


@pytest.mark.parametrize("code", ["fr", "en"])
def test_the_frozen_samples_hold_every_key(code):
    text = (FROZEN / f"text-1-{code}.md").read_text("utf-8")
    used = set(re.findall(r"(?m)^(?:> )?(\w[\w ]*?) ?:", text))
    of_the_model = (About, Note, *KINDS)
    names = {*Staging._fields, *(field.name for owner in of_the_model for field in fields(owner))}
    said_otherwise = {"text", "task", "marks", "role", "options", "right", "fate", "tolerance"}
    for name in names - said_otherwise:
        assert (words.KEYS + words.HEADER_KEYS).spelled(name, code) in used


@pytest.mark.parametrize("path", sorted(FROZEN.glob("*.jeuvie")), ids=lambda path: path.stem)
def test_stored_lessons_come_back(path):
    comes_back(*from_file(str(path))[:2], "fr")


@pytest.mark.parametrize("built_in", LESSONS, ids=lambda each: each.names[0])
def test_built_in_lessons_come_back(built_in):
    comes_back(built_in.titles[0], built_in.in_language("en"), "en")
    comes_back(built_in.titles[1], pupils_copy(built_in.in_language("fr"), TEST), "fr")


def test_any_lesson_comes_back():
    for seed in range(150):
        comes_back(*any_lesson(random.Random(seed)), ("fr", "en")[seed % 2])


def test_a_damaged_text_is_refused_or_can_be_stored():
    chance = random.Random(1)
    sample = (FROZEN / "text-1-fr.md").read_text("utf-8")
    pieces = re.findall(r"\w+|\W", sample)
    for _ in range(200):
        damaged = list(pieces)
        damaged[chance.randrange(len(pieces))] = chance.choice(pieces)
        try:
            name, lesson, _ = reader.read("".join(damaged), classic_board)
        except JeuvieError:
            continue
        assert lesson_file.read(lesson_file.write(name, lesson)).lesson == lesson


@pytest.mark.parametrize("page", ["lesson-as-text.md", "lecon-en-texte.md"])
def test_the_guides_example_is_a_lesson_with_right_answers(page):
    _, example, _ = (FROZEN.parents[1] / "docs" / page).read_text("utf-8").split("````")
    lesson = from_text(example.partition("\n")[2]).lesson
    number, *_ = lesson.notes.values()
    functions = {}
    exec(number.text.split("```")[1].partition("\n")[2], functions)
    count = functions.get("voisines") or functions["neighbours"]
    grid = [[int(lesson.chapters[0].run.start.alive(x, y)) for x in range(5)] for y in range(3)]
    assert number.task.right == count(grid, 1, 2)
    assert len(pupils_copy(lesson, TEST).tasks) == 3


def test_the_reference_names_every_key():
    reference = (FROZEN.parents[1] / "docs" / "formats.md").read_text("utf-8")
    for keys, names in ((words.KEYS, values.FORMS), (words.HEADER_KEYS, values.HEADER_FORMS)):
        for code in ("fr", "en"):
            assert [
                name for name in names if f"`{keys.spelled(name, code)}`" not in reference
            ] == []


def test_the_terminal_writes_and_reads_it(jeuvie, tmp_path):
    path = tmp_path / "feu.md"
    jeuvie("export", "feu", path, "--lang", "fr")
    assert "\n### Corrigé\n" in path.read_text("utf-8")
    jeuvie("export", path, tmp_path / "feu.jeuvie")
    assert from_file(str(tmp_path / "feu.jeuvie")).lesson == from_file(str(path)).lesson


@pytest.mark.parametrize("arguments", [("rules", "{}", "--test"), ("{}", "{}")])
def test_a_teachers_text_is_not_overwritten_by_a_copy_or_by_itself(jeuvie, tmp_path, arguments):
    path = tmp_path / "mine.md"
    path.write_text(SAMPLE, "utf-8")
    jeuvie("export", *(each.format(path) for each in arguments), status=1)
    assert path.read_text("utf-8") == SAMPLE


def test_the_windows_text_is_whole_whichever_copy_was_last_chosen(tmp_path):
    name, lesson, *_ = from_text(SAMPLE)
    AS_TEXT.write(Request(lesson, name, values={"copy": TEST}), tmp_path / "a.md")
    assert from_file(str(tmp_path / "a.md")).lesson == lesson


def test_a_copy_may_replace_a_copy(jeuvie, tmp_path):
    jeuvie("export", "rules", tmp_path / "copy.md", "--practice")
    jeuvie("export", "rules", tmp_path / "copy.md", "--test")
    assert from_file(str(tmp_path / "copy.md")).lesson.copy == TEST
