"""Lessons made by chance, with texts that look like everything that a file gives a meaning to."""

from jeuvie.formats.shape import Shape
from jeuvie.model.lesson.chapter import About, Chapter, Lesson, Overlay, Pace, Staging
from jeuvie.model.lesson.fields import NO_LIMIT
from jeuvie.model.lesson.note import Mark, Note, Role
from jeuvie.model.lesson.run import Run
from jeuvie.model.lesson.tasks.build import Build
from jeuvie.model.lesson.tasks.choose import Choose
from jeuvie.model.lesson.tasks.give_number import GiveNumber
from jeuvie.model.lesson.tasks.predict import Predict
from jeuvie.model.lesson.tasks.select import Select
from jeuvie.model.lesson.tasks.write import Write
from jeuvie.model.life.analysis.plan import Plan
from jeuvie.model.life.boards.board import Edges
from jeuvie.model.life.boards.surface import new_board
from jeuvie.model.life.patch import Rect
from jeuvie.model.life.rules.rule import Rule

SIGNS = [
    *"\n\n\n\n   \t\r\xa0\u200b\u2028\0#>-*•–|:\"'\\`é1a",
    *("```", "\n```\n", "~~~", "```grille", "```python\n", "- [x] ", "- ", "### ", "---", "&#32;"),
    *("points : 2", "> indice : ", "mot", " --trials ", "(1, 2)", "jeuvie: 2"),
]
RULES = "Life Life Virus Fire Epidemic Traffic Digits Minesweeper E30 /2/3 /2/40 B2/S013V".split()
NUMBERS = [0, 1, 2.5, 1.103, 1103, 1e-20, 1e22, 10**40, 0.1 + 0.2]


def any_lesson(chance):
    """A name and a lesson."""
    return _Maker(chance).text(), _Maker(chance).lesson()


class _Maker:
    def __init__(self, chance):
        self.chance = chance
        self.pick = chance.choice

    def some(self, make, most, least=0):
        return tuple(make() for _ in range(self.chance.randint(least, most)))

    def perhaps(self, make, usual=None):
        return make() if self.chance.random() < 0.3 else usual

    def text(self):
        return "".join(self.some(lambda: self.pick(SIGNS), 10))

    def cell(self):
        return self.chance.randint(-3, 9), self.chance.randint(-3, 9)

    def area(self):
        return Rect(*self.cell(), self.pick([1, 5]), self.pick([1, 7]))

    def span(self):
        return self.pick([(0, 5), (3, 3), (4, NO_LIMIT)])

    def board(self):
        if self.chance.random() < 0.2:
            return new_board(edges=Edges.INFINITE).with_cells(self.some(self.cell, 6))
        rule = Rule.parse(self.pick(RULES))
        edges = self.pick([None, Edges.DEAD])
        size = self.pick([1, 2, 3, 8]), self.pick([1, 2, 5])
        board = Shape(rule, edges, size, self.pick([0, 40, 100]), self.text()).random_board()
        return board.step(self.pick([0, 0, 1]))

    def task(self):
        return self.pick([self.build, self.choice, self.number, Write, Select, Predict])()

    def number(self):
        return GiveNumber(self.pick(NUMBERS) * self.pick([1, -1]), self.pick(NUMBERS))

    def choice(self):
        right = frozenset(self.some(lambda: self.pick([0, 1]), 2))
        return Choose(self.some(self.text, 4, least=2), right, self.pick([True, False]))

    def build(self):
        return Build(
            fate=self.pick([None, "still", "extinct"]),
            period=self.pick([None, 2]),
            cells=self.perhaps(self.span),
            lifetime=self.perhaps(self.span),
            becomes=self.perhaps(self.board),
            steps=self.pick([1, 3]),
            example=self.perhaps(self.board),
            catalogue=self.pick([True, False]),
        )

    def mark(self):
        if self.pick([True, False]):
            return Mark((self.cell(), self.cell()), True, self.text()[:60])
        return Mark(self.some(self.cell, 4, least=1), False, self.text()[:60])

    def plan(self):
        density = self.pick([None, 0, 12.5])
        words = self.some(self.text, 3)
        return Plan(self.some(self.text, 2), self.text(), 3, 10, density, *words)

    def note(self):
        task = self.pick([self.task(), None])
        return Note(
            self.text(),
            task,
            self.some(self.mark, 2),
            f"{self.text()}{self.chance.random()}" if task else "",
            hint=self.perhaps(self.text, ""),
            explanation=self.perhaps(self.text, ""),
            points=self.pick(NUMBERS),
            teacher=self.perhaps(self.text, ""),
            board=self.pick([True, False]),
            zoom=self.perhaps(self.area),
            luck=self.pick([True, False]),
            starter=self.pick([None, "life", "virus"]),
            experiment=self.perhaps(self.plan),
            role=None if task else self.pick([None, *Role]),
            review=bool(task) and self.pick([True, False]),
        )

    def chapter(self):
        length = self.pick([0, 1, 4])
        edits = self.some(lambda: self.chance.randint(0, length), 2)
        boards = {frame: self.perhaps(new_board) or self.board() for frame in (0, *edits)}
        frames = self.some(lambda: self.chance.randint(0, length), 2)
        notes = {frame: self.some(self.note, 2, least=1) for frame in frames}
        overlays = frozenset(self.some(lambda: self.pick(list(Overlay)), 2))
        speed = self.pick([0, 2, 0.25, 1e-9])
        staging = Staging(self.perhaps(self.area), speed, overlays, self.pick(list(Pace)))
        run = Run(boards, length, notes, self.pick([0, 7]))
        return Chapter(run, self.text(), staging, self.pick([None, 5]))

    def lesson(self):
        minutes = self.pick([None, 45])
        about = About(self.text(), minutes, self.some(self.text, 2), self.text(), self.text())
        return Lesson(self.some(self.chapter, 3, least=1), about, self.pick(["", "practice"]))
