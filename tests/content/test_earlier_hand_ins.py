"""Work that was done on the lessons of 2.0 is marked where it still can be, and else waits.

Each sample was written by 2.0 itself: its French test copy, with every answer right by its key.
"""

from pathlib import Path

import pytest

from jeuvie.content.lessons import LESSONS

SAMPLES = Path(__file__).parent / "handed_in_with_2_0"
# The marked questions that are asked today as they were then.
UNCHANGED = {
    "rules": "end slant",
    "families": "impostors together glider speed",
    "edges": "survivors corners remainder",
    "chaos": "chance past gun",
    "challenges": "cell",
    "classes": "classes methods neighbours links torus alias",
    "propagation": "wand",
    "viruses": "index",
    "wolfram": "count number",
    "laboratory": "density one-trial frequency range",
    "fire": "spared break threshold spread",
    "epidemic": "exposed end",
    "moving": "prey predators",
}
each_name = pytest.mark.parametrize("name", [built_in.names[0] for built_in in LESSONS])


def results(jeuvie, name, *options):
    return jeuvie("results", name, SAMPLES / f"{name}.jeuvie", "--json", *options)


def with_status(done, status):
    (row,) = done.json
    return [task.partition("-")[2] for task, found in row["tasks"].items() if found == status]


@each_name
@pytest.mark.parametrize("language", ["en", "fr"])
def test_only_the_unchanged_questions_are_judged(jeuvie, name, language):
    done = results(jeuvie, name, "--lang", language)
    assert with_status(done, "right") == UNCHANGED[name].split()
    assert with_status(done, "wrong") == []
    assert done.json[0]["provisional"]
    assert "--common" in done.err


@each_name
def test_a_reworded_question_has_kept_its_answer(jeuvie, name):
    """One whose answer changes must take a new id, or `--reworded same` would mark it wrong."""
    done = results(jeuvie, name, "--lang", "fr", "--reworded", "same", "--common")
    assert with_status(done, "wrong") == []
    assert set(with_status(done, "right")) >= set(UNCHANGED[name].split())
    assert done.json[0]["mark"] == 20
    assert not done.err
