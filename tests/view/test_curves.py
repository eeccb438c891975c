"""A note that asks for its curves has them under its text, in the real window."""

from pathlib import Path

from jeuvie.services.sources import from_file

FIRE = """---
jeuvie: 1
---

```board
--rule Fire
BAAA
....
```

### Note

Before.

### Note

During.

> generation: 2
> curve: yes

### Question

How many are burnt?

> generation: 3
> curve: yes
> number: 3
"""
# Trees, fires and ashes, as the fire goes along its row.
BY_GENERATION = [(3, 1, 0), (2, 1, 1), (1, 1, 2), (0, 1, 3)]


def plotted(ui):
    ui.wait_until(lambda: ui.window.panes["lesson"].curves)
    assert ui.window.panes["lesson"].curves.winfo_ismapped()
    return ui.app.activities.current.banner().curves.points


def until(last):
    return [(time, count) for time in range(last + 1) for count in BY_GENERATION[time]]


def test_the_curves_stop_at_their_note(ui):
    Path("fire.md").write_text(FIRE)
    ui.app.documents.show(from_file("fire.md"))
    ui.settle()
    assert ui.window.panes["lesson"].curves is None
    ui.press("next")
    ui.wait_until(lambda: "During" in ui.banner)
    assert plotted(ui) == until(2)
    ui.press("next")
    ui.wait_until(lambda: "burnt" in ui.banner)
    assert plotted(ui) == until(3)
    ui.press("back", "back")
    ui.wait_until(lambda: "Before" in ui.banner)
    assert ui.window.panes["lesson"].curves is None
