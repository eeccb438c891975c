"""A deck as a .pptx, whose titles, words and pictures stand in the placeholders of its layouts."""

from __future__ import annotations

import io
from typing import IO, NamedTuple, Sequence
from zipfile import ZipFile

from jeuvie.classroom.documents.render import pptx_template as template
from jeuvie.classroom.documents.render.document import Illustration
from jeuvie.classroom.documents.render.office import (
    CODE_FONT,
    OfficePackage,
    Stretch,
    code_size,
    is_right_to_left,
    written_lines,
    xml_text,
)
from jeuvie.classroom.documents.render.pptx_template import (
    HUNDREDTHS,
    NAMESPACES,
    PRESENTATION,
    UNIT,
    placeholder,
    shape_tree,
    text_body,
)
from jeuvie.classroom.documents.render.slide_pages import (
    HEIGHT,
    OPENING,
    THEME,
    WIDTH,
    Column,
    FittedSlide,
)
from jeuvie.i18n import language
from jeuvie.model.lesson.markup import Code, ListItem, Typeface, blocks
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.render.drawing.theme import ACCENT, INK, colour_of
from jeuvie.render.writers.png import png_of

_FIRST_SLIDE_ID = 256  # The least that is allowed.
_NOTES_SIZE = 24
_BULLET = '<a:buChar char="–"/>'
_NO_BULLET = "<a:buNone/>"
_LETTER = '<a:buFont typeface="+mn-lt"/><a:buAutoNum type="alphaUcPeriod"/>'


class _Sizes(NamedTuple):
    """Those of the letters of one placeholder."""

    words: int
    code: int  # In a block.
    width: int | None = None  # The code of a sentence is shrunk to it.

    def of(self, stretch: Stretch) -> int:
        if stretch.face is not Typeface.CODE or self.width is None:
            return self.words
        return code_size(stretch.text, self.words, self.width)


def write_pptx(
    stream: IO[bytes], slides: Sequence[FittedSlide], title: str, progress: Progress = None
) -> None:
    with ZipFile(stream, "w") as archive:
        package = OfficePackage(archive)
        master = package.link(PRESENTATION, "slideMaster", template.MASTER)
        notes_master = package.link(PRESENTATION, "notesMaster", template.NOTES_MASTER)
        template.add_template(package)
        listed = ""
        for index, slide in enumerate(slides):
            if progress:
                progress(index, len(slides))
            link = package.link(PRESENTATION, "slide", _add_slide(package, slide, index + 1))
            listed += f'<p:sldId id="{_FIRST_SLIDE_ID + index}" r:id="{link}"/>'
        xml = (
            f"<p:presentation {NAMESPACES}><p:sldMasterIdLst>"
            f'<p:sldMasterId id="{template.MASTER_ID}" r:id="{master}"/></p:sldMasterIdLst>'
            f'<p:notesMasterIdLst><p:notesMasterId r:id="{notes_master}"/></p:notesMasterIdLst>'
            f'<p:sldIdLst>{listed}</p:sldIdLst><p:sldSz cx="{WIDTH * UNIT}" cy="{HEIGHT * UNIT}"/>'
            '<p:notesSz cx="6858000" cy="9144000"/></p:presentation>'
        )
        package.add(PRESENTATION, "presentationml.presentation.main", xml)
        package.finish(PRESENTATION, title)


def _add_slide(package: OfficePackage, slide: FittedSlide, number: int) -> str:
    """Returns the name of its part."""
    part = f"ppt/slides/slide{number}.xml"
    package.link(part, "slideLayout", template.layout_part(slide.arrangement))
    title = _paragraph(
        [[Stretch(slide.title, Typeface.BOLD)]], _Sizes(slide.title_size, slide.title_size)
    )
    shapes = placeholder(template.TITLE, text=text_body(title))
    for kind, column in zip((template.BODY, template.SECOND_BODY), slide.columns):
        if words := _words(column):
            shapes += placeholder(kind, text=text_body(words))
    if slide.picture:
        shapes += _picture(package, part, slide.picture, slide)
    if slide.arrangement is not OPENING:
        field = template.number_field(str(number))
        shapes += placeholder(template.SLIDE_NUMBER, text=text_body(field))
    xml = f"<p:sld {NAMESPACES}><p:cSld>{shape_tree(shapes)}</p:cSld></p:sld>"
    package.add(part, "presentationml.slide", xml)
    if slide.speakers_notes:
        _add_notes(package, part, f"ppt/notesSlides/notesSlide{number}.xml", slide.speakers_notes)
    return part


def _add_notes(package: OfficePackage, slide_part: str, part: str, text: str) -> None:
    words = text_body(_marked_up(text, _Sizes(_NOTES_SIZE, _NOTES_SIZE)))
    shapes = placeholder(template.SLIDE_IMAGE) + placeholder(template.BODY, text=words)
    xml = f"<p:notes {NAMESPACES}><p:cSld>{shape_tree(shapes)}</p:cSld></p:notes>"
    package.add(part, "presentationml.notesSlide", xml)
    package.link(part, "notesMaster", template.NOTES_MASTER)
    package.link(part, "slide", slide_part)
    package.link(slide_part, "notesSlide", part)


def _picture(package: OfficePackage, part: str, picture: Illustration, slide: FittedSlide) -> str:
    if picture.motion:
        gif = io.BytesIO()
        picture.motion.write_gif(gif)
        link = package.link_image(part, gif.getvalue(), "gif")
    else:
        link = package.link_image(part, png_of(picture.drawing), "png")
    description = xml_text(picture.description)
    return (
        f'<p:pic><p:nvPicPr><p:cNvPr id="4" name="picture" descr="{description}"/>'
        '<p:cNvPicPr><a:picLocks noChangeAspect="1"/></p:cNvPicPr>'
        f"<p:nvPr><p:ph {template.PICTURE}/></p:nvPr></p:nvPicPr>"
        f'<p:blipFill><a:blip r:embed="{link}"/><a:stretch><a:fillRect/></a:stretch></p:blipFill>'
        f"<p:spPr>{template.geometry(slide.arrangement.picture)}</p:spPr></p:pic>"
    )


def _words(column: Column) -> str:
    passage = column.passage
    sizes = _Sizes(column.size, column.code_size, column.width)
    xml = ""
    if passage.label:
        xml += _paragraph([[Stretch(passage.label, Typeface.BOLD, ACCENT)]], sizes)
    xml += _marked_up(passage.text, sizes)
    for option in passage.options:
        parts = blocks(option)
        lines = [line for block in parts for line in written_lines(block)]
        indent = column.size * 3 // 2
        own = sizes._replace(width=column.width - indent)
        if any(isinstance(part, Code) for part in parts):
            own = _Sizes(sizes.code, sizes.code)
        xml += _paragraph(lines, own, _space("Bef", column.size // 3) + _LETTER, indent)
    return xml


def _marked_up(text: str, sizes: _Sizes) -> str:
    xml = ""
    for block in blocks(text):
        lines = list(written_lines(block))
        if isinstance(block, ListItem):
            xml += _paragraph(lines, sizes, _BULLET, indent=sizes.words * 5 // 6)
        elif isinstance(block, Code):
            around = _space("Bef", sizes.words // 2) + _space("Aft", sizes.words // 2)
            xml += _paragraph(lines, _Sizes(sizes.code, sizes.code), around + _NO_BULLET)
        else:
            xml += "".join(_paragraph([line], sizes) for line in lines)
    return xml


def _space(where: str, height: int) -> str:
    return f'<a:spc{where}><a:spcPts val="{height * HUNDREDTHS}"/></a:spc{where}>'


def _paragraph(
    lines: Sequence[Sequence[Stretch]], sizes: _Sizes, settings: str = _NO_BULLET, indent: int = 0
) -> str:
    runs = ("".join(_run(stretch, sizes.of(stretch)) for stretch in line) for line in lines)
    text = "".join(stretch.text for line in lines for stretch in line)
    direction = ' algn="r" rtl="1"' if is_right_to_left(text) else ""
    margins = f'marL="{indent * UNIT}" indent="{-indent * UNIT}"'
    letters = _letters(sizes.words)
    return (
        f"<a:p><a:pPr {margins}{direction}>{settings}</a:pPr>"
        + f"<a:br><a:rPr {letters}/></a:br>".join(runs)
        + f"<a:endParaRPr {letters}/></a:p>"
    )


def _letters(size: int) -> str:
    return f'lang="{language()}" sz="{max(100, size * HUNDREDTHS)}"'


def _run(stretch: Stretch, size: int) -> str:
    look = ""
    if stretch.colour != INK:
        colour = colour_of(stretch.colour, THEME).hex().upper()
        look += f'<a:solidFill><a:srgbClr val="{colour}"/></a:solidFill>'
    if stretch.face is Typeface.CODE:
        look += f'<a:latin typeface="{CODE_FONT}"/>'
    bold = ' b="1"' if stretch.face is Typeface.BOLD else ""
    text = xml_text(stretch.text)
    return f"<a:r><a:rPr {_letters(size)}{bold}>{look}</a:rPr><a:t>{text}</a:t></a:r>"
