"""The cursor and the cards picked up. Keys and the mouse both work on these."""

from __future__ import annotations

import contextlib
from typing import NamedTuple

from solviitaire.base.cards import card_glyph
from solviitaire.base.errors import IllegalMove
from solviitaire.games.autoplay import best_move
from solviitaire.games.game import Game
from solviitaire.games.notation import AmbiguousMove, Written, resolve_move
from solviitaire.games.table import Move, Position


class Selection(NamedTuple):
    sources: tuple[int, ...]  # several when they share the key that was typed
    size: int
    exact: bool  # the player chose the size; otherwise another may move if only that fits


class Drag(NamedTuple):
    """The upper left corner of the cards in the air."""

    x: int
    y: int


class Hand:
    def __init__(self, game: Game, position: Position) -> None:
        self.cursor = 0
        self.shown = True  # the mouse hides the cursor
        self.drag: Drag | None = None  # kept by the Pointer
        self.follow(game, position)

    def follow(self, game: Game, position: Position) -> None:
        """The table has changed."""
        self.game, self.position = game, position
        self.cancel()

    def cancel(self) -> None:
        self.depth = 1  # the cursor's card, counted from the top of its pile
        self.held: Selection | None = None
        self.choices: list[Move] = []  # the moves between which the game is asking
        self.view: tuple[int, int] | None = None

    def targets(self) -> list[Move]:
        if not self.held:
            return []
        sources, size, exact = self.held
        moves = [move for move in self.game.card_moves(self.position) if move.source in sources]
        return [move for move in moves if move.size == size or not exact]

    def put(self, held: Selection, target: int) -> Move | None:
        """The move, or None after setting `choices`. Raises a Refusal."""
        game, position, source = self.game, self.position, held.sources[0]
        if target in held.sources:
            return best_move(game, position, held.sources, held.size if held.exact else None)
        if len(held.sources) > 1:
            try:
                return resolve_move(
                    game, position, Written(game.places[source].key, game.places[target].key)
                )
            except AmbiguousMove as ambiguous:
                self.held, self.choices = held, ambiguous.moves
                return None
        if held.exact:
            return game.check_move(position, source, target, held.size)
        with contextlib.suppress(IllegalMove):
            return game.check_move(position, source, target, held.size)
        return game.check_move(position, source, target)

    def question(self) -> str:
        offers = (
            f"{number} or {self.game.places[move.source].suit.lower()} for "
            f"{card_glyph(self.position.piles[move.source][-1])}"
            for number, move in enumerate(self.choices, 1)
        )
        return f"Which card? {', '.join(offers)}"
