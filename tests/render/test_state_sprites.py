"""Each state is told by its colour and by its sign, whatever is drawn over the board."""

import random
from xml.etree import ElementTree

import pytest
from oracle import plane, random_states, states_of
from PIL import Image

from jeuvie import new_board, write_board
from jeuvie.model.lesson.chapter import Overlay
from jeuvie.model.life.patch import Patch, Rect
from jeuvie.render.board.scene import Highlight, Scene, cells_in
from jeuvie.render.drawing.theme import THEMES, palette


def sprites(scene, rect, cell=20):
    cells = cells_in(scene, rect, cell, 0, 0, 0)
    return [cells.sprites.by_code[code] for code in cells.codes]


@pytest.mark.parametrize("rule", ["Fire", "Epidemic", "WireWorld", "/2/8"])
def test_states_differ_by_their_signs(rule):
    board = new_board(8, 1, rule=rule)
    for state in range(board.rule.states):
        board = board.with_cells([(state, 0)], state)
    found = sprites(Scene(board), Rect(0, 0, board.rule.states, 1))
    assert len({sprite.ground for sprite in found}) == board.rule.states
    assert len({tuple(sign.strokes for sign in s.signs) for s in found[1:]}) == len(found) - 1


@pytest.mark.parametrize("rule", ["Fire", "23/2/256", "B2-a/S12"])
def test_every_code_has_a_sprite(rule):
    board = random_states(random.Random(1), rule, size=(30, 30))
    others = board.step(2)
    highlights = tuple(
        (kind, others.patch(Rect(0, 4 * kind, 30, 3))) for kind in list(Highlight)[1:]
    )
    for cell in (3, 8, 20):
        scene = Scene(board, frozenset({Overlay.COUNTS, Overlay.FATES}), True, highlights)
        assert len(sprites(scene, board.bounds, cell)) == 900
    assert all(
        len(palette(theme)) == 768 and not any(palette(theme)[-3:]) for theme in THEMES.values()
    )


@pytest.mark.parametrize("board", [plane({(0, 0), (2, 0), (4, 1)}, "B2c/S"), "Epidemic"])
def test_fates_mark_the_cells_that_change(board):
    if isinstance(board, str):
        board = random_states(random.Random(2), board, size=(12, 12))
    rect = board.bounds or Rect(-2, -2, 9, 6)
    plain, fates = (
        sprites(Scene(board, frozenset(shown)), rect) for shown in ([], [Overlay.FATES])
    )
    changes = [now != later for now, later in zip(board.values(rect), board.step().values(rect))]
    assert [a != b for a, b in zip(plain, fates)] == changes
    assert any(changes)


def test_zoomed_out_a_thin_fire_stays_in_sight():
    forest = new_board(8, 4, rule="Fire").painted(Patch.solid(Rect(0, 0, 8, 4)).strips())
    assert list(forest.with_cells([(5, 2)], 2).values(Rect(0, 0, 2, 1), 2)) == [1, 2]


def test_a_gif_shows_each_state(jeuvie):
    board = random_states(random.Random(3), "Fire", size=(9, 7))
    write_board(board, "fire.rle")
    jeuvie(
        "gif", "fire.rle", "-n", 1, "--cell", 2, "--captions", "none", "--no-grid", "-o", "a.gif"
    )
    colours = [(255, 255, 255), (0x1D, 0x6B, 0x3A), (0xFF, 0x62, 0x38), (0xB4, 0xB7, 0xBD)]
    with Image.open("a.gif") as gif:
        gif.seek(1)
        found = {colour: count for count, colour in gif.convert("RGB").getcolors()}
    states = list(states_of(board.step()).values())
    assert [found[colour] for colour in colours[1:]] == [4 * states.count(n) for n in (1, 2, 3)]


@pytest.mark.parametrize("rule, named", [("Fire", "empty tree burning ash"), ("Life", "")])
def test_a_captioned_picture_has_a_key_to_its_states(jeuvie, rule, named):
    jeuvie("run", "random", "--rule", rule, "--size", 9, "--captions", "generation", "-o", "a.svg")
    texts = [element.text for element in ElementTree.parse("a.svg").findall(".//{*}text")]
    assert texts == [*named.split(), "Generation 0"]
