"""The run from end to end: the population curve, the notes, and where we are. Click to go."""

from __future__ import annotations

import tkinter as tk
from typing import Any

from jeuvie.controller.playback.player import Player
from jeuvie.controller.session import Session
from jeuvie.i18n import tr
from jeuvie.model.life.rules.rule import SELECTED
from jeuvie.model.life.rules.sentences import MAX_NAMED_STATES
from jeuvie.model.life.rules.states import state_of
from jeuvie.render.drawing.theme import STATE_COLOURS, colour_of
from jeuvie.view.widgets.buttons import Controls
from jeuvie.view.widgets.images import mixed
from jeuvie.view.widgets.updating import update

_PIXELS_PER_POINT = 2
_KEY_TAGS = ("state", "key")
_DASHES = ("", "-", ".", "-.", "_ ", "-..", ". ")  # So that curves differ by more than colour.


def _rounded_up(count: int) -> int:
    """Round up, as 1,202 to 2,000: the exact peak could be the answer to a question."""
    unit: int = 10 ** (len(str(count)) - 1)
    return (count + unit - 1) // unit * unit


class Timeline(tk.Canvas):
    """The slider of the run, over the curve of its population."""

    def __init__(
        self, parent: tk.Misc, controls: Controls, session: Session, player: Player
    ) -> None:
        style = controls.style
        theme = style.theme
        self._radius = style.gap
        height = style.line * 3
        super().__init__(
            parent, background=theme.panel, highlightthickness=0, width=1, height=height
        )
        self.configure(cursor="hand2")
        self._controls = controls
        self._session = session
        self._theme = theme
        self._base = height - self._radius - 1
        self._usual_height = height
        self._area = self.create_polygon(0, 0, 0, 0, fill=theme.marked_dead)
        self._curve = self.create_line(0, 0, 0, 0, fill=theme.accent)
        self._rail = self.create_line(0, 0, 0, 0, fill=theme.border, width=3, capstyle="round")
        self._knob = self.create_oval(0, 0, 0, 0, fill=theme.accent, outline=theme.panel)
        self._font = style.font(0.85)
        self._line = style.line
        self._top = style.line  # Over the curves and the flags, a line holds the scale and the key.
        self._scale = self.create_text(0, 0, anchor="ne", font=self._font, fill=theme.muted)
        self._drawn: object = None
        self._span = 1
        self._player = player
        self.bind("<Configure>", lambda _: self.refresh())
        self.bind("<Button-1>", lambda event: self._go(event, snap=True))
        self.bind("<B1-Motion>", self._go)

    @property
    def _length(self) -> int:
        """The frames that it spans. In Prepare, one can look past the end of the chapter."""
        return max(self._session.run.length, self._session.frame)

    def x_of(self, frame: int) -> int:
        return self._radius + self._span * frame // max(1, self._length)

    def _go(self, event: tk.Event[Any], snap: bool = False) -> None:
        """Go to the frame under the mouse. With `snap`, a note's mark nearby draws it."""
        run = self._session.run
        along = min(self._span, max(0, event.x - self._radius))
        frame = (2 * along * self._length + self._span) // (2 * self._span)
        near = [at for at in run.notes if snap and abs(self.x_of(at) - event.x) <= self._radius]
        nearest = min(near, key=lambda at: abs(at - frame), default=frame)
        self._controls.run("seek", nearest)

    def refresh(self) -> None:
        session = self._session
        radius = self._radius
        # Several curves and their key need more room than one.
        height = self._usual_height + (self._line if session.board.rule.has_states else 0)
        update(self, height=height)
        base = self._base = height - radius - 1
        self._span = max(1, self.winfo_width() - 2 * radius)
        x = self.x_of(session.frame)
        self.coords(self._knob, x - radius, base - radius, x + radius, base + radius)
        populations = session.workbench.run_cache.populations
        # Past a question, the curve would answer it.
        self._last = last = self._player.last_open_frame
        state = (
            populations,
            populations.revision,
            self._length,
            session.run.notes,
            self._span,
            last,
        )
        if (state, session.board.rule) == self._drawn:
            return
        self._drawn = state, session.board.rule
        samples = self._thinned([item for item in populations.items() if item[0] <= last])
        peak = _rounded_up(max([1, *(population for _, population in samples)]))
        points = [
            number
            for frame, population in samples
            for number in (self.x_of(frame), base - (base - self._top) * population // peak)
        ]
        self.delete("state")
        if session.board.rule.has_states:
            points = []
            peak = self._draw_states()
        self._show_scale(peak if len(set(samples)) > 1 else None)
        if len(points) <= 4:  # One sample, given twice, makes no curve.
            points = [radius, base, radius, base]
        self.coords(self._area, points[0], base, *points, points[-2], base)
        self.coords(self._curve, *points)
        self.coords(self._rail, radius, base, radius + self._span, base)
        self.delete("note")
        for x in set(map(self.x_of, session.run.notes)):
            self._draw_flag(x)
        self.tag_raise(self._knob)

    def _draw_flag(self, x: int) -> None:
        """The mark of a note: a diamond on a pole."""
        half = self._radius * 3 // 4
        y = self._top + half
        diamond = [(x, y + half), (x - half, y), (x, y - half), (x + half, y), (x, y + half)]
        colour = self._theme.dying
        self.create_polygon([(x, self._base), *diamond], fill=colour, outline=colour, tags="note")

    def _thinned(self, samples: list[Any]) -> list[Any]:
        """As many of the samples as the width can show, and always the last."""
        every = 1 + len(samples) * _PIXELS_PER_POINT // self._span
        return samples[::every] + samples[-1:]

    def _show_scale(self, peak: int | None) -> None:
        """Write the number of cells that the top of the curve stands for, if there is a curve."""
        text = "" if peak is None else tr("scale: {n:,}", n=peak)
        self.itemconfigure(self._scale, text=text)
        self.coords(self._scale, self._span + self._radius, 0)
        left = self.bbox(self._scale)[0]
        if self.find_withtag("key") and self.bbox("key")[2] > left:  # The key has no room.
            self.delete("key")

    def _draw_states(self) -> int:
        """Draw a curve for each state but state 0, under their key, and return their peak.

        Many dying states share one curve.
        """
        rule = self._session.board.rule
        run_cache = self._session.workbench.run_cache
        counted = (item for item in run_cache.state_counts.items() if item[0] <= self._last)
        samples = [item for item in counted if len(item[1]) == rule.states]
        samples = self._thinned(samples)
        # Each curve counts the cells of a slice of the states.
        if rule.grows_selection:
            groups = [slice(SELECTED, None)]
        elif rule.states <= MAX_NAMED_STATES:
            groups = [slice(n, n + 1) for n in range(1, rule.states)]
        else:
            groups = [slice(1, 2), slice(2, None)]  # Alive, and dying.
        curves = [[sum(counts[group]) for _, counts in samples] for group in groups]
        peak = _rounded_up(max([1, *(n for curve in curves for n in curve)]))
        room = self._base - self._top
        x, y = 2 * self._radius, self._line * 2 // 5
        for group, curve, dash in zip(groups, curves, _DASHES):
            state = state_of(rule, group.start)
            ground = STATE_COLOURS[state.colour][0]
            # Towards the ink, as a thin line needs more contrast than a whole cell.
            colour = mixed("#" + colour_of(ground, self._theme).hex(), self._theme.ink, 0.3)
            pen: Any = {"fill": colour, "dash": dash, "width": 2, "tags": "state"}
            points = [
                (self.x_of(frame), self._base - 2 - (room - 2) * count // peak)
                for (frame, _), count in zip(samples, curve)
            ]
            if len(points) > 2:
                self.create_line(points, **pen)
            self.create_line(x, y, x + 2 * self._line, y, **{**pen, "tags": _KEY_TAGS})
            if group.stop:
                name = state.label
            elif rule.grows_selection:
                name = tr("selected")
            else:
                name = tr("dying")
            words: Any = {"font": self._font, "fill": self._theme.muted, "tags": _KEY_TAGS}
            label = self.create_text(x + 2 * self._line + 4, y, text=name, anchor="w", **words)
            x = self.bbox(label)[2] + self._line
        return peak
