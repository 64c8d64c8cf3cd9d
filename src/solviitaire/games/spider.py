"""Spider, with one, two or four suits."""

from __future__ import annotations

from collections.abc import Hashable

from solviitaire.base.cards import (
    ACE,
    RANKS,
    SUITS,
    Card,
    Pile,
    count_face_down,
    make_card,
    rank_of,
    suit_of,
)
from solviitaire.base.deals import shuffled
from solviitaire.base.errors import IllegalMove
from solviitaire.base.text import plural
from solviitaire.games.game import Game
from solviitaire.games.rules import Rule, RuleSet
from solviitaire.games.supermove import check_supermove, supermove_series, supermoves_from
from solviitaire.games.table import (
    DRAW,
    Move,
    Place,
    Position,
    Transfer,
    carry,
    misfit,
    uncover,
    uncovers,
)

SPIDER_STOCK, FINISHED = 10, 11  # the eight finished sequences follow the stock
SPIDER_DECKS = {1: "SSSSSSSS", 2: "SHSHSHSH", 4: "CSHDCSHD"}


class Spider(Game):
    name = "spider"
    draw_word = "deal"
    options = (Rule("suits", (1, 2, 4), "more suits are harder (default 2)"),)
    places = (
        *(Place("tableau", key) for key in "1234567890"),
        Place("stock", "d"),
        *[Place("foundation", "")] * 8,
    )
    rules_help = (
        "Build eight sequences of one suit, from king down to ace; each leaves play at once. "
        "Descending cards of one suit move together, onto a card one rank higher of any suit "
        "or to an empty pile. A deal puts a card on every pile, once none is empty."
    )
    moves_help = (
        ("35", "pile 3 to pile 5; 0 is the tenth pile"),
        ("33", "pile 3's best move, same suit first"),
        ("35+", "a run of mixed suits, through empty piles and spare cards"),
        ("Return d", "deal a row from the stock"),
    )
    scoring_help = (("500", "at the start; -1 for a move or deal, +100 for a sequence"),)
    suffix_help = ("35:2", "only two cards, to an empty pile")

    def __init__(self, named: RuleSet) -> None:
        self.suits = int(named.get("suits", 2))
        self.rules = {"suits": self.suits}

    def rule_phrases(self) -> list[str]:
        return [plural(self.suits, "suit")]

    def deal(self, number: int) -> Position:
        cards = [make_card(suit, rank) for suit in SPIDER_DECKS[self.suits] for rank in RANKS]
        deck = [-card for card in shuffled(cards, number)]
        dealt = deck[:-55:-1]
        tableau = [uncover(tuple(dealt[column::10])) for column in range(10)]
        return Position((*tableau, tuple(deck[:-54]), *[()] * 8), points=500)

    def follows(self, below: Card, card: Card) -> bool:
        return below == card + 1

    def run_length(self, position: Position, place: int) -> int:
        pile, size = position.piles[place], self.movable(position, place)
        while 0 < size < len(pile) and pile[-size - 1] > 0:
            if rank_of(pile[-size - 1]) != rank_of(pile[-size]) + 1:
                break
            size += 1
        return size

    def check_run(
        self, position: Position, source: int, target: int, size: int | None = None
    ) -> Move:
        return check_supermove(self, position, source, target, size)

    def series_of(self, position: Position, move: Move) -> list[Move]:
        return supermove_series(self, position, move)

    def run_moves(self, position: Position, source: int, size: int | None) -> list[Move]:
        return supermoves_from(self, position, source, size)

    def card_moves(self, position: Position) -> list[Move]:
        tableau = position.piles[:SPIDER_STOCK]
        moves = []
        for source, pile in enumerate(tableau):
            most = self.movable(position, source)
            for target, onto in enumerate(tableau if most else ()):
                if not onto:
                    moves += [Move(source, target, size) for size in range(most, 0, -1)]
                elif 1 <= rank_of(onto[-1]) - rank_of(pile[-1]) <= most:
                    moves.append(Move(source, target, rank_of(onto[-1]) - rank_of(pile[-1])))
        return moves

    def obstacles(self, position: Position) -> int:
        tableau = position.piles[:SPIDER_STOCK]
        # Fewer than ten cards could never fill the piles, so then the deal is allowed.
        if not position.piles[SPIDER_STOCK] or sum(map(len, tableau)) < 10:
            return 0
        return tableau.count(())

    def draw_problem(self, position: Position) -> IllegalMove | None:
        if not position.piles[SPIDER_STOCK]:
            return IllegalMove("the stock is empty")
        if self.obstacles(position):
            empty = self.places[position.piles.index(())].title
            return IllegalMove(f"{empty} is empty", "fill it before a deal")
        return None

    def check_target(self, position: Position, move: Move) -> Move:
        card, onto = position.piles[move.source][-move.size], position.piles[move.target]
        if not onto or rank_of(onto[-1]) == rank_of(card) + 1:
            return move
        raise misfit(card, onto[-1])

    def apply(self, position: Position, move: Move) -> Position:
        if move == DRAW:
            piles = list(position.piles)
            stock = piles[SPIDER_STOCK]
            for column in range(10):
                piles[column] += (-stock[-1 - column],)
            piles[SPIDER_STOCK] = stock[:-10]
        else:
            piles = carry(position, move)
        points = position.points - 1
        for column in range(10) if move == DRAW else (move.target,):
            if ends_finished(piles[column]):
                piles[piles.index((), FINISHED)] = piles[column][:-14:-1]
                piles[column] = uncover(piles[column][:-13])
                points += 100
        return Position(tuple(piles), points)

    def score(self, position: Position, seconds: int) -> int | None:
        return position.points

    def stock_left(self, position: Position) -> tuple[str, int | None]:
        return "deal", len(position.piles[SPIDER_STOCK]) // 10

    def foundation_counts(self, position: Position) -> dict[str, int]:
        suits = [SUITS[suit_of(pile[0])] for pile in position.piles[FINISHED:] if pile]
        return {suit: suits.count(suit) for suit in SUITS}

    def draw_transfers(self, position: Position) -> list[Transfer]:
        stock = position.piles[SPIDER_STOCK]
        return [Transfer(SPIDER_STOCK, column, (-stock[-1 - column],)) for column in range(10)]

    def merit(self, position: Position, move: Move) -> tuple[int, ...]:
        card, onto = position.piles[move.source][-move.size], position.piles[move.target]
        joins = bool(onto) and self.follows(onto[-1], card)
        whole = move.size == self.movable(position, move.source)
        # Add to the longest sequence of the same suit; cover the shortest of another.
        length = self.movable(position, move.target) * (1 if joins else -1)
        return joins, whole, bool(onto), uncovers(position, move), rank_of(card), length

    def progress(self, position: Position) -> tuple[int, ...]:
        tableau = position.piles[:SPIDER_STOCK]
        pairs = [pair for pile in tableau for pair in zip(pile, pile[1:]) if pair[0] > 0]
        return (
            -len(position.piles[SPIDER_STOCK]),
            -sum(map(len, tableau)),
            -sum(map(count_face_down, tableau)),
            sum(below == card + 1 for below, card in pairs),
            sum(rank_of(below) == rank_of(card) + 1 for below, card in pairs),
        )

    def finishing_move(self, position: Position) -> Move | None:
        if position.piles[SPIDER_STOCK]:
            return None
        for move in self.card_moves(position):
            joins, whole, *_ = self.merit(position, move)
            if joins and whole:
                return move
        return None

    def signature(self, position: Position) -> Hashable:
        # While cards remain to be dealt, it matters which pile is which.
        return position.piles if position.piles[SPIDER_STOCK] else super().signature(position)


def ends_finished(pile: Pile) -> bool:
    """Whether the top cards are a face-up sequence from king to ace."""
    top = pile[-1]
    return rank_of(top) == ACE and pile[-13:] == tuple(range(top + 12, top - 1, -1))
