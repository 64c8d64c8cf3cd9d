"""From the search's path to moves that a player can make, and fewer of them."""

from __future__ import annotations

from collections.abc import Generator, Iterable
from typing import NamedTuple

from solviitaire.base.cards import Card, suit_of
from solviitaire.games.patience import FOUNDATION, STOCK, WASTE, Patience
from solviitaire.games.table import DRAW, Move, Position
from solviitaire.solvers.patience_masks import (
    ACES,
    BITS,
    DECK,
    each_bit,
    open_pairs,
    successors_of,
    turn_up,
)
from solviitaire.solvers.patience_search import Node, PatienceSearch

Step = tuple[Card, bool]  # a card, and whether it goes home rather than to the tableau
CARDS = {bit: card for card, bit in BITS.items()}


class Errand(NamedTuple):
    when: int
    card: Card
    move: Move


def steps_to(end: Node) -> list[Step]:
    """Two nodes in a row differ by just the cards that moved. Then all that are left go home."""
    steps = [(CARDS[bit], True) for bit in each_bit(DECK & ~end[0])][::-1]
    node, before = end, end[6]
    while before:
        homed = node[0] & ~before[0]
        brought = node[2] & (before[0] | before[1])
        moved = before[3] & ~node[3] & ~homed
        # Backwards: parents came first, from the highest down, then cards went home in order.
        steps += [(CARDS[bit], True) for bit in each_bit(homed)][::-1]
        steps += [(CARDS[bit], False) for bit in (*each_bit(moved), *each_bit(brought))]
        node, before = before, before[6]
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


def name_piles(game: Patience, position: Position, steps: list[Step]) -> list[Errand]:
    """The steps as moves between piles, with no draws yet."""
    piles = [[abs(card) for card in pile] for pile in position.piles]
    piles[WASTE] += piles[STOCK]
    places = {card: place for place, pile in enumerate(piles) for card in pile}
    due = {card: when for when, (card, _) in enumerate(steps)}
    errands: list[Errand] = []

    def carry_to(card: Card, goes_home: bool) -> None:
        source = places[card]
        cards = [card] if source == WASTE else piles[source][piles[source].index(card) :]
        if goes_home and len(cards) > 1:  # what lies on it crosses to its twin
            carry_to(cards[1], False)
            cards = [card]
        if goes_home:
            target = FOUNDATION + suit_of(card)
        else:  # of two twins, cover the one that is wanted later
            fitting = [to for to in range(STOCK) if game.accepts(tuple(piles[to][-1:]), card)]
            target = max(fitting, key=lambda to: due[piles[to][-1]] if piles[to] else 0)
        del piles[source][-len(cards) :]
        piles[target] += cards
        places.update(dict.fromkeys(cards, target))
        errands.append(Errand(len(errands), card, Move(source, target, len(cards))))

    for step in steps:
        carry_to(*step)
    return errands


class Talon:
    """The stock and the waste as one row of cards, and the moves made so far."""

    def __init__(self, game: Patience, position: Position) -> None:
        self.fan = game.fan
        self.cards = [abs(card) for card in position.piles[WASTE] + position.piles[STOCK][::-1]]
        self.waste = len(position.piles[WASTE])
        self.moves: list[Move] = []

    @property
    def top(self) -> Card:
        return self.cards[self.waste - 1] if self.waste else 0

    def draw(self) -> None:
        size = len(self.cards)
        self.waste = min(self.waste + self.fan, size) if self.waste < size else 0
        self.moves.append(DRAW)

    def make(self, card: Card, move: Move) -> None:
        if move.source == WASTE:
            while self.top != card:
                self.draw()
            self.waste -= 1
            del self.cards[self.waste]
        self.moves.append(move)


def in_order(game: Patience, position: Position, errands: list[Errand]) -> list[Move]:
    talon = Talon(game, position)
    for _, card, move in errands:
        talon.make(card, move)
    return talon.moves


def as_they_come(game: Patience, position: Position, errands: list[Errand]) -> list[Move]:
    """For draw 1 with no limit: play each talon card when it comes by, to save trips round.

    Moves that share no pile can be made in either order. So each pile has a queue, and a move
    may be made once it is first in the queues of both its piles.
    """
    talon, piles = Talon(game, position), [list(map(abs, pile)) for pile in position.piles]
    queues: list[list[Errand]] = [[] for _ in piles]
    for errand in errands:
        queues[errand.move.target].append(errand)
        queues[errand.move.source].append(errand)
    fetches = {errand.card: errand for errand in queues[WASTE]}

    def run(card: Card, move: Move) -> None:
        talon.make(card, move)
        piles[move.target] += [card] if move.source == WASTE else piles[move.source][-move.size :]
        del piles[move.source][-move.size :]

    def advance(errand: Errand) -> None:
        """Make the move if its turn has come, and then those that were waiting for it."""
        ends = [place for place in errand.move[:2] if place != WASTE]
        if all(queues[place] and queues[place][0] is errand for place in ends):
            run(errand.card, errand.move)
            for place in ends:
                del queues[place][0]
            advance_from(ends)

    def advance_from(places: Iterable[int]) -> None:
        for place in places:
            if queues[place] and queues[place][0].move.source != WASTE:
                advance(queues[place][0])

    def park(errand: Errand) -> None:
        """A card bound for home can wait on a pile that nothing needs before its turn."""
        when, card, move = errand
        for place, queue in enumerate(queues[:STOCK]):
            if (not queue or queue[0].when > when) and game.accepts(tuple(piles[place][-1:]), card):
                run(card, Move(WASTE, place, 1))
                onward = Errand(when, card, Move(place, move.target, 1))
                queue.insert(0, onward)
                queues[move.target][queues[move.target].index(errand)] = onward
                return

    advance_from(range(STOCK))
    advance_from(range(FOUNDATION, len(piles)))
    while talon.cards:
        card = talon.top
        if card:
            advance(fetches[card])
        if card and card == talon.top and fetches[card].move.target >= FOUNDATION:
            park(fetches[card])
        if card == talon.top:
            talon.draw()
    return talon.moves
