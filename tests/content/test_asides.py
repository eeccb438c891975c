"""What the notes say in passing: written sums, reminders, givens, hints and likely mistakes."""

import re
from fractions import Fraction
from itertools import count, product

import pytest
from oracle import counts, evolve, plane
from told import LANGUAGES, notes_of, plainly, words_of

from jeuvie.content.lessons import LESSONS
from jeuvie.content.patterns import classic_board
from jeuvie.model.life.rules.rule import CONWAY

SUM = r"\d+(?: [-+×÷] \d+)*"
# The words that recall a rule: the count for a birth, and the two for a survival.
REMINDERS = {
    "en": (r"born with (?:exactly )?(\d)", r"survives with (\d) or (\d)"),
    "fr": (r"naît avec (?:exactement )?(\d)", r"survit avec (\d) ou (\d)"),
}


def texts(language):
    """All the words of each note, with its numbers in one piece, and its lesson's name."""
    for built_in in LESSONS:
        for note in built_in.in_language(language).notes.values():
            words = re.sub(r"(?<=\d)[,\xa0](?=\d{3}\b)", "", words_of(note))
            yield built_in.names[0], plainly(words)


def worked_out(text):
    python = re.sub(r"\d+", r"Fraction(\g<0>)", text).replace("×", "*").replace("÷", "/")
    return eval(python, {"Fraction": Fraction})


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_written_sum_is_right(language):
    sums = [pair for _, text in texts(language) for pair in re.findall(f"({SUM}) = ({SUM})", text)]
    assert len(sums) >= 10
    for left, right in sums:
        assert worked_out(left) == worked_out(right)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_reminder_of_the_rule_is_right(language):
    birth, survival = REMINDERS[language]
    reminders = 0
    for name, text in texts(language):
        rule = notes_of(name, "virus")("square").start.rule if name == "viruses" else CONWAY
        for number in re.findall(birth, text):
            assert {int(number)} == rule.birth
        for numbers in re.findall(survival, text):
            assert set(map(int, numbers)) == rule.survival
            reminders += 1
    assert reminders >= 6


def neighbours(cells):
    """The different counts that the live cells have, in order."""
    return sorted({counts(cells)[cell] for cell in cells})


def cells_of(classic):
    return set(classic_board(classic).cells())


def test_rules():
    note = notes_of("rules", "rules")
    first = note("end", -8)
    first.states(text=[len(counts({(0, 0)}))])
    note("end", -6).states(text=neighbours(note("end", -6).cells))
    note("end", -4).states(text=[counts(note("end", -4).cells)[4, 3]])
    note("six", -2).states(text=[len(note("blinker").cells), len(note("six", -2).cells)])
    note("six").states(text=[len(note("six").cells)])
    note("wipe").states(hint=CONWAY.birth)
    note("own-words").states(explanation=sorted(CONWAY.survival, reverse=True))


def test_families():
    note = notes_of("families", "families")
    around = counts(note("impostors").cells)
    note("impostors").states(explanation=[around[15, 3], around[8, 3], around[8, 4]])
    note("together").states(teacher=[3 + 8])
    note("travel").states(explanation=[len(note("travel").cells)])
    arrived = note("glider", 1)
    (x, y), (x0, y0) = min(arrived.board.cells()), min(arrived.cells)
    arrived.states(text=[x - x0, y - y0])
    tail, head = arrived.note.marks[0].cells
    assert head == (tail[0] + x - x0, tail[1] + y - y0)
    nose, _ = max(note("speed").cells)
    note("speed").states(hint=[note("speed").generation, nose], teacher=[25 * 2, nose])
    loaf, pond = cells_of("loaf"), cells_of("pond")
    note("still").states(explanation=[*neighbours(pond), len(loaf), len(pond)])


def test_edges():
    note = notes_of("edges", "edges")
    steps = note("remainder")
    width = steps.start.bounds.width
    steps.states(text=[0, width - 1], hint=[width], teacher=[100 % width, 5 + 100 % width])
    steps.states(explanation=[100 % width, *((5 + n) % width for n in (1, 2, 3, 4))])
    lap = note("lap")
    pace = lap.first({(x + 1, y + 1) for x, y in lap.cells}.__eq__)
    lap.states(text=[pace], teacher=[next(n for n in count(1) if n % 8 == n % 6 == 0)])
    full = note("survivors").cells
    note("infinite", 1).states(text=[*reversed(neighbours(full)), max(neighbours(full))])
    note("half").states(teacher=[note("half").start.bounds.width])


def test_chaos():
    note = notes_of("chaos", "chaos")
    again = note("chance")
    again.states(text=[len(again.cells), again.generation])
    note("first").states(text=[len(note("first").cells)])
    gun = note("endless", 1)
    assert evolve(gun.start, gun.generation) > gun.cells
    glider = gun.board.population - len(gun.cells)
    gun.states(text=[gun.generation])
    note("endless").states(explanation=[len(gun.cells)])
    note("gun").states(text=[glider, gun.generation])
    note("gun").states(teacher=[note("gun").board.population, 3000 // note("gun").generation])


def test_challenges():
    note = notes_of("challenges", "challenge")
    survive, _, _ = note("predict").changes()
    note("predict").states(explanation=[survive])
    beehive = cells_of("beehive")
    note("still-6").states(hint=neighbours(beehive), explanation=[max(counts(beehive).values())])
    note("blink-8").states(explanation=[len(cells_of("blinker")), len(cells_of("boat"))])
    for told in (note("lone"), note("rectangle")):
        told.states(explanation=[told.note.task.example.population])
    diagonal = plane({(n, n) for n in range(20)})
    end = next(n for n in count() if not evolve(diagonal, n))
    slow = note("slow-death")
    slow.states(
        explanation=[slow.note.task.example.population, 20 - len(evolve(diagonal)), 20, end]
    )


def test_computing():
    links = notes_of("classes", "cellule")("links")
    links.states(text=[links.start.bounds.width * links.start.bounds.height])
    torus = notes_of("classes", "cellule")("torus")
    torus.states(text=min(torus.cells))
    virus = notes_of("viruses", "virus")
    virus("input").states(text=[5, 20], explanation=[5, 20])
    virus("period", -1).states(text=[len(virus("period").cells)])
    virus("period").states(hint=[virus("period").period()])
    virus("square").states(text=[8, *virus("square").start.rule.birth])


def test_wolfram():
    note = notes_of("wolfram", "wolfram")
    note("xor").states(text=[0, note("xor").generation])
    afar = note("count")
    afar.states(text=[1, 3, 7, afar.generation, note("count", 1).generation])
    afar.states(
        explanation=[32, next(n for n in count(afar.generation) if afar.at(n).population == 2)]
    )
    cases = [int("".join(bits)) for bits in product("10", repeat=3)]
    note("number", -1).states(text=[*cases, *(2**k for k in range(7, -1, -1) if 90 >> k & 1)])
    note("decode").states(explanation=[case for case in cases if case // 10 % 10 == 0])
    last = note("cycle", -2)
    last.states(text=[int(str(last.start.rule).lstrip("E"))])


def density(told):
    """To the nearest 5%. A forest's lit edge is not drawn at random."""
    cells = told.start.bounds.width * told.start.bounds.height
    return 5 * round(20 * told.start.state_counts[1] / cells)


def test_laboratory():
    note = notes_of("laboratory", "lab")
    note("conjecture").states(text=[density(note("conjecture"))])
    note("density").states(text=[note("density").note.experiment.generations])
    small, large = (note(name).start.bounds.width ** 2 for name in ("frequency", "larger"))
    note("frequency").states(text=[small, note("frequency").note.experiment.trials], hint=[small])
    note("frequency").states(explanation=[small, note("frequency").note.task.right])
    note("larger").states(text=[large, large / small])
    spread = note("range")
    spread.states(hint=[large / 100, 1], teacher=[(large / small) ** 0.5, large / small])
    spread.states(
        explanation=[26, 29, spread.note.task.right, large / small, (large / small) ** 0.5]
    )


def test_models():
    fire = notes_of("fire", "fire")
    thin, thick = fire("thin"), fire("thick")
    thin.states(text=[density(thin)])
    thick.states(text=[density(thick)])
    fire("thick", 1).states(text=[density(thin), density(thick)])
    fire("break").states(teacher=[fire("break").start.bounds.height])
    fire("threshold").states(text=[fire("threshold").note.experiment.trials])

    epidemic = notes_of("epidemic", "epidemic")
    risk = epidemic("exposed").start.rule.sentences.sentences[0].chance
    epidemic("exposed").states(text=[risk], hint=[risk])
    epidemic("limits").states(explanation=[risk])
    epidemic("measles").states(hint=[15], teacher=[round(100 / 15)])

    moving = notes_of("moving", "moving")
    deaths = moving("deaths")
    predators = deaths.start.state_counts[2]
    dying, *_, breeding = (sentence.chance for sentence in deaths.start.rule.sentences.sentences)
    dead = round(predators * dying / 100)
    deaths.states(explanation=[dying, predators, dead], teacher=[predators - dead])
    moving("help").states(text=[breeding, 2 * breeding])
    moving("prey").states(text=[moving("prey").note.experiment.generations])
