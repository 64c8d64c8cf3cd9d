"""What keys and the mouse do while the player is being asked which card was meant."""

from __future__ import annotations

from solviitaire.screen.input.intent import Intent
from solviitaire.screen.input.keyboard import advice_key, table_key
from solviitaire.screen.input.mouse import table_mouse
from solviitaire.screen.keymap import CANCEL_KEYS
from solviitaire.screen.layout.table import Layout
from solviitaire.screen.modes import AtTable, Question
from solviitaire.screen.state import ScreenState
from solviitaire.screen.terminal.interface import Mouse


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
