"""The controller's questions, asked in dialogs."""

from __future__ import annotations

import tkinter as tk
from contextlib import suppress
from functools import partial
from pathlib import Path
from tkinter import ttk
from typing import Callable, Sequence

from jeuvie.controller.jobs import Job
from jeuvie.controller.shell import Action, PromptChoice
from jeuvie.errors import JeuvieError
from jeuvie.files import file_stem
from jeuvie.i18n import tr
from jeuvie.view.dialogs.dialog import Dialog, open_dialogs
from jeuvie.view.widgets.images import thumbnail
from jeuvie.view.widgets.style import Style
from jeuvie.view.widgets.tk_objects import Photo


class TkPrompts:
    """Carries out the controller's `Prompts` with Tk: messages, choices, files and progress."""

    def __init__(self, root: tk.Tk, style: Style) -> None:
        self.root = root
        self.style = style
        self._progress: tuple[Job, Dialog, ttk.Progressbar] | None = None
        self._folder: Path | None = None  # Where the last file was, since the next is likely too.

    def dialog(self, title: str) -> Dialog:
        return Dialog(self.root, self.style, title)

    def is_asking(self) -> bool:
        return bool(open_dialogs(self.root))

    def tell(self, text: str) -> None:
        self._message(text)

    def tell_aside(self, text: str) -> Action:
        dialog = self._message(text)
        dialog.unbind("<Map>")  # That is when a dialog takes the keyboard.

        def take_away() -> None:
            if dialog in open_dialogs(self.root):
                dialog.destroy()  # `close` would bring the keyboard to the main window.

        return take_away

    def _message(self, text: str) -> Dialog:
        dialog = self.dialog("jeuvie")
        dialog.paragraph(text)
        dialog.button(tr("OK"), dialog.close, default=True)
        dialog.present()
        return dialog

    def choose(
        self, text: str, options: Sequence[PromptChoice], cancel: str = "", is_risky: bool = False
    ) -> None:
        dialog = self.dialog("jeuvie")
        dialog.paragraph(text)

        def answer(action: Action) -> None:
            dialog.close()
            action()

        is_a_list = sum(len(option.label) for option in options) > 70
        for index, (label, action, board) in enumerate(options):
            is_default = index == 0 and not (board or is_risky)
            button = dialog.button(label, partial(answer, action), is_default)
            if is_a_list:
                button.pack(side="top", fill="x", padx=0, pady=(0, self.style.gap))
            if board:
                side = 8 * self.style.line
                picture = thumbnail(board.miniature(side - 2), side, self.style.theme)
                button.configure(image=Photo(button, picture), compound="top")
        dialog.button(cancel or tr("Cancel"), dialog.cancel, is_risky).pack(anchor="s")
        dialog.present()

    def protect(self, dialog: Dialog, is_changed: Callable[[], bool]) -> None:
        """Make Escape and the window's cross ask before they throw away what was written."""

        def cancel() -> None:
            if is_changed():
                text = tr("Close, and lose what you have written?")
                discard = PromptChoice(tr("Discard it"), dialog.close)
                self.choose(text, [discard], tr("Go on writing"), is_risky=True)
            else:
                dialog.close()

        dialog.cancel = cancel

    def ask_text(self, title: str, label: str, initial: str, use: Callable[[str], object]) -> None:
        dialog = self.dialog(title)
        dialog.paragraph(label)
        entry = ttk.Entry(dialog.body, width=40)
        entry.insert(0, initial)
        entry.selection_range(0, "end")
        entry.pack(fill="x")

        def accept() -> None:
            entry.focus_set()  # If the text is refused, it is there to be corrected.
            use(entry.get())

        dialog.accept_or_cancel(tr("OK"), accept)
        dialog.present(entry)

    def _file_dialog(self, ask: Callable[..., str], **options: object) -> Path | None:
        """Open one of tkinter's file dialogs in the last folder used. None if it is cancelled."""
        parent = [self.root, *open_dialogs(self.root)][-1]
        # Tk's own dialog, on Linux, would list hidden files.
        self.root.tk.eval(
            "catch {auto_load ::tk::dialog::file::; set ::tk::dialog::file::showHiddenVar 0}"
        )
        chosen = ask(parent=parent, initialdir=self._folder, **options)
        return Path(chosen) if chosen else None

    def ask_target(
        self,
        name: str,
        kind: str,
        extension: str,
        reading: Sequence[str] = (),
        work: str | None = None,
        is_grades: bool = False,
    ) -> Path | None:
        from tkinter.filedialog import asksaveasfilename

        from jeuvie.services.overwriting import check_output

        path = self._file_dialog(
            asksaveasfilename,
            initialfile=file_stem(name) + extension,
            defaultextension=extension,
            filetypes=[(kind, extension)],
        )
        if path:
            self._folder = path.parent
            check_output(path, reading, work, is_grades)
        return path

    def ask_file(self, title: str = "") -> Path | None:
        from tkinter.filedialog import askopenfilename

        path = self._file_dialog(askopenfilename, title=title or None)
        if path:
            self._folder = path.parent
        return path

    def ask_folder(self) -> Path | None:
        from tkinter.filedialog import askdirectory

        path = self._file_dialog(askdirectory, mustexist=True)
        if path:
            # Not the folder itself: marks saved next must not land among the pupils' files.
            self._folder = path.parent
        return path

    def clipboard(self) -> str:
        with suppress(tk.TclError):
            text = self.root.clipboard_get()
            if text.strip():
                return text
        raise JeuvieError("The clipboard holds no text.")

    def set_clipboard(self, text: str) -> None:
        self.root.clipboard_clear()
        self.root.clipboard_append(text)

    def show_progress(self, job: Job | None) -> None:
        if self._progress and self._progress[0] is not job:
            _, dialog, _ = self._progress
            self._progress = None
            dialog.close()
        if job and not self._progress:
            dialog = self.dialog("jeuvie")
            dialog.paragraph(str(job.label))
            bar = ttk.Progressbar(dialog.body, length=20 * self.style.line, maximum=1)
            bar.pack(fill="x")
            dialog.cancel = job.cancel
            dialog.button(tr("Cancel"), job.cancel)
            self._progress = job, dialog, bar
            dialog.present()
        if job and self._progress:
            _, _, bar = self._progress
            bar.configure(value=job.fraction)
