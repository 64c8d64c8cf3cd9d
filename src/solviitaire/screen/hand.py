"""The cursor and the cards picked up, and what keys do to them.

Methods return the move that the player has completed, if any, or raise a Refusal.
"""

from __future__ import annotations

import contextlib
from typing import NamedTuple

from solviitaire.base.cards import card_glyph, count_face_down
from solviitaire.base.errors import IllegalMove
from solviitaire.games.choices import best_move
from solviitaire.games.game import Game
from solviitaire.games.notation import (
    AmbiguousMove,
    Written,
    is_draw_key,
    keyed_places,
    resolve_move,
)
from solviitaire.games.table import Move, Position
from solviitaire.screen.layout import Layout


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
            return game.aim(position, source, target, held.size)
        with contextlib.suppress(IllegalMove):
            return game.aim(position, source, target, held.size)
        return game.aim(position, source, target)

    def digit(self, key: str) -> Move | None:
        held, places = self.held, keyed_places(self.game, key)
        self.cancel()
        if not held and is_draw_key(self.game, key):
            return self.game.check_draw(self.position)
        self.cursor = places[0]
        if held:
            return self.put(held, held.sources[0] if held.sources[0] in places else places[0])
        # Even an empty pile waits for the second digit, or pairs typed ahead would slip.
        size = self.game.movable(self.position, places[0]) or 1
        self.held = Selection(tuple(places), size, False)
        return None

    def question(self) -> str:
        offers = (
            f"{number} or {self.game.places[move.source].suit.lower()} for "
            f"{card_glyph(self.position.piles[move.source][-1])}"
            for number, move in enumerate(self.choices, 1)
        )
        return f"Which card? {', '.join(offers)}"

    def answer(self, key: str) -> Move | None:
        for number, move in enumerate(self.choices, 1):
            if key.upper() in (str(number), self.game.places[move.source].suit):
                return move
        return None

    def space(self) -> Move | None:
        if self.held:
            return self.put(self.held, self.cursor)
        if self.cursor == self.game.columns:
            return self.game.check_draw(self.position)
        self.game.check_lift(self.position, self.cursor, self.depth)
        self.held = Selection((self.cursor,), self.depth, self.depth > 1)
        return None

    def jump(self, place: int) -> None:
        self.cursor, self.depth, self.view = place, 1, None
        if self.held and self.held.sources == (place,):
            self.depth = self.held.size

    def upper_row(self) -> list[int]:
        places = self.game.places
        return [place for place in range(self.game.columns, len(places)) if places[place].key]

    def sideways(self, step: int) -> None:
        row = self.upper_row()
        if self.cursor not in row or len(row) == 1:
            row = list(range(self.game.columns))
        index = row.index(self.cursor) + step if self.cursor in row else min(step, 0)
        self.jump(row[index % len(row)])

    def upwards(self, step: int, layout: Layout) -> None:
        """Through the cards of a pile, and from either end of them to the other row."""
        place, pile = self.cursor, self.position.piles[self.cursor]
        movable = self.game.movable(self.position, place)
        # In a pile that does not show whole, it goes on past the cards that move, to scroll.
        reach = len(pile) - count_face_down(pile) if layout.hidden(place) else movable
        if self.held and self.held.sources == (place,) and movable > 1:
            self.depth = (self.held.size - 1 + step) % movable + 1
            self.held = Selection((place,), self.depth, True)
        elif not self.held and 1 <= self.depth + step <= reach:
            self.depth += step
        else:
            x = layout.origins[place][0]
            self.jump(min(self.other_row(), key=lambda to: abs(layout.origins[to][0] - x)))
        self.view = (
            (place, len(pile) - self.depth) if self.depth > 1 and self.cursor == place else None
        )

    def other_row(self) -> list[int]:
        if self.cursor >= self.game.columns:
            return list(range(self.game.columns))
        # Cards in hand can only be bound for a foundation.
        row = self.upper_row()
        homes = [place for place in row if self.game.places[place].kind == "foundation"]
        return (homes or [self.cursor]) if self.held else row
