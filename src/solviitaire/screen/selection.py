"""The cursor and the cards picked up, which keys and the mouse share."""

from __future__ import annotations

import functools
from typing import NamedTuple

from solviitaire.base.errors import IllegalMove
from solviitaire.games.autoplay import best_move
from solviitaire.games.game import Game
from solviitaire.games.notation import (
    digit_key,
    keyed_places,
    only_fitting_source,
)
from solviitaire.games.table import Move, Position
from solviitaire.screen.canvas import Point
from solviitaire.screen.placed import PlacedSegment


class Held(NamedTuple):
    """Cards that have been picked up."""

    sources: tuple[int, ...]  # several when they share the key that was typed
    size: int
    exact: bool  # the player chose the size; otherwise another may move if only that fits
    by_cursor: bool = False

    @property
    def chosen_size(self) -> int | None:
        """How many cards must move, or None if the player has left that open."""
        return self.size if self.exact else None


class PileView(NamedTuple):
    """A pile that the player has scrolled, and the card that must show."""

    place: int
    card_index: int


class Selection(NamedTuple):
    """Where the cursor is, and what the player has in hand."""

    cursor: int
    shown: bool = True  # the mouse hides the cursor
    depth: int = 1  # the cursor's card, counted from the top of its pile
    held: Held | None = None
    view: PileView | None = None

    def cleared(self) -> Selection:
        """The cursor on the top card of the same pile, with nothing held or scrolled."""
        return Selection(self.cursor, self.shown)


class Press(NamedTuple):
    """The mouse's button is down on a card."""

    x: int
    y: int
    placed: PlacedSegment
    held: Held | None  # what was in hand before the press
    strayed: bool = False  # the pointer has since left the card


class Gesture(NamedTuple):
    """What the mouse is in the middle of."""

    press: Press | None = None
    drag: Point | None = None  # the upper left corner of the cards in the air
    last_click: PlacedSegment | None = None  # while another would make it a double click
    released_at: float = 0  # when a button last came up
    button: str | None = None  # the command of the hotspot that is being pressed


def moves_for(game: Game, position: Position, held: Held | None) -> list[Move]:
    """Every move that the cards in hand can make."""
    if not held:
        return []
    moves = [move for move in game.card_moves(position) if move.source in held.sources]
    moves += game.run_moves(position, held.sources[0], held.chosen_size)
    if held.exact:
        return [move for move in moves if move.size == held.size]
    return moves


def put_down(game: Game, position: Position, held: Held, target: int) -> Move:
    """The move that puts the cards in hand on the target. On their own pile, it is their best.

    Raises a Refusal, which is AmbiguousMove if the player must say which card.
    """
    source = held.sources[0]
    if target in held.sources:
        return best_move(game, position, held.sources, held.chosen_size, runs=True)
    if len(held.sources) > 1:
        source = only_fitting_source(game, position, list(held.sources), target)
        return game.check_move(position, source, target)
    try:
        return game.check_run(position, source, target, held.size)
    except IllegalMove:
        if held.exact:
            raise
        return game.check_run(position, source, target)  # any number of cards that fits


def screen_places(game: Game, key: str) -> list[int]:
    """The places that a key names on the full screen. A letter behind a shortcut names none."""
    return [place for place in keyed_places(game, key) if digit_key(game, place) == key]


@functools.lru_cache(maxsize=1)  # every frame asks
def labelled_places(game: Game) -> dict[str, list[int]]:
    """The places under each label: a digit, and a letter if that tells one from the others."""
    labels: dict[str, list[int]] = {}
    for index, place in enumerate(game.places):
        digit = digit_key(game, index)
        letter = place.key if len(game.shortcuts.get(digit, "")) > 1 else ""
        labels.setdefault(digit + letter, []).append(index)
    return labels
