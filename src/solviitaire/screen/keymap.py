"""Which key does what. The keys of piles come from the game, and those of commands from their
table."""

from __future__ import annotations

from solviitaire.commands.catalogue import commands_of

STEPS = {  # columns to the right, and rows down
    "left": (-1, 0),
    "right": (1, 0),
    "up": (0, -1),
    "down": (0, 1),
    "h": (-1, 0),
    "l": (1, 0),
    "k": (0, -1),
    "j": (0, 1),
}
JUMPS = {"H": 0.0, "M": 0.5, "L": 1.0, "home": 0.0, "end": 1.0}  # how far across the tableau
DRAW_KEYS = ("return", "d", "D")
CANCEL_KEYS = ("escape", "back")
QUIT_KEYS = ("q", "Q")
ALL_PAGES = 10**6  # more than any panel has
PAGE_KEYS = {"page up": -1, "page down": 1, "home": -ALL_PAGES, "end": ALL_PAGES}
CLOSING_KEYS = frozenset("qQ?ogsm=\t")  # any other key closes a panel, and is played too

# The line that each key runs.
COMMAND_KEYS = {
    key: command.line
    for command in commands_of("screen")
    if command.key == "runs"
    for key in (command.letter, command.hotkey)
    if key
}
# The name of each line's key, which is empty if it has none.
KEY_LABELS = {
    command.line: command.letter or command.hotkey.replace("\t", "Tab")
    for command in commands_of("screen")
}
# What each key starts the `:` line with.
PROMPT_KEYS = {
    ":": "",
    **{
        command.letter: f"{command.letter} "
        for command in commands_of("screen")
        if command.key == "prompts"
    },
}
