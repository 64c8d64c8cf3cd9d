"""What keys do on the table."""

from __future__ import annotations

from solviitaire.base.errors import Refusal
from solviitaire.base.text import escape_unprintable
from solviitaire.games.autoplay import best_pull
from solviitaire.games.notation import is_draw_key, keyed_places
from solviitaire.screen.input.cursor import jump_to, step_sideways, step_upwards
from solviitaire.screen.input.intent import Intent, attempt, draw_intent, put_intent
from solviitaire.screen.keymap import (
    CANCEL_KEYS,
    COMMAND_KEYS,
    DRAW_KEYS,
    JUMPS,
    PROMPT_KEYS,
    STEPS,
)
from solviitaire.screen.layout.table import Layout
from solviitaire.screen.modes import AtTable, FindingRank, Mode, Prompt, Question
from solviitaire.screen.selection import Gesture, Held, Selection
from solviitaire.screen.state import Message, ScreenState


def table_key(state: ScreenState, key: str, layout: Layout) -> Intent:
    """A key ends whatever the mouse was doing."""
    selection = state.selection.cleared() if state.gesture.drag else state.selection
    intent = key_intent(state, selection, key, layout)
    return intent._replace(
        mode=intent.mode or AtTable(), gesture=Gesture(button=state.gesture.button)
    )


def key_intent(state: ScreenState, selection: Selection, key: str, layout: Layout) -> Intent:
    game, position, shown = state.game, state.position, selection._replace(shown=True)
    if keyed_places(game, key) and key not in DRAW_KEYS:
        return press_pile_key(state, selection, key)
    if key in STEPS:
        across, down = STEPS[key]
        if across:
            return Intent(step_sideways(game, shown, across))
        return Intent(step_upwards(game, position, shown, -down, layout))
    if key in JUMPS:
        return Intent(jump_to(shown, game.tableau[JUMPS[key] * (game.columns - 1) // 2]))
    if key == " ":
        return press_space(state, shown)
    if key == "J":
        return attempt(shown, lambda: best_pull(game, position, shown.cursor))
    held = selection.held
    if (
        key == "return"
        and held
        and selection.shown
        and (held.by_cursor or selection.cursor not in held.sources)
    ):
        return put_intent(state, selection, held, selection.cursor)
    if key in DRAW_KEYS:
        return draw_intent(state, selection.cleared())
    if key in CANCEL_KEYS:
        return Intent(selection.cleared(), Message())
    if key in PROMPT_KEYS:
        return Intent(selection.cleared(), mode=prompt_for(key))
    if key == "+" and state.message.kind == "refusal":  # it ends a move that was not made
        return Intent(selection, state.message)
    if key in COMMAND_KEYS:
        return Intent(selection.cleared(), COMMAND_KEYS[key])
    return Intent(selection, Refusal(f"{key_name(key)} does nothing here", "? lists the keys"))


def prompt_for(key: str) -> Mode:
    if key == "/":
        return FindingRank()
    return Prompt(PROMPT_KEYS[key])


def key_name(key: str) -> str:
    if len(key) > 1:
        return "that key"
    if key < " ":
        return f"Ctrl-{chr(ord(key) + 64)}"
    return f'"{escape_unprintable(key)}"'


def press_pile_key(state: ScreenState, selection: Selection, key: str) -> Intent:
    held, places = selection.held, keyed_places(state.game, key)
    if not held and is_draw_key(state.game, key):
        return draw_intent(state, selection.cleared())
    there = Selection(places[0], selection.shown)
    if held:
        target = held.sources[0] if held.sources[0] in places else places[0]
        return put_intent(state, there, held, target)
    # Even an empty pile waits for the second key, or pairs typed ahead would slip.
    size = state.game.movable(state.position, places[0]) or 1
    return Intent(there._replace(held=Held(tuple(places), size, False)))


def press_space(state: ScreenState, selection: Selection) -> Intent:
    place, depth = selection.cursor, selection.depth
    if selection.held:
        return put_intent(state, selection, selection.held, place)
    if place == state.game.stock:
        return draw_intent(state, selection)
    try:
        in_run = depth <= state.game.run_length(state.position, place)
        state.game.check_lift(state.position, place, None if in_run else depth)
    except Refusal as refusal:
        return Intent(selection, refusal)
    return Intent(selection._replace(held=Held((place,), depth, depth > 1, by_cursor=True)))


def answer_question(state: ScreenState, question: Question, key: str) -> Intent:
    for number, move in enumerate(question.moves, 1):
        if key.upper() in (str(number), state.game.places[move.source].suit):
            return Intent(action=move)
    return Intent()
