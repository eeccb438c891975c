"""The theme that an office file must have: the colours and the font that its editor offers."""

from jeuvie.classroom.documents.render.office import DRAWING, FONT
from jeuvie.render.drawing.theme import THEMES

ACCENTS = [f"accent{number}" for number in range(1, 7)]
_THEME = THEMES["light"]


def fill(colour: str) -> str:
    return f'<a:solidFill><a:schemeClr val="{colour}"/></a:solidFill>'


def theme_xml() -> str:
    accents = _THEME.accent, _THEME.dying, _THEME.born, _THEME.alive, _THEME.muted, _THEME.border
    colours = {
        "dk1": _THEME.ink,
        "lt1": _THEME.dead,
        "dk2": _THEME.muted,
        "lt2": _THEME.background,
        **dict(zip(ACCENTS, accents)),
        "hlink": _THEME.accent,
        "folHlink": _THEME.muted,
    }
    scheme = "".join(
        f'<a:{name}><a:srgbClr val="{colour.lstrip("#").upper()}"/></a:{name}>'
        for name, colour in colours.items()
    )
    font = f'<a:latin typeface="{FONT}"/><a:ea typeface=""/><a:cs typeface=""/>'
    # The format wants three of each.
    fills = fill("phClr") * 3
    lines = f'<a:ln w="9525">{fill("phClr")}</a:ln>' * 3
    effects = "<a:effectStyle><a:effectLst/></a:effectStyle>" * 3
    return (
        f'<a:theme xmlns:a="{DRAWING}/main" name="jeuvie"><a:themeElements>'
        f'<a:clrScheme name="jeuvie">{scheme}</a:clrScheme><a:fontScheme name="jeuvie">'
        f"<a:majorFont>{font}</a:majorFont><a:minorFont>{font}</a:minorFont></a:fontScheme>"
        f'<a:fmtScheme name="jeuvie"><a:fillStyleLst>{fills}</a:fillStyleLst>'
        f"<a:lnStyleLst>{lines}</a:lnStyleLst><a:effectStyleLst>{effects}</a:effectStyleLst>"
        f"<a:bgFillStyleLst>{fills}</a:bgFillStyleLst></a:fmtScheme></a:themeElements></a:theme>"
    )
