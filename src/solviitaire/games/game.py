"""What a game must provide. The layers above know games only through this class."""

from __future__ import annotations

import sys
from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Iterator
from typing import ClassVar

from solviitaire.base.cards import SUIT_LENGTH, SUITS, Card, Pile, card_glyph, rank_of, suit_of
from solviitaire.base.deals import LAST_DEAL
from solviitaire.base.errors import IllegalMove
from solviitaire.base.text import plural
from solviitaire.games.rules import Rule, RuleSet, RuleValue
from solviitaire.games.table import DRAW, Move, Place, Position, Transfer


class Game(ABC):
    """One game under one set of rules."""

    name: ClassVar[str]
    title: ClassVar[str]  # for people; by default the name with a capital
    places: ClassVar[tuple[Place, ...]] = ()
    options: ClassVar[tuple[Rule, ...]] = ()
    last_deal: ClassVar[int] = LAST_DEAL
    # Digits that each stand for some lettered keys. The full screen then leaves those letters to
    # its commands, except to say which place the digit meant.
    shortcuts: ClassVar[dict[str, str]] = {}
    has_mixed_runs: ClassVar[bool] = False  # some runs take a series of moves
    finish_may_rearrange: ClassVar[bool] = True  # or else every card must simply go home
    usually_autoplays: ClassVar[bool] = False  # its players expect that on the full screen
    draw_word: ClassVar[str] = "draw"  # what using the stock is called
    rules_help: ClassVar[str]
    # Each of these pairs is a row of the help: an example or a name, and what it means.
    moves_help: ClassVar[tuple[tuple[str, str], ...]]
    letters_help: ClassVar[tuple[tuple[str, str], ...]] = ()  # for line mode only
    scoring_help: ClassVar[tuple[tuple[str, str], ...]] = ()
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

    def with_rule(self, name: str, value: RuleValue) -> Game:
        """The same game with one rule changed."""
        return type(self)({**self.rules, name: value})

    @classmethod
    def rules_of_cards(cls, cards: list[Card]) -> RuleSet:
        """The rules that follow from which cards a layout has."""
        return {}

    @classmethod
    def plain_layout(cls, text: str) -> str:
        """A layout in the common text, if it is in a form that only this game has."""
        return text

    def layout_problem(self, position: Position) -> str:
        """Why play could never reach a position that has the right cards, if it could not."""
        return ""

    def renumbered(self, deal: int) -> int:
        """The deal that has the cards which this number has in a saved game of format 1."""
        return deal

    def rule_phrases(self) -> list[str]:
        """The rules in a few words each, the most telling first."""
        return [f"{name} {value}" for name, value in self.rules.items()]

    def describe_rules(self) -> str:
        """The rules as one phrase, such as "draw 3, vegas"."""
        return ", ".join(self.rule_phrases())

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

    # The rules proper

    @abstractmethod
    def deal(self, number: int) -> Position:
        """The opening position of a deal number."""

    @abstractmethod
    def follows(self, below: Card, card: Card) -> bool:
        """Whether these two face-up cards move together."""

    @abstractmethod
    def card_moves(self, position: Position) -> list[Move]:
        """Every legal move but DRAW."""

    def draw_problem(self, position: Position) -> IllegalMove | None:
        """Why the stock cannot be used now, if it cannot."""
        return IllegalMove("this game has no stock")

    @abstractmethod
    def check_target(self, position: Position, move: Move) -> Move:
        """Check that cards which are free to move may go to the target, and say exactly where."""

    @abstractmethod
    def apply(self, position: Position, move: Move) -> Position:
        """The position after a legal move."""

    def after(self, position: Position, moves: Iterable[Move]) -> Position:
        """The position after legal moves, made one after another."""
        for move in moves:
            position = self.apply(position, move)
        return position

    def score(self, position: Position, seconds: int) -> int | None:
        """The score after so many seconds of play, or None if these rules keep none."""
        return None

    def stock_left(self, position: Position) -> tuple[str, int | None]:
        """The noun for a further use of the stock, and how many are left (None: no limit)."""
        return self.draw_word, None

    def foundation_counts(self, position: Position) -> dict[str, int]:
        """How many cards of each suit are home, by the suit's letter."""
        suits = [SUITS[suit_of(card)] for home in self.foundations for card in position.piles[home]]
        return {suit: suits.count(suit) for suit in SUITS}

    def draw_transfers(self, position: Position) -> list[Transfer]:
        """Where a legal DRAW takes cards."""
        return []

    def won(self, position: Position) -> bool:
        """Whether the game is won. By default, that is when every foundation holds a suit."""
        return all(len(position.piles[place]) == SUIT_LENGTH for place in self.foundations)

    def legal_moves(self, position: Position) -> list[Move]:
        """Every legal move, with DRAW last. A won game has none."""
        if self.won(position):
            return []
        if self.draw_problem(position):
            return self.card_moves(position)
        return [*self.card_moves(position), DRAW]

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

    def most_movable_to(self, position: Position, source: int, target: int) -> int:
        """How many cards one move can take between two places, whether or not they fit there."""
        return min(self.movable(position, source), self.capacity(position, target))

    def check_open(self, position: Position) -> None:
        """Raise IllegalMove if the game is over."""
        if self.won(position):
            raise IllegalMove("the game is won", "n deals a new one")

    def check_draw(self, position: Position) -> Move:
        """Return DRAW if the stock can be used, and raise IllegalMove if not."""
        self.check_open(position)
        problem = self.draw_problem(position)
        if problem:
            raise problem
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
        if not onto:
            return self.most_movable_to(position, source, target)
        most = self.movable(position, source)
        sizes = range(1, most + 1)
        fitting = [size for size in sizes if rank_of(pile[-size]) == rank_of(onto[-1]) - 1]
        # If no size fits, the refusal will name the deepest card that could be picked up.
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

    def run_moves(self, position: Position, source: int, size: int | None) -> list[Move]:
        """The moves from a place that take a series: of `size` cards, or else of any that fit."""
        return []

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

    def successors(self, position: Position) -> Iterator[tuple[list[Move], Position]]:
        """The positions one decision away, best first, with the moves that lead there."""
        moves = self.card_moves(position)
        moves.sort(key=lambda move: self.merit(position, move), reverse=True)
        for move in moves:
            yield [move], self.apply(position, move)
        yield from self.stock_successors(position)

    def stock_successors(self, position: Position) -> Iterator[tuple[list[Move], Position]]:
        """The part of `successors` that begins by using the stock."""
        if not self.draw_problem(position):
            yield [DRAW], self.apply(position, DRAW)

    def signature(self, position: Position) -> Hashable:
        """A key that is equal for positions which differ only in the order of the tableau."""
        others = (pile for place, pile in enumerate(position.piles) if place not in self.tableau)
        return (*sorted(self.tableau_piles(position)), *others, position.passes)
