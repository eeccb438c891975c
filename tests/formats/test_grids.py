"""Boards as classrooms write them."""

import csv
import io
import random
import zipfile
from pathlib import Path

import pytest
from PIL import Image

from jeuvie import Rule
from jeuvie.errors import JeuvieError
from jeuvie.formats.decoding import decode
from jeuvie.formats.grids.grid import write_text
from jeuvie.formats.lines import Reading, WhichIsAlive
from jeuvie.formats.pattern_files import read_pattern
from jeuvie.services.sources import from_text

BOARDS = Path(__file__).parent / "boards"
CASES = list(
    csv.DictReader((BOARDS / "expected.tsv").read_text("utf-8").splitlines(), delimiter="\t")
)
GLIDER = "-X-/--X/XXX"


def read(text, alive=None):
    reading = Reading(alive)
    rows = "/".join(write_text(read_pattern(text, reading)).split())
    return rows, " ".join(map(str, reading.remarks))


REFUSALS = {
    "x-and-o.csv": "“O” or “X”. Say which with --alive",
    "from-word.txt": "Line 1: “—”",
    "named-size-pairs.txt": "Line 1: this is one program's own layout",
    "size-turns-count-pairs.txt": "Line 4: this is one program's own layout",
    "grid-then-settings.txt": "Line 6: a number stands under the grid",
    "pairs-then-empty-list.txt": "Line 9: this is one program's own layout",
    "settings-line.txt": "Line 1: “hauteur=5 largeur=7 tore=1” holds settings",
}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["file"])
def test_the_sample_boards(jeuvie, case):
    refused = case["expected"].endswith(("ambiguous", "or refused"))
    result = jeuvie("run", BOARDS / case["file"], *case["option"].split(), status=int(refused))
    if refused:
        assert REFUSALS[case["file"]] in result.err
    else:
        assert "/".join(result.out.split()) == case["expected"]
        assert ("list of live cells" in result.err) == ("pairs" in case["file"])


def saved_by_numpy(rows, separator):
    return "\n".join(
        separator.join(f"{int(n):.18e}" for n in row.split()) for row in rows.split("/")
    )


def dressed(rng, rows):
    """The rows, in any symbols and with any furniture."""
    dead, alive = rng.choice(
        ["-X", ".#", "01", "-0", "_*", ".@", " X", " #", "□■", ("False", "True")]
    )
    between = rng.choice(
        [";", ",", "\t", " | "] + ([" "] + [""] * (len(dead) == 1) if dead != " " else [])
    )
    lines = [between.join(alive if cell == "X" else dead for cell in row) for row in rows]
    width, furniture = len(rows[0]), rng.choice(["none", "size", "numbers", "frame", "rules"])
    if between == " | ":
        lines = [f"| {line} |" for line in lines]
    elif furniture == "size":
        lines.insert(0, f"{len(rows)} {width}")
    elif furniture == "numbers":
        gap, first = between or " ", rng.randrange(2)
        lines = [f"{number}{gap}{line}" for number, line in enumerate(lines, first)]
        lines.insert(0, gap + gap.join(map(str, range(first, first + width))))
    elif furniture == "frame" and between in ("", " "):
        rule = "+" + "-" * len(lines[0]) + "+"
        lines = [rule, *(f"|{line}|" for line in lines), rule]
    elif furniture == "rules" and dead != " ":
        lines = [rng.choice("-=") * 70, *lines]
        lines.append(lines[0])
    title = rng.choice(["", "Génération 0\n", "# Mon planeur\n", "Étape 12 :\n"])
    return title + "\n".join([*lines, ""])


def test_any_symbols_with_any_furniture():
    rng = random.Random(1)
    for _ in range(1500):
        width = rng.randint(3, 12)
        rows = ["".join(rng.choices("X-", (1, 2), k=width)) for _ in range(rng.randint(2, 10))]
        rows.insert(rng.randrange(len(rows)), "X" + "-" * (width - 2) + "X")
        text = dressed(rng, rows)
        assert read(text)[0] == "/".join(rows), text


@pytest.mark.parametrize(
    "text, rows, remark",
    [
        ("[[0,0],[0,1],[1,1]]", "--/-X/XX", "two cells wide"),
        ("[(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)]", GLIDER, "as x, y"),
        ("cellules = {(1, 0), (2, 1),\n (0, 2), (1, 2), (2, 2)}", GLIDER, "as x, y"),
        ("ligne;colonne\n0;1\n1;2\n2;0\n2;1\n2;2", GLIDER, "as row, column"),
        ("3\n3\n5\n1 2\n2 3\n3 1\n3 2\n3 3", GLIDER, "row, column, counted from 1"),
        ("5\n1 0\n2 1\n0 2\n1 2\n2 2", GLIDER, "as x, y"),
        ("4 3\n\n1 0\n2 1\n0 2\n1 2\n2 2", "-X--/--X-/XXX-", "as x, y"),
        ("x,y\n0,0\n1,1", "X-/-X", "as x, y"),
        (saved_by_numpy("0 1 0/0 0 1/1 1 1", " "), GLIDER, ""),
        (saved_by_numpy("0 1 0/0 0 1/1 1 1", ","), GLIDER, ""),
        (saved_by_numpy("10 9/11 10/9 11/10 11/11 11", " "), GLIDER, "as x, y"),
        ("0E+00;1E+00;0E+00\n0E+00;0E+00;1E+00\n1E+00;1E+00;1E+00", GLIDER, ""),
        ("XX\n\nX X", "XX-/---/X-X", "Each space"),
        ("=== Planeur ===\n# vitesse=4\n-X-\n--X\nXXX", GLIDER, ""),
        ("3 3\n X   \n  X\nXXX \n   \n", GLIDER, "Each space"),
        ("1 1\n1 1", "XX/XX", "two cells wide"),
        ("['.#.',\n '..#',\n '###']", GLIDER, ""),
        ("[['.', '#', '.'], ['.', '.', '#'], ['#', '#', '#']]  # planeur", GLIDER, ""),
        ("[(0, 1, 0), (0, 0, 1), (1, 1, 1)]", GLIDER, ""),
        ("[ ][X][ ]\n[ ][ ][X]\n[X][X][X]", GLIDER, ""),
        ("#####\n#.O.#\n#..O#\n#OOO#\n#####", GLIDER, ""),
        ("###\n#.#\n###", "XXX/X-X/XXX", ""),
        ("┌───┐\n│ █ │\n│  █│\n│███│\n└───┘", GLIDER, "Each space"),
        ("+-+-+-+\n| |X| |\n+-+-+-+\n| | |X|\n+-+-+-+\n|X|X|X|\n+-+-+-+", GLIDER, ""),
        ("  A B C\n1 . * .\n2 . . *\n3 * * *", GLIDER, ""),
        ("Planeur;;\n;;\n;1;\n;;1\n1;1;1", "---/" + GLIDER, ""),
        ("1;1\n;\n0;1", "XX/--/-X", "two cells wide"),
        ("\x1b[2J-\x1b[32mX\x1b[0m-\n--X\nXXX", GLIDER, ""),
        ("10\n" + "0000000001\n" * 10, "/".join(["---------X"] * 10), ""),
        ("[M2]\n#R LifeHistory\n1 2 1 0 4\n1 0 0 3 0\n1 5 1 0 0\n1 1 0 0 0\n2 1 2 3 4", GLIDER, ""),
    ],
)
def test_other_ways(text, rows, remark):
    found, said = read(text)
    assert found == rows
    assert remark in said if remark else not said


@pytest.mark.parametrize(
    "text, said",
    [
        ("3 4\n-X-\n--X\nXXX", "Line 1: this size"),
        ("3 3\n2\n0 0\n7 1", "Line 4: this cell is outside"),
        ("1 0\n2 1\n7\n1 2", "Line 3: expected two"),
        ("----\n-X---\n--X--", "Line 2: this row has 5"),
        ("x;y\n#DIV/0!;0\n3;1\n1;2\n2;2", "Line 2: expected two"),
        ("x;y\nNaN;0\n3;1\n1;2\n2;2", "Line 2: expected two"),
        ("x,y\n2,\n3,1\n1,2\n2,2", "Line 2: expected two"),
        ("x,y\n2,\n3,\n1,\n2,", "Line 2: expected two"),
        ("x;y\n1.5e+00;0\n3;1\n1;2\n2;2", "Line 2: expected two"),
        ('// copied\n{\n "format": "jeuvie-lesson",\n "version":\n 1\n}', "damaged.*line 1"),
        ("YXY\n--X\nXXX", "Line 1: “Y”"),
        ("-X-\n--X\nXXX\nboucle = oui", "Line 4: .* holds settings"),
        ("Bords : tore\n-X-\n--X\nXXX", "Line 1: .* holds settings"),
        ("tore = True\ngrille = [[0, 1, 0], [0, 0, 1], [1, 1, 1]]", "Line 1: .* holds settings"),
        ("regle=B36/S23\n1 0\n2 1\n0 2\n1 2\n2 2", "Line 1: .* holds settings"),
    ],
)
def test_a_doubtful_line_is_never_dropped(text, said):
    with pytest.raises(JeuvieError, match=said):
        from_text(text)


@pytest.mark.parametrize("dead, alive", ["MV", "OX", "12", ("libre", "pris")])
def test_the_user_says_which_symbol_is_alive(dead, alive):
    text = "\n".join(
        ";".join(alive if c == "X" else dead for c in row) for row in GLIDER.split("/")
    )
    with pytest.raises(WhichIsAlive) as refusal:
        read(text)
    assert {name: board.population for name, board in refusal.value.readings.items()} == {
        alive: 5,
        dead: 4,
    }
    assert read(text, alive)[0] == GLIDER
    with pytest.raises(JeuvieError, match="no symbol “Z”"):
        read(text, "Z")


@pytest.mark.parametrize(
    "text, edges",
    [
        (".O.\n..O\nOOO", "infinite"),
        ("!Name: glider\n.O..\n..O.\nOOO.", "infinite"),
        (".O..\n..O.\nOOO.", "dead"),
        ("**\n**", "infinite"),
        ("** \n** ", "dead"),
    ],
)
def test_a_margin_shows_a_board(text, edges):
    assert read_pattern(text).start.edges == edges


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("text", ["Été\n·X·\n··X\nXXX", "–\xa0X\xa0–\n– – X\nX X X"])
def test_symbols_beyond_ascii_in_every_encoding(text, encoding):
    if encoding == "utf-16-be":
        text = "\ufeff" + text
    assert read(decode(text.encode(encoding)))[0] == GLIDER


def test_a_comment_is_no_heading():
    run = read_pattern("# ligne colonne\n8\n4\n4 3\n4 4\n")
    assert (run.start.rule.name, run.length, run.start.population) == ("Virus", 4, 2)


def test_other_programs_files_are_named(jeuvie):
    def zipped(name):
        stream = io.BytesIO()
        with zipfile.ZipFile(stream, "w") as archive:
            archive.writestr(name, "")
        return stream.getvalue()

    Path("a").write_bytes(zipped("xl/workbook.xml"))
    Path("b").write_bytes(zipped("word/document.xml"))
    Path("c").write_text("{\\rtf1 XXX}")
    for kind in ("png", "jpeg", "bmp"):
        Image.new("L", (3, 3)).save(kind, kind)
    said = jeuvie("info", "a", "b", "c", "png", "jpeg", "bmp", status=1).err.splitlines()
    for line, kind in zip(said, ["choose CSV", "plain text", "plain text"] + ["a picture"] * 3):
        assert kind in line
    assert len(said) == 6


@pytest.mark.parametrize(
    "text",
    [
        "0123\n2100",
        "Forêt 2\n\n0 1 2 3\n2 1 0 0\n",
        "2 4\n0 1 2 3\n2 1 0 0",
        "Forêt;;;\n0;1;2;3\n2;1;;",
        "Forêt;;;;;\n;;;;;\n;0;1;2;3;\n;2;1;0;0;\n;;;;;",
        ",1,2,3,4\n1,0,1,2,3\n2,2,1,0,0",
        "foret = [[0, 1, 2, 3],\n [2, 1, 0, 0]]",
        "[[0. 1. 2. 3.]\n [2. 1. 0. 0.]]",
        saved_by_numpy("0 1 2 3/2 1 0 0", " "),
        ".ABC\nBA..",
    ],
)
def test_digits_are_states_under_a_rule_that_has_them(text):
    board = read_pattern(text, Reading(rule=Rule.parse("Fire"))).start
    assert (board.extent[2:], list(board.values(board.extent))) == (
        (4, 2),
        [0, 1, 2, 3, 2, 1, 0, 0],
    )


@pytest.mark.parametrize(
    "text, said",
    [
        ("NaN,1,2\n0,1,2", "Line 1: .* no state NaN"),
        ("012\n140", "Line 2: .* no state 4"),
        ("0120\n110", "Line 2: this row has 3"),
        ("vent=nord\n0120\n1102", "Line 1: .* holds settings"),
    ],
)
def test_a_faulty_table_of_states(text, said):
    with pytest.raises(JeuvieError, match=said):
        read_pattern(text, Reading(rule=Rule.parse("Fire")))


@pytest.mark.parametrize(
    "case", [case for case in CASES if case["file"] not in REFUSALS], ids=lambda case: case["file"]
)
def test_a_rule_with_states_still_reads_the_sample_boards(jeuvie, case):
    said = jeuvie("info", BOARDS / case["file"], "--rule", "Fire", "--json").json[0]
    assert said["states"][1:] == [case["expected"].count("X"), 0, 0]


@pytest.mark.parametrize("separator", ",;\t")
def test_a_table_that_is_too_wide_is_refused_before_it_is_cut_up(separator, monkeypatch):
    widest = separator.join("01" * 2048)
    assert read_pattern(f"{widest}{separator * 9000}\n" * 3).start.population == 3 * 2048
    monkeypatch.setattr("jeuvie.formats.grids.rows.Symbols.of", None)
    with pytest.raises(JeuvieError, match="Line 2: a row has at most 4,096 cells"):
        read_pattern("Title\n" + separator.join("01" * 2100) + "\n0,1")


@pytest.mark.parametrize("separator", ",;")
def test_excels_separator_line_is_no_setting(separator):
    rows = "\n".join(separator.join(row) for row in ("010", "001", "111"))
    assert read_pattern(f"sep={separator}\n{rows}") == read_pattern(rows)
