"""The main window: puts the parts together and keeps them in step with the controller."""

from __future__ import annotations

import re
import tkinter as tk
from contextlib import suppress
from pathlib import Path
from tkinter import ttk
from types import TracebackType
from typing import Any

from jeuvie.controller.app import App
from jeuvie.controller.presenter import status_of
from jeuvie.errors import JeuvieError
from jeuvie.i18n import language, set_language, tr
from jeuvie.render.theme import THEMES
from jeuvie.store.settings import read_settings
from jeuvie.view import images, shortcuts
from jeuvie.view.banner import Banner
from jeuvie.view.board_canvas import BoardCanvas
from jeuvie.view.buttons import CommandButton, Toolbar
from jeuvie.view.commands import TEXT_SIZES, command_table
from jeuvie.view.dialog import open_dialogs
from jeuvie.view.held import Photo
from jeuvie.view.menus import menu_bar
from jeuvie.view.prompts import TkPrompts
from jeuvie.view.side_panel import SidePanel
from jeuvie.view.style import Style
from jeuvie.view.transport import StatusBar, Transport
from jeuvie.view.widgets import bind_wheel, update


class Window:
    def __init__(self, root: tk.Tk, database: Path) -> None:
        self.root, self._database = root, database
        self._settings = read_settings(database)
        self.style = Style(root, self.theme_name, int(self.text_size))
        self.prompts = TkPrompts(root, self.style)
        self.app = App(database, self._settings, self.prompts, root)
        self.projecting = False
        self._pending_refresh: str | None = None
        root.iconphoto(True, Photo(root, images.program_icon(THEMES["light"])))
        vars(root)["report_callback_exception"] = self._report
        root.protocol("WM_DELETE_WINDOW", lambda: self.run("quit"))
        root.bind("<Key>", self._key)
        root.bind("<<DialogsClosed>>", lambda _: self.canvas.focus_force())
        root.event_add("<<SelectAll>>", "<Control-a>", "<Control-A>")
        root.event_delete("<<LineStart>>", "<Control-a>")
        bind_wheel(root, lambda direction, event: self.side.scrolling.roll(direction, event))
        self._set_size(self._settings.get("size", ""))
        self._build("board")
        self.app.session.listeners.append(self._request_refresh)

    @property
    def theme_name(self) -> str:
        return self._settings["theme"] if self._settings.get("theme") in THEMES else "light"

    @property
    def text_size(self) -> str:
        return self._settings["text"] if self._settings.get("text") in TEXT_SIZES else "100"

    def _set_size(self, size: str) -> None:
        root, line = self.root, self.style.line
        most = root.winfo_screenwidth() - line, root.winfo_screenheight() - 5 * line
        kept = re.fullmatch(r"(\d{3,5})x(\d{3,5})", size)
        wanted = (int(kept[1]), int(kept[2])) if kept else (72 * line, 44 * line)
        size = "{}x{}".format(*map(min, wanted, most))
        if size != self._size:  # On X11, even the same size sends the window to the corner.
            root.geometry(size)
        root.minsize(*map(min, (50 * line, 28 * line), most))

    def _build(self, tab: str) -> None:
        root, style = self.root, self.style
        with suppress(tk.TclError):  # Tk's own file dialogs, on Linux.
            root.tk.call("::msgcat::mclocale", language())
            root.tk.call("::msgcat::mcload", f"{root.getvar('tk_library')}/msgs")
        self.commands = command_table(self)
        self._keys = {key: name for name, c in self.commands.items() for key in c.keys.split()}
        self._menu = menu_bar(self)
        self._frame = frame = ttk.Frame(root)
        frame.pack(fill="both", expand=True)
        self.canvas = BoardCanvas(frame, self.app, style)
        self._toolbar = Toolbar(frame, self)
        self._heading = ttk.Frame(frame, padding=(2 * style.gap, style.gap))
        CommandButton(self._heading, self, "project", text=tr("Leave the projector")).pack(
            side="right"
        )
        self.counter = ttk.Label(self._heading, font=style.font(2.4, "bold"), width=1)
        self.counter.pack(fill="x")
        self.side = SidePanel(frame, self, tab)
        self.banner = Banner(frame, self)
        self.transport = Transport(frame, self)
        self.status_bar = StatusBar(frame, self)
        frame.columnconfigure(0, weight=1)
        frame.rowconfigure(2, weight=1)
        self._toolbar.grid(row=0, columnspan=2, sticky="ew")
        self._heading.grid(row=0, columnspan=2, sticky="ew")
        self.canvas.grid(row=2, column=0, sticky="nsew")
        self.side.grid(row=2, column=1, sticky="ns")
        self.banner.grid(row=4, columnspan=2, sticky="ew")
        self.transport.grid(row=6, columnspan=2, sticky="ew")
        self.status_bar.grid(row=7, columnspan=2, sticky="ew")
        for row in (1, 3):
            rule = tk.Frame(frame, height=1, background=style.theme.border)
            rule.grid(row=row, columnspan=2, sticky="ew")
        self._arrange()

    def _arrange(self) -> None:
        for part in (self._toolbar, self.side, self.status_bar, self._heading):
            if (part is self._heading) == self.projecting:
                part.grid()
            else:
                part.grid_remove()
        self.root.configure(menu="" if self.projecting else self._menu)  # type: ignore[arg-type]
        self.focus_board()
        self._request_refresh()

    def prefer(self, setting: str, value: str) -> None:
        """Language, theme or text size: the widgets are made again, around the same controller."""
        self.app.remember(**{setting: value})
        if setting == "language":
            set_language(value)
        self.root.after_idle(self._rebuild)  # Not from inside the menu that is being destroyed.

    def _rebuild(self) -> None:
        old = self._frame, self._menu
        self.prompts.style = self.style = Style(self.root, self.theme_name, int(self.text_size))
        old[0].destroy()
        self._build(self.side.tab)
        old[1].destroy()
        if self.root.state() == "normal" and not self.projecting:
            self._set_size(self._size)  # Larger text must not push the window off the screen.

    @property
    def _size(self) -> str:
        return f"{self.root.winfo_width()}x{self.root.winfo_height()}"

    def toggle_projector(self) -> None:
        self.projecting = not self.projecting
        # The menu bar goes and comes back while the screen is full, or the size would drift.
        if self.projecting:
            self.root.attributes("-fullscreen", True)
        self._arrange()
        self.root.update_idletasks()
        self.root.attributes("-fullscreen", self.projecting)

    def escape(self) -> None:
        """Leaves the innermost thing first."""
        app = self.app
        if app.editor.ghost or app.editor.selection:
            app.pointer.dismiss()
        elif app.prediction:
            app.end_prediction()
        elif self.projecting:
            self.toggle_projector()
        else:
            app.pointer.dismiss()
            app.pointer.move(None)

    def focus_board(self) -> None:
        """Or the space bar would press the last button again."""
        if not open_dialogs(self.root):
            self.canvas.focus_set()

    def show_tip(self, text: str) -> None:
        self.status_bar.tip = text
        self._request_refresh()

    def run(self, name: str) -> None:
        command = self.commands[name]
        if command.enabled() and not self.app.jobs.awaited and not open_dialogs(self.root):
            self.focus_board()
            self._request_refresh()
            command.action()

    def _key(self, event: tk.Event[Any]) -> None:
        name = self._keys.get(shortcuts.pressed(event))
        if name:
            self.run(name)

    def _request_refresh(self) -> None:
        if self._pending_refresh is None:
            self._pending_refresh = self.root.after_idle(self.refresh)

    def refresh(self) -> None:
        self._pending_refresh = None
        session = self.app.session
        title = f"{'• ' * session.modified}{session.name or tr('Untitled')} – jeuvie"
        if title != self.root.title():
            self.root.title(title)
        for part in (
            self._toolbar,
            self.side,
            self.banner,
            self.transport,
            self.status_bar,
            self.canvas,
        ):
            part.refresh()
        if self.projecting:
            update(self.counter, text=status_of(self.app, brief=True))
        self.prompts.show_progress(self.app.jobs.awaited)

    def _report(self, _: type, error: BaseException, __: TracebackType | None) -> None:
        if isinstance(error, JeuvieError):
            self.prompts.error(str(error))
            return
        from jeuvie.store import log

        said = log.log_failure(error, self._database)
        self.app.player.pause()
        self.app.autosave.write()
        if len(open_dialogs(self.root)) < 2:  # A fault in drawing would otherwise repeat for ever.
            self.prompts.error(f"{said} {tr('Your work is still here.')}")

    def quit(self) -> None:
        self.app.quit(self.destroy, **({} if self.projecting else {"size": self._size}))

    def destroy(self) -> None:
        self.app.session.listeners.clear()
        self.app.close()
        for pending in self.root.tk.eval("after info").split():
            self.root.tk.call("after", "cancel", pending)
        self.root.destroy()
