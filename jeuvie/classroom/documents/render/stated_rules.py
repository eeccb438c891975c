"""A sheet states a rule once. A later chapter says where, or what it changes."""

from __future__ import annotations

import re

from jeuvie.classroom.documents.render.document import Passage
from jeuvie.i18n import tr
from jeuvie.model.lesson.markup import escaped
from jeuvie.model.life.rules.rule import Rule
from jeuvie.model.life.wording import rule_text


class StatedRules:
    """Remembers what the chapters of one sheet have said of their rules."""

    def __init__(self) -> None:
        self._chapters: dict[str, int] = {}  # For each rule's text, the first chapter that has it.
        self._latest = ""

    def passages(self, rule: Rule, chapter: int) -> list[Passage]:
        """What the chapter of that number says. Nothing if the rule has not changed."""
        text = rule_text(rule)
        if text == self._latest:
            return []
        self._latest = text
        if text in self._chapters:
            return [Passage(tr("The rule is that of chapter {n}.", n=self._chapters[text]))]
        shortest = min([text, *self._as_changes(text)], key=len)
        self._chapters[text] = chapter
        return [Passage(escaped(shortest), tr("Rule"))]

    def _as_changes(self, text: str) -> list[str]:
        """The rule as each earlier one from which it differs by a single sentence."""
        ways = []
        new = _sentences(text)
        for earlier, number in self._chapters.items():
            old = _sentences(earlier)
            changed = [now for now, before in zip(new, old) if now != before]
            if len(new) == len(old) and len(changed) == 1:
                ways.append(
                    tr("As in chapter {n}, but for one sentence: {text}", n=number, text=changed[0])
                )
        return ways


def _sentences(text: str) -> list[str]:
    return re.split(r"(?<=\.) ", text)
