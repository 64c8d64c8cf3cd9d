"""From the search's path to moves that a player can make, and fewer of them."""

from __future__ import annotations

from solviitaire.base.cards import Card, suit_of
from solviitaire.games.patience import FOUNDATION, STOCK, WASTE, Patience
from solviitaire.games.table import DRAW, Move, Position
from solviitaire.solvers.patience_masks import BITS, DECK, each_bit
from solviitaire.solvers.patience_search import Node

Step = tuple[Card, bool]  # a card, and whether it goes home rather than to the tableau
CARDS = {bit: card for card, bit in BITS.items()}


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


class Rehearsal:
    """Plays cards by name, drawing as needed, and notes the moves."""

    def __init__(self, game: Patience, position: Position) -> None:
        self.game = game
        self.position = position
        self.moves: list[Move] = []

    def make(self, move: Move) -> None:
        self.position = self.game.apply(self.position, move)
        self.moves.append(move)

    def draw_to(self, card: Card) -> None:
        while self.position.piles[WASTE][-1:] != (card,):
            self.make(DRAW)

    def lay(self, card: Card, source: int, size: int, due: dict[Card, int]) -> None:
        """Of two twins, cover the one that is wanted later."""
        piles = self.position.piles
        targets = [to for to in range(STOCK) if self.game.accepts(piles[to], card)]
        self.make(
            Move(source, max(targets, key=lambda to: due[piles[to][-1]] if piles[to] else 0), size)
        )

    def take(self, step: Step, due: dict[Card, int]) -> None:
        card, goes_home = step
        piles = self.position.piles
        source = next((place for place, pile in enumerate(piles) if card in pile), WASTE)
        size = len(piles[source]) - piles[source].index(card) if source < STOCK else 1
        if source == WASTE:
            self.draw_to(card)
        if not goes_home:
            self.lay(card, source, size, due)
            return
        if size > 1:  # what lies on it crosses to its twin
            self.lay(piles[source][1 - size], source, size - 1, due)
        self.make(Move(source, FOUNDATION + suit_of(card), 1))


def act_out(game: Patience, position: Position, steps: list[Step]) -> list[Move]:
    rehearsal = Rehearsal(game, position)
    due = {card: when for when, (card, _) in enumerate(steps)}
    for step in steps:
        rehearsal.take(step, due)
    return rehearsal.moves


def reorder(game: Patience, position: Position, moves: list[Move]) -> list[Move]:
    """For draw 1 with no limit: play each talon card when it comes by, if its turn has come.

    Moves that share no pile can be made in either order, so a move's turn has come when it is
    the first one left for both of its piles.
    """
    queues: list[list[tuple[Move, Card]]] = [[] for _ in position.piles]
    after = position
    for move in moves:
        if move != DRAW:
            entry = move, after.piles[move.source][-1]
            queues[move.target].append(entry)
            queues[move.source].append(entry)
        after = game.apply(after, move)
    del queues[WASTE][:]
    rehearsal = Rehearsal(game, position)
    while any(queues):
        heads = [queue[0] for queue in queues if queue]
        ready = [head for head in heads if head[0].source != WASTE and heads.count(head) == 2]
        if not ready:
            wanted = {card: move for move, card in heads if move.source == WASTE}
            while not wanted.keys() & rehearsal.position.piles[WASTE][-1:]:
                rehearsal.make(DRAW)
            card = rehearsal.position.piles[WASTE][-1]
            ready = [(wanted[card], card)]
        move = ready[0][0]
        rehearsal.make(move)
        del queues[move.target][0], queues[move.source][:1]
    return rehearsal.moves
