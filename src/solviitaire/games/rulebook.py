"""What a game is: its places, and the dozen methods that give its rules."""

from __future__ import annotations

import sys
from abc import ABC, abstractmethod
from typing import ClassVar

from solviitaire.base.cards import SUIT_LENGTH, Card, Pile
from solviitaire.base.deals import LAST_DEAL
from solviitaire.base.errors import IllegalMove
from solviitaire.games.rules import Rule, RuleSet
from solviitaire.games.table import Move, Place, Position, Transfer

HelpRows = tuple[tuple[str, str], ...]  # each is an example or a name, and what it means


class Rulebook(ABC):
    """The part of `Game` that a new game fills in."""

    name: ClassVar[str]
    title: ClassVar[str]  # for people; by default the name with a capital
    places: ClassVar[tuple[Place, ...]] = ()
    options: ClassVar[tuple[Rule, ...]] = ()
    last_deal: ClassVar[int] = LAST_DEAL
    # Digits that each stand for some lettered keys. The full screen then leaves those letters to
    # its commands, except to say which place the digit meant.
    shortcuts: ClassVar[dict[str, str]] = {}
    draw_word: ClassVar[str] = "draw"  # what using the stock is called
    rules_help: ClassVar[str]
    moves_help: ClassVar[HelpRows]
    letters_help: ClassVar[HelpRows] = ()  # for line mode only
    scoring_help: ClassVar[HelpRows] = ()
    suffix_help: ClassVar[tuple[str, str]] = ("12:2", "only two cards")

    # Worked out from `places`.
    tableau: ClassVar[tuple[int, ...]]
    columns: ClassVar[int]  # how many piles the tableau has
    foundations: ClassVar[tuple[int, ...]]
    stock: ClassVar[int | None]

    rules: RuleSet  # every rule, with defaults filled in
    fan = 1  # how many cards of the waste show
    for_money = False  # the scores of all games add up to a balance

    def __init_subclass__(cls) -> None:
        if "title" not in vars(cls):
            cls.title = getattr(cls, "name", "").title()
        cls.tableau = tuple(cls.places_of("tableau"))
        cls.columns = len(cls.tableau)
        cls.foundations = tuple(cls.places_of("foundation"))
        cls.stock = next(iter(cls.places_of("stock")), None)

    def __init__(self, named: RuleSet) -> None:
        self.rules = {rule.name: named.get(rule.name, rule.choices[0]) for rule in self.options}

    @classmethod
    def places_of(cls, kind: str) -> list[int]:
        """The places of one kind, such as "waste", in their order."""
        return [index for index, place in enumerate(cls.places) if place.kind == kind]

    def tableau_piles(self, position: Position) -> list[Pile]:
        """The piles of the tableau, from left to right."""
        return [position.piles[place] for place in self.tableau]

    def stock_pile(self, position: Position) -> Pile:
        """The cards of the stock. A game with no stock has none."""
        return () if self.stock is None else position.piles[self.stock]

    # Every game defines these.

    @abstractmethod
    def deal(self, number: int) -> Position:
        """The opening position of a deal number."""

    @abstractmethod
    def follows(self, below: Card, card: Card) -> bool:
        """Whether these two face-up cards move together."""

    @abstractmethod
    def card_moves(self, position: Position) -> list[Move]:
        """Every legal move but DRAW."""

    @abstractmethod
    def check_target(self, position: Position, move: Move) -> Move:
        """Check that cards which are free to move may go to the target, and say exactly where."""

    @abstractmethod
    def apply(self, position: Position, move: Move) -> Position:
        """The position after a legal move."""

    # A game with a stock defines these.

    def draw_problem(self, position: Position) -> IllegalMove | None:
        """Why the stock cannot be used now, if it cannot."""
        return IllegalMove("this game has no stock")

    def draw_transfers(self, position: Position) -> list[Transfer]:
        """Where a legal DRAW takes cards."""
        return []

    def stock_left(self, position: Position) -> tuple[str, int | None]:
        """The noun for a further use of the stock, and how many are left (None: no limit)."""
        return self.draw_word, None

    # These defaults suit most games.

    def movable(self, position: Position, place: int) -> int:
        """How many cards can be picked up together from a place, wherever they may go."""
        pile = position.piles[place]
        if not pile or pile[-1] < 0 or not self.places[place].key:
            return 0
        if place not in self.tableau:
            return 1
        size = 1
        while size < len(pile):
            below, card = pile[-size - 1], pile[-size]
            if below < 0 or not self.follows(below, card):
                break
            size += 1
        return size

    def capacity(self, position: Position, target: int) -> int:
        """The most cards that one move can take to a place. By default there is no limit."""
        return sys.maxsize

    def won(self, position: Position) -> bool:
        """Whether the game is won. By default, that is when every foundation holds a suit."""
        return all(len(position.piles[place]) == SUIT_LENGTH for place in self.foundations)

    def score(self, position: Position, seconds: int) -> int | None:
        """The score after so many seconds of play, or None if these rules keep none."""
        return None
