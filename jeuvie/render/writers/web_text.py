"""A lesson's marked-up text as the elements of a web page. Its words always stay words."""

from __future__ import annotations

from html import escape
from typing import Iterator, NamedTuple, Union

from jeuvie.model.lesson.colouring import Ink, coloured_lines
from jeuvie.model.lesson.markup import BULLET, Code, ListItem, Paragraph, Typeface, blocks
from jeuvie.render.drawing.code_colours import CODE_COLOURS
from jeuvie.render.drawing.theme import Theme, colour_of
from jeuvie.text import printable

# A block of code shrinks to its container, down to 12 pixels, and then it scrolls.
_STYLE = """
code { font-family: Consolas, Menlo, "DejaVu Sans Mono", monospace; font-size: .9em; }
code { white-space: pre; overflow-x: auto; max-width: 100%; }
.phrase { display: inline-block; vertical-align: bottom; line-height: 1.5; }
.listing { display: block; container-type: inline-size; margin: .4em 0; }
.listing code { display: block; padding: 6px 8px; }
.listing code { font-size: clamp(12px, (100cqw - 20px) / var(--letters) / .61, .9em); }
.item { display: block; padding-left: .8em; text-indent: -.8em; }
.item * { text-indent: 0; }
"""


class Element(NamedTuple):
    """An HTML element. Its tag and its class are ours, and never come from the text."""

    tag: str
    kind: str
    children: list[Node]
    letters: int = 0  # In the longest line of a block of code.


Node = Union[str, Element]


def nodes_of(text: str) -> list[Node]:
    """What to put in a paragraph, to show that text."""
    nodes: list[Node] = []
    for block in blocks(text):
        if isinstance(block, Code):
            nodes.append(_listing(block))
        elif isinstance(block, ListItem):
            nodes.append(Element("span", "item", [BULLET, *_phrases(block)]))
        else:
            nodes += _phrases(block)
    return nodes


def html_of(text: str) -> str:
    """The same as HTML, for a page that has no script."""
    return "".join(map(_html, nodes_of(text)))


def style_sheet(theme: Theme) -> str:
    """The CSS of these elements."""
    inks = [
        f"code .{ink.value} {{ color: #{colour_of(colour, theme).hex()}; }}"
        for ink, colour in CODE_COLOURS.items()
    ]
    card = f".listing code {{ background: {theme.dead}; border-left: 3px solid {theme.grid}; }}"
    return _STYLE + "\n".join([card, *inks])


def _phrases(paragraph: Paragraph) -> Iterator[Node]:
    for text, face in paragraph.pieces:
        if face is Typeface.CODE:
            yield Element("code", "phrase", [text])
        elif face is Typeface.BOLD:
            yield Element("strong", "", [text])
        else:
            yield text


def _listing(code: Code) -> Element:
    children: list[Node] = []
    for index, tokens in enumerate(coloured_lines(code)):
        if index:
            children.append("\n")
        for text, ink in tokens:
            children.append(text if ink is Ink.PLAIN else Element("span", ink.value, [text]))
    longest = max(map(len, code.text.split("\n")))
    return Element("span", "listing", [Element("code", "", children)], longest)


def _html(node: Node) -> str:
    if isinstance(node, str):
        return escape(printable(node))
    style = f' style="--letters:{node.letters}"' if node.letters else ""
    inside = "".join(map(_html, node.children))
    return f'<{node.tag} class="{node.kind}"{style}>{inside}</{node.tag}>'
