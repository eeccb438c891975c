"""The list of the terminal's commands: those of the core, then those of each feature."""

from jeuvie.feature import TerminalCommand
from jeuvie.features import FEATURES
from jeuvie.i18n import Message

WINDOW = ""  # The command when none is given.
COMMANDS = {
    WINDOW: TerminalCommand(
        "jeuvie.cli.window:run", Message("The Game of Life for the classroom. Opens the window.")
    ),
    "info": TerminalCommand(
        "jeuvie.cli.boards:info", Message("facts about a board after N generations")
    ),
    "run": TerminalCommand(
        "jeuvie.cli.exports:run", Message("print or write the board after N generations")
    ),
    "play": TerminalCommand("jeuvie.cli.boards:play", Message("animate in the terminal")),
    "gif": TerminalCommand("jeuvie.cli.exports:write", Message("make an animated GIF")),
    "save": TerminalCommand("jeuvie.cli.library:save", Message("save a board, or with -n a run")),
    "list": TerminalCommand("jeuvie.cli.library:list_items", Message("list what is saved")),
    "rename": TerminalCommand("jeuvie.cli.library:rename", Message("rename a saved item")),
    "delete": TerminalCommand("jeuvie.cli.library:delete", Message("move a saved item to the bin")),
    "restore": TerminalCommand(
        "jeuvie.cli.library:restore", Message("bring an item back from the bin")
    ),
    "empty-bin": TerminalCommand(
        "jeuvie.cli.library:empty_bin", Message("remove for good what is in the bin")
    ),
    "recover": TerminalCommand(
        "jeuvie.cli.library:recover", Message("bring back from a backup what the library has lost")
    ),
    "export": TerminalCommand(
        "jeuvie.cli.exports:export", Message("write a saved item as a .jeuvie or .md file")
    ),
    "import": TerminalCommand(
        "jeuvie.cli.library:import_files", Message("add files to the library")
    ),
    "virus": TerminalCommand("jeuvie.cli.exercises:virus", Message("the virus exercise")),
    "propagation": TerminalCommand(
        "jeuvie.cli.exercises:propagation", Message("the propagation exercise")
    ),
    "portable": TerminalCommand(
        "jeuvie.cli.portable:write_copy", Message("make a copy for a USB key")
    ),
}
for feature in FEATURES:
    COMMANDS.update(feature.commands)
