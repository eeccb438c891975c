"""Drawings as the pages of a PDF, in lines and real text, written one page at a time."""

from __future__ import annotations

import re
import zlib
from itertools import count, groupby
from typing import IO, Iterable, Iterator

from jeuvie.model.lesson.markup import Typeface
from jeuvie.render.drawing.font import Font, letter_of, system_font
from jeuvie.render.drawing.lettering import one_line, text_width
from jeuvie.render.drawing.shapes import Box, Drawing, Lines, Text, spelled_out
from jeuvie.render.drawing.theme import colour_of

_POINTS_PER_INCH = 72
_A4 = 595.28, 841.89  # In points.
_WHITE = b"\xff\xff\xff"
_CATALOGUE = 1
_PAGES = 2
_FONTS = 3
_ABOUT = 4
# Every reader has these. They stand in for the fonts that this computer lacks.
_STANDARD_FONTS = {
    Typeface.PLAIN: "Helvetica",
    Typeface.BOLD: "Helvetica-Bold",
    Typeface.CODE: "Courier",
}


def write_pdf(stream: IO[bytes], pages: Iterable[Drawing], title: str = "") -> None:
    """Write a page for each drawing."""
    document = _Document(stream)
    kids = " ".join(f"{document.add_page(page)} 0 R" for page in pages)
    document.put(f"/Type/Pages/Count {kids.count('R')}/Kids[{kids}]", number=_PAGES)
    document.put(f"/Type/Catalog/Pages {_PAGES} 0 R", number=_CATALOGUE)
    document.put(f"/Title<feff{one_line(title).encode('utf-16-be').hex()}>", number=_ABOUT)
    document.close()


def _page_size(drawing: Drawing) -> tuple[float, float]:
    """The drawing's own size in points, if it has one. Else A4, turned for a wide drawing."""
    if drawing.dots_per_inch:
        dot = _POINTS_PER_INCH / drawing.dots_per_inch
        return round(drawing.width * dot, 2), round(drawing.height * dot, 2)
    short, long = _A4
    return (long, short) if drawing.width > drawing.height else (short, long)


class _Document:
    """Writes the numbered objects of a PDF, and the table that says where each one is."""

    def __init__(self, stream: IO[bytes]) -> None:
        self._stream = stream
        self._numbers = count(_ABOUT + 1)
        self._offsets: dict[int, int] = {}
        self._codes: dict[Font, dict[str, int]] = {}  # A number for each character met, from 1.
        self._standard_fonts: set[str] = set()
        stream.write(b"%PDF-1.4\n%\xe2\xe3\xcf\xd3\n")

    def put(self, entries: str, data: bytes | None = None, number: int = 0) -> int:
        number = number or next(self._numbers)
        body = b""
        if data is not None:
            data = zlib.compress(data)
            entries += f"/Filter/FlateDecode/Length {len(data)}"
            body = b"stream\n" + data + b"\nendstream\n"
        self._offsets[number] = self._stream.tell()
        self._stream.write(f"{number} 0 obj\n<<{entries}>>\n".encode() + body + b"endobj\n")
        return number

    def add_page(self, drawing: Drawing) -> int:
        width, height = _page_size(drawing)
        scale = min(width / drawing.width, height / drawing.height)
        top_down = f"{scale:.5f} 0 0 {-scale:.5f} 0 {height} cm 1 J 1 j"
        content = self.put("", "\n".join([top_down, *self._operations(drawing)]).encode())
        return self.put(
            f"/Type/Page/Parent {_PAGES} 0 R/MediaBox[0 0 {width} {height}]"
            f"/Contents {content} 0 R/Resources<</Font {_FONTS} 0 R>>"
        )

    def _operations(self, drawing: Drawing) -> Iterator[str]:
        shapes = list(drawing.shapes)
        if colour_of(drawing.background, drawing.theme) != _WHITE:
            shapes.insert(0, Box(0, 0, drawing.width, drawing.height, drawing.background))
        for index, alike in groupby(spelled_out(shapes), lambda shape: shape.colour):
            colour = " ".join(f"{part / 255:.3g}" for part in colour_of(index, drawing.theme))
            yield f"{colour} rg {colour} RG"
            for shape in alike:
                if isinstance(shape, Box):
                    yield "{} {} {} {} re f".format(*shape)
                elif isinstance(shape, Lines):
                    yield _lines(shape)
                else:
                    yield self._text(shape)

    def _text(self, text: Text) -> str:
        runs = []
        for font, letters in groupby(text.text, lambda letter: _font_of(letter, text.face)):
            if font:
                codes = self._codes.setdefault(font, {})
                name = f"/F{list(self._codes).index(font)}"
                shown = "".join(f"{codes.setdefault(each, len(codes) + 1):04x}" for each in letters)
            else:
                name = "/" + _STANDARD_FONTS[text.face]
                self._standard_fonts.add(name)
                shown = "".join(letters).encode("cp1252", "replace").hex()
            runs.append(f"{name} {text.size} Tf <{shown}> Tj")
        x = text.x - text.anchor * text_width(text.text, text.size, text.face)
        return f"BT 1 0 0 -1 {x:.1f} {text.y + text.size} Tm {' '.join(runs)} ET"

    def _embedded(self, font: Font) -> str:
        """Put the used letters of a font in the file, and return the entries that describe it.

        What each letter means goes in too, so that the text can be searched and copied.
        """
        glyphs = list(map(font.glyph, self._codes[font]))

        def thousandths(*lengths: int) -> str:
            return " ".join(f"{length * 1000 / font.units:.1f}" for length in lengths)

        name = "/JEUVIE+" + re.sub("[^A-Za-z0-9]", "", font.family)
        subset = font.subset(glyphs)
        descriptor = self.put(
            f"/Type/FontDescriptor/FontName{name}/Flags 4/FontBBox[{thousandths(*font.box)}]"
            f"/ItalicAngle 0/Ascent {thousandths(font.ascent)}/Descent {thousandths(font.descent)}"
            f"/CapHeight 700/StemV 80/FontFile2 {self.put(f'/Length1 {len(subset)}', subset)} 0 R"
        )
        glyph_map = self.put("", b"".join(glyph.to_bytes(2, "big") for glyph in [0, *glyphs]))
        letters = self.put(
            f"/Type/Font/Subtype/CIDFontType2/BaseFont{name}/FontDescriptor {descriptor} 0 R"
            "/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>"
            f"/CIDToGIDMap {glyph_map} 0 R/W[0[{thousandths(*map(font.width, [0, *glyphs]))}]]"
        )
        meanings = "".join(
            f"1 beginbfchar <{code:04x}> <{letter.encode('utf-16-be').hex()}> endbfchar\n"
            for letter, code in self._codes[font].items()
        )
        to_unicode = (
            "/CIDInit /ProcSet findresource begin 12 dict begin begincmap /CMapName /Meanings def "
            f"/CMapType 2 def\n1 begincodespacerange <0000> <ffff> endcodespacerange\n{meanings}"
            "endcmap CMapName currentdict /CMap defineresource pop end end"
        )
        return (
            f"/Subtype/Type0/BaseFont{name}/Encoding/Identity-H/DescendantFonts[{letters} 0 R]"
            f"/ToUnicode {self.put('', to_unicode.encode())} 0 R"
        )

    def close(self) -> None:
        fonts = {f"/F{number}": self._embedded(font) for number, font in enumerate(self._codes)}
        for name in sorted(self._standard_fonts):
            fonts[name] = f"/Subtype/Type1/BaseFont{name}/Encoding/WinAnsiEncoding"
        named = (f"{name} {self.put('/Type/Font' + font)} 0 R" for name, font in fonts.items())
        self.put("".join(named), number=_FONTS)
        table = self._stream.tell()
        size = len(self._offsets) + 1
        places = "".join(f"{offset:010} 00000 n \n" for _, offset in sorted(self._offsets.items()))
        self._stream.write(
            f"xref\n0 {size}\n0000000000 65535 f \n{places}trailer\n"
            f"<</Size {size}/Root {_CATALOGUE} 0 R/Info {_ABOUT} 0 R>>\n"
            f"startxref\n{table}\n%%EOF\n".encode()
        )


def _font_of(character: str, face: Typeface) -> Font | None:
    """The font to embed for a character, or None for one of the standard fonts."""
    needs_courier = face is Typeface.CODE and not system_font(face)
    if needs_courier and character.encode("cp1252", "ignore"):
        return None
    letter = letter_of(character, face)
    return letter[0] if letter else None


def _lines(lines: Lines) -> str:
    path = " ".join(
        f"{lines.x + x:.1f} {lines.y + y:.1f} {'l' if index else 'm'}"
        for stroke in lines.strokes
        for index, (x, y) in enumerate(stroke)
    )
    return f"{lines.pen:.2f} w {path} S"
