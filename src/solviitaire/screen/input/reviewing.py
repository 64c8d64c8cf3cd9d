"""What keys and the mouse do in a review. Only playing on changes the game."""

from __future__ import annotations

from solviitaire.base.errors import Refusal
from solviitaire.play.history import MAX_MOVES
from solviitaire.screen.input.intent import Branch, Intent
from solviitaire.screen.keymap import CANCEL_KEYS, COMMAND_KEYS, QUIT_KEYS, STEPS
from solviitaire.screen.modes import AtTable, Reviewing
from solviitaire.screen.panels.review import PLAY_ON, SEEK

REVIEW_STEPS = {
    "page up": -10,
    "page down": 10,
    "home": -MAX_MOVES,
    "end": MAX_MOVES,
    " ": 1,
    "wheel up": -1,
    "wheel down": 1,
}


def review_choice(mode: Reviewing, command: str) -> Intent | None:
    if command == PLAY_ON:
        return Intent(action=Branch(mode.at), mode=AtTable())
    name, _, index = command.partition(" ")
    return Intent(mode=mode.moved_to(int(index))) if name == SEEK else None


def review_key(mode: Reviewing, key: str) -> Intent:
    if key in STEPS:
        across, down = STEPS[key]
        return Intent(mode=mode.moved_to(mode.at + across + 10 * down))
    if key in REVIEW_STEPS:
        return Intent(mode=mode.moved_to(mode.at + REVIEW_STEPS[key]))
    if key == "return":
        return Intent(action=Branch(mode.at), mode=AtTable())
    if key in (*CANCEL_KEYS, *QUIT_KEYS, "v"):
        return Intent(mode=AtTable())
    if key in ("n", "s", "?", "\t"):
        return Intent(action=COMMAND_KEYS[key], mode=AtTable())
    return Intent(action=Refusal("arrows step, Return plays on, and Esc closes"))
