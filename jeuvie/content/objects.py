"""The names of the objects that boards commonly leave, by apgcode."""

from __future__ import annotations

from jeuvie.i18n import Message, tr
from jeuvie.model.life.rules.rule import CONWAY, Rule

NAMES = {
    "xs4_33": Message("Block"),
    "xs4_252": Message("Tub"),
    "xs5_253": Message("Boat"),
    "xs6_696": Message("Beehive"),
    "xs6_356": Message("Ship"),
    "xs6_25a4": Message("Barge"),
    "xs7_2596": Message("Loaf"),
    "xs7_25ac": Message("Long boat"),
    "xs7_178c": Message("Eater"),
    "xs8_6996": Message("Pond"),
    "xs8_69ic": Message("Mango"),
    "xs12_g8o653z11": Message("Ship-tie"),
    "xs14_g88m952z121": Message("Half-bakery"),
    "xp2_7": Message("Blinker"),
    "xp2_7e": Message("Toad"),
    "xp2_318c": Message("Beacon"),
    "xp2_2a54": Message("Clock"),
    "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401": Message("Pulsar"),
    "xp15_4r4z4r4": Message("Pentadecathlon"),
    "xq4_153": Message("Glider"),
    "xq4_6frc": Message("Lightweight spaceship"),
    "xq4_27dee6": Message("Middleweight spaceship"),
    "xq4_27deee6": Message("Heavyweight spaceship"),
}


def name_of(code: str, rule: Rule = CONWAY) -> str:
    """In lower case, as it follows its count."""
    title = _title_of(code, rule)
    return title[0].lower() + title[1:]


def _title_of(code: str, rule: Rule) -> str:
    """One with no name is described. Under another rule, only a still life is the same."""
    kind = code[1]
    number = int(code[2 : code.index("_")])
    if code in NAMES and (rule == CONWAY or kind == "s"):
        return str(NAMES[code])
    if kind == "s":
        return tr("Still life of {n:,} {n:cell|cells}", n=number)
    if kind == "p":
        return tr("Oscillator of period {n:,}", n=number)
    return tr("Spaceship of period {n:,}", n=number)


def census_text(census: dict[str, int], rule: Rule = CONWAY) -> str:
    counted = [f"{count} × {name_of(code, rule)}" for code, count in census.items()]
    return ", ".join(counted) or tr("nothing")
