"""From the search's path to moves between piles, less any detours."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from solviitaire.base.cards import Card, suit_of
from solviitaire.base.tasks import Job
from solviitaire.games.patience import FOUNDATION, STOCK, WASTE, Patience
from solviitaire.games.table import Move, Position
from solviitaire.solvers.patience.masks import (
    BITS,
    CARD_OF_BIT,
    DECK,
    children_of,
    each_bit,
    next_home,
    open_pairs,
    successors_of,
    turn_up,
)
from solviitaire.solvers.patience.node import Node
from solviitaire.solvers.patience.tree import PatienceTree

DETOUR_LOOK_BACK = 19  # steps: dropping one detour may free another that began this much earlier


class CardStep(NamedTuple):
    """A move that names its card, and no pile."""

    card: Card
    goes_home: bool  # or else to the tableau


class PlannedMove(NamedTuple):
    """A move of a win that has no draws yet."""

    when: int  # its index among them
    card: Card
    move: Move


def steps_home(cards: int) -> list[CardStep]:
    return [CardStep(CARD_OF_BIT[bit], goes_home=True) for bit in each_bit(cards)]


def steps_between(before: Node, after: Node) -> list[CardStep]:
    """Parents are laid first, from the highest down. Then a base moves, and cards go home."""
    sent_home = after.home & ~before.home
    brought = after.up & (before.home | before.talon)
    moved = before.bases & ~after.bases & ~sent_home
    laid = reversed([*each_bit(moved), *each_bit(brought)])
    return [CardStep(CARD_OF_BIT[bit], goes_home=False) for bit in laid] + steps_home(sent_home)


def steps_to(end: Node) -> list[CardStep]:
    """The steps from the root of a search to one of its nodes."""
    steps: list[CardStep] = []
    node = end
    while node.previous:
        steps = steps_between(node.previous, node) + steps
        node = node.previous
    return steps


def steps_to_win(end: Node) -> list[CardStep]:
    """The steps to a node that is as good as won, and then home with all that is left."""
    return steps_to(end) + steps_home(DECK & ~end.home)


def without_detours(tree: PatienceTree, steps: list[CardStep]) -> Job[list[CardStep]]:
    """Drop each trip to the foundations and back, or back and up again, that nothing needed."""
    order = talon_order(tree, steps)
    index = 0
    while index < len(steps):
        card, goes_home = steps[index]
        if not goes_home or CardStep(card, goes_home=False) not in steps[index:]:
            index += 1
            continue
        for fewer in without_return_trip(steps, index):
            if talon_order(tree, fewer) == order:
                steps = fewer
                index = max(0, index - DETOUR_LOOK_BACK)
                break
        else:
            index += 1
        yield
    return steps


def without_return_trip(steps: list[CardStep], up: int) -> Iterator[list[CardStep]]:
    """What might replace the steps, in which the card that goes home at `up` comes down later."""
    going_home = steps[up]
    coming_down = going_home._replace(goes_home=False)
    down = steps.index(coming_down, up)
    again = steps.index(going_home, down)
    yield steps[:up] + steps[up + 1 : down] + steps[down + 1 :]  # it stays where it was
    yield steps[:down] + steps[down + 1 : again] + steps[again + 1 :]  # it stays at home
    yield [*steps[:up], coming_down, *steps[up + 1 : down], *steps[down + 1 :]]  # it goes straight


def talon_order(tree: PatienceTree, steps: list[CardStep]) -> list[Card] | None:
    """The order in which the steps take the talon's cards, or None if one of them is illegal."""
    root = tree.root
    home, talon, up, bases = root.home, root.talon, root.up, root.bases
    taken = []
    for card, goes_home in steps:
        bit = BITS[card]
        opened = open_pairs(up, bases)
        if goes_home:
            if not bit & (talon | up & opened) & next_home(home):
                return None
            home |= bit
            up &= ~bit
        else:
            if not bit & (talon | bases | home) & children_of(opened) or successors_of(bit) & home:
                return None
            home &= ~bit
            up |= bit
        if bit & talon:
            taken.append(card)
            talon ^= bit
        up, bases = turn_up(bit, up, bases, tree.beneath)
    return taken


def name_piles(game: Patience, position: Position, steps: list[CardStep]) -> list[PlannedMove]:
    """The steps as moves between piles, with no draws yet."""
    piles = [[abs(card) for card in pile] for pile in position.piles]
    piles[WASTE] += piles[STOCK]
    places = {card: place for place, pile in enumerate(piles) for card in pile}
    last_moved = {step.card: when for when, step in enumerate(steps)}
    planned: list[PlannedMove] = []

    def when_wanted(place: int) -> int:
        return last_moved[piles[place][-1]] if piles[place] else 0

    def carry_to(card: Card, goes_home: bool) -> None:
        source = places[card]
        cards = [card] if source == WASTE else piles[source][piles[source].index(card) :]
        if goes_home:
            target = FOUNDATION + suit_of(card)
        else:  # of two twins, cover the one that is wanted later
            fitting = [to for to in range(STOCK) if game.accepts(tuple(piles[to][-1:]), card)]
            target = max(fitting, key=when_wanted)
        piles[source] = [other for other in piles[source] if other not in cards]
        piles[target] += cards
        places.update(dict.fromkeys(cards, target))
        planned.append(PlannedMove(len(planned), card, Move(source, target, len(cards))))

    for card, goes_home in steps:
        pile = piles[places[card]]
        if goes_home and places[card] != WASTE and pile[-1] != card:
            lying_on_it = pile[pile.index(card) + 1]
            carry_to(lying_on_it, goes_home=False)  # it crosses to the twin
        carry_to(card, goes_home)
    return planned
