"""Puts moves through a game's rules, and says why one is refused."""

from __future__ import annotations

import copy
from collections.abc import Iterable, Sequence
from functools import reduce
from typing import ClassVar

from solviitaire.base.cards import card_glyph, rank_of
from solviitaire.base.errors import IllegalMove
from solviitaire.base.text import plural
from solviitaire.games.rulebook import Rulebook
from solviitaire.games.table import DRAW, Move, Position


class Referee(Rulebook):
    """The part of `Game` that follows from its rules. A new game needs none of it changed."""

    has_mixed_runs: ClassVar[bool] = False  # some runs take a series of moves

    def after(self, position: Position, moves: Iterable[Move]) -> Position:
        """The position after legal moves, made one after another."""
        return reduce(self.apply, moves, position)

    def legal_moves(self, position: Position) -> list[Move]:
        """Every legal move, with DRAW last. A won game has none."""
        if self.won(position):
            return []
        if self.draw_problem(position):
            return self.card_moves(position)
        return [*self.card_moves(position), DRAW]

    def check_open(self, position: Position) -> None:
        """Raise IllegalMove if the game is over."""
        if self.won(position):
            raise IllegalMove("the game is won", "n deals a new one")

    def check_draw(self, position: Position) -> Move:
        """Return DRAW if the stock can be used, and raise IllegalMove if not."""
        self.check_open(position)
        problem = self.draw_problem(position)
        if problem:
            raise copy.copy(problem)  # raised itself, it would be in a cycle with this frame
        return DRAW

    def check_lift(self, position: Position, place: int, size: int | None = None) -> int:
        """Check that `size` cards, or any, can be picked up, and return how many could."""
        self.check_open(position)
        most = self.movable(position, place)
        title = self.places[place].title
        if not position.piles[place]:
            raise IllegalMove(f"{title} is empty")
        if not most:
            raise IllegalMove(f"no card can be taken from {title}")
        if size is not None and not 1 <= size <= most:
            raise IllegalMove(f"{title} has {plural(most, 'card')} that can move, not {size}")
        return most

    def check_move(
        self, position: Position, source: int, target: int, size: int | None = None
    ) -> Move:
        """The legal move between two places, or IllegalMove. With no size, what fits moves."""
        self.check_lift(position, source, size)
        if source == target:
            raise IllegalMove(f"{card_glyph(position.piles[source][-1])} is already there")
        if not self.places[target].key or self.places[target].kind in ("stock", "waste"):
            raise IllegalMove(f"no card can be moved to {self.places[target].title}")
        if size is None:
            size = self.implied_size(position, source, target)
        move = self.check_target(position, Move(source, target, size))
        room = self.capacity(position, move.target)
        if size > room:
            title = self.places[move.target].title
            raise IllegalMove(f"only {plural(room, 'card')} can move to {title}, not {size}")
        return move

    def implied_size(self, position: Position, source: int, target: int) -> int:
        """How many cards a move means when the player gives no number."""
        if target not in self.tableau:
            return 1
        pile, onto = position.piles[source], position.piles[target]
        most = self.movable(position, source)
        if not onto:
            return min(most, self.capacity(position, target))
        sizes = range(1, most + 1)
        fitting = [size for size in sizes if rank_of(pile[-size]) == rank_of(onto[-1]) - 1]
        # Of several, prefer one that also follows the target's card in suit or colour. If none
        # fits, the refusal will name the deepest card that could be picked up.
        return max(fitting, key=lambda size: self.follows(onto[-1], pile[-size]), default=most)

    def play_through(self, position: Position, moves: list[Move]) -> Position | None:
        """The position after moves that nobody has checked, or None if one is illegal."""
        try:
            for move in moves:
                if move == DRAW:
                    checked = self.check_draw(position)
                else:
                    checked = self.check_move(position, move.source, move.target, move.size)
                position = self.apply(position, checked)
        except IllegalMove:
            return None
        return position

    # Runs that take a series of moves. By default there are none.

    def run_length(self, position: Position, place: int) -> int:
        """How many cards of a place could move as a run, given enough room to park its parts."""
        return self.movable(position, place)

    def check_run(
        self, position: Position, source: int, target: int, size: int | None = None
    ) -> Move:
        """Like `check_move`, but the cards may be a run that takes a series of moves."""
        return self.check_move(position, source, target, size)

    def series_of(self, position: Position, move: Move) -> list[Move]:
        """The single moves that carry out a move which `check_run` has allowed."""
        return [move]

    def first_run(self, positions: list[Position], line: Sequence[Move]) -> tuple[Move, int]:
        """The move of the run that a line begins by carrying, and how many moves that takes.

        `positions` are those along the line.
        """
        return line[0], 1

    def run_moves(self, position: Position, source: int, size: int | None) -> list[Move]:
        """The moves from a place that take a series: of `size` cards, or else of any that fit."""
        return []

    def series_moves(self, position: Position, source: int) -> list[Move]:
        """Every move from a pile that takes a series and can be made now, the longest first."""
        return []
