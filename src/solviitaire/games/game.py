"""The class through which the layers above know a game.

A new game subclasses it, and needs to read only rulebook.py. All that is here has a default.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from typing import ClassVar

from solviitaire.base.cards import Card
from solviitaire.games.referee import Referee
from solviitaire.games.rules import RuleSet, RuleValue
from solviitaire.games.table import DRAW, Move, Position, Transfer

Successors = Iterator[tuple[list[Move], Position]]  # some moves, and where they lead


class Game(Referee):
    """One game under one set of rules, with its judgement of moves."""

    finish_may_rearrange: ClassVar[bool] = True  # or else every card must simply go home
    usually_autoplays: ClassVar[bool] = False  # its players expect that on the full screen
    # Help in place of the usual, by a command's word, an option's name or a label. What is given
    # no words means nothing in this game, and is not offered.
    own_words: ClassVar[dict[str, str]] = {}

    def with_rule(self, name: str, value: RuleValue) -> Game:
        """The same game with one rule changed."""
        return type(self)({**self.rules, name: value})

    def rule_phrases(self) -> list[str]:
        """The rules in a few words each, the most telling first."""
        return [f"{name} {value}" for name, value in self.rules.items()]

    def describe_rules(self) -> str:
        """The rules as one phrase, such as "draw 3, vegas"."""
        return ", ".join(self.rule_phrases())

    def capacity_text(self, position: Position) -> str:
        """How many cards can move at once, in a game that limits that."""
        return ""

    def finished_sequences(
        self, before: Position, carried: list[Transfer], after: Position
    ) -> list[Transfer]:
        """The sequences that left the tableau by themselves, once a move had carried its cards."""
        return []

    # Layouts and saved games

    @classmethod
    def rules_of_cards(cls, cards: list[Card]) -> RuleSet:
        """The rules that follow from which cards a layout has."""
        return {}

    def layout_problem(self, position: Position) -> str:
        """Why play could never reach a position that has the right cards, if it could not."""
        return ""

    def renumbered(self, deal: int) -> int:
        """The deal that has the cards which this number has in a saved game of format 1."""
        return deal

    # Judgement, for best moves, auto-play and guesses. It reads no face-down card of the tableau.

    def merit(self, position: Position, move: Move) -> tuple[int, ...]:
        """A key that sorts the card moves of one position, best last."""
        return move.target in self.foundations, move.target in self.tableau

    def progress(self, position: Position) -> tuple[int, ...]:
        """A measure that rises with each useful move, and is at its highest in a won game."""
        return (sum(len(position.piles[home]) for home in self.foundations),)

    def finishing_move(self, position: Position) -> Move | None:
        """The next move of a player who only tidies up."""
        for move in self.card_moves(position):
            if move.target in self.foundations:
                return move
        return None

    def wins_in_any_order(self, position: Position) -> bool:
        """Whether tidying up wins, however the unseen cards lie."""
        return False

    def safe_move(self, position: Position) -> Move | None:
        """A move to the foundations that can never cost the game."""
        return None

    def obstacles(self, position: Position) -> int:
        """How many moves must come before the stock can be used."""
        return 0

    def finishes_suit(self, position: Position, move: Move) -> bool:
        """Whether a legal move of cards makes a whole suit leave the tableau."""
        return False

    def thriftier_games(self, start: Position, end: Position) -> list[Game]:
        """This game under each limit that spares points which play from `start` to `end` paid.

        The strictest comes first. A win under any of them is a win under these rules.
        """
        return []

    def moves_from(self, position: Position, source: int) -> list[Move]:
        """The legal moves from one place. A game may have a quicker way to list them."""
        return [move for move in self.card_moves(position) if move.source == source]

    def successors(self, position: Position) -> Successors:
        """The positions one decision away, best first, with the moves that lead there."""
        moves = self.card_moves(position)
        moves.sort(key=lambda move: self.merit(position, move), reverse=True)
        for move in moves:
            yield [move], self.apply(position, move)
        yield from self.stock_successors(position)

    def stock_successors(self, position: Position) -> Successors:
        """The part of `successors` that begins by using the stock."""
        if not self.draw_problem(position):
            yield [DRAW], self.apply(position, DRAW)

    def signature(self, position: Position) -> Hashable:
        """A key that is equal for positions which differ only in the order of the tableau."""
        others = (pile for place, pile in enumerate(position.piles) if place not in self.tableau)
        return (*sorted(self.tableau_piles(position)), *others, position.passes)
