"""A pupil at the page, and small lessons for them."""

import base64
import io
import re
from pathlib import Path

from oracle import GLIDER, plane
from PIL import Image

from jeuvie.formats.lesson import lesson_file
from jeuvie.model.lesson.chapter import Chapter, Lesson, Staging
from jeuvie.model.lesson.note import Note, Role
from jeuvie.model.lesson.run import Run
from jeuvie.model.lesson.tasks.build import Build
from jeuvie.model.lesson.tasks.choose import Choose
from jeuvie.model.lesson.tasks.give_number import GiveNumber
from jeuvie.model.lesson.tasks.predict import Predict
from jeuvie.model.lesson.tasks.task import AnswerShape
from jeuvie.model.lesson.tasks.write import Write
from jeuvie.model.life.boards.surface import new_board

PAGE = Path("a.html")
BLINKER = new_board(7, 5).with_cells([(2, 2), (3, 2), (4, 2)])
UPRIGHT, BLOCK = [(3, 1), (3, 2), (3, 3)], [(1, 1), (2, 1), (1, 2), (2, 2)]
ACORN = [(1, 0), (3, 1), (0, 2), (1, 2), (4, 2), (5, 2), (6, 2)]  # It changes for ages.
COLOURS = Choose(("red", "green", "blue"), frozenset({1}))
SECRET_SOLUTION = Note("SECRET note", role=Role.SOLUTION)


def chapter(*notes, board=BLINKER, length=0, staging=Staging()):  # noqa: B008
    return Chapter(Run({0: board}, length, {0: notes} if notes else {}), "", staging)


QUESTION = chapter(Note("Colour?", COLOURS, id="c"))


def export(jeuvie, *chapters, name="Lesson", to=PAGE, flags=()):
    lesson_file.save(Path("a.jeuvie"), name, Lesson(chapters))
    jeuvie("page", "a.jeuvie", "-o", to, *flags)
    return Lesson(chapters)


def every_kind():
    empty, far = new_board(7, 5), plane({(x - 70, y + 50) for x, y in GLIDER})
    hinted = {"hint": "SECRET hint", "explanation": "SECRET explanation", "teacher": "PRIVATE"}
    return (
        chapter(Note("Welcome", board=False), Note("Next?", Predict(2), id="p"), board=far),
        chapter(Note("Colour?", COLOURS, id="c", points=2, **hinted), SECRET_SOLUTION),
        chapter(Note("Poll?", Choose(("yes", "no")), id="poll")),
        chapter(Note("Number?", GiveNumber(7759.3, 0.1), id="n")),
        chapter(Note("", Build("still", example=empty.with_cells(BLOCK)), id="b"), board=empty),
        chapter(Note("Why?", Write(), id="t")),
    )


def middles(browser):
    """Of each cell on screen, by its column and row. A diagram's past is above row 0."""
    box, left, top, side, columns, rows, past = browser.run(
        "byId('board').scrollIntoView({ block: 'nearest' }); const p = placement();"
        "const { columns, rows, past } = picture.stage;"
        "return [p.box, p.left, p.top, p.side, columns, rows, past]"
    )
    return {
        (x, y - past): (box["x"] + left + (x + 0.5) * side, box["y"] + top + (y + 0.5) * side)
        for x in range(columns)
        for y in range(rows)
    }


def screenshot(browser):
    return Image.open(io.BytesIO(base64.b64decode(browser.send("/screenshot", "GET"))))


def dark_cells(browser):
    places, screen = middles(browser), screenshot(browser).convert("L")
    return {cell for cell, (x, y) in places.items() if screen.getpixel((int(x), int(y))) < 80}


def touch(browser, cells):
    places = middles(browser)
    script = """for (const [clientX, clientY] of arguments) {
      byId("board").dispatchEvent(new MouseEvent("click", { clientX, clientY }));
    }"""
    browser.run(script, *(places[cell] for cell in cells))


def draw_unseen(browser, cells):
    """On a board whose cells are too small to aim at."""
    browser.run("for (const cell of arguments) touch(cellAt(...cell))", *cells)


def choose(browser, *indices):
    browser.click(*(f"#fields label:nth-child({index + 1})" for index in indices))


def begin(browser, name="Zoé"):
    browser.run("byId('name').value = arguments[0]", name)
    browser.click("#begin")


def start(jeuvie, browser, *chapters, **options):
    lesson = export(jeuvie, *chapters, **options)
    browser.open(PAGE)
    begin(browser)
    return lesson


def marked(jeuvie, browser, source="a.jeuvie"):
    (row,) = jeuvie("results", source, copied(browser), "--json").json
    return row


def ticks(browser):
    return browser.run(
        "return [...document.querySelectorAll('#fields :checked')]"
        ".map((box) => box.parentNode.innerText)"
    )


def rows(browser):
    """Where each question of the summary stands, with its points."""
    script = (
        "return [...document.querySelectorAll('#rows span')].map((row) => row.textContent.trim())"
    )
    return browser.run(script)


def corner_of(browser, board):
    """The board's cell that is first on the page."""
    header = browser.run("return frameNow().task.header[0]")
    x, y = map(int, re.search(r"Pos=(-?\d+),(-?\d+)", header).groups())
    middle = board.bounds.centre if board.bounds else (0, 0)
    return x + middle[0], y + middle[1]


def draw(browser, start, wanted):
    left, top = corner_of(browser, wanted)
    states = {cell: wanted.state(*cell) for cell in {*start.cells(), *wanted.cells()}}
    changed = {c: s or start.state(*c) for c, s in states.items() if s != start.state(*c)}
    for state in sorted(set(changed.values())):
        if start.rule.has_states:
            choose(browser, state - 1)
        touch(browser, [(x - left, y - top) for (x, y), s in changed.items() if s == state])


def answer(browser, lesson, name, is_right):
    """With the task's own solution, or with something else."""
    task, board = lesson.asked(name)[1], lesson.board_at(lesson.tasks[name])
    solution = task.solution(board) if is_right else None
    if task.shape is AnswerShape.OPTIONS:
        choose(browser, *(solution or [len(task.choices) - 1]))
    elif task.shape is not AnswerShape.BOARD:
        browser.type("#typed", "123456" if solution is None else task.value_text(solution))
    elif solution is not None and 0 < solution.population <= 30:
        draw(browser, task.start(board), solution)
    else:
        touch(browser, [tuple(browser.run("return [columnOf(cursor), rowOf(cursor)]"))])


def do_lesson(browser, lesson, is_right=lambda number: True):
    """To the summary. A wrong answer is passed."""
    answered = []
    for _ in range(4 * (len(lesson.notes) + len(lesson.chapters))):
        is_over, name, is_open = browser.run(
            "const { task } = frameNow();"
            "return [screenNow === 'end', task?.id, task && isGate(task)]"
        )
        if is_over:
            assert answered == list(lesson.tasks)
            return
        if name and name not in answered:
            answer(browser, lesson, name, is_right(len(answered)))
            answered.append(name)
            is_open = False
        browser.click("#skip" if is_open else "#main")
    raise AssertionError("the lesson never ends")


def copied(browser, path="work.txt"):
    browser.click("#copy")
    Path(path).write_text(browser.run("return byId('copied').value"))
    return path


def mark_shown(browser):
    mark = re.search(r"([\d.,]+)/20", browser.text("#mark"))
    return mark and float(mark[1].replace(",", "."))
