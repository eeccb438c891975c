"""The laboratory without its widgets: one plain question, and the results as they arrive."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import product
from pathlib import Path
from typing import Any, Callable, Iterator, Mapping

from jeuvie.classroom.laboratory.controller.comparing import Comparing
from jeuvie.classroom.laboratory.services import findings
from jeuvie.classroom.laboratory.services.comparison import MAX_COMPARED_GENERATIONS
from jeuvie.classroom.laboratory.services.experiment import (
    MAX_SHAPE_CELLS,
    Experiment,
    ShapeTrial,
    Trial,
    shape_like,
    shape_trials,
)
from jeuvie.classroom.laboratory.services.variables import (
    MOMENTS,
    Measure,
    Variable,
    in_any_language,
)
from jeuvie.controller.activities.inspect import Exhibit
from jeuvie.controller.dialogs.form import Field, Form, Row
from jeuvie.controller.jobs import Job, Jobs, Report
from jeuvie.errors import JeuvieError
from jeuvie.formats.shape import Shape
from jeuvie.i18n import Message, tr
from jeuvie.model.lesson.verdict import ANSWERED, Verdict
from jeuvie.model.life.analysis.plan import (
    MAX_GENERATIONS,
    MAX_TRIALS,
    USUAL_GENERATIONS,
    USUAL_TRIALS,
    Plan,
)
from jeuvie.model.life.boards.board import Board, Edges
from jeuvie.model.life.boards.random_fill import start_of, usual_density
from jeuvie.model.life.rules.rule import PRESETS, Rule
from jeuvie.model.life.rules.states import state_named
from jeuvie.model.life.wording import EDGE_NAMES, percent_text
from jeuvie.text import percentage

# By the kind of what is varied: the question, and the values that it starts with.
_QUESTIONS = {
    "density": (Message("Which starting density leaves the most life?"), Message("5..95:5")),
    "size": (Message("Does a larger board live longer?"), Message("10..60:10")),
    "edges": (Message("What do the edges change?"), Message("dead, torus")),
    "rule": (Message("Which rule leaves the most life?"), Message("Conway, Virus, HighLife")),
}
_PERCENTAGES = "0..100:10"
_COMPARED_GENERATIONS = 100
_MOVING_GENERATIONS = 200


def _questions(rule: Rule) -> dict[str, tuple[str, str]]:
    """By the name of what is varied: the question, and the values that it starts with."""
    found = {name: (str(question), str(usual)) for name, (question, usual) in _QUESTIONS.items()}
    if rule.sentences:
        start = start_of(rule)
        for number, state in enumerate(rule.sentences.states):
            if number not in (0, start.ground):
                question = tr(
                    "What does the share of “{state}” at the start change?", state=state.label
                )
                left = 100 - sum(share for other, share in start.shares if other != number)
                found[f"share:{number}"] = question, f"0..{int(left)}:10"
        for number in range(1, len(rule.sentences.sentences) + 1):
            question = tr("What does the chance of sentence {n} change?", n=number)
            found[f"chance:{number}"] = question, _PERCENTAGES
    return found


class LabForm(Form):
    """The question that the user puts: what to vary, what to measure, over how many trials."""

    def __init__(self, board: Board, entered: Mapping[str, Any] | None = None) -> None:
        self._board = board
        self.rule = board.rule
        self._varied = _questions(board.rule)
        self._titles: dict[str, str] = {}  # A lesson's words for some of the form's choices.
        super().__init__(entered)

    def _rows(self) -> Iterator[Row]:
        questions = {
            **{name: question for name, (question, _) in self._varied.items()},
            "shapes": tr("What becomes of every shape of a few cells?"),
            "compare": tr("What does one change to my board do?"),
        }
        yield Row(tr("Question"), [Field("question", "density", choices=questions)])
        if self.is_an_experiment:
            yield from self._experiment_rows(self.values["question"], self.rule)
        elif self.values["question"] == "shapes":
            yield Row(tr("Cells in a shape"), [Field("shapes", 5)])
        else:
            board = self._board
            rules = {each: each.name for each in (self.rule, *PRESETS.values())}
            edges = EDGE_NAMES if board.bounds else {board.edges: EDGE_NAMES[board.edges]}
            copy = [
                Field("copy_rule", self.rule, choices=rules),
                Field("copy_edges", board.edges, choices=edges),
                Field("compared", _COMPARED_GENERATIONS, tr("generations")),
            ]
            yield Row(tr("The copy"), copy)

    def _experiment_rows(self, varied: str, rule: Rule) -> Iterator[Row]:
        usual = self._varied[varied][1]
        syntax = tr("(from..to:step)") if ".." in usual else ""
        yield Row(tr("Values"), [Field(varied, usual, syntax, lines=1)])
        seconds = {name: Variable.named(name).title(rule) for name in self._varied}
        yield Row(
            tr("Vary also"), [Field("second", "", choices={"": tr("nothing else"), **seconds})]
        )
        curves = Field("curves", "", tr("(such as 20;50;80)"), lines=1)
        yield Row(tr("A curve for"), [curves], shown=bool(self.values["second"]))
        measures = {"": tr("what is left")}
        for state, moment in product(range(rule.states) if rule.sentences else [1], MOMENTS):
            measures[f"{moment}:{state}"] = Measure(moment, str(state)).title(rule)
        yield Row(tr("Measure"), [Field("measure", "", choices=measures)])
        moves = rule.sentences and rule.sentences.has_moves  # Slower, and it never comes to rest.
        length = _MOVING_GENERATIONS if moves else USUAL_GENERATIONS
        if "density" in (varied, self.values["second"]):
            trials = [Field("trials", USUAL_TRIALS, tr("random boards, followed for"))]
        else:
            trials = [
                Field("trials", USUAL_TRIALS, tr("random boards, filled to")),
                Field("filling", usual_density(rule), tr("%, followed for")),
            ]
        trials.append(Field("generations", length, tr("generations")))
        yield Row(tr("For each value"), trials)

    @property
    def is_an_experiment(self) -> bool:
        return self.values["question"] in self._varied

    def copy(self) -> tuple[Rule, Edges, int]:
        what = Message("The number of generations")
        length = self._number("compared", what, 1, MAX_COMPARED_GENERATIONS)
        return self.values["copy_rule"], self.values["copy_edges"], length

    def shape_cells(self) -> int:
        return self._number("shapes", Message("The value"), 1, MAX_SHAPE_CELLS)

    def plan(self) -> Plan:
        values = self.values
        first = self.values["question"]
        typed = [(first, values[first]), (values["second"], values["curves"])]
        return Plan(
            tuple(in_any_language(f"{name}={text}") for name, text in typed if name),
            values["measure"],
            self._number("trials", Message("The number of trials"), 1, MAX_TRIALS),
            self._number("generations", Message("The number of generations"), 1, MAX_GENERATIONS),
            percentage(str(values["filling"])) if "filling" in values else None,
            horizontal=self._titles.get(first, ""),
            vertical=self._titles.get(values["measure"], ""),
            legend=self._titles.get(values["second"], ""),
        )

    def fill(self, plan: Plan) -> None:
        """Show a plan in the form. It may call a state by its name, which becomes a number."""
        entered = self.entered
        entered.update(question="density", second="", measure="")
        with suppress(JeuvieError):  # Running it says what is wrong with it.
            for text, choice in zip(plan.vary, ("question", "second")):
                variable = Variable.read(text)
                name = variable.kind
                if name in ("share", "chance"):
                    name += f":{variable.number(self.rule)}"
                if name in self._varied:
                    entered[choice] = name
                    entered[name if choice == "question" else "curves"] = text.partition("=")[2]
            if plan.measure:
                moment, state = Measure.read(plan.measure)
                entered["measure"] = f"{moment}:{state_named(self.rule, state)}"
        titles = {"question": plan.horizontal, "measure": plan.vertical, "second": plan.legend}
        self._titles = {entered[row]: title for row, title in titles.items() if entered[row]}
        entered.update(trials=plan.trials, generations=plan.generations)
        if plan.density is not None:
            entered["filling"] = percent_text(plan.density)
        self.arrange()


class Laboratory:
    """Runs an experiment in a job, and holds its results.

    The job's thread only appends to them, so they can be read while it runs.
    """

    def __init__(self, jobs: Jobs, board: Callable[[], Board]) -> None:
        self._jobs = jobs
        self._board = board
        self.form = LabForm(board())
        self.experiment: Experiment | None = None
        self.trials: list[Trial] = []
        self.shapes: list[ShapeTrial] = []
        self._job: Job | None = None
        self._ran: tuple[Shape, str] | None = None  # On what, and to answer which question.

    def opened(self, plan: Plan | None) -> Comparing:
        """The form gets today's board and language. Under one rule, it keeps what was typed.

        `plan` is that of the note on screen, which the form then shows.
        """
        board = self._board()
        old = self.form
        old.entered.pop("copy_edges", None)
        self.form = LabForm(board, old.entered if old.rule == board.rule else None)
        if plan:
            self.form.fill(plan)
        return Comparing(self._jobs, board)

    @property
    def conditions(self) -> str:
        """The conditions of the next run; and of the results on show, if the board changed."""
        question = self.form.values["question"]
        shape = shape_like(self._board())
        coming = _conditions(shape, question)
        if not (self._ran and (self.trials or self.shapes)):
            return coming
        shown = _conditions(*self._ran)
        both = tr("Shown: {old}. Next: {new}.", old=shown, new=coming)
        return shown if self._ran[0] == shape else both

    @property
    def progress(self) -> float | None:
        """The share of the work that is done, or None when nothing is running."""
        job = self._job
        return job.fraction if job and job in self._jobs.running and not job.cancelled else None

    def start(self, failed: Callable[[JeuvieError], object], plan: Plan | None = None) -> None:
        board = self._board()
        shapes = not plan and self.form.values["question"] == "shapes"
        experiment = None if shapes else Experiment.planned(plan or self.form.plan(), board)
        cells = self.form.shape_cells() if shapes else 0
        self.stop()
        self.experiment = experiment
        self.trials = []
        self.shapes = []
        trials = self.trials
        found = self.shapes
        rule = board.rule

        def work(report: Report) -> None:
            # A list grows as its iterator yields, so what was done before a Stop is kept.
            if experiment:
                trials.extend(experiment.run(report))
            else:
                found.extend(shape_trials(cells, rule, report))

        self._ran = shape_like(board), self.form.values["question"]
        self._job = self._jobs.run(None, work, failed=failed)

    def checked_plan(self) -> Plan:
        plan = self.form.plan()
        Experiment.planned(plan, self._board())
        return plan

    def stop(self) -> None:
        if self._job:
            self._job.cancel()

    def export(self, path: Path, done: Callable[[list[Message]], object]) -> None:
        write = partial(findings.write, path, self.experiment, [*self.trials, *self.shapes])
        self._jobs.run(Message("Exporting…"), lambda _: write(), done, writes=True)

    def exhibit(self, trial: Trial | ShapeTrial) -> Exhibit:
        if isinstance(trial, ShapeTrial):
            left = findings.shape_row(trial)[-1]
            board = trial.start
            text = tr("{label}: {text}", label=tr("What is left"), text=left)
            lifetime = trial.remains.lifetime if trial.remains else None
        else:
            assert self.experiment
            board = self.experiment.board(trial.seed, trial.case)
            lifetime = trial.lifetime
            varied = zip(self.experiment.titles, self.experiment.shown(trial.case))
            said = [
                tr("{label}: {text}", label=title, text=findings.value_text(value))
                for title, value in varied
            ]
            text = " · ".join([*said, f"{tr('Seed')} {trial.seed}"])
        fate = tr("It does not settle soon enough to tell.")
        if board.rule.has_chance:
            fate = tr("a rule with chance has no period").capitalize()
        elif lifetime is not None:
            fate = tr("It settles at generation {n:,}.", n=lifetime)
        return Exhibit(tr("A trial of the laboratory"), text, board, Verdict(ANSWERED, fate))


def _conditions(shape: Shape, question: str) -> str:
    """The conditions in words, without the density, which is in the form."""
    if question == "shapes":
        return findings.conditions_text(replace(shape, edges=Edges.INFINITE), ["size", "density"])
    return findings.conditions_text(shape, [question, "density"])
