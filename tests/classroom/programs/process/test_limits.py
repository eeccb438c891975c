"""The limits of the PC itself: its memory, and the room in its temporary folder."""

import shutil
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from jeuvie.classroom.programs.services.starters import write_exercise

AS_ON_MACOS = """
import os, resource, threading
from jeuvie.classroom.programs.checker.process import guard
def refuse(*_):
    raise ValueError("not allowed")
resource.setrlimit = refuse
guard.MAX_MEMORY = guard._peak_memory() + (40 << 20)
guard.Guard(40)
# A child's peak starts at its parent's, so too much is measured from the limit.
kept = b"x" * (guard.MAX_MEMORY if TOO_MUCH else 5 << 20)
threading.Event().wait(SECONDS)
"""


@pytest.mark.skipif(sys.platform == "win32", reason="no limit on memory")
def test_memory_is_capped_where_the_system_refuses_to_do_it(python):
    python("-c", "TOO_MUCH, SECONDS = False, 0.3" + AS_ON_MACOS, status=0)
    assert not python("-c", "TOO_MUCH, SECONDS = True, 20" + AS_ON_MACOS, status=1).err


def assert_nobody_is_blamed(jeuvie):
    (report,) = jeuvie("check", "tp", "--json", "--accept", status=1).json
    assert (report["mark"], report["failures"], report["play"]["cause"]) == (None, [], "no-room")
    assert "temporary folder" in report["play"]["message"]


@pytest.mark.parametrize("free", [[100], [1 << 30, 100]], ids=["at first", "at the end"])
def test_a_full_temporary_folder_gives_no_mark(jeuvie, monkeypatch, free):
    write_exercise("virus", Path("tp"), solution=True)
    answers = iter(free)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=next(answers)))
    assert_nobody_is_blamed(jeuvie)


def test_nor_does_one_that_is_full_for_the_time_of_a_question(jeuvie):
    write_exercise("virus", Path("tp"), solution=True)
    with open("tp/virus.py", "a") as code:
        code.write("import errno\ndef ecrire_resultat(*_):\n    raise OSError(errno.ENOSPC, '')\n")
    assert_nobody_is_blamed(jeuvie)
