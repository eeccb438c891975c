"""A deck as a .pptx, whose titles, words and pictures stand in the placeholders of its layouts."""

from __future__ import annotations

import io
from typing import IO, Sequence
from zipfile import ZipFile

from jeuvie.classroom.documents.render import pptx_template as template
from jeuvie.classroom.documents.render.document import Illustration
from jeuvie.classroom.documents.render.office import (
    CODE_FONT,
    OfficePackage,
    Stretch,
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
from jeuvie.classroom.documents.render.slide_pages import HEIGHT, OPENING, THEME, WIDTH, FittedSlide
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
    title = _paragraph([[Stretch(slide.title, Typeface.BOLD)]], slide.title_size)
    shapes = placeholder(template.TITLE, text=text_body(title))
    if words := _words(slide):
        shapes += placeholder(template.BODY, text=text_body(words))
    if slide.picture:
        shapes += _picture(package, part, slide.picture, slide)
    if slide.arrangement is not OPENING:
        field = (
            '<a:p><a:fld id="{7A1E5B52-3C0D-4E8F-9B41-6D2F0C5A9E13}" type="slidenum">'
            f"<a:t>{number}</a:t></a:fld></a:p>"
        )
        shapes += placeholder(template.SLIDE_NUMBER, text=text_body(field))
    xml = f"<p:sld {NAMESPACES}><p:cSld>{shape_tree(shapes)}</p:cSld></p:sld>"
    package.add(part, "presentationml.slide", xml)
    if slide.passage.aside:
        _add_notes(package, part, f"ppt/notesSlides/notesSlide{number}.xml", slide.passage.aside)
    return part


def _add_notes(package: OfficePackage, slide_part: str, part: str, text: str) -> None:
    words = text_body(_marked_up(text, _NOTES_SIZE, _NOTES_SIZE))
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


def _words(slide: FittedSlide) -> str:
    passage = slide.passage
    xml = ""
    if passage.label:
        xml += _paragraph([[Stretch(passage.label, Typeface.BOLD, ACCENT)]], slide.size)
    xml += _marked_up(passage.text, slide.size, slide.code_size)
    for option in passage.options:
        parts = blocks(option)
        size = slide.code_size if any(isinstance(part, Code) for part in parts) else slide.size
        lines = [line for block in parts for line in written_lines(block)]
        space = f'<a:spcBef><a:spcPts val="{slide.size * HUNDREDTHS // 3}"/></a:spcBef>'
        xml += _paragraph(lines, size, space + _LETTER, indent=slide.size * 5 // 4)
    return xml


def _marked_up(text: str, size: int, code_size: int) -> str:
    xml = ""
    for block in blocks(text):
        lines = list(written_lines(block))
        if isinstance(block, ListItem):
            xml += _paragraph(lines, size, _BULLET, indent=size * 5 // 6)
        elif isinstance(block, Code):
            xml += _paragraph(lines, code_size)
        else:
            xml += "".join(_paragraph([line], size) for line in lines)
    return xml


def _paragraph(
    lines: Sequence[Sequence[Stretch]], size: int, bullet: str = _NO_BULLET, indent: int = 0
) -> str:
    sized = f'lang="{language()}" sz="{max(100, size * HUNDREDTHS)}"'
    runs = ("".join(_run(stretch, sized) for stretch in line) for line in lines)
    text = "".join(stretch.text for line in lines for stretch in line)
    direction = ' algn="r" rtl="1"' if is_right_to_left(text) else ""
    return (
        f'<a:p><a:pPr marL="{indent * UNIT}" indent="{-indent * UNIT}"{direction}>{bullet}</a:pPr>'
        + f"<a:br><a:rPr {sized}/></a:br>".join(runs)
        + f"<a:endParaRPr {sized}/></a:p>"
    )


def _run(stretch: Stretch, sized: str) -> str:
    look = ""
    if stretch.colour != INK:
        colour = colour_of(stretch.colour, THEME).hex().upper()
        look += f'<a:solidFill><a:srgbClr val="{colour}"/></a:solidFill>'
    if stretch.face is Typeface.CODE:
        look += f'<a:latin typeface="{CODE_FONT}"/>'
    bold = ' b="1"' if stretch.face is Typeface.BOLD else ""
    return f"<a:r><a:rPr {sized}{bold}>{look}</a:rPr><a:t>{xml_text(stretch.text)}</a:t></a:r>"
