"""Which cards and keys stand out: those in hand, their targets, a hint, and those found by `/`."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from solviitaire.games.game import Game
from solviitaire.games.table import DRAW, Move
from solviitaire.screen.canvas import Style
from solviitaire.screen.draw.palette import Palette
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
    held = state.selection.held
    hint = state.hint or (state.briefing.marked if state.briefing and not held else None)
    if hint or state.slip:
        slipped = move_markings(state.game, state.slip, palette.mistaken, palette.mistaken_key)
        return {**slipped, **move_markings(state.game, hint, palette.hinted, palette.target_key)}
    markings = {
        move.target: as_target(move) for move in moves_for(state.game, state.position, held)
    }
    if held and not state.gesture.drag:
        markings.update(dict.fromkeys(held.sources, Marking(held.size, palette.held)))
    return markings


def move_markings(game: Game, move: Move | None, paper: Style, key: Style) -> dict[int, Marking]:
    if move is None:
        return {}
    target = Marking(1, paper, key)
    if move == DRAW:
        return dict.fromkeys(game.places_of("stock"), target)
    return {move.target: target, move.source: Marking(move.size, paper)}
