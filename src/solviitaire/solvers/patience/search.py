"""A complete depth-first search of Patience, on the sets of masks.py.

The *talon* is the stock and the waste together. Draws are not moves here: a move takes any card
that drawing can reach.

A card comes down from the foundations only as part of a move that needs it as a parent. That
loses nothing. Until it is used, such a card only takes up a place, so any win can put off
bringing it down until then. In draw 1 with no limit on redeals, talon cards are always within
reach and the same holds for them: the search is then *lazy*, and fetches them only when needed.
"""

from __future__ import annotations

import functools
import random
from collections.abc import Generator
from operator import itemgetter
from typing import Any, Final

from solviitaire.base.cards import KING, count_face_down, rank_of
from solviitaire.base.tasks import release
from solviitaire.games.patience import FOUNDATION, STOCK, WASTE
from solviitaire.games.table import Position
from solviitaire.solvers.patience.masks import (
    ACES,
    BITS,
    DECK,
    SUIT_MASKS,
    each_bit,
    open_pairs,
    pairs_of,
    parents_of,
    safe_cards,
    successors_of,
    turn_up,
)
from solviitaire.solvers.patience.relaxation import is_hopeless

# A plain tuple, since making and unpacking nodes is most of the work. Its fields:
Node = tuple[int, int, int, int, int, int, Any]
HOME: Final = 0  # the cards on the foundations
TALON: Final = 1
FACE_UP: Final = 2
BASES: Final = 3
WASTE_SIZE: Final = 4
REDEALS: Final = 5  # how many are left
PARENT: Final = 6  # the node before this one

Sets = tuple[int, int, int]  # home, talon, face up
Seen = list[dict[int, int]]

EASY_STEPS = 50  # most deals are won in fewer, with no need of the dearer prunings
SETTLE_AFTER = 500
JUMP_EVERY, LONG_SEARCH = 100, 2000  # after which it jumps four times as often
MAX_SEEN = 250_000  # then the search starts afresh, which bounds its memory
TABLES = 11  # one table of that size would hold up a key each time it grew


@functools.cache
def talon_stops(
    size: int, waste: int, draw: int, left: int, limited: bool
) -> tuple[int, list[tuple[int, int, int]]]:
    """Where drawing can stop: the card's index, the draws and the redeals left, nearest first.

    The number is the same as a set, with a bit for each index and count of redeals up to those
    left. One talon then offers all that another does exactly when its set includes the other's.
    """
    stops = [(count, left) for count in (*range(waste, size, draw), size)]
    stops += [(count, left - limited) for count in (*range(0, size, draw), size) if left]
    offers, found = 1, []
    for draws, (count, rest) in enumerate(stops):
        if count and not offers >> count & 1:
            offers |= sum(1 << 32 * redeals + count for redeals in range(rest + 1))
            found.append((count - 1, draws, rest))
    return offers, found


def settled(node: Node) -> Node:
    """With every card at home that can go without turning one up.

    Each leaves a place open behind it and can come straight back, so nothing is gained or lost.
    Positions that differ only by such moves then look the same, and are searched once.
    """
    home, talon, up, bases, waste, left, _ = node
    while True:
        ready = (successors_of(home) | ACES) & up & ~bases
        ready = ready and ready & open_pairs(up, bases)
        if not ready:
            return node if home == node[HOME] else (home, talon, up, bases, waste, left, node)
        card = ready & -ready
        home, up = home | card, up ^ card


class PatienceSearch:
    def __init__(self, position: Position, draw: int, redeals: int | None) -> None:
        piles = position.piles
        self.order = [BITS[abs(card)] for card in piles[WASTE] + piles[STOCK][::-1]]
        self.draw = draw
        # No card needs more than one redeal to reach, so a limit that high is none.
        self.limited = redeals is not None and redeals < len(self.order)
        self.lazy = draw == 1 and not self.limited
        self.beneath: dict[int, int] = {}  # for each card that is or will be a base
        self.depth: dict[int, int] = {}
        up = bases = 0
        for pile in piles[:STOCK]:
            closed = count_face_down(pile)
            bits = [BITS[abs(card)] for card in pile]
            for depth, bit in enumerate(bits[: closed + 1]):
                if depth or rank_of(abs(pile[0])) != KING:
                    self.beneath[bit], self.depth[bit] = bits[depth - 1] if depth else 0, depth
            up |= sum(bits[closed:])
            bases |= bits[closed] if pile and bits[closed] in self.beneath else 0
        home = sum(BITS[card] for pile in piles[FOUNDATION:] for card in pile)
        left = (redeals or 0) if self.limited else 1
        self.root: Node = (home, sum(self.order), up, bases, len(piles[WASTE]), left, None)
        self.rows: dict[int, list[int]] = {}

    def run(self) -> Generator[None, None, Node | None]:
        """The end of a win, or None if there is none."""
        chance = random.Random(0)
        while not self.is_hopeless(self.root):
            pending = [(self.root, False)]
            seen: Seen = [{} for _ in range(TABLES)]
            end = yield from self.explore(pending, seen, chance)
            exhausted = not pending
            for table in seen:
                yield from release(table.popitem)
            for take in (pending.pop, self.rows.popitem):
                yield from release(take)
            if end or exhausted:
                return end
        return None

    def explore(
        self, pending: list[tuple[Node, bool]], seen: Seen, chance: random.Random
    ) -> Generator[None, None, Node | None]:
        """Until a win, or until nothing is pending or memory is full.

        With each pending node goes whether the move to it turned or buried a card. Only then
        is it worth playing the easier game.
        """
        steps = 0
        while pending:
            steps += 1
            if steps % 20 == 0:
                yield
                if sum(map(len, seen)) > MAX_SEEN:
                    break
            # An early mistake can hide under a huge subtree, so jump, mostly to early branches.
            jump = steps % (JUMP_EVERY if steps < LONG_SEARCH else JUMP_EVERY // 4) == 0
            node, changed = pending.pop(int(len(pending) * chance.random() ** 3) if jump else -1)
            # With every card face up and at hand, the lowest can always go home.
            if (
                node[HOME] | node[TALON] | node[FACE_UP] == DECK
                and self.at_hand(node[TALON]) == node[TALON]
            ):
                return node
            if (changed or jump) and steps > EASY_STEPS and self.is_hopeless(node):
                continue
            for after in self.moves(node):
                if self.is_new(after, seen):
                    calm = settled(after) if steps > SETTLE_AFTER else after
                    if calm is after or self.is_new(calm, seen):
                        buried = not calm[REDEALS] and calm[WASTE_SIZE] > node[WASTE_SIZE]
                        pending.append((calm, calm[BASES] != node[BASES] or buried))
        return None

    def at_hand(self, talon: int) -> int:
        """The talon cards that can be had whenever a move needs them."""
        return talon if self.lazy else 0

    def row(self, talon: int) -> list[int]:
        """In the order of drawing."""
        if talon not in self.rows:
            self.rows[talon] = [card for card in self.order if card & talon]
        return self.rows[talon]

    def is_hopeless(self, node: Node) -> bool:
        home, talon, up, bases, waste, left, _ = node
        if self.lazy:
            return is_hopeless(home, up, bases, self.beneath, talon, [], [])
        row = self.row(talon)
        _, stops = talon_stops(len(row), waste, self.draw, left, self.limited)
        shown = sum([row[index] for index, _, _ in stops])
        buried = 0 if left else waste
        return is_hopeless(home, up, bases, self.beneath, shown, row[:buried], row[buried:])

    def is_new(self, node: Node, seen: Seen) -> bool:
        """False if the same cards have been met with each of these talon cards on offer.

        Taking a card leaves the same talon however it was reached, so nothing new can follow.
        """
        home, talon, _, bases, waste, left, _ = node
        key, offers = home | talon << 52 | bases << 104, 1
        if not self.lazy:
            offers = talon_stops(bin(talon).count("1"), waste, self.draw, left, self.limited)[0]
        table = seen[key % TABLES]
        known = table.get(key, 0)
        table[key] = offers | known
        return offers & ~known != 0

    def ways_to_open(self, pair: int, sets: Sets, bases: int) -> list[Sets]:
        """The least that can be brought to the tableau to open a pair. Either twin may do."""
        home, talon, up = sets
        if open_pairs(up, bases) & pair:
            return [sets]
        at_hand = pair & (home | self.at_hand(talon))
        return [way for card in each_bit(at_hand) for way in self.ways_to_bring(card, sets, bases)]

    def ways_to_bring(self, card: int, sets: Sets, bases: int) -> list[Sets]:
        above = successors_of(card) & sets[0]
        return [
            (home & ~card, talon & ~card, up | card)
            for start in (self.ways_to_bring(above, sets, bases) if above else [sets])
            for home, talon, up in self.ways_to_open(parents_of(card), start, bases)
        ]

    def leave(self, card: int, home: int, talon: int, up: int, node: Node) -> Node:
        """The node after a face-up card has left its place."""
        up, bases = turn_up(card, up, node[BASES], self.beneath)
        return home, talon, up, bases, node[WASTE_SIZE], node[REDEALS], node

    def moves(self, node: Node) -> list[Node]:
        """The most promising last."""
        home, talon, up, bases, _, _, _ = node
        safe, opened = safe_cards(home), open_pairs(up, bases)
        # A safe card in the talon is forced only if taking it cannot change what draws reach.
        for card in each_bit(safe & (up & opened | self.at_hand(talon))):
            return [self.leave(card, home | card, talon & ~card, up & ~card, node)]

        sets, loose = (home, talon, up), home | self.at_hand(talon)
        openable, more, at_hand = 0, opened, pairs_of(loose)  # only to save hopeless calls
        while more:
            openable |= more
            more = more >> 4 & at_hand
        ranked = self.talon_moves(node, safe, opened, openable)
        for card in each_bit(bases & openable >> 4):
            merit = 100 + 4 * self.depth[card] if self.depth[card] else 20
            for way in self.ways_to_open(parents_of(card), sets, bases):
                cost = 50 * (way[HOME] != home) + bin(way[FACE_UP] ^ up).count("1")
                ranked.append((merit - cost, self.leave(card, *way, node)))
        for suit in SUIT_MASKS:
            rest = suit & ~loose
            card = rest & -rest  # all below it are at home, or can be fetched there first
            if card & up & openable:
                run = suit & (2 * card - 1)
                merit = 102 + 4 * self.depth[card] if card & bases else 40
                for h, t, u in self.ways_to_open(pairs_of(card), sets, bases):
                    cost = 50 * (h != home) + bin(t & run).count("1")
                    ranked.append(
                        (merit - cost, self.leave(card, h | run, t & ~run, u ^ card, node))
                    )
        ranked.sort(key=itemgetter(0))
        return [after for _, after in ranked]

    def talon_moves(
        self, node: Node, safe: int, opened: int, openable: int
    ) -> list[tuple[int, Node]]:
        if self.lazy:
            return []
        home, talon, up, bases, waste, left, _ = node
        going_home, wanted = successors_of(home) | ACES, parents_of(bases)
        row, sets, ranked = self.row(talon), (home, talon, up), []
        for index, draws, rest in talon_stops(len(row), waste, self.draw, left, self.limited)[1]:
            card, delay = row[index], draws * (30 if self.limited else 8)
            if card & going_home:
                after = (home | card, talon ^ card, up, bases, index, rest, node)
                ranked.append(((90 if card & safe else 45) - delay, after))
            if card << 4 & openable:
                direct = card << 4 & opened
                for h, _, u in (
                    [sets] if direct else self.ways_to_open(parents_of(card), sets, bases)
                ):
                    after = (h, talon ^ card, u | card, bases, index, rest, node)
                    ranked.append(((80 if card & wanted else 42) - 50 * (h != home) - delay, after))
        return ranked
