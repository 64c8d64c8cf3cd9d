"""Puts the draws into a win, and as few as it can."""

from __future__ import annotations

from collections.abc import Iterable

from solviitaire.base.cards import Card
from solviitaire.games.patience import FOUNDATION, STOCK, WASTE, Patience
from solviitaire.games.table import DRAW, Move, Position
from solviitaire.solvers.patience.steps import PlannedMove
from solviitaire.solvers.patience.talon import talon_cards


class Talon:
    """The stock and the waste as one row of cards, and the moves made so far."""

    def __init__(self, game: Patience, position: Position) -> None:
        self.fan = game.fan
        self.cards = [abs(card) for card in talon_cards(position)]
        self.waste = len(position.piles[WASTE])  # how many of the cards are in the waste
        self.moves: list[Move] = []

    @property
    def top(self) -> Card:
        """The top card of the waste, or 0 if it is empty."""
        return self.cards[self.waste - 1] if self.waste else 0

    def draw(self) -> None:
        if self.waste == len(self.cards):  # a redeal
            self.waste = 0
        else:
            self.waste = min(self.waste + self.fan, len(self.cards))
        self.moves.append(DRAW)

    def make(self, card: Card, move: Move) -> None:
        """Make the card's move, after any draws that it takes to reach it."""
        if move.source == WASTE:
            while self.top != card:
                self.draw()
            self.waste -= 1
            del self.cards[self.waste]
        self.moves.append(move)


def with_draws(game: Patience, position: Position, planned: list[PlannedMove]) -> list[Move]:
    """The planned moves in their own order, each after the draws that it needs."""
    talon = Talon(game, position)
    for _, card, move in planned:
        talon.make(card, move)
    return talon.moves


class DrawSchedule:
    """For draw 1 with no limit: plays each talon card when it comes by, to save trips round.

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
        """All the planned moves, with the draws between them."""
        talon_steps = {step.card: step for step in self.queues[WASTE]}
        self.advance_from(range(len(self.piles)))
        while self.talon.cards:
            step = talon_steps.get(self.talon.top)
            played = step is not None and (self.advance(step) or self.park(step))
            if not played:
                self.talon.draw()
        return self.talon.moves

    def make(self, card: Card, move: Move) -> None:
        self.talon.make(card, move)
        if move.source == WASTE:
            self.piles[move.target].append(card)
        else:
            self.piles[move.target] += self.piles[move.source][-move.size :]
            del self.piles[move.source][-move.size :]

    def advance(self, step: PlannedMove) -> bool:
        """Make the move if its turn has come, and then those that were waiting for it."""
        places = [place for place in (step.move.source, step.move.target) if place != WASTE]
        if any(self.queues[place][0] is not step for place in places):
            return False
        self.make(step.card, step.move)
        for place in places:
            del self.queues[place][0]
        self.advance_from(places)
        return True

    def advance_from(self, places: Iterable[int]) -> None:
        """Try the next move of each of these piles, unless it waits for a card to be drawn."""
        for place in places:
            queue = self.queues[place]
            if queue and queue[0].move.source != WASTE:
                self.advance(queue[0])

    def park(self, step: PlannedMove) -> bool:
        """Lay a card that is bound for home on a pile that nothing needs before its turn."""
        home = step.move.target
        if home < FOUNDATION:
            return False
        for place, queue in enumerate(self.queues[:STOCK]):
            idle = not queue or queue[0].when > step.when
            if idle and self.game.accepts(tuple(self.piles[place][-1:]), step.card):
                self.make(step.card, Move(WASTE, place, 1))
                onward = step._replace(move=Move(place, home, 1))
                queue.insert(0, onward)
                self.queues[home][self.queues[home].index(step)] = onward
                return True
        return False
