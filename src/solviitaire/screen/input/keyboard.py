"""What keys do on the table."""

from __future__ import annotations

from solviitaire.base.errors import Refusal
from solviitaire.commands.wording.practice import on_return
from solviitaire.games.autoplay import best_pull
from solviitaire.games.notation import is_draw_key, target_among
from solviitaire.screen.input.buttons import press_button
from solviitaire.screen.input.cursor import jump_to, step_sideways, step_upwards
from solviitaire.screen.input.intent import Intent, PlayAdvice, draw_intent, move_intent, put_intent
from solviitaire.screen.keymap import (
    CANCEL_KEYS,
    COMMAND_KEYS,
    DRAW_KEYS,
    JUMPS,
    PROMPT_KEYS,
    STEPS,
)
from solviitaire.screen.modes import AtTable, Mode
from solviitaire.screen.selection import Gesture, Held, Selection, screen_places
from solviitaire.screen.state import Message, ScreenState


def playing_key(state: ScreenState, mode: Mode, key: str) -> Intent:
    """What a key does in ordinary play. A hint, the tutor and a puzzle each take some keys."""
    if key == " " and state.hint:
        moves = state.advice.actions[0].moves if state.advice else (state.hint,)
        return Intent(action=PlayAdvice(moves))
    if key == " " and state.slip:  # the move that the tutor has held back
        return Intent(action=state.slip)
    briefing = state.briefing
    if briefing and not state.selection.held:
        if key == "return":
            return Intent(action=on_return(briefing, state.game))
        if key == "escape" and not state.marked_rank:
            return Intent(action="v" if briefing.is_retry else "practice stop")
    return table_key(state, key)


def table_key(state: ScreenState, key: str) -> Intent:
    """What a key does on the table. It ends any other mode, and whatever the mouse was doing."""
    selection = state.selection.cleared() if state.gesture.drag else state.selection
    intent = (
        card_key(state, selection, key)
        or cursor_key(state, selection._replace(shown=True), key)
        or command_key(state, selection, key)
    )
    return intent._replace(
        mode=intent.mode or AtTable(), gesture=Gesture(button=state.gesture.button)
    )


def card_key(state: ScreenState, selection: Selection, key: str) -> Intent | None:
    """What a pile's key, Return or a key that draws does. None for other keys."""
    held = selection.held
    if key == "return" and held:
        carried_by_cursor = held.by_cursor or selection.cursor not in held.sources
        if selection.shown and carried_by_cursor:
            return put_intent(state, selection, held, selection.cursor)
        return Intent(selection, Refusal("cards are in hand", "type where to, or Esc lets go"))
    if held and len(held.sources) > 1:  # a letter says which of them
        named = tuple(place for place in held.sources if state.game.places[place].key == key)
        if len(named) == 1:
            return Intent(selection._replace(cursor=named[0], held=Held(named, 1, exact=False)))
    if key in DRAW_KEYS or (not held and is_draw_key(state.game, key)):
        return draw_intent(state, selection.cleared())
    places = screen_places(state.game, key)
    return press_pile_key(state, selection, places) if places else None


def cursor_key(state: ScreenState, selection: Selection, key: str) -> Intent | None:
    """What a key that moves or uses the cursor does. None for other keys."""
    game = state.game
    if key in STEPS:
        across, down = STEPS[key]
        if across:
            return Intent(step_sideways(state, selection, across))
        return Intent(step_upwards(state, selection, -down))
    if key in JUMPS:
        column = int(JUMPS[key] * (game.columns - 1))
        return Intent(jump_to(selection, game.tableau[column]))
    if key == " ":
        return press_space(state, selection)
    if key == "J":
        return move_intent(selection, lambda: best_pull(game, state.position, selection.cursor))
    return None


def command_key(state: ScreenState, selection: Selection, key: str) -> Intent:
    """What any other key does: cancel, start a prompt, run a command, or be refused."""
    if key in CANCEL_KEYS:
        return Intent(selection.cleared(), Message())
    if key == "+" and state.message.kind == "refusal":  # as in 35+, whose 35 was refused
        return Intent(selection, state.message)
    if key in COMMAND_KEYS or key in PROMPT_KEYS:
        return press_button(state, state.mode, COMMAND_KEYS.get(key, key))
    return Intent(selection, Refusal("that key does nothing here", "? lists the keys"))


def press_pile_key(state: ScreenState, selection: Selection, places: list[int]) -> Intent:
    """The first key of a pair picks cards up, and the second puts them down."""
    held = selection.held
    if held:
        is_same_key = held.sources[0] in places
        target = held.sources[0] if is_same_key else target_among(state.position, places)
        return put_intent(state, Selection(target, selection.shown), held, target)
    # Even an empty pile waits for the second key, or pairs typed ahead would slip.
    size = max(1, state.game.movable(state.position, places[0]))
    held = Held(tuple(places), size, exact=False)
    return Intent(Selection(places[0], selection.shown, held=held))


def press_space(state: ScreenState, selection: Selection) -> Intent:
    """Space puts down the cards in hand, or else picks up those at the cursor."""
    place, depth = selection.cursor, selection.depth
    if selection.held:
        return put_intent(state, selection, selection.held, place)
    if place == state.game.stock:
        return draw_intent(state, selection)
    # Any part of a run may be picked up, even if it is more than can move in one step.
    in_run = depth <= state.game.run_length(state.position, place)
    try:
        state.game.check_lift(state.position, place, None if in_run else depth)
    except Refusal as refusal:
        return Intent(selection, refusal)
    return Intent(selection._replace(held=Held((place,), depth, exact=depth > 1, by_cursor=True)))
