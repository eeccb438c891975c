"""A note's curves against time, as the page shows them."""

from pathlib import Path

from web_pupil import PAGE, begin

FIRE = """---
jeuvie: 1
---

```board
--rule Fire
BAAA
....
```

### Question

How many are burnt?

> generation: 2
> curve: yes
> number: 2
"""
_TABLE = """return [...document.querySelectorAll("figure tr")].map(
    (row) => [...row.cells].map((cell) => cell.textContent))"""


def test_the_curves_have_their_table(jeuvie, browser):
    Path("fire.md").write_text(FIRE)
    jeuvie("page", "fire.md", "-o", PAGE)
    browser.open(PAGE)
    begin(browser)
    browser.click("#main")
    browser.wait_until(lambda: browser.run(_TABLE))
    assert browser.run(_TABLE) == [
        ["Generation", "tree", "burning", "ash"],
        ["0", "3", "1", "0"],
        ["1", "2", "1", "1"],
        ["2", "1", "1", "2"],
    ]
