"""What keys and the mouse do in a review. Only playing on changes the game."""

from __future__ import annotations

from solviitaire.base.errors import Refusal
from solviitaire.play.history import MAX_MOVES
from solviitaire.screen.input.buttons import command_at, press_button
from solviitaire.screen.input.intent import Branch, Intent
from solviitaire.screen.keymap import CANCEL_KEYS, COMMAND_KEYS, QUIT_KEYS, STEPS
from solviitaire.screen.layout.table import Layout
from solviitaire.screen.modes import AtTable, Reviewing
from solviitaire.screen.panels.review import PLAY_ON, SEEK
from solviitaire.screen.state import ScreenState
from solviitaire.screen.terminal.interface import Mouse

LONG_STEP = 10  # moves
REVIEW_STEPS = {  # how many moves each key goes forwards, and each turn of the wheel
    "page up": -LONG_STEP,
    "page down": LONG_STEP,
    "home": -MAX_MOVES,
    "end": MAX_MOVES,
    " ": 1,
    "wheel up": -1,
    "wheel down": 1,
}


def review_key(state: ScreenState, mode: Reviewing, key: str, layout: Layout) -> Intent:
    """Keys step through the game, play on from the position on show, or leave the review."""
    if key in STEPS:
        across, down = STEPS[key]
        return Intent(mode=mode.moved_to(mode.at + across + LONG_STEP * down))
    if key in REVIEW_STEPS:
        return Intent(mode=mode.moved_to(mode.at + REVIEW_STEPS[key]))
    if key == "return":
        return review_choice(state, mode, PLAY_ON)
    if key in (*CANCEL_KEYS, *QUIT_KEYS, "v"):
        return Intent(mode=AtTable())
    if key in ("n", "s", "?", "\t"):
        return Intent(action=COMMAND_KEYS[key], mode=AtTable())
    return Intent(action=Refusal("arrows step, Return plays on, and Esc closes"))


def review_mouse(
    state: ScreenState, mode: Reviewing, event: Mouse, layout: Layout, now: float
) -> Intent:
    """The wheel steps through the game, and so does a drag along the timeline."""
    gesture = state.gesture
    if event.action == "drag" and gesture.button is not None:
        command = command_at(state, event)
        if command and command.startswith(SEEK):
            # With no command under the press, the release does nothing more.
            return review_choice(state, mode, command)._replace(gesture=gesture._replace(button=""))
    step = REVIEW_STEPS.get(event.action, 0)
    return Intent(mode=mode.moved_to(mode.at + step), gesture=gesture)


def review_choice(state: ScreenState, mode: Reviewing, command: str) -> Intent:
    """What a button or a cell of the timeline does."""
    if command == PLAY_ON:
        return Intent(action=Branch(mode.at), mode=AtTable())
    name, _, index = command.partition(" ")
    if name == SEEK:
        return Intent(mode=mode.moved_to(int(index)))
    return press_button(state, mode, command)
