from pathlib import Path

import pytest
from a_class import grades_in, lesson, write_worksheet

from jeuvie.formats.lesson import lesson_file


@pytest.fixture
def run(jeuvie):
    """Marks the folder `class` in the terminal."""

    def results(*options, teachers=None, status=0):
        lesson_file.save(Path("l.jeuvie"), "L", teachers or lesson())
        return jeuvie("results", "l.jeuvie", "class", *options, status=status)

    return results


@pytest.fixture
def marked(run):
    return lambda *options, teachers=None: run("--json", *options, teachers=teachers).json


@pytest.fixture
def sent(run):
    """What reaches Moodle's worksheet, and all that is said."""

    def send(*options, rows=((1, "Zoé"),), columns=("Full name",), teachers=None):
        write_worksheet(rows, *columns)
        done = run("--grades", "w.csv", "-o", "out.csv", *options, teachers=teachers)
        return grades_in(), done.out + done.err

    return send
