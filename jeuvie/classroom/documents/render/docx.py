"""Sheets as a .docx, which a teacher can edit. Words stand beside their pictures in a table."""

from __future__ import annotations

from itertools import count
from typing import IO, Iterator, NamedTuple, Sequence
from zipfile import ZipFile

from jeuvie.classroom.documents.render import docx_styles, paper
from jeuvie.classroom.documents.render.document import Illustration, Material, Passage, Segment
from jeuvie.classroom.documents.render.docx_styles import NAMESPACES, letter_size, style_id, twips
from jeuvie.classroom.documents.render.office import (
    DRAWING,
    OfficePackage,
    Stretch,
    code_size,
    is_right_to_left,
    written_lines,
    xml_text,
)
from jeuvie.classroom.documents.render.office_theme import theme_xml
from jeuvie.classroom.documents.render.sheet_pages import (
    before_wide_pictures,
    column_width,
    count_beside,
    is_tall,
    lines_to_write_on,
)
from jeuvie.i18n import tr
from jeuvie.model.lesson.markup import Code, ListItem, Typeface, blocks
from jeuvie.model.lesson.wording import option_label
from jeuvie.model.life.engine.kernel import Progress
from jeuvie.render.drawing.theme import DOTS_PER_INCH
from jeuvie.render.writers.png import png_of

_MAIN = "word/document.xml"
_THEME = "word/theme/theme1.xml"
_UNITS_A_DOT = 3048
_INSET = 60  # Of a question's words, from both sides of its frame together.
# A thin paragraph. Without it, two tables would be one, and two questions would share a frame.
_GAP = '<w:p><w:pPr><w:spacing w:after="0" w:line="40" w:lineRule="exact"/></w:pPr></w:p>'
_TICK_BOX = "☐ "
_LETTER_STYLES = {Typeface.BOLD: "Strong", Typeface.CODE: "InlineCode"}


class _BlockStyles(NamedTuple):
    words: str
    list_item: str
    code: str


_NOTE = _BlockStyles("Normal", "List Bullet", "Code")
_QUESTION = _BlockStyles("Question", "Question List", "Question Code")
_ASIDE = _BlockStyles("Teacher", "Teacher List", "Teacher Code")


class _StyledRuns(NamedTuple):
    style: str
    runs: str
    settings: str = ""  # What it has beyond its style.

    def xml(self, first_setting: str = "") -> str:
        style = f'<w:pStyle w:val="{style_id(self.style)}"/>'
        return f"<w:p><w:pPr>{style}{first_setting}{self.settings}</w:pPr>{self.runs}</w:p>"


def write_docx(stream: IO[bytes], sheets: Sequence[Material], progress: Progress = None) -> None:
    """Each sheet starts a page."""
    with ZipFile(stream, "w") as archive:
        package = OfficePackage(archive)
        first = sheets[0]
        writer = _BodyWriter(package, first.text_size, progress)
        body = "".join(writer.sheet(sheet, is_first=sheet is first) for sheet in sheets)
        page_number = '<w:fldSimple w:instr="PAGE"><w:r><w:t>1</w:t></w:r></w:fldSimple>'
        footer = _StyledRuns("footer", _run(Stretch(f"{first.title} · ")) + page_number)
        parts = {
            "styles": docx_styles.styles(first.text_size),
            "numbering": docx_styles.NUMBERING,
            "settings": f'<w:settings {NAMESPACES}><w:compat><w:compatSetting w:val="15" '
            'w:name="compatibilityMode" w:uri="http://schemas.microsoft.com/office/word"/>'
            "</w:compat></w:settings>",
            "fontTable": f"<w:fonts {NAMESPACES}/>",
            "header": f"<w:hdr {NAMESPACES}>{_StyledRuns('header', '').xml()}</w:hdr>",
            "footer": f"<w:ftr {NAMESPACES}>{footer.xml()}</w:ftr>",
        }
        links = {}
        for name, xml in parts.items():
            package.add(f"word/{name}.xml", f"wordprocessingml.{name}", xml)
            links[name] = package.link(_MAIN, name, f"word/{name}.xml")
        package.add(_THEME, "theme", theme_xml())
        package.link(_MAIN, "theme", _THEME)
        page = _page_settings(links["header"], links["footer"])
        xml = f"<w:document {NAMESPACES}><w:body>{body}{page}</w:body></w:document>"
        package.add(_MAIN, "wordprocessingml.document.main", xml)
        package.finish(_MAIN, first.title)


def _page_settings(header: str, footer: str) -> str:
    margin = twips(paper.MARGIN)
    sides = " ".join(f'w:{side}="{margin}"' for side in ("top", "right", "bottom", "left"))
    return (
        f'<w:sectPr><w:headerReference w:type="default" r:id="{header}"/>'
        f'<w:footerReference w:type="default" r:id="{footer}"/><w:pgSz w:w="11906" w:h="16838"/>'
        f'<w:pgMar {sides} w:header="400" w:footer="400" w:gutter="0"/></w:sectPr>'
    )


class _BodyWriter:
    """Turns sheets into paragraphs and tables, and puts their pictures in the package."""

    def __init__(self, package: OfficePackage, size: int, progress: Progress) -> None:
        self._package = package
        self._size = size
        self._progress = progress
        self._picture_ids = count(1)

    def sheet(self, sheet: Material, is_first: bool) -> str:
        xml = _plain("Title", sheet.title).xml("" if is_first else "<w:pageBreakBefore/>")
        if sheet.subtitle:
            xml += _plain("Subtitle", sheet.subtitle).xml()
        if sheet.name_label:
            xml += _line_to_write_on("Name Line", sheet.name_label, paper.INNER_WIDTH).xml()
        for done, segment in enumerate(sheet.segments):
            if self._progress:
                self._progress(done, len(sheet.segments))
            if segment.heading:
                xml += _plain("heading 1", segment.heading).xml()
            xml += self._segment(segment)
            if segment.fold:
                xml += _plain("Fold", segment.fold).xml()
        return xml

    def _segment(self, segment: Segment) -> str:
        space = _run(Stretch("  "))
        pictures = _StyledRuns("Picture", space.join(map(self._picture, segment.pictures)))
        beside = count_beside(segment, self._size)
        parts = [self._across_the_page(each) for each in segment.passages[beside:]]
        if beside:
            width = column_width(segment)
            words = _GAP.join(self._passage(each, width) for each in segment.passages[:beside])
            aligned = pictures._replace(settings='<w:jc w:val="right"/>').xml()
            parts.insert(0, _row((words, width), (aligned, paper.INNER_WIDTH - width)))
        elif segment.pictures:
            at = before_wide_pictures(segment)
            parts.insert(at, pictures.xml())
            if at and not is_tall(segment.passages[at - 1], self._size, paper.INNER_WIDTH):
                parts[at - 1 : at + 1] = [_row((parts[at - 1] + parts[at], paper.INNER_WIDTH))]
        return "".join(parts)

    def _across_the_page(self, passage: Passage) -> str:
        """A question is a row, since Writer cuts framed paragraphs even if they keep together."""
        xml = self._passage(passage, paper.INNER_WIDTH)
        if not passage.is_question:
            return xml
        if is_tall(passage, self._size, paper.INNER_WIDTH):
            return xml + _GAP
        return _row((xml, paper.INNER_WIDTH))

    def _passage(self, passage: Passage, width: int) -> str:
        styles = _QUESTION if passage.is_question else _NOTE
        paragraphs = list(self._marked_up(passage.labelled, styles, width))
        for index, option in enumerate(passage.options):
            first, *others = list(self._marked_up(option, styles, width)) or [_plain("Option", "")]
            runs = _run(Stretch(_TICK_BOX + option_label(index))) + first.runs
            paragraphs += [first._replace(style="Option", runs=runs), *others]
        lines = lines_to_write_on(passage, width)
        paragraphs += [_line_to_write_on("Answer Line", "", width - _INSET)] * lines
        if passage.room and not lines:
            paragraphs.append(_line_to_write_on("Answer Line", tr("Answer:"), min(width, 700)))
        paragraphs += self._marked_up(passage.aside, _ASIDE, width)
        return "".join(paragraph.xml() for paragraph in paragraphs)

    def _marked_up(self, text: str, styles: _BlockStyles, width: int) -> Iterator[_StyledRuns]:
        for block in blocks(text):
            lines = list(written_lines(block))
            if isinstance(block, Code):  # It is shrunk so that it is never wrapped.
                size = code_size(block.text, self._size, width - _INSET)
                yield _of_lines(styles.code, lines, letter_size(size))
            elif isinstance(block, ListItem):
                yield _of_lines(styles.list_item, lines)
            else:
                yield from (_of_lines(styles.words, [line]) for line in lines if line)

    def _picture(self, picture: Illustration) -> str:
        drawing = picture.drawing._replace(dots_per_inch=DOTS_PER_INCH)
        link = self._package.link_image(_MAIN, png_of(drawing), "png")
        size = f'cx="{drawing.width * _UNITS_A_DOT}" cy="{drawing.height * _UNITS_A_DOT}"'
        number = next(self._picture_ids)
        names = f'id="{number}" name="picture {number}" descr="{xml_text(picture.description)}"'
        return (
            f'<w:r><w:drawing><wp:inline xmlns:wp="{DRAWING}/wordprocessingDrawing" distT="0" '
            f'distB="0" distL="0" distR="0"><wp:extent {size}/><wp:docPr {names}/>'
            f'<a:graphic xmlns:a="{DRAWING}/main"><a:graphicData uri="{DRAWING}/picture">'
            f'<pic:pic xmlns:pic="{DRAWING}/picture"><pic:nvPicPr><pic:cNvPr {names}/>'
            f'<pic:cNvPicPr/></pic:nvPicPr><pic:blipFill><a:blip r:embed="{link}"/>'
            "<a:stretch><a:fillRect/></a:stretch></pic:blipFill><pic:spPr>"
            f'<a:xfrm><a:off x="0" y="0"/><a:ext {size}/></a:xfrm><a:prstGeom prst="rect"/>'
            "</pic:spPr></pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing></w:r>"
        )


def _row(*cells: tuple[str, int]) -> str:
    """A table of one row, without borders, which no page cuts. A cell is its XML and its width."""
    columns = "".join(f'<w:gridCol w:w="{twips(width)}"/>' for _, width in cells)
    row = "".join(
        f'<w:tc><w:tcPr><w:tcW w:w="{twips(width)}" w:type="dxa"/></w:tcPr>{xml or _GAP}</w:tc>'
        for xml, width in cells
    )
    return (
        f'<w:tbl><w:tblPr><w:tblW w:w="{twips(paper.INNER_WIDTH)}" w:type="dxa"/>'
        '<w:tblLayout w:type="fixed"/><w:tblCellMar><w:left w:w="0" w:type="dxa"/>'
        '<w:right w:w="0" w:type="dxa"/></w:tblCellMar></w:tblPr>'
        f"<w:tblGrid>{columns}</w:tblGrid><w:tr><w:trPr><w:cantSplit/></w:trPr>{row}</w:tr></w:tbl>"
        + _GAP
    )


def _line_to_write_on(style: str, label: str, width: int) -> _StyledRuns:
    stop = f'<w:tabs><w:tab w:val="left" w:leader="dot" w:pos="{twips(width)}"/></w:tabs>'
    return _StyledRuns(style, _run(Stretch(label)) + "<w:r><w:tab/></w:r>", stop)


def _plain(style: str, text: str) -> _StyledRuns:
    return _of_lines(style, [[Stretch(text)]])


def _of_lines(style: str, lines: Sequence[Sequence[Stretch]], size: str = "") -> _StyledRuns:
    runs = ("".join(_run(stretch, size) for stretch in line) for line in lines)
    text = "".join(stretch.text for line in lines for stretch in line)
    direction = "<w:bidi/>" if is_right_to_left(text) else ""
    return _StyledRuns(style, "<w:r><w:br/></w:r>".join(runs), direction)


def _run(stretch: Stretch, size: str = "") -> str:
    look = size
    if stretch.face in _LETTER_STYLES:
        look = f'<w:rStyle w:val="{_LETTER_STYLES[stretch.face]}"/>{size}'
    if is_right_to_left(stretch.text):
        look += "<w:rtl/>"
    return (
        f'<w:r><w:rPr>{look}</w:rPr><w:t xml:space="preserve">{xml_text(stretch.text)}</w:t></w:r>'
    )
