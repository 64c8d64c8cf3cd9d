"""What the bar's buttons and a panel's choices do."""

from __future__ import annotations

from solviitaire.screen.input.intent import Intent, PlayAdvice
from solviitaire.screen.keymap import PROMPT_KEYS
from solviitaire.screen.layout.window import window_hotspots
from solviitaire.screen.modes import AtTable, FindingRank, Mode, Prompt
from solviitaire.screen.panel import ANYWAY, CLOSE, FOLLOW, Panel
from solviitaire.screen.state import ScreenState
from solviitaire.screen.terminal.interface import Mouse


def command_at(state: ScreenState, event: Mouse) -> str | None:
    """The command of the hotspot under the mouse. Anywhere outside a panel closes it."""
    for spot in window_hotspots(state):
        if spot.holds(event.x, event.y):
            return spot.command
    return CLOSE if isinstance(state.mode, Panel) else None


def press_button(state: ScreenState, mode: Mode, command: str) -> Intent:
    """What a button or a choice does, unless the mode gives it a meaning of its own."""
    if command == CLOSE:
        return Intent(mode=AtTable())
    if command == FOLLOW and state.advice:
        return Intent(action=PlayAdvice(state.advice.moves))
    if command == ANYWAY:
        return Intent(action=state.slip)
    if command in PROMPT_KEYS:
        prompt = FindingRank() if command == "/" else Prompt(PROMPT_KEYS[command])
        return Intent(state.selection.cleared(), mode=prompt)
    return Intent(state.selection.cleared(), command, AtTable())
