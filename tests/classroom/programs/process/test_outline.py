from pathlib import Path

from jeuvie.classroom.programs.checker.process.outline import Outline


def test_constants_come_in_the_order_of_the_source():
    """Only the first few are tried as states: another order at each run was another verdict."""
    words = list("#.abcdefghij")
    outline = Outline({Path("tp.py"): f"def suivante():\n    return {words}"})
    assert outline.constants(["suivante"]) == words
