"""Which cards and keys stand out: those in hand, their targets, a hint, and those found by `/`."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from solviitaire.games.game import Game
from solviitaire.games.table import DRAW, Move
from solviitaire.screen.canvas import Style
from solviitaire.screen.draw.palette import Palette
from solviitaire.screen.modes import Question
from solviitaire.screen.selection import moves_for
from solviitaire.screen.state import ScreenState


class Marking(NamedTuple):
    """How a place is marked: the paper of some top cards, and the style of its key."""

    cards: int
    paper: Style
    key: Style | None = None


def marked_places(
    state: ScreenState, palette: Palette, as_target: Callable[[Move], Marking]
) -> dict[int, Marking]:
    """The marking of each place that has one. `as_target` gives that of a move's target."""
    if state.hint or state.slip:
        slipped = move_markings(state.game, state.slip, palette.mistaken, palette.mistaken_key)
        hinted = move_markings(state.game, state.hint, palette.hinted, palette.target_key)
        return {**slipped, **hinted}
    if state.held_move:
        return move_markings(state.game, state.held_move, palette.mistaken, palette.mistaken_key)
    held = state.selection.held
    marked = state.briefing.marked if state.briefing and not held else None
    if marked:
        return move_markings(state.game, marked, palette.hinted, palette.target_key)
    markings = {
        move.target: as_target(move) for move in moves_for(state.game, state.position, held)
    }
    if held and not state.gesture.drag:
        sources = list(held.sources)
        if isinstance(state.mode, Question):
            sources = [move.source for move in state.mode.moves]
        markings.update(dict.fromkeys(sources, Marking(held.size, palette.held)))
    return markings


def move_markings(game: Game, move: Move | None, paper: Style, key: Style) -> dict[int, Marking]:
    if move is None:
        return {}
    target = Marking(1, paper, key)
    if move == DRAW:
        return dict.fromkeys(game.places_of("stock"), target)
    return {move.target: target, move.source: Marking(move.size, paper)}
