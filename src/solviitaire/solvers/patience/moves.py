"""From the search's path to moves between piles, less any detours."""

from __future__ import annotations

from collections.abc import Generator
from typing import NamedTuple

from solviitaire.base.cards import Card, suit_of
from solviitaire.games.patience import FOUNDATION, STOCK, WASTE, Patience
from solviitaire.games.table import Move, Position
from solviitaire.solvers.patience.masks import (
    ACES,
    BITS,
    DECK,
    each_bit,
    open_pairs,
    successors_of,
    turn_up,
)
from solviitaire.solvers.patience.search import (
    BASES,
    FACE_UP,
    HOME,
    PARENT,
    TALON,
    Node,
    PatienceSearch,
)

Step = tuple[Card, bool]  # a card, and whether it goes home rather than to the tableau
CARDS = {bit: card for card, bit in BITS.items()}


class PlannedMove(NamedTuple):
    when: int
    card: Card
    move: Move


def steps_to(end: Node) -> list[Step]:
    """Two nodes in a row differ by just the cards that moved. Then all that are left go home."""
    steps = [(CARDS[bit], True) for bit in each_bit(DECK & ~end[HOME])][::-1]
    node, before = end, end[PARENT]
    while before:
        homed = node[HOME] & ~before[HOME]
        brought = node[FACE_UP] & (before[HOME] | before[TALON])
        moved = before[BASES] & ~node[BASES] & ~homed
        # Backwards: parents came first, from the highest down, then cards went home in order.
        steps += [(CARDS[bit], True) for bit in each_bit(homed)][::-1]
        steps += [(CARDS[bit], False) for bit in (*each_bit(moved), *each_bit(brought))]
        node, before = before, before[PARENT]
    return steps[::-1]


def without_detours(search: PatienceSearch, steps: list[Step]) -> Generator[None, None, list[Step]]:
    """Drop each trip to the foundations and back, or back and up again, that nothing needed."""
    first, order = 0, talon_order(search, steps)
    while first < len(steps):
        card, goes_home = steps[first]
        if goes_home and (card, False) in steps[first:]:
            down = steps.index((card, False), first)
            again = steps.index((card, True), down)
            for fewer in (
                steps[:first] + steps[first + 1 : down] + steps[down + 1 :],
                steps[:down] + steps[down + 1 : again] + steps[again + 1 :],
                [*steps[:first], (card, False), *steps[first + 1 : down], *steps[down + 1 :]],
            ):
                if talon_order(search, fewer) == order:
                    steps, first = fewer, max(-1, first - 20)  # that may free an earlier one
                    break
            yield
        first += 1
    return steps


def talon_order(search: PatienceSearch, steps: list[Step]) -> list[Card] | None:
    """The order in which the steps take the talon's cards, or None if one of them is illegal."""
    home, talon, up, bases, _, _, _ = search.root
    taken = []
    for card, goes_home in steps:
        bit, opened = BITS[card], open_pairs(up, bases)
        if goes_home:
            legal = bit & (talon | up & opened) & (successors_of(home) | ACES)
        else:
            legal = bit & (talon | bases | home) & opened >> 4 and not successors_of(bit) & home
        if not legal:
            return None
        if bit & talon:
            taken.append(card)
            talon ^= bit
        home, up = (home | bit, up & ~bit) if goes_home else (home & ~bit, up | bit)
        up, bases = turn_up(bit, up, bases, search.beneath)
    return taken


def name_piles(game: Patience, position: Position, steps: list[Step]) -> list[PlannedMove]:
    """The steps as moves between piles, with no draws yet."""
    piles = [[abs(card) for card in pile] for pile in position.piles]
    piles[WASTE] += piles[STOCK]
    places = {card: place for place, pile in enumerate(piles) for card in pile}
    due = {card: when for when, (card, _) in enumerate(steps)}
    planned: list[PlannedMove] = []

    def carry_to(card: Card, goes_home: bool) -> None:
        source = places[card]
        cards = [card] if source == WASTE else piles[source][piles[source].index(card) :]
        if goes_home:
            target = FOUNDATION + suit_of(card)
        else:  # of two twins, cover the one that is wanted later
            fitting = [to for to in range(STOCK) if game.accepts(tuple(piles[to][-1:]), card)]
            target = max(fitting, key=lambda to: due[piles[to][-1]] if piles[to] else 0)
        piles[source] = [other for other in piles[source] if other not in cards]
        piles[target] += cards
        places.update(dict.fromkeys(cards, target))
        planned.append(PlannedMove(len(planned), card, Move(source, target, len(cards))))

    for card, goes_home in steps:
        pile = piles[places[card]]
        if goes_home and places[card] != WASTE and pile[-1] != card:
            carry_to(pile[pile.index(card) + 1], False)  # what lies on it crosses to its twin
        carry_to(card, goes_home)
    return planned
