"""The questions on Cellule."""

from __future__ import annotations

from contextlib import suppress
from itertools import product
from typing import Any, Iterator

from jeuvie.classroom.programs.checker.boards import CellStates
from jeuvie.classroom.programs.checker.exercises.names import Names
from jeuvie.classroom.programs.checker.exercises.question import (
    ExerciseQuestion,
    Wrong,
    around,
    expect,
)
from jeuvie.classroom.programs.checker.process.functions import required
from jeuvie.classroom.programs.checker.report import Example
from jeuvie.i18n import Message
from jeuvie.model.life.rules.rule import CONWAY


class ClassQuestions:
    """A method `ask_NAME` tries the pupil's method NAME."""

    def __init__(self, pupils_class: Any, names: Names) -> None:
        self.made = pupils_class
        self.names = names
        self._attributes: dict[str, str] = {}

    def questions(self, title: str, methods: list[str]) -> Iterator[ExerciseQuestion]:
        for method in methods:
            ask = getattr(self, "ask_" + method.strip("_"))
            yield ExerciseQuestion(f"{title}.{method}", self.made, method, ask)

    def attribute(self, owner: object, wanted: str) -> str:
        if wanted not in self._attributes:
            found = self.names.find(owner, wanted, functions=False)
            if found is None:
                self.names.is_built_otherwise = True
                taken = self._attributes.values()
                found = next((name for name in self.playing(wanted) if name not in taken), None)
                if found is None:
                    raise Wrong(Message("The attribute “{name}” is missing.", name=wanted))
                self.names.respell(found, wanted)
            self._attributes[wanted] = found
        return self._attributes[wanted]

    def playing(self, wanted: str) -> list[str]:
        """The attributes that may play that part under another name, likeliest first."""
        raise NotImplementedError

    def get(self, owner: object, wanted: str) -> Any:
        return getattr(owner, self.attribute(owner, wanted))

    def set(self, owner: object, wanted: str, value: object) -> None:
        setattr(owner, self.attribute(owner, wanted), value)


class CellQuestions(ClassQuestions):
    """The questions on the class Cellule, one method each."""

    def new(self) -> Any:
        extra = required(self.made)
        if extra:
            said = Message(
                "Cellule() should need no argument, not {names}.", names=", ".join(extra)
            )
            self.names.remark(said)
            self.names.is_built_otherwise = True
        return self.made(*(None if "vois" in name else False for name in extra))

    def playing(self, wanted: str) -> list[str]:
        values = vars(self.new())
        acts = {"actuel": self._shows, "futur": self._plans, "voisins": self._holds_neighbours}
        acting = list(filter(acts[wanted], values))
        if acting or required(self.made):  # What we gave it would pass for a first value.
            return acting
        if wanted == "voisins":
            return [name for name, value in values.items() if value in (None, [])]
        return [name for name, value in values.items() if value is False and not self._shows(name)]

    def _plans(self, attribute: str) -> bool:
        """Whether naitre() sets it, while the cell does not yet say that it is alive."""
        cell = self.new()
        before = getattr(cell, attribute)
        with suppress(Exception):
            cell.naitre()
        return getattr(cell, attribute) != before and not self._shows(attribute)

    def _holds_neighbours(self, attribute: str) -> bool:
        cell = self.new()
        others = [self.new()]
        with suppress(Exception):
            cell.set_voisins(others)
        return bool(getattr(cell, attribute) == others)

    def _shows(self, attribute: str) -> bool:
        """Whether the cell then says that it is alive."""
        cell = self.new()
        setattr(cell, attribute, True)
        with suppress(Exception):
            return str(cell) == "X" or bool(cell.est_vivant())
        return False

    def cell(self, now: bool, later: bool = False) -> Any:
        cell = self.new()
        self.set(cell, "actuel", now)
        self.set(cell, "futur", later)
        return cell

    def _after(self, method: str, cell: Any, name: str, right: bool, cause: str = "") -> None:
        """Calls the method, after which the attribute must be `right`."""
        now = self.get(cell, "actuel")
        later = self.get(cell, "futur")
        getattr(cell, method)()
        if self.get(cell, name) != right:
            what = Message(
                "With actuel = {now} and futur = {later}, "
                "after {method}() “{name}” should be {right}.",
                now=now,
                later=later,
                method=method,
                name=name,
                right=right,
            )
            raise Wrong(what, cause)

    def ask_init(self) -> None:
        cell = self.new()
        expect("Cellule().actuel", self.get(cell, "actuel"), False)
        expect("Cellule().futur", self.get(cell, "futur"), False)
        expect("Cellule().voisins", self.get(cell, "voisins") or None, None)

    def ask_est_vivant(self) -> None:
        for now in (True, False):
            expect(f"est_vivant() (actuel = {now})", self.cell(now, not now).est_vivant(), now)

    def ask_set_voisins(self) -> None:
        cell = self.new()
        others = [self.new(), self.new()]
        cell.set_voisins(others)
        if list(self.get(cell, "voisins") or ()) != others:
            raise Wrong(Message("“voisins” does not hold the list that was given."))

    def ask_get_voisins(self) -> None:
        cell = self.new()
        others = [self.new(), self.new()]
        self.set(cell, "voisins", others)
        if list(cell.get_voisins() or ()) != others:
            raise Wrong(Message("The list “voisins” is not returned."))

    def _ask_plan(self, method: str, planned: bool) -> None:
        for now in (not planned, planned):
            self._after(method, self.cell(now, not planned), "actuel", now, "in-place")
            self._after(method, self.cell(now, not planned), "futur", planned)

    def ask_naitre(self) -> None:
        self._ask_plan("naitre", True)

    def ask_mourir(self) -> None:
        self._ask_plan("mourir", False)

    def ask_basculer(self) -> None:
        for now, later in product((True, False), repeat=2):
            self._after("basculer", self.cell(now, later), "actuel", later)

    def ask_str(self) -> None:
        for now in (True, False):
            expect(f"str() (actuel = {now})", str(self.cell(now, not now)).strip(), "-X"[now])

    def _next_state(self, now: bool, count: int, stale: bool) -> bool:
        cell = self.cell(now, stale)
        self.set(cell, "voisins", [self.cell(i < count, i >= count) for i in range(8)])
        self._after("calcule_etat_futur", cell, "actuel", now, "in-place")
        return bool(self.get(cell, "futur"))

    def ask_calcule_etat_futur(self) -> None:
        cases = list(product(range(9), (False, True), (False, True)))
        found = {(n, now, stale): self._next_state(now, n, stale) for n, now, stale in cases}
        wrong = [case for case in cases if found[case] != CONWAY.lives(case[1], case[0])]
        if not wrong:
            return
        count, now, stale = wrong[0]
        cause = "survival-count" if now else "birth-count"
        if all(found[n, alive, old] == CONWAY.lives(alive, n + alive) for n, alive, old in cases):
            cause = "counts-itself"
        elif all(found[n, alive, old] == found[0, alive, old] for n, alive, old in cases):
            raise Wrong(Message("The result does not depend on how many neighbours are alive."))
        elif all(found[n, alive, old] != found[n, alive, not old] for n, alive, old in wrong):
            cause = "stale-future"
        size = (3, 3)
        middle = (1, 1)
        alive = around(middle, size)[:count]
        if now:
            alive.append(middle)
        start = CellStates.alive(size, alive)
        right = start.following(CONWAY)
        obtained = CellStates.alive(size, right.keys() ^ {middle})
        what = Message(
            "With actuel = {now}, futur = {later} and {n} live {n:neighbour|neighbours}, "
            "futur should become {right}.",
            later=stale,
            now=now,
            n=count,
            right=middle in right,
        )
        raise Wrong(what, cause, Example.of(start, right, obtained, CONWAY))
