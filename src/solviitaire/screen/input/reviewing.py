"""What keys and the mouse do in a review. Only playing on changes the game."""

from __future__ import annotations

from solviitaire.base.errors import Refusal
from solviitaire.base.text import whole_number
from solviitaire.games.notation import UNSHIFTED_DIGITS
from solviitaire.play.history import MAX_MOVES
from solviitaire.screen.input.buttons import press_button
from solviitaire.screen.input.intent import Intent, PlayOnFrom
from solviitaire.screen.keymap import CANCEL_KEYS, COMMAND_KEYS, QUIT_KEYS, STEPS
from solviitaire.screen.modes import REPLAY_SECONDS, AtTable, Reviewing
from solviitaire.screen.panel import CLOSE
from solviitaire.screen.panels.review import (
    BETTER,
    FASTER,
    NEXT,
    PLAY_ON,
    POINT_AT,
    REPLAY,
    SEEK,
    SLOWER,
    SPEED,
    STEP,
)
from solviitaire.screen.state import ScreenState
from solviitaire.screen.terminal.interface import Mouse

LONG_STEP = 10  # moves
REVIEW_STEPS = {  # how many moves each key goes forwards, and each turn of the wheel
    **{key: across + LONG_STEP * down for key, (across, down) in STEPS.items()},
    "page up": -LONG_STEP,
    "page down": LONG_STEP,
    "home": -MAX_MOVES,
    "end": MAX_MOVES,
    "wheel up": -1,
    "wheel down": 1,
}
REVIEW_KEYS = {
    " ": NEXT,
    "b": BETTER,
    "p": REPLAY,
    "+": FASTER,
    "=": FASTER,
    "-": SLOWER,
    "return": PLAY_ON,
    **dict.fromkeys((*QUIT_KEYS, *CANCEL_KEYS, "v"), CLOSE),
    **{key: COMMAND_KEYS[key] for key in "nNosT?\t"},
    **{key: f"{STEP} {moves}" for key, moves in REVIEW_STEPS.items()},
}


def review_key(state: ScreenState, mode: Reviewing, key: str) -> Intent:
    """Keys go from point to point, step through the game, play on, or leave the review."""
    if not mode.replaying:  # in a replay, - slows it, though it is a French keyboard's 6
        key = UNSHIFTED_DIGITS.get(key, key)
    slips, number = mode.review.slips, whole_number(key)
    if number and number <= len(slips):
        return Intent(mode=mode.showing(slips[number - 1]))
    if key in ("t", "T") and mode.slip and mode.slip.cost:
        return review_choice(state, mode, f"practice move {mode.at + 1}")
    if key in CANCEL_KEYS and mode.line is not None:
        return Intent(mode=mode._replace(line=None))
    if key == " " and mode.replaying:
        return review_choice(state, mode, REPLAY)
    if key not in REVIEW_KEYS:
        return Intent(action=Refusal("Space goes to the next point, arrows step, and Esc closes"))
    return review_choice(state, mode, REVIEW_KEYS[key])


def review_mouse(state: ScreenState, mode: Reviewing, event: Mouse) -> Intent:
    """The wheel steps through the game."""
    moved = mode.stepped(REVIEW_STEPS[event.action]) if event.action in REVIEW_STEPS else None
    return Intent(mode=moved, gesture=state.gesture)


def review_choice(state: ScreenState, mode: Reviewing, command: str) -> Intent:
    """What a button, a turning point or a column of the graph does."""
    name, _, number = command.partition(" ")
    if name == SEEK:
        mode = mode.moved_to(int(number))
    elif name == STEP:
        mode = mode.stepped(int(number))
    elif name == POINT_AT:
        mode = mode.showing(mode.review.points[int(number)])
    elif name == SPEED:
        mode = mode._replace(speed=max(0, min(mode.speed + int(number), len(REPLAY_SECONDS) - 1)))
    elif command == NEXT:
        mode = mode.at_next_point()
    elif command == REPLAY:
        start = mode.at if mode.next_move else 0
        mode = Reviewing(mode.review, start, replaying=not mode.replaying, speed=mode.speed)
    elif command == BETTER:
        if not mode.slip:
            return Intent(action=Refusal("this move was no slip"))
        mode = mode._replace(line=mode.line or ()).stepped(1)
    elif command == PLAY_ON:
        return Intent(state.selection.cleared(), PlayOnFrom(mode.at), AtTable())
    else:
        return press_button(state, mode, command)
    return Intent(mode=mode)
