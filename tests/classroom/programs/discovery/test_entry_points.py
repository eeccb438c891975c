"""Right programs are found right, however they are written."""

from pathlib import Path

import pytest
from classroom.programs import programs
from classroom.programs.checking import checked


def test_right_programs_of_many_kinds(jeuvie):
    found = checked(jeuvie, programs.RIGHT, status=0)
    assert {name: r["plays"] for name, r in found.items()} == dict.fromkeys(programs.RIGHT, "right")


def test_numpy(jeuvie):
    pytest.importorskip("numpy")
    report = checked(jeuvie, {"a": programs.NUMPY}, status=0)["a"]
    assert (report["plays"], report["remarks"]) == ("right", [])


def test_an_adapter(jeuvie):
    texts = {"good": programs.BITS, "bad": programs.BITS.replace("m != k and", "")}
    assert {report["plays"] for report in checked(jeuvie, texts).values()} == {"unknown"}
    Path("adapter.py").write_text(programs.ADAPTER)
    found = checked(jeuvie, texts, "--adapter", "adapter.py")
    assert (found["good"]["plays"], found["bad"]["play"]["cause"]) == ("right", "counts-itself")
    assert (found["good"]["mark"], found["bad"]["mark"]) == (20, 0)  # Nothing was searched for.
    assert "step(" in jeuvie("check", "class", "--adapter", "class/bad.py", status=1).err
