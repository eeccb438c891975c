"""The commands and the code that the docs show are run, and their links followed."""

import doctest
import re
import shlex
import shutil
from pathlib import Path
from xml.etree import ElementTree

import docx
import pptx
import pytest
from PIL import Image

from jeuvie import read_board
from jeuvie.cli.commands import COMMANDS

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def blocks(page, language):
    return re.findall(rf"(?s)```{language}\n(.*?)```", page.read_text("utf-8"))


def check_file(path):
    """It is what its name says, and shows something."""
    if path.suffix in (".gif", ".png"):
        with Image.open(path) as image:
            assert image.format.lower() == path.suffix[1:]
            assert len(image.getcolors(1 << 16)) > 1
            assert path.suffix == ".png" or image.n_frames > 1
    elif path.suffix == ".svg":
        assert len(ElementTree.parse(path).getroot()) > 3
    elif path.suffix == ".pdf":
        assert re.search(rb"(?s)^%PDF.*/Count [1-9].*%%EOF", path.read_bytes())
    elif path.suffix == ".pptx":
        assert len(pptx.Presentation(str(path)).slides) > 0
    elif path.suffix == ".docx":
        assert len(docx.Document(str(path)).paragraphs) > 1
    elif path.suffix == ".html":
        assert '"cells":"' in path.read_text("utf-8")
    elif path.suffix == ".csv":
        assert len(path.read_text("utf-8").splitlines()) > 1
    else:
        assert read_board(path).population


@pytest.mark.parametrize(
    "page", [p for p in PAGES if blocks(p, "sh") + blocks(p, "pycon")], ids=lambda page: page.name
)
def test_examples_work(page, jeuvie, monkeypatch):
    opened = []
    monkeypatch.setattr("jeuvie.view.launch.launch", lambda *arguments: opened.append(arguments))
    shutil.copytree(ROOT / "saves", "saves", ignore=shutil.ignore_patterns("jeuvie.*"))
    shutil.copytree(ROOT / "tests" / "frozen", "tests/frozen")
    shutil.copytree(ROOT / "docs" / "figures", "docs/figures")
    shutil.copytree(ROOT / "docs" / "examples", "docs/examples")
    for line in "".join(blocks(page, "sh")).splitlines():
        command = re.match(r"(?:python3? -m )?jeuvie\b(.*)", line)
        if command:
            windows = len(opened)
            result = jeuvie(*shlex.split(command[1], comments=True))
            for name in re.findall(r"(?:-o|--csv|--feedback) (\S+)", line):
                check_file(Path(name))
            assert result.out or " -o " in line or len(opened) > windows, line
    session = doctest.DocTestParser().get_doctest(
        "\n".join(blocks(page, "pycon")), {}, page.name, None, 0
    )
    assert doctest.DocTestRunner().run(session).failed == 0


@every_page
def test_links_lead_somewhere(page):
    for target in re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8")):
        assert (page.parent / target).exists(), target


@pytest.mark.parametrize("command", COMMANDS)
def test_every_option_is_documented(jeuvie, command):
    manual = (ROOT / "docs" / "command-line.md").read_text("utf-8")
    options = set(re.findall(r"(?<![\w-])--[a-z-]+", jeuvie(*command.split(), "--help").out))
    assert f"jeuvie {command}" in manual
    assert [o for o in options if o not in manual] == []
