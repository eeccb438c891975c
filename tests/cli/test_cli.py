import io
import json
import os
import plistlib
import sys
from pathlib import Path

import pytest

from jeuvie.cli import main
from jeuvie.cli.parser import COMMANDS
from jeuvie.files import file_stem
from jeuvie.i18n import system_language

TORUS = "x = 8, y = 6, rule = B3/S23:T8,6\nbo$2bo$3o!"


def test_info(jeuvie):
    Path("g.rle").write_text(TORUS)
    found, missing = jeuvie(
        "info", "g.rle", "nope", "-n", 96, "--identify", "--json", "--lang", "fr", status=1
    ).json
    assert found == {
        "source": "g.rle", "rule": "B3/S23", "edges": "torus", "generation": 96, "population": 5,
        "width": 8, "height": 6, "period": 4, "dx": 1, "dy": 1, "fate": "spaceship", "since": 0,
    }  # fmt: skip
    assert list(missing) == ["source", "error"]
    assert "is not a file" in missing["error"]
    assert "extinct from generation 130" in jeuvie("info", "diehard", "-n", 500, "--identify").out
    assert (
        jeuvie("info", "acorn", "--rule", "B3/S012345678", "--size", 9, "--json").json[0]["edges"]
        == "dead"
    )


def test_a_census_has_no_capital_within_a_line(jeuvie):
    assert (
        " 4 × clignotant (xp2_7)" in jeuvie("info", "r-pentomino", "--census", "--lang", "fr").out
    )
    assert "4 × blinker\n" in jeuvie("experiment", "--shapes", 4).out


def test_run_and_play(jeuvie, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"-X-\nXX-\n---\n")))
    assert jeuvie("run", "-", "-n", 1).out == "XX-\nXX-\n---\n"
    assert jeuvie("play", "clignotant", "--size", "3x3", "-n", 1).out == (
        "---\nXXX\n---\nGeneration 0 · 3 cells\n\n-X-\n-X-\n-X-\nGeneration 1 · 3 cells\n\n"
    )
    assert "does not keep the rule" in jeuvie("run", "replicator", "-o", "r.cells").err


def test_a_seed_gives_the_same_board(jeuvie):
    boards = [jeuvie("run", "random", "--seed", seed, "--density", "50,5 %").out for seed in "aab"]
    assert boards[0] == boards[1] != boards[2]
    assert 550 < boards[0].count("X") < 660


def test_sources_are_tried_in_order(jeuvie):
    def population():
        return jeuvie("info", "glider", "--json").json[0]["population"]

    assert population() == 5
    jeuvie("save", "block", "glider")
    assert population() == 4
    Path("glider").write_text("XXX")
    assert population() == 3


def test_the_life_of_a_saved_run(jeuvie):
    jeuvie("save", "planeur", "Été", "-n", 8)
    assert "--replace" in jeuvie("save", "block", "été", status=1).err
    assert [jeuvie("info", "ÉTÉ", "--json", *n).json[0]["generation"] for n in ([], ["-n", 3])] == [
        8,
        3,
    ]
    jeuvie("rename", "été", "Hiver \x1b[2J")
    assert "\x1b" not in jeuvie("list").out
    jeuvie("rename", "hiver \x1b[2J", "Hiver")
    jeuvie("export", "hiver", "h.jeuvie")
    jeuvie("delete", "hiver")
    assert jeuvie("list", "--json").json == []
    jeuvie("restore", "hiver")
    Path("bad.jeuvie").write_text(Path("h.jeuvie").read_text()[:-20])
    assert "bad.jeuvie" in jeuvie("import", "bad.jeuvie", "h.jeuvie", status=1).err
    listed = jeuvie("list", "--json").json
    assert [list(item.values())[:3] for item in listed] == [
        ["Hiver", "run", 8],
        ["Hiver (2)", "run", 8],
    ]
    assert list(listed[0]) == ["name", "kind", "generations", "saved_at"]


@pytest.mark.parametrize(
    "arguments, status, said",
    [
        ("run random --size 0x5", 2, "The width"),
        ("run random --size abc", 2, "“abc”"),
        ("run random --rule B9", 2, "8 neighbours"),
        ("run random -n -1", 2, "“-1”"),
        ("run random --edges sphere", 2, "dead, torus or infinite"),
        ("run", 2, "SOURCE"),
        ("infos glider", 2, "“infos” is not a command"),
        ("run missing.rle", 1, "“missing.rle”"),
        ("run .", 1, "Cannot read"),
        ("run glider -o no/where.rle", 1, "no such file or folder"),
        ("run glider -o a.doc", 1, "must end in"),
        ("gif glider -o a.png", 1, "must end in .gif"),
        ("run pulsar --size 5x5", 1, "13 × 13"),
        ("run glider --rule B0/S", 1, "B0"),
        ("run rules --chapter 14", 1, "only 13 chapters"),
        ("delete nothing", 1, "Nothing is saved"),
    ],
)
def test_bad_input_gets_one_sentence(jeuvie, arguments, status, said):
    result = jeuvie(*arguments.split(), status=status)
    assert said in result.err
    assert result.err.count("\n") == 1
    assert not result.out
    assert not os.listdir()


@pytest.mark.parametrize("command", COMMANDS)
def test_help_is_in_french(jeuvie, command):
    text = jeuvie("--lang", "fr", *command.split(), "--help").out
    assert text.startswith(f"utilisation\xa0: jeuvie {command}")
    assert not {"the", "show", "usage:", "optional", "positional"} & set(text.split())


@pytest.mark.parametrize(
    "arguments, name, population, frame",
    [
        (["Mon planeur", "-n", 5], "Mon planeur", 5, 5),
        (["--lang", "en", "--", "-n"], "-n", 4, 0),
        (["--", "gif"], "gif", 3, 0),
        (["--seed", "gif", "--density", 0], "", 0, 0),
    ],
)
def test_the_window_is_the_default_command(jeuvie, monkeypatch, arguments, name, population, frame):
    opened = []
    monkeypatch.setattr("jeuvie.view.launch.launch", lambda *call: opened.extend(call))
    for pattern, saved in (("glider", "Mon planeur"), ("block", "-n"), ("blinker", "gif")):
        jeuvie("save", pattern, "--", saved)
    jeuvie(*arguments)
    _, source, _, start = opened
    assert (source.name, source.lesson.chapters[0].run.start.population, start) == (
        name,
        population,
        frame,
    )


def test_options_may_stand_anywhere(jeuvie):
    found = jeuvie("--db", "a.db", "info", "glider", "-n", 4, "block", "--json").json
    assert [row["population"] for row in found] == [5, 4]
    jeuvie("--db", "a.db", "save", "glider", "-n", 4, "a")
    assert Path("a.db").exists()


def test_the_system_language_is_the_default(jeuvie, monkeypatch):
    monkeypatch.setenv("LC_ALL", "fr_FR.UTF-8")
    assert "Génération 1\xa0000 · 5 cellules" in jeuvie("info", "glider", "-n", 1000).out


@pytest.mark.skipif(not sys.platform.startswith("linux"), reason="only X11 can lack a display")
def test_without_a_display(python, monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    assert "jeuvie play" in python("-m", "jeuvie", status=1).err


def test_without_tkinter(python):
    script = "import sys; sys.modules['_tkinter'] = None; import jeuvie.__main__"
    assert "python3-tk" in python("-c", script, status=1).err
    assert json.loads(python("-c", script, "info", "glider", "--json").out)["population"] == 5


def test_without_streams_as_under_pythonw(monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert [main(["--help"]), main(["run", "glider", "-o", "g.rle"]), main(["run"])] == [0, 0, 2]


def test_a_cp1252_pipe(python, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    assert "█" in python("-m", "jeuvie", "propagation").out


def test_a_reserved_name_is_written_or_refused_but_never_lost(jeuvie):
    jeuvie("run", "glider", "-o", "aux.rle", status=int(os.name == "nt"))
    assert os.listdir() == ([] if os.name == "nt" else ["aux.rle"])


def test_file_names_are_valid_everywhere():
    names = ["../a: b?", "CON", "nul.txt", " . ", "Été\xa0: 1", "8:30"]
    stems = ["_a - b_", "_CON", "_nul.txt", "jeuvie", "Été - 1", "8_30"]
    assert list(map(file_stem, names)) == stems


def test_play_ends_when_nothing_changes(jeuvie):
    Path("pair.txt").write_text("XX-\n---\n")
    assert jeuvie("play", "pair.txt").out.endswith("Generation 1 · 0 cells\n\nNo cell is left.\n")
    assert jeuvie("play", "block").out.endswith("0 · 4 cells\n\nNothing changes any more.\n")
    assert "Generation 3" in jeuvie("play", "block", "-n", 3).out


def test_a_french_mac_starts_in_french(monkeypatch, tmp_path):
    for variable in ("LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(variable, raising=False)
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    monkeypatch.setattr(sys, "platform", "darwin")
    assert system_language() == "en"
    preferences = tmp_path / "Library/Preferences/.GlobalPreferences.plist"
    preferences.parent.mkdir(parents=True)
    preferences.write_bytes(plistlib.dumps({"AppleLanguages": ["fr-FR"]}, fmt=plistlib.FMT_BINARY))
    assert system_language() == "fr"


def test_the_first_screen_loads_no_reader_library_or_font(python):
    script = "import sys, jeuvie.cli, jeuvie.view.window; print(*sys.modules)"
    loaded = set(python("-c", script).out.split())
    assert "jeuvie.view.panes.board" in loaded
    late = "formats store.library services.sources render.drawing.font model.life.engine.hashlife"
    assert not loaded & {"argparse", "PIL", *(f"jeuvie.{name}" for name in late.split())}
