"""What notebooks and file names may do, and a plain script could not."""

import json
import zipfile
from pathlib import Path

from classroom.programs import programs


def checked_notebook(jeuvie, *codes):
    cells = [{"cell_type": "code", "source": code} for code in codes]
    Path("tp.ipynb").write_text(json.dumps({"cells": cells}))
    (report,) = jeuvie("check", "tp.ipynb", "--json").json
    return report["plays"], report["remarks"]


def test_a_notebook_may_await_and_display(jeuvie):
    loop = programs.SCRIPT.replace("time.sleep(1)", "await asyncio.sleep(1); display(g); clear()")
    first = "import asyncio\nfrom IPython.display import clear_output as clear"
    future = "from __future__ import annotations"
    assert checked_notebook(jeuvie, first, future, loop) == ("right", [])


def test_a_notebook_may_write_its_own_modules(jeuvie):
    step = programs.FUNCTION.replace(programs.COUNT, "from outils import voisins\n")
    assert checked_notebook(jeuvie, "%%writefile outils.py" + programs.COUNT, step) == ("right", [])


def test_a_cell_that_does_not_parse_is_named(jeuvie):
    plays, (remark,) = checked_notebook(jeuvie, programs.FUNCTION, "def essai(:")
    assert plays == "right"
    assert remark.startswith("tp.ipynb, cell 2: Python cannot read it")


def test_a_module_may_bear_the_name_of_a_windows_device(jeuvie):
    step = programs.FUNCTION.replace(programs.COUNT, "from aux import voisins\n")
    with zipfile.ZipFile("tp.zip", "w") as archive:
        archive.writestr("aux.py", programs.COUNT)
        archive.writestr("tp.py", step)
    assert jeuvie("check", "--one", "tp.zip", "--json").json[0]["plays"] == "right"
