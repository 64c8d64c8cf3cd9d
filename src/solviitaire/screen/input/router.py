"""Sends each key and mouse event to the mode that has the player's attention."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from solviitaire.games.notation import UNSHIFTED_DIGITS
from solviitaire.screen.input.buttons import command_at, press_button
from solviitaire.screen.input.intent import Intent, is_deliberate
from solviitaire.screen.input.keyboard import playing_key, table_key
from solviitaire.screen.input.mouse import table_mouse
from solviitaire.screen.input.panel import panel_choice, panel_key, panel_mouse
from solviitaire.screen.input.prompt import (
    finding_key,
    prompt_key,
    prompt_mouse,
    prompt_paste,
    refuse_paste,
)
from solviitaire.screen.input.reviewing import review_choice, review_key, review_mouse
from solviitaire.screen.keymap import COMMAND_KEYS, QUIT_KEYS
from solviitaire.screen.layout.window import window_geometry
from solviitaire.screen.modes import (
    AtTable,
    Celebration,
    FindingRank,
    Mode,
    Paused,
    Prompt,
    Reviewing,
)
from solviitaire.screen.panel import Panel
from solviitaire.screen.selection import Gesture
from solviitaire.screen.state import ScreenState
from solviitaire.screen.terminal.interface import Event, Mouse, Paste

DOUBLE_CLICK = 0.4  # seconds


class ModeInput(NamedTuple):
    """How one mode takes each kind of input. `Any` stands for that mode's own class."""

    key: Callable[[ScreenState, Any, str], Intent]
    mouse: Callable[[ScreenState, Any, Mouse], Intent]
    # Given the command of a button that was clicked. With None, the buttons do not work.
    choice: Callable[[ScreenState, Any, str], Intent] | None = press_button
    paste: Callable[[ScreenState, Any, Paste], Intent] = refuse_paste
    unshifts_digits: bool = True  # a digit's key counts as the digit on any keyboard


def resume(state: ScreenState, mode: Mode, event: Event) -> Intent:
    """A key, a paste or a press of the mouse goes back to the table, and is not played."""
    return Intent(mode=AtTable() if is_deliberate(event) else None)


def celebration_key(state: ScreenState, mode: Celebration, key: str) -> Intent:
    """Any key ends the celebration, and a command's key is played too."""
    return table_key(state, key) if key in (*COMMAND_KEYS, ":") else Intent(mode=AtTable())


MODE_INPUTS: dict[type, ModeInput] = {
    AtTable: ModeInput(playing_key, table_mouse),
    Prompt: ModeInput(prompt_key, prompt_mouse, paste=prompt_paste, unshifts_digits=False),
    FindingRank: ModeInput(finding_key, prompt_mouse),
    Panel: ModeInput(panel_key, panel_mouse, choice=panel_choice),
    Reviewing: ModeInput(review_key, review_mouse, choice=review_choice, unshifts_digits=False),
    Paused: ModeInput(resume, resume, choice=None, paste=resume),
    Celebration: ModeInput(celebration_key, resume, choice=None, unshifts_digits=False),
}


def intent_of(state: ScreenState, event: Event, now: float) -> Intent:
    """What the player means by an event, which came at the time `now`."""
    if not window_geometry(state):  # the player cannot see what a key would do
        return Intent(action="q") if event in QUIT_KEYS else Intent()
    inputs = MODE_INPUTS[type(state.mode)]
    if isinstance(event, Paste):
        return inputs.paste(state, state.mode, event)
    if isinstance(event, Mouse):
        return mouse_intent(state, inputs, event, now)
    key = UNSHIFTED_DIGITS.get(event, event) if inputs.unshifts_digits else event
    return inputs.key(state, state.mode, key)


def mouse_intent(state: ScreenState, inputs: ModeInput, event: Mouse, now: float) -> Intent:
    """A button acts when the mouse is pressed and released on it. The mode gets all the rest."""
    gesture = state.gesture
    if inputs.choice and event.action == "release" and gesture.button is not None:
        intent = Intent()
        if gesture.button and command_at(state, event) == gesture.button:
            intent = inputs.choice(state, state.mode, gesture.button)
        return intent._replace(gesture=Gesture())
    if event.action == "press":
        gesture = gesture._replace(button=command_at(state, event))
    elif event.action == "release":
        is_quick = now - gesture.released_at <= DOUBLE_CLICK
        gesture = gesture._replace(
            last_click=gesture.last_click if is_quick else None, released_at=now
        )
    return inputs.mouse(state._replace(gesture=gesture), state.mode, event)
