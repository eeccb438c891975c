"""From all the entry points to one answer. One that is right is enough."""

from __future__ import annotations

import re
import time
import traceback
from contextlib import suppress
from functools import partial, reduce
from pathlib import Path
from typing import Callable, Iterable

from jeuvie.classroom.programs.checker.boards import EDGES, CellStates
from jeuvie.classroom.programs.checker.causes import CAUSES
from jeuvie.classroom.programs.checker.diagnosis.counterexample import counterexample
from jeuvie.classroom.programs.checker.diagnosis.exceptions import fault_of, place_of
from jeuvie.classroom.programs.checker.diagnosis.expecting import is_symmetric
from jeuvie.classroom.programs.checker.diagnosis.judging import OF_THE_EDGES, Finding, StepJudge
from jeuvie.classroom.programs.checker.diagnosis.known_mistakes import core
from jeuvie.classroom.programs.checker.diagnosis.rivals import rivals_of
from jeuvie.classroom.programs.checker.diagnosis.source_mistakes import (
    MISSING_SELF,
    SHALLOW_COPY,
    mistakes_under,
)
from jeuvie.classroom.programs.checker.discovery.calling import adapter_entries
from jeuvie.classroom.programs.checker.discovery.driving import Driving
from jeuvie.classroom.programs.checker.discovery.entry_point import (
    EntryPoint,
    Unreadable,
    by_columns,
)
from jeuvie.classroom.programs.checker.discovery.search import StepSearch
from jeuvie.classroom.programs.checker.process.guard import FAILURES, TooSlow
from jeuvie.classroom.programs.checker.process.loading import Files
from jeuvie.classroom.programs.checker.process.user import WantsUser
from jeuvie.classroom.programs.checker.report import (
    PLAYS,
    RIGHT,
    UNKNOWN,
    WRONG,
    Fault,
    Result,
    in_every_language,
)
from jeuvie.i18n import Message
from jeuvie.model.life.rules.rule import PRESETS_BEYOND, Rule

_SECONDS = 8
_WAYS_TOLD = 4
_LIKELY = 0.3
# These are more often our doing than the pupil's.
_MISUSE = (TypeError, AttributeError, KeyError, Unreadable)
_WAITING = {"input", "sleep", "print", "tick", "flip", "update", "pause", "show"}
_LIKE_A_STEP = re.compile(
    r"suiv|next|evol|gener|step|etape|avance|tour|jeu|updat|iter|prochain|propag|simul|jour"
)


def _calls_text(shown: tuple[str, ...]) -> object:
    first, *others = shown
    return Message("{first} then {second}", first=first, second=others[0]) if others else first


def _name(rule: Rule) -> object:
    return PRESETS_BEYOND.get(rule, Message("Custom rule")) if rule.sentences else rule


class Inquiry:
    """Tries the entry points of one program, and says whether it plays."""

    def __init__(self, files: Files, judge: StepJudge, adapter: Path | None) -> None:
        self._files = files
        self._outline = files.outline
        self._adapter = adapter
        self.judge = judge
        self._rule = judge.rule
        self._driving = Driving(files, judge.rule)
        self._findings: list[Finding] = []
        self._sized: set[tuple[str, ...]] = set()  # Calls that may take a size for granted.
        self._was_cut_short = False

    def best(self) -> Finding | None:
        files = self._files
        rule = self._rule
        adapted = None
        if self._adapter:
            adapted = self._among(partial(adapter_entries, self._adapter, files, rule.states))
            if adapted and adapted.status == RIGHT:
                return adapted
            files.forget()  # The adapter may have set the program's variables.
        found = self._among(lambda: StepSearch(files, rule).entries())
        if adapted and adapted.status == WRONG and not (found and found.status == RIGHT):
            return adapted
        if not found or found.status == UNKNOWN:
            driven = self._among(self._driving.entries)
            found = driven if driven and driven.status != UNKNOWN else self._closest()
        return found

    def _closest(self) -> Finding | None:
        """With no known mistake, what is most like the game may still be plainly wrong."""
        likely = [found for found in self._findings if found.likeness > _LIKELY]
        # A tiny board is like any other.
        found = max(likely, key=lambda f: (len(core(f.size)) > 4, f.likeness), default=None)
        if found and not self._was_cut_short:
            share = self._share_of_the_rule(found.entry)
            with suppress(*FAILURES):
                if share and self.judge.is_plainly_wrong(found, may_be_half=share < 1):
                    return found._replace(status=WRONG)
        return self._killer() or self._likeliest(self._findings)

    def _killer(self) -> Finding | None:
        """A whole step that leaves no cell alive, where no way in was anything like the game."""
        if self._was_cut_short or any(found.likeness > _LIKELY for found in self._findings):
            return None
        for found in self._findings:
            if found.empties and self._is_its_own_board(found.entry):
                with suppress(*FAILURES):
                    if self.judge.kills_everything(found):
                        return found._replace(status=WRONG, cause="all-die")
        return None

    def _is_its_own_board(self, entry: EntryPoint) -> bool:
        """A right step also kills everything, if it looks for other symbols or at another table."""
        outline = self._outline
        values = outline.cell_values(entry.calls)
        knows_our_cell = bool(entry.states) and entry.states[1] in values
        return (
            self._share_of_the_rule(entry) == 1
            and knows_our_cell
            and values.issubset(entry.states)
            and outline.global_tables(entry.calls).issubset(entry.variables)
        )

    def _how(self, entry: EntryPoint) -> Message:
        if entry.driven:
            return Message("Run from {file}", file=entry.shown[0])
        way = _calls_text(entry.shown)
        if entry.file and rivals_of(entry, self._files):
            way = Message("{way} in {file}", way=way, file=self._files.name_of(entry.file))
        return Message("Called as {way}", way=way)

    def _share_of_the_rule(self, entry: EntryPoint) -> float:
        if entry.driven:
            return 1
        if self._rule.is_life_like:
            return self._outline.share_of_the_rule(entry.calls)
        # No number marks another rule: it is shared by the calls that do something like it.
        reached = self._outline.reach(entry.calls)
        alike = {name for f in self._findings if f.likeness > _LIKELY for name in f.entry.calls}
        is_named_so = _LIKE_A_STEP.search(entry.shown[0].lower())
        return len(alike & reached) / len(alike) if is_named_so else 0

    def _among(self, entries: Callable[[], Iterable[EntryPoint]]) -> Finding | None:
        findings: list[Finding] = []
        endless: set[str] = set()
        try:
            offered = entries()
            deadline = time.process_time() + _SECONDS
            if not (self._rule.is_of_one_row or is_symmetric(self._rule, CellStates.transposed)):
                offered = (either for entry in offered for either in (entry, by_columns(entry)))
            for entry in offered:
                if time.process_time() > deadline:  # The right way may be among those left.
                    findings = [found._replace(status=UNKNOWN) for found in findings]
                    self._was_cut_short = True
                    break
                if endless.isdisjoint(entry.calls):
                    found = self._finding(entry)
                    if found.status == RIGHT:
                        return found
                    findings.append(found)
                    if isinstance(found.error, (TooSlow, WantsUser)):
                        frames = traceback.walk_tb(found.error.__traceback__)
                        endless |= {frame.f_code.co_name for frame, _ in frames} & {*entry.calls}
        except FAILURES:
            self._was_cut_short = True
        self._findings += findings
        return self._likeliest(findings)

    def on_an_oblong(self, right: Finding) -> Finding | None:
        """What became of calls that were right when the program was told two equal sides."""
        same = [f for f in self._findings if f.entry.calls == right.entry.calls and f.entry.size]
        oblong = [f for f in same if f.size[0] != f.size[1] and not isinstance(f.error, _MISUSE)]
        found = max(oblong, key=lambda found: found.likeness, default=None)
        if not found and self._driving.oblong_crash:
            found = right._replace(error=self._driving.oblong_crash)
        return found and found._replace(status=WRONG, cause="square-only", edges=right.edges)

    def _likeliest(self, findings: list[Finding]) -> Finding | None:
        """Once a call has run on a likelier kind of board, its crashes on others are our doing."""
        telling = []
        ran = set()
        for found in findings:
            has_run = found.error is None or isinstance(found.error, Unreadable)
            if has_run:
                ran.add(found.entry.calls)
            if has_run or found.status != UNKNOWN or found.entry.calls not in ran:
                telling.append(found)
        return max(telling, key=self._promise) if telling else None

    def _mistakes(self, entry: EntryPoint, cause: str) -> list[Fault]:
        """A shallow copy is often meant: it only explains cells that change in place."""
        mistakes = mistakes_under(self._files, entry.calls)
        return [each for each in mistakes if (each.cause == SHALLOW_COPY) == (cause == "in-place")]

    def _finding(self, entry: EntryPoint) -> Finding:
        if entry.size:
            self._sized.add(entry.calls)
        has_a_rule = any(map(self._outline.holds_a_rule, entry.calls))
        mistakes = self._mistakes(entry, "") if has_a_rule else []
        try:
            found = self.judge.finding(entry)
        except FAILURES as error:
            forgotten = [mistake.listing for mistake in mistakes if mistake.cause == MISSING_SELF]
            failed = Finding(entry, UNKNOWN, entry.size or (5, 5), error=error)
            if isinstance(error, NameError) and fault_of(error, self._files).listing in forgotten:
                return failed._replace(status=WRONG)
            return failed
        if mistakes and found.status == UNKNOWN:
            return found._replace(status=WRONG, likeness=0)
        return found

    def _promise(self, found: Finding) -> tuple[float, ...]:
        return (
            found.status == WRONG,
            found.likeness if found.status == WRONG or found.likeness > _LIKELY else 0,
            any(map(self._outline.holds_a_rule, found.entry.calls)),
            len(self._outline.reach(found.entry.calls)) if found.status == WRONG else 0,
            bool(_LIKE_A_STEP.search(found.entry.shown[0].partition("(")[0].lower())),
            self._is_their_crash(found),
            len(self._outline.reach(found.entry.calls)) // max(1, len(found.entry.calls)),
        )

    def is_the_step(self, found: Finding) -> bool:
        """Whether it is likely enough to be shown as the pupil's game."""
        return found.status != UNKNOWN or found.likeness > _LIKELY or self._is_their_crash(found)

    def _is_their_crash(self, found: Finding) -> bool:
        """Most exceptions come of a board, a size or a moment that the pupil never meant."""
        error = found.error
        entry = found.entry
        if error is None or place_of(error, self._files) is None:
            return False
        if self._files.import_behind(error):
            return False
        if entry.trusted:
            return True
        if isinstance(error, NameError):
            return self._outline.bound.isdisjoint(["*", *re.findall(r"'(\w+)'", str(error))])
        if isinstance(error, TooSlow) and self._outline.reach(entry.calls) & _WAITING:
            return False
        takes_any_size = not entry.guessed and entry.calls not in self._sized
        return takes_any_size and isinstance(error, (IndexError, RecursionError, TooSlow))

    def result(self, found: Finding | None) -> Result:
        if found is None or found.status == UNKNOWN:
            return self._unknown(found)
        if found.status == WRONG:
            return self._wrong(found)
        rule = self._rule
        said = Message(
            "{how}, it follows the rule {rule}, with {edges}.",
            how=self._how(found.entry),
            rule=_name(rule),
            edges=EDGES[found.edges],
        )
        untried = Message("Only what is certain was tried: its chances were not.")
        sentences = [said, untried] if rule.has_chance else [said]
        return Result(PLAYS, RIGHT, "", in_every_language(*sentences))

    def _wrong(self, found: Finding) -> Result:
        files = self._files
        cause = found.cause or "result"
        example, generation = counterexample(self.judge, found) or (None, 1)
        departs = Message(
            "{how}, it departs from the rule {rule} at generation {n}.",
            how=self._how(found.entry),
            n=generation,
            rule=_name(self._rule),
        )
        reasons = [CAUSES[cause]] if cause in CAUSES else []
        listing = None
        if found.error and (crash := fault_of(found.error, files)).listing:
            reasons = [*reasons, crash.what]
            listing = crash.listing
        if cause not in OF_THE_EDGES and (mistakes := self._mistakes(found.entry, cause)):
            cause, what, listing = mistakes[0]
            reasons.insert(0, what)
        if not listing and (place := self._outline.rule_in(found.entry.calls)):
            listing = files.listing(*place)
        said = in_every_language(departs, *reasons)
        return Result(PLAYS, WRONG, cause, said, example, listing=listing)

    def _unknown(self, found: Finding | None) -> Result:
        files = self._files
        said = [Message("No way was found to put a board in, advance it and read it back.")]
        if not files.sources:
            said = [Message("There is no Python file here.")]
        elif not any(map(str.strip, files.sources.values())):
            names = ", ".join(map(files.name_of, files.sources))
            said = [Message("No code can be read in {files}: empty, or damaged.", files=names)]
        elif self._findings:
            ways = list(dict.fromkeys(each.entry.shown for each in self._findings))
            tried = map(_calls_text, ways[:_WAYS_TOLD])
            entries = reduce(lambda a, b: Message("{first}; {second}", first=a, second=b), tried)
            said.append(Message("Tried: {ways}.", ways=entries))
        steps = [each for each in self._findings if self._share_of_the_rule(each.entry)]
        met = [*(step.error for step in steps), self._driving.ended_by]
        needed = [files.import_behind(error) for error in met if error]
        errors = [*files.errors, *filter(None, [*needed, self._driving.crash])]
        if found and found.error and self._is_their_crash(found):
            errors.append(found.error)
        elif found and not found.error and self._share_of_the_rule(found.entry):
            how = self._how(found.entry)
            said.append(Message("{how}, it does not give the next board.", how=how))
        result = Result(PLAYS, UNKNOWN, "no-step", in_every_language(*said))
        return result.due_to(fault_of(errors[0], files)) if errors else result
