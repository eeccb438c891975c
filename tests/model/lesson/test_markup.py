"""The markup of texts, and the colours of Python."""

import random

import pytest

from jeuvie.model.lesson.colouring import Ink, coloured_lines
from jeuvie.model.lesson.markup import Code, ListItem, Paragraph, Typeface, blocks, escaped, plain

SIGNS = [*"`*\\-~ \n\na2)\t\r", "**", "```", "~~~", "- ", "\n- ", "\n\n", "  ", "\n```"]


def shown(text):
    """The blocks as tags: what a web page would hold."""
    tags = {Typeface.PLAIN: "{}", Typeface.BOLD: "<b>{}</b>", Typeface.CODE: "<c>{}</c>"}
    written = []
    for block in blocks(text):
        if isinstance(block, Code):
            written.append(f"<pre {block.language}>{block.text}")
        else:
            words = "".join(tags[piece.style].format(piece.text) for piece in block.pieces)
            written.append(f"<li>{words}" if isinstance(block, ListItem) else words)
    return written


@pytest.mark.parametrize(
    "text",
    [
        "__init__ and [0]*n, a*b*c, _x_",
        "x**2 + y**2 and (a+b)**2 + t[0]**2",
        "2 ** 3 ** 4",
        "f(*args, **kwargs)",
        "one ` alone",
        "C:\\dossier\\n",
        "\n  first\n\n\n# second <b>&amp;\n> third\n1. fourth\n* fifth\n-1\n-\n---\n",
        "**across\n\na blank line**",
    ],
)
def test_what_is_no_markup_is_one_paragraph_and_needs_no_escape(text):
    assert shown(text) == [text]
    assert escaped(text) == text


@pytest.mark.parametrize(
    "text, expected",
    [
        ("", []),
        ("jusqu’à **huit** voisines", ["jusqu’à <b>huit</b> voisines"]),
        ("**B**irth, l’**autre :**", ["<b>B</b>irth, l’<b>autre :</b>"]),
        ("**call `f(**k)` now**", ["<b>call </b><c>f(**k)</c><b> now</b>"]),
        ("`` `a` `` and `\\`", ["<c>`a`</c> and <c>\\</c>"]),
        ("\\`a\\` \\*\\*b** \\\\ \\- c", ["`a` **b** \\ - c"]),
        ("A:\n\n- one\n  more\n- `two`\nB", ["A:", "<li>one\nmore", "<li><c>two</c>", "B"]),
        (
            "A\n\n```Python\nif a:\n\tb\n\n- c\n```\n\nB",
            ["A", "<pre python>if a:\n    b\n\n- c", "B"],
        ),
        ("````\n```\n````", ["<pre >```"]),
        ("- a\n  ~~~\n  b\n   c\n  ~~~", ["<li>a", "<pre >b\n c"]),
        ("```\nnever closed", ["<pre >never closed"]),
        ("```a``` b", ["<c>a</c> b"]),
    ],
)
def test_markup(text, expected):
    assert shown(text) == expected


def test_plain_text():
    assert plain("**A** `b`\n\n- c\n```\n  d\n```") == "A b\n– c\n  d"


def test_any_escaped_text_shows_as_it_was_given():
    chance = random.Random(1)
    for _ in range(5000):
        text = "".join(chance.choices(SIGNS, k=chance.randint(1, 12)))
        (block,) = blocks(escaped(text))
        assert type(block) is Paragraph, text
        assert block.pieces == ((text, Typeface.PLAIN),), text


def inked(text, language="python"):
    lines = coloured_lines(Code(text, language))
    assert ["".join(token.text for token in line) for line in lines] == text.split("\n")
    return [(t.text, t.ink.value) for line in lines for t in line if t.ink is not Ink.PLAIN]


def test_python_is_coloured():
    assert inked("def é(g):\n        return len(g.max) + 1  # if\n    'a'") == [
        ("def", "keyword"),
        ("é", "defined"),
        ("return", "keyword"),
        ("len", "built-in"),
        ("1", "number"),
        ("# if", "comment"),
        ("'a'", "string"),
    ]


def test_a_string_of_several_lines_is_coloured():
    assert inked('x = """a\n  if"""') == [('"""a', "string"), ('if"""', "string")]


def test_other_languages_are_not_coloured():
    assert inked("if 1", "") == []


@pytest.mark.parametrize("rest", ["(", "'''", "'a", "?", "\0", "\\", "1__", "’", "\ud800", "\r1"])
def test_wrong_code_is_kept_whole(rest):
    assert inked(f"pass\n{rest}")[0] == ("pass", "keyword")
