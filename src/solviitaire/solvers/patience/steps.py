"""From the search's path to steps of single cards, less any detours."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from solviitaire.base.cards import Card
from solviitaire.base.tasks import Job
from solviitaire.solvers.patience.masks import (
    BITS,
    CARD_OF_BIT,
    DECK,
    children_of,
    each_bit,
    next_home,
    open_pairs,
    predecessors_of,
    turn_up,
)
from solviitaire.solvers.patience.node import Node
from solviitaire.solvers.patience.tree import PatienceTree

DETOUR_LOOK_BACK = 19  # steps: dropping one detour may free another that began this much earlier


class CardStep(NamedTuple):
    """A move that names its card, and no pile."""

    card: Card
    goes_home: bool  # or else to the tableau


def steps_home(cards: int) -> list[CardStep]:
    return [CardStep(CARD_OF_BIT[bit], goes_home=True) for bit in each_bit(cards)]


def steps_between(before: Node, after: Node) -> list[CardStep]:
    """The steps of one move of a search.

    Parents are laid first, from the highest down. Then a base moves, and cards go home.
    """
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
        comes_back = goes_home and CardStep(card, goes_home=False) in steps[index:]
        if not comes_back:
            index += 1
            continue
        for fewer in without_return_trip(steps, index):
            if talon_order(tree, fewer) == order:  # it is legal, and the same draws serve it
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
            free = talon | up & opened
            if not bit & free & next_home(home):
                return None
            home |= bit
            up &= ~bit
        else:
            free = talon | bases | home & ~predecessors_of(home)  # of home, only the top cards
            if not bit & free & children_of(opened):
                return None
            home &= ~bit
            up |= bit
        if bit & talon:
            taken.append(card)
            talon ^= bit
        up, bases = turn_up(bit, up, bases, tree.beneath)
    return taken
