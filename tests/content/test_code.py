"""The Python of the computing lessons is run, as it is printed and with each option put in."""

import re
from contextlib import suppress
from itertools import count, product

import pytest
from told import LANGUAGES, Told

from jeuvie.content.lessons import LESSONS
from jeuvie.exercices import Cellule, propagation, virus

LISTING = re.compile(r"```python\n(.*?)\n```", re.DOTALL)


class Endless(Exception):
    pass


def listing(told):
    return LISTING.search(told.note.text)[1]


def options(told):
    return [option.strip("`") for option in told.note.task.options]


def right_option(told):
    (index,) = told.note.task.right
    return options(told)[index]


def defined(code, **names):
    exec(code, names)
    return names


def with_line(code, keyword, line):
    """The code, with that line in place of the one that starts with the keyword."""
    return re.sub(rf"(?<=  ){keyword} .*", line, code)


def check_only_the_right_option(told, works):
    working = []
    for option in options(told):
        with suppress(Endless, IndexError, NameError, ValueError, ZeroDivisionError):
            if works(option):
                working.append(option)
    assert working == [right_option(told)]


@pytest.mark.parametrize("built_in", LESSONS, ids=lambda lesson: lesson.names[0])
def test_both_languages_print_the_same_code(built_in):
    def code(language):
        for note in built_in.in_language(language).notes.values():
            choices = note.task.choices if note.task else ()
            yield LISTING.findall(note.text), [re.findall("`.*?`", each) for each in choices]

    english, french = (list(code(language)) for language in LANGUAGES)
    assert english == french


def test_a_repeated_cell_is_one_object():
    told = Told("classes", "cellule-alias")
    matrix = defined(listing(told), Cellule=Cellule)["matrix"]
    told.answers(len({id(cell) for column in matrix for cell in column}))


def test_a_cell_is_born_when_it_switches(capsys):
    told = Told("classes", "cellule-trace")
    methods = defined(listing(told))
    names = {"Cellule": type("Cellule", (Cellule,), methods)}
    for statement in re.findall("`(.*?)`", LISTING.sub("", told.note.text)):
        exec(statement, names)
    first, second = capsys.readouterr().out.split()
    assert right_option(told) == f"{first}`, then `{second}"


def test_a_method_must_be_called():
    told = Told("classes", "cellule-count")
    cell = Cellule()
    cell.set_voisins([Cellule() for _ in range(8)])
    for neighbour in cell.voisins[:3]:
        neighbour.actuel = True

    def counted(code):
        return defined(code)["compter_vivantes"](cell)

    told.states(text=[8, 3, counted(listing(told))])
    check_only_the_right_option(
        told, lambda line: counted(with_line(listing(told), "if", line)) == 3
    )


def spread(code, side, start):
    """What `propager` returns for a plain square table."""
    calls = count()

    def pareilles(tableau, case):
        if next(calls) > 5000:
            raise Endless
        i, j = case
        sides = [(i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)]
        return [cell for cell in sides if min(cell) >= 0 and max(cell) < side]

    return defined(code, pareilles=pareilles)["propager"]([[0] * side] * side, start)


def test_the_queue_is_traced_then_corrected():
    traced = Told("propagation", "propagation-queue")
    code = listing(traced)
    order = spread(code, 5, (2, 2))[:6]
    assert right_option(traced) == str(order[-1])
    traced.states(explanation=[n for cell in order for n in cell])
    corrected = Told("propagation", "propagation-twice")
    assert all(line in code for line in listing(corrected).splitlines())
    corrected.states(text=[2, 2, len(spread(code, 2, (0, 0)))])
    expected = propagation.propager([[0] * 5] * 5, (2, 2))
    assert spread(with_line(code, "if", right_option(corrected)), 5, (2, 2)) == expected
    for line in set(options(corrected)) - {right_option(corrected)}:
        with pytest.raises(Endless):
            spread(with_line(code, "if", line), 2, (0, 0))


def test_a_grid_knows_its_size():
    told = Told("propagation", "propagation-grille")
    grid = defined(listing(told))["Grille"](4, 2)
    inside = {(i, j) for i, row in enumerate(grid.tableau) for j in range(len(row))}

    def works(expression):
        cells = product(range(-1, 6), repeat=2)
        return inside == {
            (i, j) for i, j in cells if eval(expression, {"self": grid, "i": i, "j": j})
        }

    check_only_the_right_option(told, works)


def test_the_side_is_asked_until_it_is_allowed():
    told = Told("viruses", "virus-input")

    def accepted(code):
        typed = iter(["5", "20", "6", "19", "0"])
        return defined(code, input=lambda prompt: next(typed))["saisir_cote"]()

    assert accepted(listing(told)) == 5
    check_only_the_right_option(
        told, lambda line: accepted(with_line(listing(told), "while", line)) == 6
    )


def table_of(told):
    return virus.construire_tableau(6, [(y + 1, x + 1) for x, y in told.cells])


def test_the_ringed_virus_is_found_by_its_indices():
    told = Told("viruses", "virus-index")
    table = virus.construire_tableau(6, [(2, 5)])
    check_only_the_right_option(told, lambda expression: eval(expression, {"tableau": table}))


def test_the_row_above_the_first_is_the_last():
    told = Told("viruses", "virus-negative")
    ((x, y),) = told.note.marks[0].cells
    total = defined(listing(told))["au_dessus"](table_of(told), y, x)
    assert right_option(told) == f"It returns {total}"


def test_the_listing_makes_the_mistake_of_the_statement():
    told = Told("viruses", "virus-in-place")
    table = table_of(told)
    evolution = defined(listing(told), futur=lambda t, i, j: virus.evolution(t)[i][j])["evolution"]
    evolution(table)
    assert table == virus.evolution_sur_place(table_of(told))
    assert table != virus.evolution(table_of(told))


def test_a_real_copy_has_new_rows():
    def works(line):
        names = defined(line, tableau=[[0, 0], [0, 0]])
        names["suivant"][0][0] = 1
        return names["tableau"][0][0] == 0

    check_only_the_right_option(Told("viruses", "virus-copy"), works)


def test_the_next_row_is_traced_corrected_and_completed():
    traced, corrected, completed = (
        Told("wolfram", f"wolfram-{name}") for name in ("trace", "wrap", "python")
    )
    cases = []
    with pytest.raises(IndexError):
        code = listing(traced) + "\n" + re.search(r"`(suivante\(.*?)`", traced.note.text)[1]
        defined(code, reponse=lambda r, k: cases.append(k))
    assert listing(corrected) in listing(traced)
    traced.answers(cases[0])
    traced.states(explanation=[int(f"{cases[0]:b}"), cases[0]])

    def plays_rule_30(neighbour, answer):
        code = listing(traced).replace("ligne[i + 1]", neighbour)
        suivante = defined(f"{code}\ndef reponse(r, k): return {answer}")["suivante"]
        return all(
            suivante(row, 30) == [row[i - 1] ^ (row[i] | row[i - 3]) for i in range(4)]
            for row in product((0, 1), repeat=4)
        )

    check_only_the_right_option(
        corrected, lambda each: plays_rule_30(each, right_option(completed))
    )
    check_only_the_right_option(
        completed, lambda each: plays_rule_30(right_option(corrected), each)
    )
