"""The main window: puts the panes together and keeps them in step with the controller."""

from __future__ import annotations

import re
import tkinter as tk
from contextlib import suppress
from functools import partial
from pathlib import Path
from tkinter import ttk
from types import TracebackType
from typing import Any, Callable

from jeuvie.controller.activities.activity import Scope
from jeuvie.controller.app import App
from jeuvie.controller.commands import Command, Commands, Table
from jeuvie.errors import JeuvieError
from jeuvie.i18n import LANGUAGES, language, set_language, tr
from jeuvie.render.drawing.theme import THEME_NAMES, THEMES
from jeuvie.store.settings import read_settings
from jeuvie.view.dialogs.dialog import open_dialogs
from jeuvie.view.dialogs.openers import Openers
from jeuvie.view.dialogs.prompts import TkPrompts
from jeuvie.view.panes.banner import BannerPane
from jeuvie.view.panes.board import BoardPane
from jeuvie.view.panes.board_tab import BoardTab
from jeuvie.view.panes.menus import menu_bar
from jeuvie.view.panes.palette import Palette
from jeuvie.view.panes.tabs import Tabs
from jeuvie.view.panes.toolbar import Heading, Toolbar
from jeuvie.view.panes.transport import StatusBar, Transport
from jeuvie.view.widgets import images, shortcuts
from jeuvie.view.widgets.buttons import Controls
from jeuvie.view.widgets.screen import FullScreen, screen_of, text_sizes_for
from jeuvie.view.widgets.scrolling import bind_wheel
from jeuvie.view.widgets.style import TEXT_SIZES, Style
from jeuvie.view.widgets.tk_objects import Photo
from jeuvie.view.widgets.updating import set_shown


class Window:
    def __init__(self, root: tk.Tk, database: Path) -> None:
        self.root, self._database = root, database
        self._settings = read_settings(database)
        self.style = Style(root, self.theme_name, int(self.text_size))
        self.prompts = TkPrompts(root, self.style)
        self.app = App(database, self._settings, self.prompts, root)
        self._openers = Openers(self.app, self.prompts, lambda: self.controls.commands)
        self._full_screen = FullScreen(root)
        self._pending_refresh: str | None = None
        self._projecting, self._document = False, self.app.session.document
        root.iconphoto(True, Photo(root, images.program_icon(THEMES["light"])))
        vars(root)["report_callback_exception"] = self._report
        root.protocol("WM_DELETE_WINDOW", lambda: self.controls.run("quit"))
        root.tk.createcommand("::tk::mac::Quit", lambda: self.controls.run("quit"))  # type: ignore[no-untyped-call]
        root.bind("<Key>", self._key)
        root.bind("<<DialogsClosed>>", lambda _: self.canvas.focus_force())
        root.event_add("<<SelectAll>>", "<Control-a>", "<Control-A>")
        root.event_delete("<<LineStart>>", "<Control-a>")
        bind_wheel(root, lambda direction, event: self.tabs.scrolling.roll(direction, event))
        root.bind("<<TraverseIn>>", lambda event: self.tabs.scrolling.reveal(event))
        self._set_size(self._settings.get("size", ""))
        self._build("board")
        self.app.session.listeners.append(self._request_refresh)

    @property
    def theme_name(self) -> str:
        return self._settings["theme"] if self._settings.get("theme") in THEMES else "light"

    @property
    def text_size(self) -> str:
        wanted = self._settings["text"] if self._settings.get("text") in TEXT_SIZES else "100"
        return min(wanted, text_sizes_for(self.root)[-1], key=int)

    @property
    def _size(self) -> str:
        return f"{self.root.winfo_width()}x{self.root.winfo_height()}"

    def _set_size(self, size: str) -> None:
        root, line, screen = self.root, self.style.line, screen_of(self.root)
        most = screen.width - line, screen.height - 5 * line
        kept = re.fullmatch(r"(\d{3,5})x(\d{3,5})", size)
        wanted = (int(kept[1]), int(kept[2])) if kept else (72 * line, 44 * line)
        size = "{}x{}".format(*map(min, wanted, most))
        if size != self._size:  # On X11, even the same size sends the window to the corner.
            root.geometry(size)
        root.minsize(*map(min, (50 * line, 28 * line), most))

    def _own_commands(self) -> Table:
        def choice(label: object, setting: str, value: str, now: Callable[[], str]) -> Command:
            return Command(
                str(label), partial(self._prefer, setting, value), checked=lambda: now() == value
            )

        def fits(size: str) -> bool:
            return size in text_sizes_for(self.root)

        # fmt: off
        return {
            **self._openers.table(),
            "write_a_note": Command(tr("New note"), self._write_a_note, "Ctrl+t", Scope.LESSON),
            "next_tab": Command(tr("Next tab"), lambda: self.tabs.enter_next(), "Ctrl+Tab",
                                enabled=lambda: not self._projecting),
            "quit": Command(tr("Quit"), self._quit, "Ctrl+q"),
            **{f"theme_{name}": choice(label, "theme", name, lambda: self.theme_name)
               for name, label in THEME_NAMES.items()},
            **{f"text_{size}": choice(tr("{n}%", n=size), "text", size, lambda: self.text_size)
               ._replace(enabled=partial(fits, size))
               for size in TEXT_SIZES},
            **{f"language_{code}": choice(label, "language", code, language)
               for code, label in LANGUAGES.items()},
        }
        # fmt: on

    def _build(self, tab: str) -> None:
        root, app, activities = self.root, self.app, self.app.activities
        with suppress(tk.TclError):  # Tk's own file dialogs, on Linux.
            root.tk.call("::msgcat::mclocale", language())
            root.tk.call("::msgcat::mcload", f"{root.getvar('tk_library')}/msgs")
            for english, ours in (("&Save", tr("Save")), ("Save As", tr("Save as…").rstrip("…"))):
                root.tk.call("namespace", "eval", "::tk", ("::msgcat::mcset", "fr", english, ours))
        commands = Commands(app, self._own_commands())
        self.controls = controls = Controls(
            self.style, commands, self._take_focus, self._request_refresh
        )
        self._keys = {key: name for name, c in commands.table.items() for key in c.keys.split()}
        self._menu = menu_bar(root, controls)
        self._frame = frame = ttk.Frame(root)
        frame.pack(fill="both", expand=True)
        self.canvas = BoardPane(frame, self.style, app.workspace, activities, app.pointer)
        self._toolbar = Toolbar(frame, controls)
        self.heading = Heading(frame, controls, activities, app.display)
        self.palette = Palette(frame, controls, activities, app.workspace.toolbox)
        self.tabs = Tabs(frame, controls, self._tab_builders(), tab)
        self.banner = BannerPane(frame, controls, activities, app.display)
        self.transport = Transport(frame, controls, app.session, app.player)
        self.status_bar = StatusBar(frame, controls, activities, app.saving_status)
        frame.columnconfigure(0, weight=1)
        frame.rowconfigure(4, weight=1)
        self.heading.grid(row=2, column=0, sticky="ew")
        self.palette.grid(row=3, column=0, sticky="ew")
        self.palette.grid_remove()
        self.canvas.grid(row=4, column=0, sticky="nsew")
        self.tabs.grid(row=2, rowspan=3, column=1, sticky="ns")
        rules = [tk.Frame(frame, height=1, background=self.style.theme.border) for _ in range(2)]
        across = self._toolbar, rules[0], rules[1], self.banner, self.transport, self.status_bar
        for row, pane in zip((0, 1, 5, 6, 7, 8), across):
            pane.grid(row=row, columnspan=2, sticky="ew")
        self._arrange()

    def _tab_builders(self) -> dict[str, Callable[[tk.Misc], Any]]:
        app, controls = self.app, self.controls

        def patterns(parent: tk.Misc) -> tk.Misc:
            from jeuvie.view.panes.patterns_tab import PatternsTab

            return PatternsTab(parent, controls)

        def lesson(parent: tk.Misc) -> tk.Misc:
            from jeuvie.view.panes.lesson_tab import LessonTab

            return LessonTab(parent, controls, app.session, app.activities, app.answers)

        def census(parent: tk.Misc) -> tk.Misc:
            from jeuvie.view.panes.census_tab import CensusTab

            return CensusTab(parent, self.style, app.activities)

        board = partial(
            BoardTab, controls=controls, activities=app.activities, toolbox=app.workspace.toolbox
        )
        return {"board": board, "patterns": patterns, "lesson": lesson, "census": census}

    def _arrange(self) -> None:
        for pane in (self._toolbar, self.tabs, self.status_bar):
            set_shown(pane, not self._projecting)
        self.root.configure(menu="" if self._projecting else self._menu)  # type: ignore[arg-type]
        self._take_focus()
        self._request_refresh()

    def _prefer(self, setting: str, value: str) -> None:
        """Language, theme or text size: the widgets are made again, around the same controller."""
        self.app.remember(**{setting: value})
        if setting == "language":
            set_language(value)
            self._openers.translate_again()
        self.root.after_idle(self._rebuild)  # Not from inside the menu that is being destroyed.

    def _rebuild(self) -> None:
        old_menu = self._menu
        self._frame.destroy()
        self.prompts.style = self.style = Style(self.root, self.theme_name, int(self.text_size))
        self._build(self.tabs.chosen)
        old_menu.destroy()
        if self.root.state() == "normal" and not self._projecting:
            self._set_size(self._size)  # Larger text must not push the window off the screen.

    def _project(self, projecting: bool) -> None:
        self._projecting = projecting
        # The menu bar goes and comes back while the screen is full, or the size would drift.
        if projecting:
            self._full_screen.set(True)
        self._arrange()
        self.root.update_idletasks()
        self._full_screen.set(projecting)

    def _take_focus(self) -> bool:
        if open_dialogs(self.root):
            return False
        (self.controls.answer_entry or self.canvas).focus_set()
        return True

    def _key(self, event: tk.Event[Any]) -> str | None:
        name = self._keys.get(shortcuts.pressed(event))
        if name:
            self.controls.run(name)
        return "break" if name else None

    def _request_refresh(self) -> None:
        if self._pending_refresh is None:
            self._pending_refresh = self.root.after_idle(self.refresh)

    def refresh(self) -> None:
        self._pending_refresh, session = None, self.app.session
        title = f"{'• ' if session.modified else ''}{session.name or tr('Untitled')} – jeuvie"
        if title != self.root.title():
            self.root.title(title)
        if self.app.display.projecting != self._projecting:
            self._project(self.app.display.projecting)
        is_new, self._document = session.document is not self._document, session.document
        if is_new and session.lesson.kind == "lesson":
            self.tabs.show("lesson")
        self.tabs.cover(self.app.activities.current.tab)
        for pane in (self.heading, self.tabs, self.banner, self.transport, self.status_bar):
            pane.refresh()
        self.palette.refresh()
        self.controls.refresh()
        self.canvas.refresh()
        self.prompts.show_progress(self.app.jobs.awaited)

    def _report(self, _: type, error: BaseException, __: TracebackType | None) -> None:
        if isinstance(error, JeuvieError):
            self.app.activities.current.drag = None
            self.prompts.tell(str(error))
            return
        from jeuvie.store import log

        said = log.log_failure(error, self._database)
        self.app.player.pause()
        self.app.autosave.write_now()
        if len(open_dialogs(self.root)) < 2:  # A fault in drawing would otherwise repeat for ever.
            self.prompts.tell(f"{said} {tr('Your work is still here.')}")

    def _write_a_note(self) -> None:
        self.controls.run("add_note")
        self.tabs.show("lesson")
        self.tabs.built["lesson"].editor.text.focus_set()

    def _quit(self) -> None:
        self.app.quit(self.destroy, **({} if self._projecting else {"size": self._size}))

    def destroy(self) -> None:
        self.app.session.listeners.clear()
        self.app.close()
        for pending in self.root.tk.eval("after info").split():
            self.root.tk.call("after", "cancel", pending)
        self.root.destroy()
