"""Drives the real window with real events. It needs neither pytest nor Pillow."""

import gc
import time
import tkinter as tk
from tkinter import ttk

from jeuvie.errors import JeuvieError
from jeuvie.model.life.patch import Rect
from jeuvie.view.dialogs.dialog import open_dialogs
from jeuvie.view.launch import new_root
from jeuvie.view.widgets.marked_text import MarkedText
from jeuvie.view.window import Window

_DONT_WAIT = 2


def descendants(widget):
    for child in widget.children.values():
        yield child
        if not isinstance(child, tk.Toplevel):
            yield from descendants(child)


class Driver:
    def __init__(self, database):
        gc.collect()  # An earlier window's remains must be freed on this thread.
        self.window = Window(new_root(), database)
        self.root, self.app = self.window.root, self.window.app
        self.session = self.app.session
        self.failures, self.closed, self._time = [], False, 0
        report = self.root.report_callback_exception

        def record(kind, error, trace):
            if not isinstance(error, JeuvieError):
                self.failures.append(error)
            report(kind, error, trace)

        self.root.report_callback_exception = record
        self.choose_file("")  # A real file dialog would wait for ever.
        self.root.bind(
            "<Destroy>", lambda e: setattr(self, "closed", self.closed or e.widget is self.root)
        )
        self.wait_until(lambda: self.window.canvas.photo.width() > 1)
        self.window.canvas.focus_force()
        self.settle()

    def close(self):
        if not self.closed:
            self.window.destroy()
        if self.failures:
            raise self.failures[0]

    def pump(self):
        """Like `update`, which would never return while play keeps a timer due."""
        deadline = time.monotonic() + 0.2
        while not self.closed and time.monotonic() < deadline:
            self.root.winfo_pointerx()  # A round trip: the display's events have then arrived.
            if not self.root.tk.dooneevent(_DONT_WAIT):
                return

    def wait_until(self, condition, seconds=30):
        deadline = time.monotonic() + seconds
        while True:
            self.pump()
            if self.failures:
                raise self.failures.pop()
            if condition():
                return
            assert time.monotonic() < deadline, "the window never got there"
            time.sleep(0.002)

    def settle(self):
        self.wait_until(lambda: self.closed or not self.app.jobs.awaited)
        self.wait_until(lambda: not self.dialog or self.dialog.winfo_viewable())

    @property
    def dialog(self):
        return None if self.closed else (open_dialogs(self.root) or [None])[-1]

    @property
    def cells(self):
        return set(self.session.board.cells())

    @property
    def status(self):
        return self.window.status_bar.status["text"]

    @property
    def banner(self):
        pane = self.window.panes.get(self.app.activities.current.pane, self.window.banner)
        more = pane.more.text if hasattr(pane, "more") else ""
        return "\n".join(filter(None, (pane.text.text, str(pane.detail["text"]), more)))

    @property
    def fields(self):
        return self.window.panes["lesson"].fields

    @property
    def notice(self):
        label = self.window.canvas.notice
        return label["text"] if label.winfo_ismapped() else ""

    @property
    def heading(self):
        return self.window.heading.title["text"]

    def texts(self):
        texts = []
        for widget in descendants(self.dialog or self.root):
            if isinstance(widget, ttk.Label) and widget.winfo_ismapped():
                texts.append(str(widget["text"]))
            elif isinstance(widget, MarkedText) and widget.winfo_ismapped():
                texts.append(widget.text)
        return " ".join(texts)

    def send(self, widget, sequence, **details):
        self._time += 1000  # Far enough apart never to make a double click.
        widget.event_generate(sequence, time=self._time, **details)

    def click(self, widget, x=5, y=5, settle=True):
        for sequence in ("<Enter>", "<Button-1>", "<ButtonRelease-1>"):
            self.send(widget, sequence, x=x, y=y)
        if settle:
            self.settle()

    def button(self, name):
        """By its text, or by its command's name."""

        def found():
            widgets = descendants(self.dialog or self.root)
            buttons = [w for w in widgets if isinstance(w, (ttk.Button, ttk.Checkbutton))]
            named = [b for b in buttons if name in (b["text"], getattr(b, "name", None))]
            return [button for button in named if button.winfo_viewable()]

        self.wait_until(found, 5)
        return found()[0]

    def press(self, *names):
        for name in names:
            self.click(self.button(name))

    def key(self, *keys):
        for key in keys:
            widget = self.root.focus_get() or self.dialog or self.window.canvas
            widget.focus_force()
            self.pump()
            self.send(widget, f"<{key}>" if "-" in key else f"<Key-{key}>")
            self.settle()

    def type(self, text, entry=None, enter=True):
        entry = entry or next(
            w for w in descendants(self.dialog) if isinstance(w, (tk.Entry, tk.Text))
        )
        entry.focus_force()
        entry.delete(*(("1.0", "end") if isinstance(entry, tk.Text) else (0, "end")))
        entry.insert("end", text)
        self.pump()
        if enter:
            self.key("Return")

    def pick(self, choice, text):
        choice.set(text)
        assert choice.current() >= 0, choice["values"]
        choice.event_generate("<<ComboboxSelected>>")
        self.settle()

    def open_lesson(self, title):
        self.press("gallery")
        self.wait_until(lambda: not self.app.jobs.running)
        cards = self.window.panes["gallery"].cards
        self.click(next(card for card in cards if card["text"].startswith(title)))

    def prefer(self, setting, choice):
        self.window.controls.run("preferences")
        self.settle()
        fields = next(w for w in descendants(self.dialog) if hasattr(w, "controls"))
        old = self.dialog
        self.pick(fields.controls[setting], choice)
        self.wait_until(lambda: self.dialog is not old)
        self.settle()
        self.key("Escape")

    def programs(self, label):
        self.press("prepare")
        self.menu(label, within=self.window.modes.programs)

    def menu(self, *labels, within=None):
        menu = within or self.root.nametowidget(self.root["menu"])
        for label in labels:
            self.root.tk.eval(menu["postcommand"])
            entries = [i for i in range(menu.index("end") + 1) if menu.type(i) != "separator"]
            index = next(i for i in entries if menu.entrycget(i, "label") == label)
            if menu.type(index) == "cascade":
                menu = self.root.nametowidget(menu.entrycget(index, "menu"))
            else:
                menu.invoke(index)
        self.settle()

    def choose_file(self, path):
        """What the system's file dialogs will answer."""
        for command in ("tk_getSaveFile", "tk_getOpenFile", "tk_chooseDirectory"):
            self.root.tk.createcommand(command, lambda *_: str(path))

    def pixel(self, cell):
        x, y = self.app.display.camera.view.pixels_of(Rect(*cell, 1, 1)).centre
        return {"x": x, "y": y}

    def hover(self, cell):
        self.send(self.window.canvas, "<Motion>", **self.pixel(cell))
        self.settle()

    def drag(self, *cells):
        canvas = self.window.canvas
        self.send(canvas, "<Button-1>", **self.pixel(cells[0]))
        for cell in cells[1:]:
            self.send(canvas, "<B1-Motion>", **self.pixel(cell))
        self.send(canvas, "<ButtonRelease-1>", **self.pixel(cells[-1]))
        self.settle()

    def draw(self, cells):
        for cell in sorted(cells):
            self.drag(cell)

    def colours(self, cell):
        """Those on screen inside that cell."""
        canvas = self.window.canvas
        left, top = map(int, canvas.coords(canvas.find_all()[0]))
        x, y, side, _ = self.app.display.camera.view.pixels_of(Rect(*cell, 1, 1))
        inside = [(x - left + i, y - top + j) for i in range(1, side) for j in range(1, side)]
        return {"#{:02x}{:02x}{:02x}".format(*canvas.photo.get(*point)) for point in inside}
