"""The cursor and the cards picked up, which keys and the mouse share."""

from __future__ import annotations

import contextlib
from typing import NamedTuple

from solviitaire.base.errors import IllegalMove
from solviitaire.games.autoplay import best_move
from solviitaire.games.game import Game
from solviitaire.games.notation import Written, resolve_move
from solviitaire.games.table import Move, Position
from solviitaire.screen.placed import PlacedSegment


class Held(NamedTuple):
    """Cards that have been picked up."""

    sources: tuple[int, ...]  # several when they share the key that was typed
    size: int
    exact: bool  # the player chose the size; otherwise another may move if only that fits
    by_cursor: bool = False


class Selection(NamedTuple):
    cursor: int
    shown: bool = True  # the mouse hides the cursor
    depth: int = 1  # the cursor's card, counted from the top of its pile
    held: Held | None = None
    view: tuple[int, int] | None = None  # a scrolled pile, and the index of a card that must show

    def cleared(self) -> Selection:
        return Selection(self.cursor, self.shown)


class Press(NamedTuple):
    """The mouse's button is down on a card."""

    x: int
    y: int
    placed: PlacedSegment
    held: Held | None  # before it
    strayed: bool = False  # the pointer has since left the card


class Gesture(NamedTuple):
    """What the mouse is in the middle of."""

    press: Press | None = None
    drag: tuple[int, int] | None = None  # the upper left corner of the cards in the air
    last_click: tuple[PlacedSegment, float] | None = None  # on what, and when
    button: str | None = None  # the command of the hotspot that is being pressed


def moves_for(game: Game, position: Position, held: Held | None) -> list[Move]:
    if not held:
        return []
    moves = [move for move in game.card_moves(position) if move.source in held.sources]
    moves += game.run_moves(position, held.sources[0], held.size if held.exact else None)
    return [move for move in moves if move.size == held.size or not held.exact]


def put_down(game: Game, position: Position, held: Held, target: int) -> Move:
    """Raises a Refusal, which is AmbiguousMove if the player must say which card."""
    source = held.sources[0]
    if target in held.sources:
        return best_move(game, position, held.sources, held.size if held.exact else None, runs=True)
    if len(held.sources) > 1:
        written = Written(game.places[source].key, game.places[target].key)
        return resolve_move(game, position, written)
    if held.exact:
        return game.check_run(position, source, target, held.size)
    with contextlib.suppress(IllegalMove):
        return game.check_move(position, source, target, held.size)
    return game.check_run(position, source, target)
