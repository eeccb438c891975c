"""The parts that every .pptx needs beside its slides: a theme, the masters and the layouts."""

from __future__ import annotations

from jeuvie.classroom.documents.render.office import (
    DRAWING,
    LINKS,
    SCHEMAS,
    OfficePackage,
    xml_text,
)
from jeuvie.classroom.documents.render.office_theme import ACCENTS, fill, theme_xml
from jeuvie.classroom.documents.render.slide_pages import (
    ARRANGEMENTS,
    NUMBER,
    NUMBER_SIZE,
    OPENING,
    WORDS,
    Arrangement,
)
from jeuvie.model.life.patch import Rect

UNIT = 6350  # Office's units in one of our pixels, which is half a point.
HUNDREDTHS = 50  # Of a point, in one of our pixels.
NAMESPACES = (
    f'xmlns:a="{DRAWING}/main" xmlns:r="{LINKS}" xmlns:p="{SCHEMAS}/presentationml/2006/main"'
)
PRESENTATION = "ppt/presentation.xml"
MASTER = "ppt/slideMasters/slideMaster1.xml"
NOTES_MASTER = "ppt/notesMasters/notesMaster1.xml"
MASTER_ID = 2**31  # The least that is allowed. Those of the layouts follow it.
# A slide's shape takes its place and its style from the layout's shape of the same kind.
TITLE = 'type="title"'
BODY = 'type="body" idx="1"'
SECOND_BODY = 'type="body" idx="5"'
PICTURE = 'type="pic" idx="2"'
SLIDE_NUMBER = 'type="sldNum" idx="3"'
SLIDE_IMAGE = 'type="sldImg" idx="4"'
_IDS = {TITLE: 2, BODY: 3, PICTURE: 4, SLIDE_NUMBER: 5, SLIDE_IMAGE: 6, SECOND_BODY: 7}
_NUMBER_FIELD = "{7A1E5B52-3C0D-4E8F-9B41-6D2F0C5A9E13}"
_TABLE_STYLE = "{5C22544A-7EE6-4342-B048-85BDC9FD1C3A}"  # The usual one.
_COLOUR_MAP = (
    '<p:clrMap bg1="lt1" tx1="dk1" bg2="lt2" tx2="dk2" hlink="hlink" folHlink="folHlink" '
    + " ".join(f'{name}="{name}"' for name in ACCENTS)
    + "/>"
)


def layout_part(arrangement: Arrangement) -> str:
    return f"ppt/slideLayouts/slideLayout{ARRANGEMENTS.index(arrangement) + 1}.xml"


def geometry(place: Rect) -> str:
    x, y, width, height = (length * UNIT for length in place)
    return (
        f'<a:xfrm><a:off x="{x}" y="{y}"/><a:ext cx="{width}" cy="{height}"/></a:xfrm>'
        '<a:prstGeom prst="rect"><a:avLst/></a:prstGeom>'
    )


def placeholder(kind: str, place: Rect | None = None, text: str = "") -> str:
    name = kind.split('"')[1]
    return (
        f'<p:sp><p:nvSpPr><p:cNvPr id="{_IDS[kind]}" name="{name}"/>'
        f'<p:cNvSpPr><a:spLocks noGrp="1"/></p:cNvSpPr><p:nvPr><p:ph {kind}/></p:nvPr></p:nvSpPr>'
        f"<p:spPr>{geometry(place) if place else ''}</p:spPr>{text}</p:sp>"
    )


def text_body(paragraphs: str) -> str:
    return f"<p:txBody><a:bodyPr/><a:lstStyle/>{paragraphs or '<a:p/>'}</p:txBody>"


def shape_tree(shapes: str) -> str:
    return (
        '<p:spTree><p:nvGrpSpPr><p:cNvPr id="1" name=""/><p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr>'
        f"<p:grpSpPr/>{shapes}</p:spTree>"
    )


def add_template(package: OfficePackage) -> None:
    layouts = ""
    for number, arrangement in enumerate(ARRANGEMENTS, 1):
        part = layout_part(arrangement)
        package.add(part, "presentationml.slideLayout", _layout(arrangement))
        package.link(part, "slideMaster", MASTER)
        link = package.link(MASTER, "slideLayout", part)
        layouts += f'<p:sldLayoutId id="{MASTER_ID + number}" r:id="{link}"/>'
    package.add(MASTER, "presentationml.slideMaster", _master(layouts))
    package.add(NOTES_MASTER, "presentationml.notesMaster", _notes_master())
    for number, master in enumerate((MASTER, NOTES_MASTER), 1):
        package.add(f"ppt/theme/theme{number}.xml", "theme", theme_xml())
        package.link(master, "theme", f"ppt/theme/theme{number}.xml")
    package.link(PRESENTATION, "theme", "ppt/theme/theme1.xml")
    # Without these, PowerPoint is said to offer to repair the file.
    settings = {
        "presProps": f"<p:presentationPr {NAMESPACES}/>",
        "viewProps": f"<p:viewPr {NAMESPACES}/>",
        "tableStyles": f'<a:tblStyleLst {NAMESPACES} def="{_TABLE_STYLE}"/>',
    }
    for name, xml in settings.items():
        package.add(f"ppt/{name}.xml", f"presentationml.{name}", xml)
        package.link(PRESENTATION, name, f"ppt/{name}.xml")


def _style(size: int, is_bold: bool = False, align: str = "l", colour: str = "tx1") -> str:
    return (
        f'<a:lvl1pPr marL="0" indent="0" algn="{align}"><a:lnSpc><a:spcPct val="110000"/></a:lnSpc>'
        f'<a:buNone/><a:defRPr sz="{size * HUNDREDTHS}" b="{int(is_bold)}">{fill(colour)}'
        '<a:latin typeface="+mn-lt"/></a:defRPr></a:lvl1pPr>'
    )


def number_field(shown: str) -> str:
    """A paragraph with the number of its slide, which the editor keeps up to date."""
    return f'<a:p><a:fld id="{_NUMBER_FIELD}" type="slidenum"><a:t>{shown}</a:t></a:fld></a:p>'


def _empty(kind: str, place: Rect, anchor: str, style: str) -> str:
    """A placeholder of a layout, which says how its text is set."""
    content = number_field("#") if kind == SLIDE_NUMBER else "<a:p/>"
    text = (
        f'<p:txBody><a:bodyPr lIns="0" tIns="0" rIns="0" bIns="0" anchor="{anchor}">'
        f"<a:normAutofit/></a:bodyPr><a:lstStyle>{style}</a:lstStyle>{content}</p:txBody>"
    )
    return placeholder(kind, place, text)


def _placeholders(arrangement: Arrangement) -> str:
    shapes = _empty(TITLE, arrangement.title, "b", _style(arrangement.title_size, is_bold=True))
    anchor = "ctr" if arrangement.is_centred else "t"
    for kind, place in zip((BODY, SECOND_BODY), arrangement.columns):
        shapes += _empty(kind, place, anchor, _style(arrangement.size))
    if arrangement.picture.width:
        shapes += _empty(PICTURE, arrangement.picture, "t", _style(arrangement.size))
    if arrangement is not OPENING:
        shapes += _empty(SLIDE_NUMBER, NUMBER, "t", _style(NUMBER_SIZE, align="r", colour="tx2"))
    return shapes


def _layout(arrangement: Arrangement) -> str:
    underline = (
        '<p:sp><p:nvSpPr><p:cNvPr id="9" name="underline"/><p:cNvSpPr/><p:nvPr userDrawn="1"/>'
        f"</p:nvSpPr><p:spPr>{geometry(arrangement.underline)}{fill('accent1')}"
        "<a:ln><a:noFill/></a:ln></p:spPr></p:sp>"
    )
    shapes = shape_tree(_placeholders(arrangement) + underline)
    return (
        f'<p:sldLayout {NAMESPACES} preserve="1" userDrawn="1">'
        f'<p:cSld name="{xml_text(str(arrangement.name))}">{shapes}</p:cSld></p:sldLayout>'
    )


def _master(layouts: str) -> str:
    return (
        f"<p:sldMaster {NAMESPACES}><p:cSld><p:bg><p:bgPr>{fill('bg1')}<a:effectLst/></p:bgPr>"
        f"</p:bg>{shape_tree(_placeholders(WORDS))}</p:cSld>{_COLOUR_MAP}"
        f"<p:sldLayoutIdLst>{layouts}</p:sldLayoutIdLst><p:txStyles>"
        f"<p:titleStyle>{_style(WORDS.title_size, is_bold=True)}</p:titleStyle>"
        f"<p:bodyStyle>{_style(WORDS.size)}</p:bodyStyle>"
        f"<p:otherStyle>{_style(36)}</p:otherStyle></p:txStyles></p:sldMaster>"
    )


def _notes_master() -> str:
    shapes = placeholder(SLIDE_IMAGE, Rect(60, 100, 960, 540))
    shapes += _empty(BODY, Rect(60, 680, 960, 680), "t", _style(24))
    return (
        f"<p:notesMaster {NAMESPACES}><p:cSld>{shape_tree(shapes)}</p:cSld>{_COLOUR_MAP}"
        "</p:notesMaster>"
    )
