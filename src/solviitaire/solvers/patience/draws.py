"""Reorders a win of draw 1 with no limit on redeals, so that it takes fewer draws."""

from __future__ import annotations

from collections.abc import Iterable

from solviitaire.games.patience import FOUNDATION, STOCK, WASTE, Patience
from solviitaire.games.table import DRAW, Move, Position
from solviitaire.solvers.patience.player import MoveKeeper, PlannedMove


class DrawSchedule(MoveKeeper):
    """Plays each talon card when it comes by, to save trips round the stock.

    Moves that share no pile can be made in either order. So each pile has a queue, and a move
    may be made once it is first in the queues of both its piles.
    """

    def __init__(self, game: Patience, position: Position, planned: list[PlannedMove]) -> None:
        super().__init__(game, position)
        self.queues: list[list[PlannedMove]] = [[] for _ in position.piles]
        for step in planned:
            self.queues[step.move.target].append(step)
            self.queues[step.move.source].append(step)

    def play(self) -> list[Move]:
        """All the planned moves, with the draws between them."""
        talon_steps = {step.card: step for step in self.queues[WASTE]}
        self.advance_from(range(len(self.queues)))
        while self.position.piles[STOCK] or self.position.piles[WASTE]:
            waste = self.position.piles[WASTE]
            if not waste or not self.take_from_waste(talon_steps[waste[-1]]):
                self.make(DRAW)
        return self.moves

    def take_from_waste(self, step: PlannedMove) -> bool:
        """Play the top card of the waste as planned, or else park it. Say whether it has gone."""
        return self.advance(step) or self.park(step)

    def advance(self, step: PlannedMove) -> bool:
        """Make the move if its turn has come, and then those that were waiting for it."""
        places = [place for place in (step.move.source, step.move.target) if place != WASTE]
        if any(self.queues[place][0] is not step for place in places):
            return False
        self.make(step.move)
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
            is_idle = not queue or queue[0].when > step.when
            if is_idle and self.game.accepts(self.position.piles[place], step.card):
                self.make(Move(WASTE, place, 1))
                # When its turn comes, it now goes home from that pile.
                onward = step._replace(move=Move(place, home, 1))
                queue.insert(0, onward)
                self.queues[home][self.queues[home].index(step)] = onward
                return True
        return False
