"""Spider, with one, two or four suits."""

from __future__ import annotations

import collections
from collections.abc import Hashable, Sequence
from typing import ClassVar

from solviitaire.base.cards import (
    ACE,
    RANKS,
    SUIT_LENGTH,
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
from solviitaire.games.supermove import (
    check_supermove,
    first_supermove,
    supermove_series,
    supermoves_from,
)
from solviitaire.games.table import (
    DRAW,
    Move,
    Place,
    Position,
    Transfer,
    carry,
    first_card_moved,
    uncover,
    uncovers,
    why_not_on,
)

SPIDER_STOCK, FINISHED = 10, 11  # the eight finished sequences follow the stock
SPIDER_SEQUENCES = 8
# By the number of suits: the suit of each sequence, in their order before the shuffle.
SPIDER_DECKS = {1: "SSSSSSSS", 2: "SHSHSHSH", 4: "CSHDCSHD"}
SPIDER_OPENING_CARDS = 54  # dealt to the tableau

SPIDER_OPENING_POINTS = 500
SPIDER_MOVE_PENALTY = 1
SPIDER_SEQUENCE_POINTS = 100


class Spider(Game):
    """Ten piles, a stock that deals a card to each, and eight sequences to build."""

    name = "spider"
    draw_word = "deal"
    has_mixed_runs = True
    own_words: ClassVar[dict[str, str]] = {"auto": "finish, if tidying up wins", "Safe moves": ""}
    options = (Rule("suits", (1, 2, 4), "more suits are harder (default 2)"),)
    places = (
        *(Place("tableau", key) for key in "1234567890"),
        Place("stock", "d"),
        *(Place("foundation", "") for _ in range(SPIDER_SEQUENCES)),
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
        dealt = [deck.pop() for _ in range(SPIDER_OPENING_CARDS)]
        tableau = [uncover(tuple(dealt[column :: self.columns])) for column in self.tableau]
        foundations = [() for _ in self.foundations]
        return Position((*tableau, tuple(deck), *foundations), points=SPIDER_OPENING_POINTS)

    @classmethod
    def rules_of_cards(cls, cards: list[Card]) -> RuleSet:
        # A suit that only a slip of the pen has brought in does not count.
        counts = collections.Counter(map(suit_of, cards))
        suits = len([count for count in counts.values() if count >= SUIT_LENGTH])
        return {"suits": suits if suits in SPIDER_DECKS else len(SUITS)}

    def layout_problem(self, position: Position) -> str:
        most = SPIDER_SEQUENCES * SUIT_LENGTH - SPIDER_OPENING_CARDS
        in_stock = len(position.piles[SPIDER_STOCK])
        if in_stock % self.columns or in_stock > most:
            return f"the stock has {in_stock} cards, and not up to five deals of ten"
        if any(len(pile) not in (0, SUIT_LENGTH) for pile in position.piles[FINISHED:]):
            return "only a whole suit can be on a foundation"
        if any(pile and ends_finished(pile) for pile in self.tableau_piles(position)):
            return "a finished suit is still on the tableau"
        return ""

    def follows(self, below: Card, card: Card) -> bool:
        return below == card + 1

    def run_length(self, position: Position, place: int) -> int:
        """How many face-up cards at the top of a pile descend, whatever their suits."""
        pile = position.piles[place]
        size = self.movable(position, place)
        if not size:
            return 0
        while size < len(pile):
            below, card = pile[-size - 1], pile[-size]
            if below < 0 or rank_of(below) != rank_of(card) + 1:  # below 0 is face down
                break
            size += 1
        return size

    def check_run(
        self, position: Position, source: int, target: int, size: int | None = None
    ) -> Move:
        return check_supermove(self, position, source, target, size)

    def series_of(self, position: Position, move: Move) -> list[Move]:
        return supermove_series(self, position, move)

    def first_run(self, positions: list[Position], line: Sequence[Move]) -> tuple[Move, int]:
        return first_supermove(self, positions, line)

    def run_moves(self, position: Position, source: int, size: int | None) -> list[Move]:
        return supermoves_from(self, position, source, size)

    def series_moves(self, position: Position, source: int) -> list[Move]:
        sizes = range(self.run_length(position, source), self.movable(position, source), -1)
        return [move for size in sizes for move in self.run_moves(position, source, size)]

    def card_moves(self, position: Position) -> list[Move]:
        tableau = position.piles[:SPIDER_STOCK]
        ranks = [rank_of(pile[-1]) if pile else None for pile in tableau]  # of the top cards
        moves = []
        for source, rank in enumerate(ranks):
            if rank is None:
                continue
            most = self.movable(position, source)
            for target, target_rank in enumerate(ranks):
                if target_rank is None:
                    moves += [Move(source, target, size) for size in range(most, 0, -1)]
                elif rank < target_rank <= rank + most:
                    moves.append(Move(source, target, target_rank - rank))
        return moves

    def obstacles(self, position: Position) -> int:
        tableau = position.piles[:SPIDER_STOCK]
        # Fewer than ten cards could never fill the piles, so then the deal is allowed.
        if not position.piles[SPIDER_STOCK] or sum(map(len, tableau)) < self.columns:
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
        card = first_card_moved(position, move)
        onto = position.piles[move.target]
        if not onto or rank_of(onto[-1]) == rank_of(card) + 1:
            return move
        raise why_not_on(card, onto[-1])

    def apply(self, position: Position, move: Move) -> Position:
        if move == DRAW:
            piles = self.piles_after_deal(position)
            grown = self.tableau
        else:
            piles = carry(position, move)
            grown = (move.target,)
        points = position.points - SPIDER_MOVE_PENALTY
        for column in grown:
            pile = piles[column]
            if ends_finished(pile):
                free_foundation = piles.index((), FINISHED)
                piles[free_foundation] = tuple(reversed(pile[-SUIT_LENGTH:]))
                piles[column] = uncover(pile[:-SUIT_LENGTH])
                points += SPIDER_SEQUENCE_POINTS
        return Position(tuple(piles), points)

    def piles_after_deal(self, position: Position) -> list[Pile]:
        """The piles once each of the tableau has had a card from the stock, face up."""
        piles = list(position.piles)
        stock = list(piles[SPIDER_STOCK])
        for column in self.tableau:
            piles[column] += (-stock.pop(),)
        piles[SPIDER_STOCK] = tuple(stock)
        return piles

    def score(self, position: Position, seconds: int) -> int | None:
        return position.points

    def stock_left(self, position: Position) -> tuple[str, int | None]:
        return "deal", len(position.piles[SPIDER_STOCK]) // self.columns

    def draw_transfers(self, position: Position) -> list[Transfer]:
        stock = position.piles[SPIDER_STOCK]
        return [Transfer(SPIDER_STOCK, column, (-stock[-1 - column],)) for column in self.tableau]

    def finished_sequences(
        self, before: Position, carried: list[Transfer], after: Position
    ) -> list[Transfer]:
        sizes = [len(pile) for pile in before.piles]
        for transfer in carried:
            sizes[transfer.source] -= len(transfer.cards)
            sizes[transfer.target] += len(transfer.cards)
        # A pile that is shorter than the move left it has given a sequence to a foundation.
        givers = [place for place in self.tableau if len(after.piles[place]) < sizes[place]]
        takers = [home for home in self.foundations if len(after.piles[home]) > sizes[home]]
        return [
            Transfer(place, home, after.piles[home], turned_over=True)
            for place, home in zip(givers, takers)
        ]

    def joins_suit(self, position: Position, move: Move) -> bool:
        """Whether the cards will move together with the one that they land on."""
        onto = position.piles[move.target]
        return bool(onto) and self.follows(onto[-1], first_card_moved(position, move))

    def takes_whole_sequence(self, position: Position, move: Move) -> bool:
        return move.size == self.movable(position, move.source)

    def finishes_suit(self, position: Position, move: Move) -> bool:
        moved = position.piles[move.source][-move.size :]
        return ends_finished(position.piles[move.target] + moved)

    def merit(self, position: Position, move: Move) -> tuple[int, ...]:
        joins = self.joins_suit(position, move)
        whole = self.takes_whole_sequence(position, move)
        onto_card = bool(position.piles[move.target])
        rank = rank_of(first_card_moved(position, move))
        # Add to the longest sequence of the same suit; cover the shortest of another.
        covered = self.movable(position, move.target)
        target_merit = covered if joins else -covered
        finishes = self.finishes_suit(position, move)
        return finishes, joins, whole, onto_card, uncovers(position, move), rank, target_merit

    def progress(self, position: Position) -> tuple[int, ...]:
        tableau = position.piles[:SPIDER_STOCK]
        in_stock = len(position.piles[SPIDER_STOCK])
        on_table = sum(map(len, tableau))
        hidden = sum(map(count_face_down, tableau))
        suit_links = rank_links = 0
        for pile in tableau:
            shown = pile[count_face_down(pile) :]
            for below, card in zip(shown, shown[1:]):
                if below == card + 1:
                    suit_links += 1
                if rank_of(below) == rank_of(card) + 1:
                    rank_links += 1
        return -in_stock, -on_table, -hidden, suit_links, rank_links

    def finishing_move(self, position: Position) -> Move | None:
        """Once the stock is used up, any move that joins two sequences of one suit."""
        if position.piles[SPIDER_STOCK]:
            return None
        for move in self.card_moves(position):
            if self.joins_suit(position, move) and self.takes_whole_sequence(position, move):
                return move
        return None

    def signature(self, position: Position) -> Hashable:
        # While cards remain to be dealt, it matters which pile is which.
        return position.piles if position.piles[SPIDER_STOCK] else super().signature(position)


def ends_finished(pile: Pile) -> bool:
    """Whether the top cards of a pile are a face-up sequence of one suit from king to ace."""
    top = pile[-1]
    if rank_of(top) != ACE:
        return False
    king_to_ace = tuple(reversed(range(top, top + SUIT_LENGTH)))
    return pile[-SUIT_LENGTH:] == king_to_ace
