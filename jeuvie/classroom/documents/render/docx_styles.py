"""The named styles of a .docx. A teacher who changes one changes the whole sheet."""

from __future__ import annotations

from jeuvie.classroom.documents.render.office import CODE_FONT, FONT, LINKS, SCHEMAS
from jeuvie.i18n import Message, language

NAMESPACES = f'xmlns:w="{SCHEMAS}/wordprocessingml/2006/main" xmlns:r="{LINKS}"'
_TOGETHER = "<w:keepNext/><w:keepLines/>"
_BULLET = '<w:numPr><w:numId w:val="1"/></w:numPr>'
_BOLD = "<w:b/><w:bCs/>"  # The second is for scripts such as Arabic.
_FIXED_WIDTH = f'<w:rFonts w:ascii="{CODE_FONT}" w:hAnsi="{CODE_FONT}" w:cs="{CODE_FONT}"/>'
_OWN_STYLES = {
    "Code": Message("Block of code"),
    "Inline Code": Message("Code in a sentence"),
    "Picture": Message("Board or chart"),
    "Name Line": Message("Line for the name"),
    "Fold": Message("Fold"),
    "Question": Message("Question"),
    "Question List": Message("List in a question"),
    "Question Code": Message("Code in a question"),
    "Option": Message("Option to tick"),
    "Answer Line": Message("Line for an answer"),
    "Teacher": Message("For the teacher"),
    "Teacher List": Message("List for the teacher"),
    "Teacher Code": Message("Code for the teacher"),
}
NUMBERING = (
    f'<w:numbering {NAMESPACES}><w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0">'
    '<w:start w:val="1"/><w:numFmt w:val="bullet"/><w:suff w:val="space"/><w:lvlText w:val="–"/>'
    '</w:lvl></w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num></w:numbering>'
)


def twips(dots: int) -> int:
    """A printer's dots, as twentieths of a point."""
    return dots * 24 // 5


def letter_size(dots: int) -> str:
    half_points = max(2, dots * 12 // 25)
    return f'<w:sz w:val="{half_points}"/><w:szCs w:val="{half_points}"/>'


def style_id(name: str) -> str:
    return name.title().replace(" ", "")


def _border(sides: str, line: str = "single", eighths: int = 6) -> str:
    lines = (
        f'<w:{side} w:val="{line}" w:sz="{eighths}" w:space="3" w:color="000000"/>'
        for side in sides.split()
    )
    return f"<w:pBdr>{''.join(lines)}</w:pBdr>"


def _spacing(before: int, after: int) -> str:
    return f'<w:spacing w:before="{before}" w:after="{after}"/>'


def _opening(kind: str, name: str) -> str:
    """The start of a style. A word processor translates its own, and we translate ours."""
    custom = ' w:customStyle="1"' if name in _OWN_STYLES else ""
    shown = _OWN_STYLES.get(name, name)
    return (
        f'<w:style w:type="{kind}"{custom} w:styleId="{style_id(name)}"><w:name w:val="{shown}"/>'
    )


def _style(name: str, paragraph: str = "", letters: str = "", base: str = "Normal") -> str:
    return (
        f'{_opening("paragraph", name)}<w:basedOn w:val="{style_id(base)}"/><w:qFormat/>'
        f"<w:pPr>{paragraph}</w:pPr><w:rPr>{letters}</w:rPr></w:style>"
    )


def _letters_style(name: str, letters: str) -> str:
    return f"{_opening('character', name)}<w:qFormat/><w:rPr>{letters}</w:rPr></w:style>"


def styles(size: int) -> str:
    """For text of that size, in a printer's dots."""
    small = letter_size(size * 7 // 8)
    inset = '<w:ind w:left="80" w:right="80"/>'
    frame = _border("top left bottom right")
    outline = '<w:outlineLvl w:val="0"/>'
    right = '<w:jc w:val="right"/>'
    named = [
        _style("Title", _TOGETHER, _BOLD + letter_size(68)),
        _style("Subtitle"),
        _style("heading 1", _TOGETHER + _spacing(160, 60) + outline, _BOLD + letter_size(52)),
        _style("header", letters=small),
        _style("footer", right, small),
        _style("List Bullet", _BULLET),
        _style("Code", "<w:keepLines/>", _FIXED_WIDTH),
        _style("Picture", _spacing(0, 60)),
        _style("Name Line", _spacing(200, 120)),
        _style("Fold", _border("bottom", "dashed") + right, letter_size(32)),
        _style("Question", "<w:keepLines/>" + frame + _spacing(40, 40) + inset),
        _style("Question List", _BULLET + inset, base="Question"),
        _style("Question Code", letters=_FIXED_WIDTH, base="Question"),
        _style("Option", base="Question"),
        _style("Answer Line", _spacing(180, 40), base="Question"),
        _style("Teacher", _border("left", eighths=24) + '<w:ind w:left="160"/>', small),
        _style("Teacher List", _BULLET + '<w:ind w:left="160"/>', base="Teacher"),
        _style("Teacher Code", letters=_FIXED_WIDTH, base="Teacher"),
        _letters_style("Strong", _BOLD),
        _letters_style("Inline Code", _FIXED_WIDTH),
    ]
    return (
        f"<w:styles {NAMESPACES}><w:docDefaults><w:rPrDefault><w:rPr>"
        f'<w:rFonts w:ascii="{FONT}" w:hAnsi="{FONT}" w:cs="{FONT}"/>{letter_size(size)}'
        f'<w:lang w:val="{language()}"/></w:rPr></w:rPrDefault></w:docDefaults>'
        '<w:style w:type="paragraph" w:default="1" w:styleId="Normal"><w:name w:val="Normal"/>'
        f"<w:qFormat/><w:pPr>{_spacing(0, 80)}</w:pPr></w:style>{''.join(named)}</w:styles>"
    )
