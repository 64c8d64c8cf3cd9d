"""Which key does what. The keys of piles come from the game, and those of commands from their
table."""

from __future__ import annotations

from solviitaire.commands.catalogue import commands_of

ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
STEPS = {**ARROWS, **dict(zip("hlkj", ARROWS.values()))}
JUMPS = {"H": 0, "M": 1, "L": 2, "home": 0, "end": 2}  # in halves of the tableau's width
DRAW_KEYS = ("return", "d", "D")
CANCEL_KEYS = ("escape", "back")
QUIT_KEYS = ("q", "Q")
COMMAND_KEYS = {  # each with the line that it runs
    key: command.line
    for command in commands_of("screen")
    if command.key == "runs"
    for key in command.letter + command.alias + command.hotkey
}
KEY_LABELS = {c.line: c.letter or c.hotkey.replace("\t", "Tab") for c in commands_of("screen")}
PROMPT_KEYS = {  # each with what it starts the `:` line with
    ":": "",
    **{c.letter: c.letter for c in commands_of("screen") if c.key == "prompts"},
}
PAGE_KEYS = {"page up": -1, "page down": 1, "home": -(10**6), "end": 10**6}  # in pages
CLOSING_KEYS = frozenset("qQ?ogsm=\t")  # any other key closes a panel, and is played too
