"""The catalogue of classic patterns. The tests run each one to check what is said of it."""

from __future__ import annotations

from typing import NamedTuple

from jeuvie.formats.patterns import rle
from jeuvie.i18n import LANGUAGES, Message
from jeuvie.model.life.boards.board import Board
from jeuvie.text import folded


class Classic(NamedTuple):
    """A well-known pattern, with its name and what is said of it."""

    name: Message
    family: Message
    cells: str  # RLE
    remark: Message
    period: int = 0  # Of the pattern, or of a gun's fire.
    lifespan: int = 0  # Generations until it dies, or until only its ash and gliders are left.
    discoverer: str = ""
    rule: str = "Conway"

    @property
    def needs_room(self) -> bool:
        """Whether what is said of it only holds on the plane, where its gliders never return."""
        return self.family is GUNS or self.lifespan > 200

    @property
    def board(self) -> Board:
        return rle.read([f"x = 0, y = 0, rule = {self.rule}", self.cells]).start


STILL_LIFES = Message("Still lifes")
OSCILLATORS = Message("Oscillators")
SPACESHIPS = Message("Spaceships")
GUNS = Message("Guns")
METHUSELAHS = Message("Methuselahs")
OTHER_RULES = Message("Other rules")

# fmt: off
CATALOGUE = (
    Classic(Message("Block"), STILL_LIFES, "2o$2o",
          Message("Each of its four cells has three neighbours, so nothing moves."), 1),
    Classic(Message("Beehive"), STILL_LIFES, "b2o$o2bo$b2o",
          Message("Six cells in a ring, often left behind by a random board."), 1),
    Classic(Message("Loaf"), STILL_LIFES, "b2o$o2bo$bobo$2bo",
          Message("Seven cells that each have two neighbours."), 1),
    Classic(Message("Boat"), STILL_LIFES, "2o$obo$bo",
          Message("The only still life of five cells."), 1),
    Classic(Message("Tub"), STILL_LIFES, "bo$obo$bo",
          Message("Its centre has four neighbours: one too many for a birth."), 1),
    Classic(Message("Pond"), STILL_LIFES, "b2o$o2bo$o2bo$b2o",
          Message("Eight cells around an empty square."), 1),
    Classic(Message("Eater"), STILL_LIFES, "2o$obo$2bo$2b2o",
          Message("It can swallow a glider and then mend itself."), 1),
    Classic(Message("Blinker"), OSCILLATORS, "3o",
          Message("The smallest oscillator: lying down, then standing up."), 2,
          discoverer="John Conway"),
    Classic(Message("Toad"), OSCILLATORS, "b3o$3o",
          Message("Two rows of three that puff up every other generation."), 2,
          discoverer="Simon Norton"),
    Classic(Message("Beacon"), OSCILLATORS, "2o$2o$2b2o$2b2o",
          Message("Two blocks whose touching corners go off and on."), 2,
          discoverer="John Conway"),
    Classic(Message("Clock"), OSCILLATORS, "2bo$obo$bobo$bo",
          Message("Its four outer cells rock around the two in the middle."), 2,
          discoverer="Simon Norton"),
    Classic(Message("Pulsar"), OSCILLATORS,
          "2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$"
          "2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o",
          Message("Large and symmetrical, it beats in three steps."), 3,
          discoverer="John Conway"),
    Classic(Message("Figure eight"), OSCILLATORS, "3o$3o$3o$3b3o$3b3o$3b3o",
          Message("Two squares of nine cells that come back after eight generations."), 8,
          discoverer="Simon Norton"),
    Classic(Message("Galaxy"), OSCILLATORS,
          "6ob2o$6ob2o$7b2o$2o5b2o$2o5b2o$2o5b2o$2o$2ob6o$2ob6o",
          Message("Four arms that seem to spin."), 8, discoverer="Jan Kok"),
    Classic(Message("Pentadecathlon"), OSCILLATORS, "2bo4bo$2ob4ob2o$2bo4bo",
          Message("A plain row of ten cells turns into this oscillator."), 15,
          discoverer="John Conway"),
    Classic(Message("Glider"), SPACESHIPS, "bo$2bo$3o",
          Message("Five cells that move one square diagonally every four generations."), 4,
          discoverer="Richard Guy"),
    Classic(Message("Lightweight spaceship"), SPACESHIPS, "o2bo$4bo$o3bo$b4o",
          Message("It flies straight, twice as fast as a glider."), 4, discoverer="John Conway"),
    Classic(Message("Middleweight spaceship"), SPACESHIPS, "2bo$o3bo$5bo$o4bo$b5o",
          Message("One square longer than the lightweight, and just as fast."), 4,
          discoverer="John Conway"),
    Classic(Message("Heavyweight spaceship"), SPACESHIPS, "2b2o$o4bo$6bo$o5bo$b6o",
          Message("The longest of its family that can fly alone."), 4, discoverer="John Conway"),
    Classic(Message("Loafer"), SPACESHIPS,
          "b2o2bob2o$o2bo2b2o$bobo$2bo$8bo$6b3o$5bo$6bo$7b2o",
          Message("It pushes a loaf ahead of it, one square every seven generations."), 7,
          discoverer="Josh Ball"),
    Classic(Message("Glider gun"), GUNS,
          "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$"
          "2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o",
          Message("It fires a glider every 30 generations, so it grows for ever."), 30,
          discoverer="Bill Gosper"),
    Classic(Message("Simkin gun"), GUNS,
          "2o5b2o$2o5b2o2$4b2o$4b2o5$22b2ob2o$21bo5bo$21bo6bo2b2o$21b3o3bo3b2o$26bo4$"
          "20b2o$20bo$21b3o$23bo",
          Message("A slower gun: one glider every 120 generations."), 120,
          discoverer="Michael Simkin"),
    Classic(Message("R-pentomino"), METHUSELAHS, "b2o$2o$bo",
          Message("Five cells that take 1,103 generations to settle."), lifespan=1103,
          discoverer="John Conway"),
    Classic(Message("Acorn"), METHUSELAHS, "bo$3bo$2o2b3o",
          Message("Seven cells that become 633 after 5,206 generations."), lifespan=5206,
          discoverer="Charles Corderman"),
    Classic(Message("Diehard"), METHUSELAHS, "6bo$2o$bo3b3o",
          Message("It holds out for 130 generations, then vanishes."), lifespan=130),
    Classic(Message("Pi-heptomino"), METHUSELAHS, "3o$obo$obo",
          Message("It stays symmetrical through its 173 generations of unrest."), lifespan=173),
    Classic(Message("Virus block"), OTHER_RULES, "2o$2o",
          Message("With three neighbours each, these four viruses never die."), 1, rule="Virus"),
    Classic(Message("Virus oscillator"), OTHER_RULES, "bo$2o$2bo",
          Message("Four viruses are enough for a colony that never dies."), 2, rule="Virus"),
    Classic(Message("Virus wheel"), OTHER_RULES, "3o$2b2o",
          Message("Five viruses that come back to their places after 16 generations."), 16,
          rule="Virus"),
    Classic(Message("Replicator"), OTHER_RULES, "2b3o$bo2bo$o3bo$o2bo$3o",
          Message("In HighLife, it makes two copies of itself in 12 generations."), 12,
          discoverer="Nathan Thompson", rule="HighLife"),
    Classic(Message("Bomber"), OTHER_RULES, "3bo$2b2o$bobo$3o2$6b3o$5bobo$5b2o4b3o$5bo",
          Message("In HighLife, a blinker turns the replicator into a spaceship."), 48,
          discoverer="Nathan Thompson", rule="HighLife"),
)
# fmt: on


def plain(name: str) -> str:
    """The same whatever the case, accents, spaces and hyphens."""
    return "".join(filter(str.isalnum, folded(name)))


def find(text: str) -> Classic | None:
    """By its name in either language."""
    named = (
        e for e in CATALOGUE for code in LANGUAGES if plain(e.name.render(code)) == plain(text)
    )
    return next(named, None)


def classic_board(name: str) -> Board | None:
    classic = find(name)
    return classic.board if classic else None
