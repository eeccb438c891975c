"""The controller with no display: time is turned by hand, and prompts are answered."""

import itertools

from jeuvie.controller.app import App
from jeuvie.controller.commands import Commands
from jeuvie.store.location import UsersDatabase


class FakeTime:
    def __init__(self):
        self.now, self.pending, self._tokens = 0.0, {}, itertools.count()

    def after(self, milliseconds, action):
        assert isinstance(milliseconds, int)
        assert milliseconds > 0
        assert not self.pending
        token = next(self._tokens)
        self.pending[token] = (self.now + milliseconds / 1000, action)
        return token

    def after_cancel(self, token):
        del self.pending[token]

    def wait(self, seconds):
        end = self.now + seconds
        while self.pending and min(self.pending.values())[0] <= end:
            _, (self.now, action) = self.pending.popitem()
            action()
        self.now = end


class FakePrompts:
    """Picks the option named in `answers`, its date aside, or cancels. It types `typed`."""

    def __init__(self):
        self.target = None
        self.said, self.answers, self.typed, self.copied = (
            [],
            {"Do not save", "Edit or print"},
            None,
            "3o!",
        )

    def tell(self, text):
        self.said.append(text)

    def tell_aside(self, text):
        self.said.append(text)
        return lambda: self.said.remove(text)

    def is_asking(self):
        return False

    def choose(self, text, options, cancel="", is_risky=False):
        self.said.append(text)
        for option in options:
            if option.label in self.answers or option.label.split(" (")[0] in self.answers:
                option.action()
                return

    def ask_text(self, title, label, initial, use):
        if self.typed is not None:
            use(self.typed)

    def ask_target(self, *_):
        return self.target

    def clipboard(self):
        return self.copied

    def set_clipboard(self, text):
        self.copied = text


class Headless(App):
    def __init__(self, database):
        self.time = FakeTime()
        super().__init__(
            UsersDatabase(database, 3, asks=True),
            {},
            FakePrompts(),
            self.time,
            lambda: self.time.now,
        )
        self.commands = Commands(self, {}, dict)

    def run(self, name, *arguments):
        """As a user must, it waits for a job that shows its progress."""
        self.commands.run(name, *arguments)
        while self.jobs.awaited:
            self.jobs.awaited.thread.join()
            self.time.wait(0.05)

    def wait(self, seconds=0.05):
        """Jobs take real time, and none of ours."""
        self.time.wait(seconds)
        while self.jobs.running:
            self.jobs.running[0].thread.join()
            self.time.wait(0.05)

    def click(self, *cells):
        for cell in cells:
            self.pointer.press(cell)
            self.pointer.release()
