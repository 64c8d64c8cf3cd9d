"""What a game must provide. The layers above know games only through this class."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterator
from typing import ClassVar

from solviitaire.base.cards import Card, card_glyph, rank_of
from solviitaire.base.errors import IllegalMove
from solviitaire.base.text import plural
from solviitaire.games.rules import Rule, RuleSet, RuleValue
from solviitaire.games.table import DRAW, Move, Place, Position


class Game(ABC):
    """One game under one set of rules."""

    name: ClassVar[str]
    draw_word: ClassVar[str]  # what using the stock is called
    options: ClassVar[tuple[Rule, ...]]
    places: ClassVar[tuple[Place, ...]]
    columns: ClassVar[int]  # the tableau's piles; the stock is the next place
    rules_help: ClassVar[str]
    moves_help: ClassVar[tuple[tuple[str, str], ...]]
    suffix_help: ClassVar[tuple[str, str]]

    rules: RuleSet  # every rule, with defaults filled in
    fan = 1  # how many cards of the waste show
    for_money = False  # the scores of all games add up to a balance

    @abstractmethod
    def __init__(self, named: RuleSet) -> None: ...

    def with_rule(self, name: str, value: RuleValue) -> Game:
        return type(self)({**self.rules, name: value})

    @abstractmethod
    def describe_rules(self) -> str: ...

    @classmethod
    def places_of(cls, kind: str) -> list[int]:
        return [index for index, place in enumerate(cls.places) if place.kind == kind]

    # The rules proper

    @abstractmethod
    def deal(self, number: int) -> Position: ...

    @abstractmethod
    def follows(self, below: Card, card: Card) -> bool:
        """Whether these two face-up cards move together."""

    @abstractmethod
    def card_moves(self, position: Position) -> list[Move]:
        """Every legal move but DRAW."""

    @abstractmethod
    def draw_problem(self, position: Position) -> str | None:
        """Why the stock cannot be used now, if it cannot."""

    @abstractmethod
    def check_target(self, position: Position, move: Move) -> Move:
        """Check that cards which are free to move may go to the target, and say exactly where."""

    @abstractmethod
    def apply(self, position: Position, move: Move) -> Position:
        """The position after a legal move."""

    @abstractmethod
    def score(self, position: Position, seconds: int) -> int | None: ...

    @abstractmethod
    def stock_left(self, position: Position) -> tuple[str, int | None]:
        """The noun for a further use of the stock, and how many are left (None: no limit)."""

    @abstractmethod
    def foundation_counts(self, position: Position) -> dict[str, int]: ...

    def won(self, position: Position) -> bool:
        return all(len(position.piles[place]) == 13 for place in self.places_of("foundation"))

    def legal_moves(self, position: Position) -> list[Move]:
        if self.won(position):
            return []
        return self.card_moves(position) + ([] if self.draw_problem(position) else [DRAW])

    def movable(self, position: Position, place: int) -> int:
        """How many cards can be picked up there."""
        pile = position.piles[place]
        if not pile or pile[-1] < 0 or not self.places[place].key:
            return 0
        if place >= self.columns:
            return 1
        size = 1
        while (
            size < len(pile) and pile[-size - 1] > 0 and self.follows(pile[-size - 1], pile[-size])
        ):
            size += 1
        return size

    def check_open(self, position: Position) -> None:
        # Looking at the tableau first keeps the common case quick.
        if not any(position.piles[: self.columns]) and self.won(position):
            raise IllegalMove("the game is won: n deals a new one")

    def check_draw(self, position: Position) -> Move:
        self.check_open(position)
        problem = self.draw_problem(position)
        if problem:
            raise IllegalMove(problem)
        return DRAW

    def check_lift(self, position: Position, place: int, size: int | None = None) -> int:
        """Check that `size` cards, or any, can be picked up, and return how many could."""
        self.check_open(position)
        most, title = self.movable(position, place), self.places[place].title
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
        most = self.check_lift(position, source, size)
        pile, onto = position.piles[source], position.piles[target]
        if source == target:
            raise IllegalMove(f"{card_glyph(pile[-1])} is already there")
        if not self.places[target].key or self.places[target].kind in ("stock", "waste"):
            raise IllegalMove(f"no card can be moved to {self.places[target].title}")
        if size is None and target >= self.columns:
            size = 1
        elif size is None:
            # Ranks fall by one along the cards that move, so only one size can fit a card.
            fitting = rank_of(onto[-1]) - rank_of(pile[-1]) if onto else most
            size = fitting if 1 <= fitting <= most else most
        return self.check_target(position, Move(source, target, size))

    def play_through(self, position: Position, moves: list[Move]) -> Position | None:
        """The position after moves that nobody has checked, or None if one is illegal."""
        try:
            for move in moves:
                checked = (
                    self.check_draw(position) if move == DRAW else self.check_move(position, *move)
                )
                position = self.apply(position, checked)
        except IllegalMove:
            return None
        return position

    # Judgement, for best moves, auto-play and guesses. It reads no face-down card of the tableau.

    @abstractmethod
    def merit(self, position: Position, move: Move) -> tuple[int, ...]:
        """Sorts the card moves of one position, best last."""

    @abstractmethod
    def progress(self, position: Position) -> tuple[int, ...]:
        """Rises with each useful move, and is at its highest in a won game."""

    @abstractmethod
    def finishing_move(self, position: Position) -> Move | None:
        """The next move of a player who only tidies up."""

    def safe_move(self, position: Position) -> Move | None:
        """A move to the foundations that can never cost the game."""
        return None

    def obstacles(self, position: Position) -> int:
        """How many moves must come before the stock can be used."""
        return 0

    def successors(self, position: Position) -> Iterator[tuple[list[Move], Position]]:
        """The positions one decision away, best first, with the moves that lead there."""
        moves = self.card_moves(position)
        moves.sort(key=lambda move: self.merit(position, move), reverse=True)
        for move in moves:
            yield [move], self.apply(position, move)
        yield from self.stock_successors(position)

    def stock_successors(self, position: Position) -> Iterator[tuple[list[Move], Position]]:
        if not self.draw_problem(position):
            yield [DRAW], self.apply(position, DRAW)

    def signature(self, position: Position) -> Hashable:
        """Equal for positions that differ only in the order of the tableau's piles."""
        tableau = sorted(position.piles[: self.columns])
        return (*tableau, *position.piles[self.columns :], position.passes)
