"""What .docx and .pptx share: a zip of XML parts that point to one another, and marked-up text."""

from __future__ import annotations

import posixpath
import unicodedata
from collections import defaultdict
from html import escape
from typing import Iterator, NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from jeuvie.model.lesson.colouring import coloured_lines
from jeuvie.model.lesson.markup import Block, Code, Typeface
from jeuvie.render.drawing.code_colours import CODE_COLOURS
from jeuvie.render.drawing.theme import INK
from jeuvie.text import printable, unbroken

SCHEMAS = "http://schemas.openxmlformats.org"
LINKS = f"{SCHEMAS}/officeDocument/2006/relationships"
DRAWING = f"{SCHEMAS}/drawingml/2006"
FONT = "Arial"
CODE_FONT = "Courier New"
_CODE_LETTER = 0.6  # Its width, in ems.
_DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
_PACKAGE_TYPE = "application/vnd.openxmlformats-package"
_PROPERTIES = "docProps/core.xml"
_BY_EXTENSION = {
    "rels": f"{_PACKAGE_TYPE}.relationships+xml",
    "xml": "application/xml",
    "png": "image/png",
    "gif": "image/gif",
}


class OfficePackage:
    """Writes the parts of an office file, then the lists of their types and of their links."""

    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        self._types: dict[str, str] = {}
        self._links: dict[str, list[tuple[str, str]]] = defaultdict(list)
        self._images: dict[bytes, str] = {}

    def add(self, name: str, kind: str, xml: str) -> None:
        self._types[name] = f"application/vnd.openxmlformats-officedocument.{kind}+xml"
        self._write(name, xml)

    def link(self, source: str, kind: str, target: str) -> str:
        """Let one part point to another, and return the id by which it names that one."""
        self._links[source].append((f"{LINKS}/{kind}", target))
        return f"rId{len(self._links[source])}"

    def link_image(self, source: str, data: bytes, extension: str) -> str:
        """The same for a picture, which is stored once however many parts show it."""
        if data not in self._images:
            folder, _, _ = source.partition("/")
            self._images[data] = f"{folder}/media/image{len(self._images) + 1}.{extension}"
            self._archive.writestr(ZipInfo(self._images[data]), data, ZIP_STORED)
        return self.link(source, "image", self._images[data])

    def finish(self, main_part: str, title: str) -> None:
        self.link("", "officeDocument", main_part)
        self._add_properties(title)
        for source in self._links:
            self._write_links(source)
        types = [f'<Default Extension="{e}" ContentType="{t}"/>' for e, t in _BY_EXTENSION.items()]
        types += [f'<Override PartName="/{n}" ContentType="{t}"/>' for n, t in self._types.items()]
        xml = f'<Types xmlns="{SCHEMAS}/package/2006/content-types">{"".join(types)}</Types>'
        self._write("[Content_Types].xml", xml)

    def _add_properties(self, title: str) -> None:
        kind = f"{SCHEMAS}/package/2006/relationships/metadata/core-properties"
        self._links[""].append((kind, _PROPERTIES))
        self._types[_PROPERTIES] = f"{_PACKAGE_TYPE}.core-properties+xml"
        self._write(
            _PROPERTIES,
            f'<cp:coreProperties xmlns:cp="{SCHEMAS}/package/2006/metadata/core-properties" '
            f'xmlns:dc="http://purl.org/dc/elements/1.1/"><dc:title>{xml_text(title)}</dc:title>'
            "</cp:coreProperties>",
        )

    def _write_links(self, source: str) -> None:
        folder, name = posixpath.split(source)
        links = "".join(
            f'<Relationship Id="rId{number}" Type="{kind}" '
            f'Target="{posixpath.relpath("/" + target, "/" + folder)}"/>'
            for number, (kind, target) in enumerate(self._links[source], 1)
        )
        xml = f'<Relationships xmlns="{SCHEMAS}/package/2006/relationships">{links}</Relationships>'
        self._write(posixpath.join(folder, "_rels", f"{name}.rels"), xml)

    def _write(self, name: str, xml: str) -> None:
        data = (_DECLARATION + xml).encode("utf-8", "replace")
        self._archive.writestr(ZipInfo(name), data, ZIP_DEFLATED)


class Stretch(NamedTuple):
    """Letters of one line that share a typeface and a colour."""

    text: str
    face: Typeface = Typeface.PLAIN
    colour: int = INK


def code_size(code: str, size: int, width: int) -> int:
    """The size at which code fits the width, among words of that size."""
    longest = max(1, *map(len, code.split("\n")))
    return max(1, min(size * 9 // 10, int(width / longest / _CODE_LETTER)))


def written_lines(block: Block) -> Iterator[list[Stretch]]:
    """The lines of a block, as its author ended them."""
    if isinstance(block, Code):
        for tokens in coloured_lines(block):
            yield [Stretch(each.text, Typeface.CODE, CODE_COLOURS[each.ink]) for each in tokens]
        return
    line: list[Stretch] = []
    for text, face in block.pieces:
        for index, part in enumerate(text.split("\n")):
            if index:
                yield line
                line = []
            if part:
                line.append(Stretch(_held_together(part, face), face))
    yield line


def _held_together(text: str, face: Typeface) -> str:
    """No line ends inside a sentence's code, or before French punctuation."""
    return text.replace(" ", "\xa0") if face is Typeface.CODE else unbroken(text)


def xml_text(text: str) -> str:
    """Users' text, fit for an element or an attribute."""
    return escape(printable(text.replace("\n", " ")))


def is_right_to_left(text: str) -> bool:
    """Whether its first letter is of a script such as Hebrew or Arabic."""
    directions = map(unicodedata.bidirectional, text)
    return next((way for way in directions if way in ("L", "R", "AL")), "L") != "L"
