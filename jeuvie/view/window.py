"""The main window: puts the panes together and keeps them in step with the controller."""

from __future__ import annotations

import tkinter as tk
from contextlib import suppress
from functools import lru_cache, partial
from pathlib import Path
from tkinter import ttk
from types import TracebackType
from typing import Any

from jeuvie.controller.activities.activity import Scope
from jeuvie.controller.app import PATIENCE, App
from jeuvie.controller.commands import Commands
from jeuvie.controller.commands.command import Command, CommandTable
from jeuvie.controller.session import Mode
from jeuvie.errors import JeuvieError, excerpt
from jeuvie.i18n import language, set_language, tr
from jeuvie.model.lesson.markup import code_in
from jeuvie.model.lesson.note import Note
from jeuvie.render.drawing.theme import THEME_NAMES, THEMES
from jeuvie.store.location import UsersDatabase
from jeuvie.store.settings import read_settings
from jeuvie.text import printable
from jeuvie.view.dialogs.dialog import open_dialogs
from jeuvie.view.dialogs.openers import Openers
from jeuvie.view.dialogs.prompts import TkPrompts
from jeuvie.view.panes.banner import BannerPane
from jeuvie.view.panes.board import BoardPane
from jeuvie.view.panes.menus import menu_bar
from jeuvie.view.panes.modes import ModeBar
from jeuvie.view.panes.palette import Palette
from jeuvie.view.panes.toolbar import Heading, Toolbar
from jeuvie.view.panes.transport import StatusBar, Transport
from jeuvie.view.tabs.builders import tab_builders
from jeuvie.view.tabs.tabs import Tabs
from jeuvie.view.widgets import images, shortcuts
from jeuvie.view.widgets.buttons import Controls
from jeuvie.view.widgets.haste import Haste
from jeuvie.view.widgets.screen import FullScreen, text_sizes_for
from jeuvie.view.widgets.scrolling import Scrolling, bind_wheel
from jeuvie.view.widgets.style import TEXT_SIZES, Style
from jeuvie.view.widgets.tk_objects import Photo
from jeuvie.view.widgets.updating import set_shown
from jeuvie.view.window_size import set_size, size_of

_LETTERS_ACROSS = 120  # Of code, if it had the whole window.


def _share_of_words(note: Note | None) -> float:
    """How much of the window's width a lesson's words take. Long lines of code widen them."""
    texts = [note.text] if note else []
    if note and note.task:
        texts += note.task.choices
    wanted = max(map(_longest_code, texts), default=0) / _LETTERS_ACROSS
    return min(max(2 / 5, wanted), 2 / 3)


@lru_cache(maxsize=32)  # It is asked at every frame.
def _longest_code(text: str) -> int:
    return max(map(len, code_in(text)), default=0)


class Window:
    """The main window, around one controller."""

    def __init__(self, root: tk.Tk, chosen: str | Path | None) -> None:
        self.root = root
        database = UsersDatabase(chosen, PATIENCE, asks=True)
        self._settings = read_settings(database.path)
        self.style = Style(root, self.theme_name, int(self.text_size))
        self.prompts = TkPrompts(root, self.style)
        self.app = App(database, self._settings, self.prompts, root)
        self._openers = Openers(self.app, self.prompts, lambda: self.controls.commands)
        self._full_screen = FullScreen(root)
        self._is_refreshing = False
        self._is_refresh_owed = False
        self._pending_refresh: str | None = None
        self._projecting = False
        root.iconphoto(True, Photo(root, images.program_icon(THEMES["light"])))
        vars(root)["report_callback_exception"] = self._report
        root.protocol("WM_DELETE_WINDOW", lambda: self.controls.run("quit"))
        root.tk.createcommand("::tk::mac::Quit", lambda: self.controls.run("quit"))  # type: ignore[no-untyped-call]
        self._haste = Haste()
        root.bind("<Key>", self._key)
        root.bind("<KeyRelease>", self._haste.note_release)
        root.bind("<<DialogsClosed>>", lambda _: self._home().focus_force())
        shortcuts.use_common_keys(root)
        bind_wheel(root, lambda way, event: self._scrolling.roll(way, event))
        root.bind("<<TraverseIn>>", lambda event: self._scrolling.reveal(event))
        set_size(root, self._settings.get("size", ""), self.style.line)
        self._build()
        self.app.session.on_change.append(self._request_refresh)

    @property
    def theme_name(self) -> str:
        return self._settings["theme"] if self._settings.get("theme") in THEME_NAMES else "light"

    @property
    def text_size(self) -> str:
        wanted = self._settings["text"] if self._settings.get("text") in TEXT_SIZES else "100"
        return min(wanted, text_sizes_for(self.root)[-1], key=int)

    def _own_commands(self) -> CommandTable:
        return {
            **self._openers.of_the_core(),
            "write_a_note": Command(tr("New note"), self._write_a_note, "Ctrl+t", Scope.LESSON),
            "next_tab": Command(
                tr("Next tab"),
                lambda: self.tabs.enter_next(),
                "Ctrl+Tab",
                enabled=lambda: self.tabs.winfo_manager(),
            ),
            "preferences": Command(
                tr("Preferences / Préférences…"), self._show_preferences, menu="view 40"
            ),
            "quit": Command(tr("Quit"), self._quit, "Ctrl+q", menu="file 40"),
        }

    def _recent_files(self) -> CommandTable:
        open_file = self.app.documents.open_file
        return {
            f"recent {n}": Command(
                excerpt(printable(Path(path).name)), partial(open_file, path), menu=f"file 3{n}"
            )
            for n, path in enumerate(self.app.recent_files)
        }

    def _translate_file_dialogs(self) -> None:
        root = self.root
        with suppress(tk.TclError):  # Tk's own file dialogs, on Linux.
            root.tk.call("::msgcat::mclocale", language())
            root.tk.call("::msgcat::mcload", f"{root.getvar('tk_library')}/msgs")
            for english, ours in (("&Save", tr("Save")), ("Save As", tr("Save as…").rstrip("…"))):
                root.tk.call("namespace", "eval", "::tk", ("::msgcat::mcset", "fr", english, ours))

    def _build(self) -> None:
        """Make the menus and the panes, in the language and the style of the moment."""
        root = self.root
        app = self.app
        activities = self.app.activities
        self._translate_file_dialogs()
        commands = Commands(app, self._own_commands(), self._openers.of_the_features)
        self.controls = controls = Controls(
            self.style, commands, self._take_focus, self._request_refresh
        )
        self._menu = menu_bar(root, controls, self._recent_files)
        self._frame = frame = ttk.Frame(root)
        frame.pack(fill="both", expand=True)
        self.canvas = BoardPane(frame, self.style, app.workspace, activities, app.pointer)
        self.modes = ModeBar(frame, controls, app)
        self._toolbar = Toolbar(frame, controls, activities)
        self.heading = Heading(frame, controls, activities, app.display)
        self.palette = Palette(frame, controls, activities, app.workspace.toolbox)
        self.tabs = Tabs(frame, controls, tab_builders(app, controls), "board")
        self.banner = BannerPane(frame, controls, activities, app.display)
        self.transport = Transport(frame, controls, app.session, app.player)
        self.status_bar = StatusBar(frame, controls, activities, app.saving_status)
        self.panes: dict[str, Any] = {}  # Those of lessons, built when they are first needed.
        self._place_panes()
        self._layout: object = None
        self._mode: Mode | None = None
        frame.bind("<Configure>", lambda _: self._request_refresh())
        self._request_refresh()

    def _place_panes(self) -> None:
        frame = self._frame
        frame.columnconfigure(0, weight=1)
        frame.rowconfigure(5, weight=1)
        self.heading.grid(row=3, column=0, sticky="ew")
        self.palette.grid(row=4, column=0, sticky="ew")
        self.palette.grid_remove()
        self.canvas.grid(row=5, column=0, sticky="nsew")
        self.banner.grid(row=7, column=0, sticky="ew")
        self.tabs.grid(row=3, rowspan=5, column=1, sticky="ns")
        self._rules = [
            tk.Frame(frame, height=1, background=self.style.theme.border) for _ in range(2)
        ]
        across = {
            0: self.modes,
            1: self._toolbar,
            2: self._rules[0],
            8: self._rules[1],
            9: self.transport,
            10: self.status_bar,
        }
        for row, pane in across.items():
            pane.grid(row=row, columnspan=2, sticky="ew")

    def _pane(self, name: str) -> Any:
        from jeuvie.view.panes.gallery import GalleryPane
        from jeuvie.view.panes.lesson import LessonPane

        if name not in self.panes:
            kind = GalleryPane if name == "gallery" else LessonPane
            self.panes[name] = kind(self._frame, self.controls, self.app)
            self.panes[name].lift(self.tabs)  # Tab follows the stacking order.
        return self.panes[name]

    @property
    def _scrolling(self) -> Scrolling:
        pane = self.panes.get(self.app.activities.current.pane, self.tabs)
        found: Scrolling = getattr(pane, "scrolling", pane)
        return found

    def _arrange(self) -> None:
        """Show the panes that the activity needs. A lesson has the screen to itself."""
        activity = self.app.activities.current
        mode = self.app.session.mode
        own = activity.pane if activity.pane in ("gallery", "lesson") else ""
        if mode is not self._mode:
            self._mode = mode
            self._make_room_to_write(mode is Mode.PREPARE)
        width = 0
        if own:
            width = int(self._frame.winfo_width() * _share_of_words(self.app.session.state.note))
        layout = own, activity.shows_board, self._projecting, width
        if layout == self._layout:
            return
        self._layout = layout
        has_board = activity.shows_board
        for pane, shown in (
            (self.modes, not self._projecting),
            (self._toolbar, not (own or self._projecting)),
            (self.tabs, not (own or self._projecting)),
            (self.banner, not own),
            (self.canvas, has_board),
            (self.transport, has_board),
            (self.status_bar, has_board and not self._projecting),
        ):
            set_shown(pane, shown)
        for name, pane in self.panes.items():
            if name != own:
                pane.grid_remove()
                self.controls.first_control = None
        self.heading.grid(columnspan=2 if own else 1)
        if own and has_board:
            self._pane(own).configure(width=width)
            self._pane(own).grid(row=4, rowspan=2, column=1, columnspan=1, sticky="nsew")
        elif own:
            self._pane(own).grid(row=5, rowspan=1, column=0, columnspan=2, sticky="nsew")
        self.root.configure(menu="" if self._projecting else self._menu)  # type: ignore[arg-type]
        self._take_focus()

    def _make_room_to_write(self, is_writing: bool) -> None:
        """In Prepare the tabs hold the outline, and reach down beside the play controls."""
        self.tabs.offer_outline(is_writing)
        self.tabs.grid(rowspan=7 if is_writing else 5)
        self.transport.grid(columnspan=1 if is_writing else 2)
        self._rules[1].grid(columnspan=1 if is_writing else 2)
        self._layout = None  # That has shown them all: some may have to be hidden again.

    def _show_preferences(self) -> None:
        from jeuvie.view.dialogs.help import show_preferences

        now = {"language": language(), "theme": self.theme_name, "text": self.text_size}
        show_preferences(self.prompts, now, self._prefer)

    def _prefer(self, setting: str, value: str) -> None:
        """Change the language, theme or text size: new widgets, around the same controller."""
        self.app.remember(**{setting: value})
        if setting == "language":
            set_language(value)
        self.root.after(1, self._rebuild)  # Not from inside the list that is being destroyed.

    def _rebuild(self) -> None:
        old_menu = self._menu
        for dialog in open_dialogs(self.root):
            dialog.destroy()
        self._frame.destroy()
        self.prompts.style = self.style = Style(self.root, self.theme_name, int(self.text_size))
        self._build()
        old_menu.destroy()
        if self.root.state() == "normal" and not self._projecting:
            # Larger text must not push the window off the screen.
            set_size(self.root, size_of(self.root), self.style.line)
        self.refresh()
        self._show_preferences()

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
        self._home().focus_set()
        return True

    def _home(self) -> tk.Misc:
        """What has the focus between two commands."""
        first = self.controls.first_control
        if first and first.winfo_exists():
            return first
        return self.canvas if self.canvas.winfo_manager() else self._frame

    def _key(self, event: tk.Event[Any]) -> str | None:
        name = self.controls.commands.name_of_key(shortcuts.pressed(event))
        is_hasty = self._haste.is_hasty_key(event)
        if name and not (is_hasty and name in self.app.activities.current.deliberate):
            self.controls.run(name)
        return "break" if name else None

    def _request_refresh(self) -> None:
        if self._pending_refresh is None:
            self._pending_refresh = self.root.after_idle(self.refresh)

    def refresh(self) -> None:
        """Redraw what is shown, from the state of the controller.

        A pane that measures itself lets Tk run what is waiting, which may be this very method.
        That call is put off: the one under way would go on after it, with sizes that are stale.
        """
        self._pending_refresh = None
        if self._is_refreshing:
            self._is_refresh_owed = True
            return
        self._is_refreshing = True
        self._is_refresh_owed = False
        try:
            self._refresh_panes()
        finally:
            self._is_refreshing = False
        if self._is_refresh_owed:
            self._request_refresh()

    def _refresh_panes(self) -> None:
        session = self.app.session
        name = tr("Lessons") if self.app.activities.current.pane == "gallery" else session.name
        title = f"{name or tr('Untitled')} – jeuvie"
        if session.modified:
            title = f"• {title}"
        if title != self.root.title():
            self.root.title(title)
        if self.app.display.projecting != self._projecting:
            self._project(self.app.display.projecting)
        self._arrange()
        activity = self.app.activities.current
        own = self.panes.get(activity.pane)
        if own:
            panes = [self.modes, self.heading, own]
        else:
            self.tabs.cover(activity.pane)
            self._toolbar.refresh()
            panes = [self.modes, self.heading, self.tabs, self.banner]
        for pane in panes:
            pane.refresh()
        if activity.shows_board:
            for pane in (self.transport, self.status_bar, self.palette, self.canvas):
                pane.refresh()
        else:
            set_shown(self.palette, False)
        self.controls.refresh()
        self.prompts.show_progress(self.app.jobs.awaited)

    def _report(self, _: type, error: BaseException, __: TracebackType | None) -> None:
        """Tell the user of an error. After a fault of ours, their work is also put in a draft."""
        if isinstance(error, JeuvieError):
            self.app.activities.current.drag = None
            self.prompts.tell(str(error))
            return
        from jeuvie.store import log

        said = log.log_failure(error, self.app.database.path)
        self.app.player.pause()
        self.app.autosave.write_now()
        if len(open_dialogs(self.root)) < 2:  # A fault in drawing would otherwise repeat for ever.
            self.prompts.tell(f"{said} {tr('Your work is still here.')}")

    def _write_a_note(self) -> None:
        self.controls.run("add_note")
        self.tabs.show("outline")
        self.tabs.built["outline"].editor.text.focus_set()

    def _quit(self) -> None:
        # Not from inside the dialog that has just been answered: it has yet to close.
        close = partial(self.root.after_idle, self.destroy)
        if self._projecting:
            self.app.quit(close)
        else:
            self.app.quit(close, size=size_of(self.root))

    def destroy(self) -> None:
        self.app.session.on_change.clear()
        self.app.close()
        for pending in self.root.tk.eval("after info").split():
            self.root.tk.call("after", "cancel", pending)
        self.root.destroy()
