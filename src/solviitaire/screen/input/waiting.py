"""What input does in the modes that only wait for it: a pause and a celebration."""

from __future__ import annotations

from solviitaire.screen.input.intent import Intent, is_deliberate
from solviitaire.screen.input.keyboard import table_key
from solviitaire.screen.keymap import COMMAND_KEYS
from solviitaire.screen.layout.table import Layout
from solviitaire.screen.modes import AtTable, Celebration, Mode
from solviitaire.screen.state import ScreenState
from solviitaire.screen.terminal.interface import Mouse


def resume_on_key(state: ScreenState, mode: Mode, key: str, layout: Layout) -> Intent:
    """Any key goes back to the table, and is not played."""
    return Intent(mode=AtTable())


def resume_on_paste(mode: Mode, text: str) -> Intent:
    """A paste goes back to the table, as a key does."""
    return Intent(mode=AtTable())


def resume_on_press(
    state: ScreenState, mode: Mode, event: Mouse, layout: Layout, now: float
) -> Intent:
    """A press of the mouse goes back to the table, and is not played."""
    return Intent(mode=AtTable()) if is_deliberate(event) else Intent()


def celebration_key(state: ScreenState, mode: Celebration, key: str, layout: Layout) -> Intent:
    """Any key ends the celebration, and a command's key is played too."""
    if key in COMMAND_KEYS or key == ":":
        return table_key(state, key, layout)
    return Intent(mode=AtTable())
