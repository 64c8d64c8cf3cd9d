"""What input does in the modes that only wait for it: a pause, a celebration and a question."""

from __future__ import annotations

from solviitaire.screen.input.intent import Intent, is_deliberate
from solviitaire.screen.input.keyboard import advice_key, table_key
from solviitaire.screen.input.mouse import table_mouse
from solviitaire.screen.keymap import CANCEL_KEYS, COMMAND_KEYS
from solviitaire.screen.layout.table import Layout
from solviitaire.screen.modes import AtTable, Celebration, Mode, Question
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


def question_key(state: ScreenState, mode: Question, key: str, layout: Layout) -> Intent:
    """A move's number, or its suit or letter, chooses it. Only cancelling or quitting gets past."""
    advice = advice_key(state, key)
    if advice:
        return advice
    if key in (*CANCEL_KEYS, "q"):
        return table_key(state, key, layout)
    for number, move in enumerate(mode.moves, 1):
        place = state.game.places[move.source]
        if key.lower() in (str(number), place.suit.lower() or place.key):
            return Intent(action=move)
    return Intent()


def question_mouse(
    state: ScreenState, mode: Question, event: Mouse, layout: Layout, now: float
) -> Intent:
    """The mouse works as on the table. The question lapses once its cards are not in hand."""
    intent = table_mouse(state, mode, event, layout, now)
    if intent.selection and intent.selection.held != state.selection.held:
        return intent._replace(mode=intent.mode or AtTable())
    return intent
