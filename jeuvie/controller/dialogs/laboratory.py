"""The laboratory without its widgets: one plain question, and the results as they arrive."""

from __future__ import annotations

from pathlib import Path
from typing import Callable

from jeuvie.controller.activities.inspect import Exhibit
from jeuvie.controller.dialogs.comparing import Comparing
from jeuvie.controller.dialogs.form import Field, Form
from jeuvie.controller.jobs import Job, Jobs, Report
from jeuvie.errors import JeuvieError
from jeuvie.i18n import Message, tr
from jeuvie.model.lesson.verdict import ANSWERED, Verdict
from jeuvie.model.life.boards.board import Board, Edges
from jeuvie.model.life.boards.random_fill import usual_density, usual_edges
from jeuvie.model.life.boards.surface import DEFAULT_SIZE
from jeuvie.model.life.rules.rule import PRESETS, Rule
from jeuvie.model.life.rules.sentences import EPIDEMIC
from jeuvie.model.life.wording import EDGE_NAMES, size_text
from jeuvie.services.laboratory import findings
from jeuvie.services.laboratory.comparison import MAX_COMPARED_GENERATIONS
from jeuvie.services.laboratory.experiment import (
    MAX_GENERATIONS,
    MAX_SHAPE_CELLS,
    MAX_TRIALS,
    USUAL_GENERATIONS,
    USUAL_TRIALS,
    VARIABLES,
    Experiment,
    ShapeTrial,
    Trial,
    read_values,
    shape_trials,
)
from jeuvie.services.sources import Shape

# By what is varied: the question, and the values that it starts with.
_QUESTIONS = {
    "density": (Message("Which starting density leaves the most life?"), Message("5..95:5")),
    "size": (Message("Does a larger board live longer?"), Message("10..60:10")),
    "edges": (Message("What do the edges change?"), Message("dead, torus")),
    "rule": (Message("Which rule leaves the most life?"), Message("Conway, Virus, HighLife")),
    "chance": (Message("Does a likelier spread reach more cells?"), Message("0..50:5")),
    "shapes": (Message("What becomes of every shape of a few cells?"), None),
    "compare": (Message("What does one change to my board do?"), None),
}
_SMALLEST_SIDE, _COMPARED_GENERATIONS = 20, 100


class LabForm(Form):
    def __init__(self, board: Board) -> None:
        questions = {name: question for name, (question, _) in _QUESTIONS.items()}
        rules = {rule: rule.name for rule in (board.rule, *PRESETS.values())}
        edges = EDGE_NAMES if board.bounds else {Edges.INFINITE: EDGE_NAMES[Edges.INFINITE]}

        def hint(usual: Message) -> str:
            return tr("(from..to:step)") if ".." in str(usual) else ""

        # fmt: off
        super().__init__({
            "question": (tr("Question"), [Field("question", "density", choices=questions)]),
            **{name: (str(VARIABLES[name].title), [Field(name, str(usual), hint(usual), lines=1)])
               for name, (_, usual) in _QUESTIONS.items() if usual},
            "trials": (tr("For each value"), [
                Field("trials", USUAL_TRIALS, tr("random boards, followed for")),
                Field("generations", USUAL_GENERATIONS, tr("generations"))]),
            "shapes": (tr("Cells in a shape"), [Field("shapes", 5)]),
            "compare": (tr("The copy"), [
                Field("copy_rule", board.rule, choices=rules),
                Field("copy_edges", board.edges, choices=edges),
                Field("compared", _COMPARED_GENERATIONS, tr("generations"))]),
        })
        # fmt: on

    @property
    def shown_rows(self) -> list[str]:
        question = self.values["question"]
        return ["question", question, *(["trials"] if question in VARIABLES else [])]

    def copy(self) -> tuple[Rule, Edges, int]:
        what = Message("The number of generations")
        length = self._number("compared", what, 1, MAX_COMPARED_GENERATIONS)
        return self.values["copy_rule"], self.values["copy_edges"], length

    def shape_cells(self) -> int:
        return self._number("shapes", Message("The value"), 1, MAX_SHAPE_CELLS)

    def experiment(self, shape: Shape) -> Experiment:
        name = self.values["question"]
        trials = self._number("trials", Message("The number of trials"), 1, MAX_TRIALS)
        length = self._number(
            "generations", Message("The number of generations"), 1, MAX_GENERATIONS
        )
        return Experiment(shape, None, name, read_values(name, self.values[name]), trials, length)


class Laboratory:
    """A job's thread only appends to the results, so they can be read while it runs."""

    def __init__(self, jobs: Jobs, board: Callable[[], Board]) -> None:
        self._jobs, self._board, self.form = jobs, board, LabForm(board())
        self.experiment: Experiment | None = None
        self.trials: list[Trial] = []
        self.shapes: list[ShapeTrial] = []
        self._job: Job | None = None
        self._ran: tuple[Shape, str] | None = None  # On what, and to answer which question.

    def opened(self) -> Comparing:
        """The form gets today's board and language, and keeps what was typed in it."""
        board, typed = self._board(), self.form.values
        self.form = LabForm(board)
        self.form.values.update((n, value) for n, value in typed.items() if "copy" not in n)
        return Comparing(self._jobs, board)

    @property
    def _shape(self) -> Shape:
        """The board on screen sets the conditions, unless it is too small to tell anything."""
        board = self._board()
        rule, size = board.rule, board.extent[2:]
        if self.form.values["question"] == "chance" and not rule.sentences:
            rule = Rule.of(EPIDEMIC)
        if board.bounds and min(size) >= _SMALLEST_SIDE:
            return Shape(rule, board.edges, size, usual_density(rule))
        return Shape(rule, usual_edges(rule), DEFAULT_SIZE, usual_density(rule))

    @property
    def conditions(self) -> str:
        """Those of the results on show too, if the board has changed since."""
        shape = self._shape
        coming = _conditions(shape, self.form.values["question"])
        if not (self._ran and (self.trials or self.shapes)):
            return coming
        shown = _conditions(*self._ran)
        if self._ran[0] == shape:
            return shown
        return tr("Shown: {old}. Next: {new}.", old=shown, new=coming)

    @property
    def progress(self) -> float | None:
        """None when nothing is running."""
        job = self._job
        return job.fraction if job and job in self._jobs.running and not job.cancelled else None

    def start(self, failed: Callable[[JeuvieError], object]) -> None:
        shape, shapes = self._shape, self.form.values["question"] == "shapes"
        experiment = None if shapes else self.form.experiment(shape)
        cells = self.form.shape_cells() if shapes else 0
        self.stop()
        self.experiment, self.trials, self.shapes = experiment, [], []
        trials, found, rule = self.trials, self.shapes, self._board().rule

        def work(report: Report) -> None:
            # A list grows as its iterator yields, so what was done before a Stop is kept.
            if experiment:
                trials.extend(experiment.run(report))
            else:
                found.extend(shape_trials(cells, rule, report))

        self._ran = shape, self.form.values["question"]
        self._job = self._jobs.run(None, work, failed=failed)

    def stop(self) -> None:
        if self._job:
            self._job.cancel()

    def export(self, path: Path, done: Callable[[list[Message]], object]) -> None:
        experiment, trials, shapes = self.experiment, list(self.trials), list(self.shapes)

        def work(_: Report) -> list[Message]:
            return (
                findings.write_trials(path, experiment, trials)
                if experiment
                else findings.write_shapes(path, shapes)
            )

        self._jobs.run(Message("Exporting…"), work, done, writes=True)

    def exhibit(self, trial: Trial | ShapeTrial) -> Exhibit:
        if isinstance(trial, ShapeTrial):
            left = findings.shape_row(trial)[-1]
            board, text = trial.start, tr("{label}: {text}", label=tr("What is left"), text=left)
            lifetime = trial.remains.lifetime if trial.remains else None
        else:
            assert self.experiment
            board, lifetime = self.experiment.board(trial.seed, trial.value), trial.lifetime
            title, value = (
                VARIABLES[self.experiment.varied].title,
                self.experiment.value_text(trial.value),
            )
            text = tr("{label}: {text}", label=title, text=value) + f" · {tr('Seed')} {trial.seed}"
        fate = (
            tr("a rule with chance has no period").capitalize()
            if board.rule.has_chance
            else tr("It does not settle soon enough to tell.")
            if lifetime is None
            else tr("It settles at generation {n:,}.", n=lifetime)
        )
        return Exhibit(tr("A trial of the laboratory"), text, board, Verdict(ANSWERED, fate))


def _conditions(shape: Shape, question: str) -> str:
    edges = Edges.INFINITE if question == "shapes" else shape.edges or Edges.TORUS
    said = {
        "rule": shape.rule and shape.rule.name,
        "edges": EDGE_NAMES[edges],
        "size": size_text(shape.size),
    }
    kept = [
        str(text)
        for name, text in said.items()
        if name != question and (name, question) != ("size", "shapes")
    ]
    return " · ".join(kept)
