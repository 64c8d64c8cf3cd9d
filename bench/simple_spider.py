"""A simple Spider player, to check the teacher's levels against."""

from __future__ import annotations

import functools
import heapq
import itertools
from collections import Counter
from collections.abc import Iterable, Iterator
from math import sqrt
from typing import NamedTuple

from solviitaire.base.cards import KING, Pile, count_face_down, rank_of
from solviitaire.games.game import Game
from solviitaire.games.spider import ends_finished
from solviitaire.games.table import DRAW, Move, Position
from solviitaire.teacher.mask import masked

SIMPLE_POSITIONS = 200  # that the simple player looks beyond, for each decision
GAP_AT_A_TURN = 10  # a credit for each empty pile at the moment when a card turns
# What adds to a pile's disorder.
PILE_IN_USE = 25  # whatever it holds
FACE_DOWN_CARD = 4
BREAK = 5  # a face-up card that does not follow the one beneath it in suit
MESS = 15  # times the root of the breaks, with more for those out of order:
LOOSE_KING_MESS = 5
LOOSE_CARD_MESS = 0.3

Tableau = tuple[Pile, ...]


class Line(NamedTuple):
    """Lines compare field by field, and the least is the best."""

    turns_nothing: bool
    disorder: int
    length: int
    moves: tuple[Move, ...]


def simple_player(game: Game, deal: Position) -> bool:
    """Whether a fair player wins who has a search of its own, and only counts disorder."""
    position = deal
    while True:
        moves = simple_line(tuple(game.tableau_piles(masked(game, position))))
        if moves:
            position = game.after(position, moves)
        elif game.stock_pile(position):
            position = game.apply(with_gaps_filled(game, position), DRAW)
        else:
            return game.won(position)


def with_gaps_filled(game: Game, position: Position) -> Position:
    """The position once a deal is allowed, each gap filled so as to leave the least disorder."""
    while game.obstacles(position):
        fillings = [
            game.apply(position, move)
            for move in game.card_moves(position)
            if not position.piles[move.target] and move.size < len(position.piles[move.source])
        ]
        position = min(fillings, key=lambda after: disorder(game.tableau_piles(after)))
    return position


def simple_line(start: Tableau) -> tuple[Move, ...]:
    """The best way that the player finds to turn a card, or else to lessen the disorder."""
    best = Line(True, disorder(start), 0, ())
    queue = [(0, 0, start, best.moves)]  # priority, order of finding, piles, moves
    seen = {start}
    repeats: Counter[int] = Counter()
    for _ in range(SIMPLE_POSITIONS):
        if not queue:
            break
        _, _, piles, earlier_moves = heapq.heappop(queue)
        for move, after in simple_moves(piles):
            if after in seen:
                continue
            seen.add(after)
            cost = disorder(after)
            moves = (*earlier_moves, move)
            gaps = after.count(())
            if any(pile and pile[-1] < 0 for pile in after):
                best = min(best, Line(False, cost - GAP_AT_A_TURN * gaps, len(moves), moves))
                continue
            best = min(best, Line(True, cost, len(moves), moves))
            repeats[cost] += 1  # or the queue fills with shuffles of one position
            # An empty pile is at its best when a card turns, and earns no place in the queue.
            priority = cost + PILE_IN_USE * gaps + repeats[cost] // 2
            heapq.heappush(queue, (priority, len(seen), after, moves))
    return best.moves


def simple_moves(piles: Tableau) -> Iterator[tuple[Move, Tableau]]:
    """Each move that the player considers, with the piles after it."""
    for source, pile in enumerate(piles):
        if not pile:
            continue
        for target, onto in enumerate(piles):
            if onto:
                size = size_onto_card(pile, onto)
            elif target == piles.index(()):
                size = top_run(pile)
            else:
                continue
            if size:
                after = list(piles)
                joined = onto + pile[-size:]
                after[source] = pile[:-size]
                after[target] = joined[:-KING] if ends_finished(joined) else joined
                yield Move(source, target, size), tuple(after)


def size_onto_card(pile: Pile, onto: Pile) -> int:
    """How many cards to move: the whole run, a part that goes to make a longer one, or none."""
    size = rank_of(onto[-1]) - rank_of(pile[-1])
    run = top_run(pile)
    if size == run:
        return size
    if 0 < size < run and onto[-1] == pile[-size] + 1 and top_run(onto) + size > run:
        return size
    return 0


def top_run(pile: Pile) -> int:
    return run_lengths(pile)[-1]


@functools.lru_cache(maxsize=10_000)
def run_lengths(pile: Pile) -> list[int]:
    """The lengths of a pile's face-up runs of one suit, from the bottom up."""
    # Cards of one run have the same sum of card and height in the pile.
    sums = (card + height for height, card in enumerate(pile) if card > 0)
    return [len(list(run)) for _, run in itertools.groupby(sums)]


def disorder(piles: Iterable[Pile]) -> int:
    return sum(map(pile_disorder, piles))


@functools.lru_cache(maxsize=10_000)
def pile_disorder(pile: Pile) -> int:
    """Breaks in the face-up cards count less in a pile that has many, and kings count most."""
    if not pile:
        return 0
    pairs = zip(pile, pile[1:])
    breaks = [(below, card) for below, card in pairs if card > 0 and below != card + 1]
    loose = [card for below, card in breaks if rank_of(below) != rank_of(card) + 1]
    looseness = sum(LOOSE_KING_MESS if rank_of(card) == KING else LOOSE_CARD_MESS for card in loose)
    mess = round(MESS * sqrt(len(breaks) + looseness))
    in_use = PILE_IN_USE + FACE_DOWN_CARD * count_face_down(pile)
    unfinished = sum(size * (KING - size) for size in run_lengths(pile)) // 3  # most at half a suit
    return in_use + unfinished + BREAK * len(breaks) + mess
