import ast
import gzip
import json
import random

import pytest
from oracle import GLIDER, plane, random_board

from jeuvie.content.lessons import LESSONS
from jeuvie.errors import JeuvieError
from jeuvie.formats.decoding import decode
from jeuvie.formats.lesson import lesson_file
from jeuvie.formats.pattern_files import WRITERS, read_pattern
from jeuvie.formats.patterns import rle
from jeuvie.model.lesson.chapter import Lesson
from jeuvie.model.lesson.run import Run
from jeuvie.model.life.boards.surface import new_board
from jeuvie.model.life.patch import Patch, Rect

GLIDERS = {
    "rle": "#N Été\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n",
    "rle, tight": "x=0,y=0,rule=23/3\n  bo $ 2b\n o$3o2! and then prose",
    "rle, no header": "bo$2bo$3o!",
    "rle, no end": "Mon planeur\nx = 1, y = 1\n.A$2.x$3o",
    "history": "x = 3, y = 3, rule = LifeHistory\nBAD$2FC$AEA!",
    "plaintext": "!Name: planeur\n.O\n..O\nOOO\n",
    "life 1.05": "#Life 1.05\n#D été\n#N\n#P\n.*\n\n..*\n#P 0 2\n***",
    "life 1.06": "#Life 1.06\n1 0\n2 1\n0 2\n1\t2\n2 2\n",
    "macrocell": "[M2] (golly)\n#R B3/S23\n$$$$$$$.*$\n..*$***$\n4 0 1 0 2\n",
    "x and -": "Génération 0\n\n-X-\n--X\nXXX\n\n",
    "spaced": "- X - \n- - X \nX X X \n",
    "stars": ". * . \n. . * \n* * * \n",
    "spreadsheet": "Planeur;;\n;;\n0;1;0\n0;0;1\n1;1;1\n;;\n",
    "spreadsheet, shifted": ',,,\n,"0","1","0",\n,0,0,1,\n,1,1,1,\n',
    "spreadsheet, blanks": ";1;\n;;1\n1;1;1\n",
    "spreadsheet, words": "FAUX\tVRAI\tFAUX\nFAUX\tFAUX\tVRAI\nVRAI\tVRAI\tVRAI",
    "spreadsheet, decimals": "0,00;1,00;0,00\n0,00;0,00;1,00\n1,00;1,00;1,00",
    "framed title": "--- Génération 1 ---\n-X-\n--X\nXXX",
    "list": "grille = [[0, 1, 0],  # haut\n [0, 0, 1],\n [1, 1, 1],]",
    "booleans": "[[False, True, False], [False, False, True], [True, True, True]]",
    "numpy": "[[0. 1. 0.]\n [0. 0. 1.]\n [1. 1. 1.]]",
    "virus": "6\n\n4\n(1, 2)\n2;3\n3\t1\n3 2\n3 3\n3 3\n",
}
SAVED_AS = {
    "utf-8": str.encode,
    "notepad": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "cp1252": lambda text: text.replace("\n", "\r").encode("cp1252"),
    "gzip": lambda text: gzip.compress(text.encode()),
}


@pytest.mark.parametrize("form", GLIDERS)
def test_every_way_to_write_a_glider(form):
    for save in SAVED_AS.values():
        assert set(read_pattern(decode(save(GLIDERS[form]))).start.cells()) == GLIDER


@pytest.mark.parametrize(
    "form, surface",
    [
        ("rle", ("B3/S23", "infinite", None)),
        ("plaintext", ("B3/S23", "infinite", None)),
        ("stars", ("B3/S23", "dead", Rect(0, 0, 3, 3))),
        ("spreadsheet, shifted", ("B3/S23", "dead", Rect(0, 0, 3, 3))),
        ("virus", ("B3/S34", "dead", Rect(0, 0, 6, 6))),
    ],
)
def test_what_a_format_implies(form, surface):
    board = read_pattern(GLIDERS[form]).start
    assert (str(board.rule), board.edges, board.bounds) == surface


@pytest.mark.parametrize(
    "text, cells",
    [
        ("x = 3, y = 1, rule = B3/S23:T8,6\n3o!", {(3, 3), (4, 3), (5, 3)}),
        ("x = 8, y = 6, rule = B3/S23:P8,6\no!", {(0, 0)}),
        ("#CXRLE Pos=-5,4\nx = 1, y = 1, rule = B3/S23:T10\no!", {(0, 9)}),
        ("x = 0, y = 0\no99999999999bo99999999999$o!", {(0, 0), (10**11, 0), (0, 10**11 - 1)}),
        ("!\nO\n\n!comment\nO", {(0, 0), (0, 2)}),
        ("10\n11\n", {(0, 0), (0, 1), (1, 1)}),
        ("10\n11\n1 1\n", {(0, 0)}),
    ],
)
def test_positions(text, cells):
    assert set(read_pattern(text).start.cells()) == cells


@pytest.mark.parametrize(
    "text, said",
    [
        ("", "empty"),
        ("Bonjour tout le monde", "No pattern"),
        ("x = 3, y = 3, rule = B2/S34H\no!", "“B2/S34H” is not a Life-like rule"),
        ("x = 3, y = 3, rule = B3/S23:K9,9*\no!", ":K9,9"),
        ("x = 3, y = 3, rule = B3/S23:T0,5\no!", "another kind"),
        ("x = 9, y = 1, rule = B3/S23:T4,4\n9o!", "outside the 4 × 4"),
        ("x = 3, y = 3\nbo$\n2b?$3o!", "Line 3: “\\?”"),
        ("x = 3, y = 3\nbo$2bo$3o\nfound in the wild", "Line 3"),
        ("x = trois, y = 3\no!", "Line 1"),
        ("-X-\n-X\nXXX", "Line 2: this row has 2 cells"),
        ("-Y---\n--X--\nXXX--", "Line 1: “Y”"),
        ("#DIV/0!,1,0\n0,0,1\n1,1,1", "Line 1"),
        ("-X-\n--X\nXXX\n\n---\nX-X\n-XX", "Line 5: a second grid"),
        (".O.\n..0\nOOO", "Line 2: 0 \\(zero\\)"),
        ("[[0, 1, 0],\n [2, 1, 0]]", "Line 2: “2”"),
        ("[[0, 1]] * 3", "Line 1"),
        ("#Life 1.06\n1 2\n3", "Line 3"),
        ("[M2]\n*$\n4 1 0 0 7", "Line 3"),
        ("6\n3\n2 2\n7 1", "Line 4: The row .* 1 to 6"),
        ("6\n3\n2 2\n4", "Line 4: Two numbers"),
        ("6\n3\n2 deux", "Line 3: The column .*“deux”"),
        ("20\n3\n2 2", "Line 1: The side n .* 6 to 19"),
        ("6\n1\n2 2", "Line 2: The generation m"),
        ("x = 1, y = 1\n999999999999o!", "too large"),
        ("x = 1, y = 1\n" + "9" * 5000 + "bo!", "too large"),
        ("x = 1, y = 1\n" + "o$" * 1_100_000, "too large"),
        ("x = 1, y = 1, rule = B3/S23:T99999,99999\no!", "4,096"),
        ("[M2]\n*$\n" + "".join(f"{n + 3} {n} 0 0 0\n" for n in range(1, 500)), "level"),
        ("\n" * 1_100_000 + "X", "lines"),
        ("X-\n" * 4097, "at most 4,096 rows"),
        ("titre\n" + "1;" * 4097, "Line 2: a row has at most 4,096 cells"),
    ],
    ids=lambda value: repr(value[:24]),
)
def test_refusals_name_the_cause(text, said):
    with pytest.raises(JeuvieError, match=said):
        read_pattern(text)


def test_binary_files_and_bombs_are_refused():
    bomb = gzip.compress(b"o" * (41 << 20), 1)
    for data, said in (
        (bomb, "40 MB"),
        (bomb[:99], "damaged"),
        (b"\x89PNG\r\n\0\0x", "not a text"),
    ):
        with pytest.raises(JeuvieError, match=said):
            read_pattern(decode(data))


@pytest.mark.parametrize("name", ["rle", "mc"])
def test_golly_formats_keep_everything(name):
    rng = random.Random(name)
    for _ in range(80):
        run = Run.of(random_board(rng, most=rng.choice([3, 80])), 0, rng.choice([0, 10**12]))
        text = WRITERS[name].write(run)
        assert read_pattern(text) == run
        assert name != "rle" or max(map(len, text.splitlines())) <= 70


def test_rle_as_golly_writes_it():
    run = Run.of(plane({(x - 40, y + 7) for x, y in GLIDER} | {(60, 12)}), 0, 9)
    assert WRITERS["rle"].write(run) == (
        "#CXRLE Pos=-40,7 Gen=9\nx = 101, y = 6, rule = B3/S23\nbo$2bo$3o3$100bo!\n"
    )


@pytest.mark.parametrize("name", ["cells", "text", "python", "virus"])
def test_plain_formats_keep_the_cells_and_say_what_they_lose(name):
    rng, writer = random.Random(name), WRITERS[name]
    for _ in range(60):
        board = random_board(rng, "torus", rule="HighLife")
        if name == "virus":
            board = new_board(12, 12, "torus", board.rule).painted(board.strips())
        text = writer.write(Run.of(board))
        assert set(read_pattern(text).start.cells()) == set(board.cells())
    assert len(writer.losses(board)) == 2
    assert not writer.losses(read_pattern(text).start)
    assert name != "python" or sum(map(sum, ast.literal_eval(text))) == board.population


def test_huge_outputs_are_refused_but_macrocell_holds_them():
    nodes = "".join(f"{n + 3} {n} {n} {n} {n}\n" for n in range(1, 40))
    run = read_pattern("[M2]\n$.**$.**$\n" + nodes)
    assert run.start.step(10**9).population == 4**40
    for name in ("rle", "text", "cells"):
        with pytest.raises(JeuvieError, match="too large"):
            WRITERS[name].write(run)
    assert read_pattern(WRITERS["mc"].write(run)) == run


def mangled(rng, text):
    for _ in range(rng.randint(1, 4)):
        at, junk = (
            rng.randrange(len(text) + 1),
            rng.choice([*"0159 \n\t$!#-.,;[]xo*=é²٣", "", "99999"]),
        )
        text = text[:at] + junk + text[at + rng.choice([0, 1, 5]) :]
    return text


def test_mangled_patterns_only_raise_our_error():
    rng, read = random.Random(1), 0
    samples = [*GLIDERS.values(), "#CXRLE Pos=-1,-1 Gen=4\nx = 3, y = 3, rule = B3/S23:T8,6\n3o!"]
    for _ in range(6000):
        try:
            read += read_pattern(mangled(rng, rng.choice(samples))).start.population >= 0
        except JeuvieError:
            pass
    assert 500 < read < 5500


def test_lessons_round_trip():
    soup = Patch.random(Rect(0, 0, 301, 300), 35, "").strips()
    large = Run({0: new_board(301, 300, "torus").painted(soup), 4: plane([]).painted(soup)}, 9)
    for lesson in [built_in.lesson for built_in in LESSONS] + [Lesson.of(large)]:
        assert lesson_file.read(lesson_file.write("Été", lesson)) == ("Été", lesson, None)


def test_dense_rle_is_refused_before_it_is_spelled_out(monkeypatch):
    monkeypatch.setattr(rle, "MAX_LISTED_CELLS", 24)
    assert read_pattern("x = 1, y = 1\n12o12b2obo$9o!").start.population == 24
    monkeypatch.setattr(rle, "_spelled", None)
    with pytest.raises(JeuvieError, match="too large"):
        read_pattern("x = 1, y = 1\n9ob9ob7o!")


def test_lesson_limits():
    board = {"rle": ["x = 0, y = 0, rule = B3/S23:T4096", "!"]}
    chapter = {"length": 999, "boards": [{"frame": n, **board} for n in range(999)]}
    head = {"format": "jeuvie-lesson", "version": 1}
    for text, said in (
        (json.dumps({**head, "chapters": [chapter]}), "too large"),
        (json.dumps({**head, "version": 5}), "newer"),
        ('{"a":' * 100_000, "damaged"),
    ):
        with pytest.raises(JeuvieError, match=said):
            lesson_file.read(text)
