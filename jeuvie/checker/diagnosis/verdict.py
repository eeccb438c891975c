"""From all the entry points to one answer. One that is right is enough."""

from __future__ import annotations

import re
import time
import traceback
from functools import reduce
from pathlib import Path
from typing import Callable, Iterable, Iterator

from jeuvie.checker.boards import EDGES, is_symmetric, transposed
from jeuvie.checker.causes import CAUSES
from jeuvie.checker.diagnosis.counterexample import counterexample
from jeuvie.checker.diagnosis.exceptions import cause_of, explained, place_of
from jeuvie.checker.diagnosis.judging import OF_THE_EDGES, Finding, Judge
from jeuvie.checker.diagnosis.source_mistakes import SHALLOW_COPY, SourceMistake, mistakes_under
from jeuvie.checker.discovery.adapter import adapter_entries
from jeuvie.checker.discovery.entry_point import EntryPoint, Unreadable, by_columns
from jeuvie.checker.discovery.outline import Outline
from jeuvie.checker.discovery.search import Search
from jeuvie.checker.process.guard import FAILURES, TooSlow, WantsUser
from jeuvie.checker.process.loading import Files
from jeuvie.checker.report import PLAYS, RIGHT, UNKNOWN, WRONG, Result, in_every_language
from jeuvie.i18n import Message

_SECONDS, _LIKELY = 8, 0.3
# These are more often our doing than the pupil's.
_MISUSE = (TypeError, AttributeError, KeyError, Unreadable)
_LIKE_A_STEP = re.compile(r"suiv|next|evol|gener|step|etape|avance|tour|jeu|updat|iter|prochain")


def _calls_text(shown: tuple[str, ...]) -> object:
    return (
        Message("{first} then {second}", first=shown[0], second=shown[1]) if shown[1:] else shown[0]
    )


class Inquiry:
    def __init__(self, files: Files, judge: Judge, adapter: Path | None = None) -> None:
        self._files, self._judge, self._adapter = files, judge, adapter
        self._findings: list[Finding] = []
        self._outline = Outline(files.sources)
        self._tried: dict[tuple[str, ...], None] = {}

    def best(self) -> Finding | None:
        found = self._among(lambda: Search(self._files, self._outline).entries())
        adapter = self._adapter
        if adapter and not (found and found.status == RIGHT):
            adapted = self._among(lambda: adapter_entries(adapter, self._files))
            if adapted and (adapted.status != UNKNOWN or not found or found.status == UNKNOWN):
                return adapted
        return found

    def _among(self, entries: Callable[[], Iterable[EntryPoint]]) -> Finding | None:
        findings: list[Finding] = []
        endless: set[str] = set()
        try:
            offered, deadline = entries(), time.monotonic() + _SECONDS
            if not is_symmetric(self._judge.rule, transposed):
                offered = (either for entry in offered for either in (entry, by_columns(entry)))
            for entry in offered:
                if time.monotonic() > deadline:  # The right way may be among those left.
                    findings = [found._replace(status=UNKNOWN) for found in findings]
                    break
                if endless.isdisjoint(entry.calls):
                    findings.append(self._finding(entry))
                    if findings[-1].status == RIGHT:
                        return findings[-1]
                    if isinstance(findings[-1].error, (TooSlow, WantsUser)):
                        endless.update(self._running(findings[-1]))
        except FAILURES as error:
            self._files.errors.append(error)
        self._findings += findings
        return max(self._telling(findings), key=self._promise) if findings else None

    def on_an_oblong(self, right: Finding) -> Finding | None:
        """What became of calls that were right when the program was told two equal sides."""
        same = [f for f in self._findings if f.entry.calls == right.entry.calls and f.entry.size]
        oblong = [f for f in same if f.size[0] != f.size[1] and not isinstance(f.error, _MISUSE)]
        found = max(oblong, key=lambda found: found.likeness, default=None)
        return found and found._replace(status=WRONG, cause="square-only", edges=right.edges)

    @staticmethod
    def _telling(findings: list[Finding]) -> Iterator[Finding]:
        """Once a call has run on a likelier kind of board, its crashes on others are our doing."""
        ran: set[object] = set()
        for found in findings:
            if found.error is None or isinstance(found.error, Unreadable):
                ran.add(found.entry.calls)
            elif found.status == UNKNOWN and found.entry.calls in ran:
                continue
            yield found

    @staticmethod
    def _running(found: Finding) -> set[str]:
        frames = traceback.walk_tb(found.error.__traceback__ if found.error else None)
        return {frame.f_code.co_name for frame, _ in frames}.intersection(found.entry.calls)

    def _mistakes(self, entry: EntryPoint, cause: str) -> list[tuple[Path, SourceMistake]]:
        """A shallow copy is often meant: it only explains cells that change in place."""
        mistakes = mistakes_under(self._outline, entry.calls)
        return [(p, s) for p, s in mistakes if (s.cause == SHALLOW_COPY) == (cause == "in-place")]

    def _finding(self, entry: EntryPoint) -> Finding:
        self._tried[entry.shown] = None
        has_a_rule = any(map(self._outline.holds_a_rule, entry.calls))
        mistakes = self._mistakes(entry, "") if has_a_rule else []
        try:
            found = self._judge.finding(entry)
        except FAILURES as error:
            found = Finding(entry, UNKNOWN, entry.size or (5, 5), error=error)
            lines = [
                (path, mistake.line)
                for path, mistake in mistakes
                if mistake.cause == "missing-self"
            ]
            is_the_mistake = isinstance(error, NameError) and place_of(error, self._files) in lines
            return found._replace(status=WRONG) if is_the_mistake else found
        if mistakes and found.status == UNKNOWN:
            return found._replace(status=WRONG, likeness=0)
        return found

    def _promise(self, found: Finding) -> tuple[float, ...]:
        is_theirs = found.error is not None and place_of(found.error, self._files) is not None
        return (
            found.status == WRONG,
            found.likeness if found.status == WRONG or found.likeness > _LIKELY else 0,
            any(map(self._outline.holds_a_rule, found.entry.calls)),
            len(self._outline.reach(found.entry.calls)) if found.status == WRONG else 0,
            bool(_LIKE_A_STEP.search(found.entry.shown[0].partition("(")[0].lower())),
            is_theirs and not isinstance(found.error, _MISUSE),
            len(self._outline.reach(found.entry.calls)) // len(found.entry.calls),
            is_theirs,
        )

    def is_the_step(self, found: Finding) -> bool:
        """Whether it is likely enough to be shown as the pupil's game."""
        crashes = found.error is not None and not isinstance(found.error, _MISUSE)
        return found.status != UNKNOWN or found.likeness > _LIKELY or crashes

    def result(self, found: Finding | None) -> Result:
        if found is None or found.status == UNKNOWN:
            return self._unknown(found)
        if found.status == WRONG:
            return self._wrong(found)
        said = Message(
            "Called as {way}, it follows the rule {rule}, with {edges}.",
            way=_calls_text(found.entry.shown),
            rule=self._judge.rule,
            edges=EDGES[found.edges],
        )
        return Result(PLAYS, RIGHT, "", in_every_language(said))

    def _reasons(self, found: Finding) -> tuple[str, list[Message]]:
        """The cause's word, and the sentences that explain it."""
        said = [CAUSES[found.cause]] if found.cause in CAUSES else []
        if found.error and place_of(found.error, self._files):
            said.append(explained(found.error, self._files))
        mistakes = [] if found.cause in OF_THE_EDGES else self._mistakes(found.entry, found.cause)
        if mistakes:
            path, mistake = mistakes[0]
            return mistake.cause, [self._files.located(path, mistake.line, mistake.what), *said]
        return found.cause or "result", said

    def _wrong(self, found: Finding) -> Result:
        cause, reasons = self._reasons(found)
        example, generation = counterexample(self._judge, found) or (None, 1)
        said = Message(
            "Called as {way}, it departs from the rule {rule} at generation {n}.",
            way=_calls_text(found.entry.shown),
            n=generation,
            rule=self._judge.rule,
        )
        return Result(PLAYS, WRONG, cause, in_every_language(said, *reasons), example)

    def _unknown(self, found: Finding | None) -> Result:
        files, cause = self._files, "no-step"
        said = [Message("No way was found to put a board in, advance it and read it back.")]
        if not files.sources:
            said = [Message("There is no Python file here.")]
        elif not any(map(str.strip, files.sources.values())):
            names = ", ".join(map(files.name_of, files.sources))
            said = [Message("No code can be read in {files}: empty, or damaged.", files=names)]
        elif self._tried:
            tried = map(_calls_text, list(self._tried)[:4])
            entries = reduce(lambda a, b: Message("{first}; {second}", first=a, second=b), tried)
            said.append(Message("Tried: {ways}.", ways=entries))
        errors = [*files.errors, *files.failed_imports]
        if found and found.error and not isinstance(found.error, Unreadable):
            errors.append(found.error)
        elif found:
            entry = _calls_text(found.entry.shown)
            said.append(Message("Called as {way}, it does not give the next board.", way=entry))
        if errors:
            cause = cause_of(errors[0])
            said.append(explained(errors[0], files))
        return Result(PLAYS, UNKNOWN, cause, in_every_language(*said))
