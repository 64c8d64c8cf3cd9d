"""What keys and the mouse do in a review. Only playing on changes the game."""

from __future__ import annotations

from solviitaire.base.errors import Refusal
from solviitaire.base.text import whole_number
from solviitaire.games.notation import UNSHIFTED_DIGITS
from solviitaire.games.table import Move
from solviitaire.play.history import MAX_MOVES
from solviitaire.screen.input.buttons import command_at, press_button
from solviitaire.screen.input.intent import Branch, Intent, TryAgain
from solviitaire.screen.input.keyboard import table_key
from solviitaire.screen.input.mouse import table_mouse
from solviitaire.screen.input.panel import WHEEL_ROWS
from solviitaire.screen.keymap import CANCEL_KEYS, COMMAND_KEYS, QUIT_KEYS, STEPS
from solviitaire.screen.layout.table import Layout
from solviitaire.screen.layout.window import box_layout
from solviitaire.screen.modes import REPLAY_SECONDS, AtTable, Question, Reviewing
from solviitaire.screen.panel import CLOSE
from solviitaire.screen.panels.review import (
    BETTER,
    FASTER,
    PLAY_ON,
    REPLAY,
    RETRY,
    SEEK,
    SLOWER,
    STEP,
    SUMMARY,
)
from solviitaire.screen.state import ScreenState
from solviitaire.screen.terminal.interface import Mouse
from solviitaire.teacher.mask import fair_part

LONG_STEP = 10  # moves
REVIEW_STEPS = {  # how many moves each key goes forwards, and each turn of the wheel
    **{key: across + LONG_STEP * down for key, (across, down) in STEPS.items()},
    "page up": -LONG_STEP,
    "page down": LONG_STEP,
    "home": -MAX_MOVES,
    "end": MAX_MOVES,
    " ": 1,
    "wheel up": -1,
    "wheel down": 1,
}
SUMMARY_SCROLL = {"up": -1, "k": -1, "down": 1, "j": 1, **WHEEL_ROWS}
REVIEW_KEYS = {
    "b": BETTER,
    "t": RETRY,
    "p": REPLAY,
    "+": FASTER,
    "=": FASTER,
    "-": SLOWER,
    **dict.fromkeys((*QUIT_KEYS, "v"), CLOSE),
    **{key: COMMAND_KEYS[key] for key in "nNs?\t"},
}


def review_key(state: ScreenState, mode: Reviewing, key: str, layout: Layout) -> Intent:
    """Keys step through the game, open a slip, play on, or leave the review."""
    if key != "-" or not mode.replaying:
        key = UNSHIFTED_DIGITS.get(key, key)
    if mode.page == "retry":
        return retry_key(state, mode, key, layout)
    if mode.page == "summary" and key in SUMMARY_SCROLL:
        return scrolled_summary(state, mode, SUMMARY_SCROLL[key])
    command = review_command(mode, key)
    if command is None:
        return Intent(action=Refusal("arrows step, p replays, and Esc goes back"))
    return review_choice(state, mode, command)


def review_command(mode: Reviewing, key: str) -> str | None:
    """The button that a key stands for."""
    slips, number = mode.review.worst_slips, whole_number(key)
    if number and number <= len(slips):
        return f"{SEEK} {slips[number - 1].at}"
    if key in CANCEL_KEYS:
        return {"summary": CLOSE, "game": SUMMARY}.get(mode.page, f"{SEEK} {mode.at}")
    if key == "return":
        return f"{SEEK} {mode.at}" if mode.page == "summary" else PLAY_ON
    if key == "T":
        return f"practice move {mode.at + 1}" if mode.slip and mode.slip.habit else "practice"
    if key == " " and mode.replaying:
        return REPLAY
    if key in REVIEW_STEPS:
        return f"{STEP} {REVIEW_STEPS[key]}"
    return REVIEW_KEYS.get(key)


def scrolled_summary(state: ScreenState, mode: Reviewing, rows: int) -> Intent:
    box = box_layout(state)
    top = box.panel.top if box else 0
    return Intent(mode=mode._replace(top=top + rows), gesture=state.gesture)


def review_mouse(
    state: ScreenState, mode: Reviewing, event: Mouse, layout: Layout, now: float
) -> Intent:
    """The wheel steps through the game, and so does a drag along the timeline."""
    gesture = state.gesture
    if mode.page == "retry":
        return as_try(mode, table_mouse(trial_state(state), AtTable(), event, layout, now))
    if mode.page == "summary":
        return scrolled_summary(state, mode, SUMMARY_SCROLL.get(event.action, 0))
    if event.action == "drag" and gesture.button is not None:
        command = command_at(state, event)
        if command and command.startswith(SEEK):
            # With no command under the press, the release does nothing more.
            return review_choice(state, mode, command)._replace(gesture=gesture._replace(button=""))
    if event.action in REVIEW_STEPS:
        return Intent(mode=stepped(mode, REVIEW_STEPS[event.action]), gesture=gesture)
    return Intent(gesture=gesture)


def review_choice(state: ScreenState, mode: Reviewing, command: str) -> Intent:
    """What a button, a slip or a column of the graph does."""
    if command == PLAY_ON:
        return Intent(state.selection.cleared(), Branch(mode.at, mode.line), AtTable())
    turned = turned_page(mode, command)
    if turned:
        return Intent(state.selection.cleared(), mode=turned)
    if command in (BETTER, RETRY):
        return Intent(action=Refusal("this move was no slip"))
    return press_button(state, mode, command)


def turned_page(mode: Reviewing, command: str) -> Reviewing | None:
    """The review after one of its own commands, or None for any other."""
    name, _, number = command.partition(" ")
    if name == SEEK:
        return mode.moved_to(int(number))
    if name == STEP:
        return stepped(mode, int(number))
    if command == SUMMARY:
        return Reviewing(mode.review, mode.at, speed=mode.speed)
    if command in (BETTER, RETRY) and mode.slip:
        return mode.moved_to(mode.at)._replace(page="better" if command == BETTER else "retry")
    if command == REPLAY:
        from_start = mode.page == "summary" or not mode.next_move
        return mode.moved_to(0 if from_start else mode.at)._replace(replaying=not mode.replaying)
    if command in (FASTER, SLOWER):
        speed = mode.speed + 1 if command == FASTER else mode.speed - 1
        return mode._replace(speed=max(0, min(speed, len(REPLAY_SECONDS) - 1)))
    return None


def stepped(mode: Reviewing, moves: int) -> Reviewing:
    """The review so many moves on, along the better line if that is on show."""
    if mode.page == "better" and mode.slip:
        return mode._replace(line=mode.slip.better.moves[: max(0, len(mode.line) + moves)])
    return mode.moved_to(mode.at + moves)


def trial_state(state: ScreenState) -> ScreenState:
    """The state as the table's own input sees it while the player tries a slip again."""
    return state.on_show()._replace(mode=AtTable())


def retry_key(state: ScreenState, mode: Reviewing, key: str, layout: Layout) -> Intent:
    """Keys move the cards as on the table, but only within the review."""
    if key in ("t", "u"):
        return review_choice(state, mode, RETRY)
    if key == "p":
        return review_choice(state, mode, PLAY_ON)
    if key in QUIT_KEYS or (key in CANCEL_KEYS and not state.selection.held):
        return review_choice(state, mode, f"{SEEK} {mode.at}")
    return as_try(mode, table_key(trial_state(state), key, layout))


def as_try(mode: Reviewing, intent: Intent) -> Intent:
    """An intent of the table's, with any move turned into a try, and any command refused."""
    action = intent.action
    if isinstance(intent.mode, Question):  # the cards are alike, so either will do
        action = intent.mode.moves[0]
    if isinstance(action, str):
        action = Refusal("make a move, or Esc goes back")
    elif isinstance(action, Move) and mode.line_is_over:
        action = Refusal("the try ends at the first new card", "t tries once more, and p plays on")
    elif isinstance(action, Move) and mode.slip:
        game, seen = mode.review.game, mode.review.seen_at(mode.at)
        moves = fair_part(game, seen, [*mode.line, *game.series_of(mode.position, action)])
        action = TryAgain(mode.review, mode.slip, moves)
    return intent._replace(action=action, mode=mode)
