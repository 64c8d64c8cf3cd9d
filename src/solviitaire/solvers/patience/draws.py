"""Puts the draws into a win, and as few as it can."""

from __future__ import annotations

from collections.abc import Iterable

from solviitaire.base.cards import Card
from solviitaire.games.patience import FOUNDATION, STOCK, WASTE, Patience
from solviitaire.games.table import DRAW, Move, Position
from solviitaire.solvers.patience.moves import PlannedMove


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


def in_order(game: Patience, position: Position, planned: list[PlannedMove]) -> list[Move]:
    talon = Talon(game, position)
    for _, card, move in planned:
        talon.make(card, move)
    return talon.moves


class Schedule:
    """For draw 1 with no limit: play each talon card when it comes by, to save trips round.

    Moves that share no pile can be made in either order. So each pile has a queue, and a move
    may be made once it is first in the queues of both its piles.
    """

    def __init__(self, game: Patience, position: Position, planned: list[PlannedMove]) -> None:
        self.game = game
        self.talon = Talon(game, position)
        self.piles = [list(map(abs, pile)) for pile in position.piles]
        self.queues: list[list[PlannedMove]] = [[] for _ in self.piles]
        for step in planned:
            self.queues[step.move.target].append(step)
            self.queues[step.move.source].append(step)

    def moves(self) -> list[Move]:
        talon, fetches = self.talon, {step.card: step for step in self.queues[WASTE]}
        self.advance_from(range(len(self.piles)))
        while talon.cards:
            step = fetches.get(talon.top)
            if not (step and (self.advance(step) or self.park(step))):
                talon.draw()
        return talon.moves

    def make(self, card: Card, move: Move) -> None:
        self.talon.make(card, move)
        if move.source == WASTE:
            self.piles[move.target].append(card)
        else:
            self.piles[move.target] += self.piles[move.source][-move.size :]
            del self.piles[move.source][-move.size :]

    def advance(self, step: PlannedMove) -> bool:
        """Make the move if its turn has come, and then those that were waiting for it."""
        ends = [place for place in step.move[:2] if place != WASTE]
        if any(self.queues[place][0] is not step for place in ends):
            return False
        self.make(step.card, step.move)
        for place in ends:
            del self.queues[place][0]
        self.advance_from(ends)
        return True

    def advance_from(self, places: Iterable[int]) -> None:
        for place in places:
            queue = self.queues[place]
            if queue and queue[0].move.source != WASTE:
                self.advance(queue[0])

    def park(self, step: PlannedMove) -> bool:
        """A card bound for home can wait on a pile that nothing needs before its turn."""
        when, card, (_, home, _) = step
        for place, queue in enumerate(self.queues[:STOCK] if home >= FOUNDATION else ()):
            idle = not queue or queue[0].when > when
            if idle and self.game.accepts(tuple(self.piles[place][-1:]), card):
                self.make(card, Move(WASTE, place, 1))
                queue.insert(0, PlannedMove(when, card, Move(place, home, 1)))
                self.queues[home][self.queues[home].index(step)] = queue[0]
                return True
        return False
