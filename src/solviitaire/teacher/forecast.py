"""The chance that the advice wins from a position, judged from the cards seen so far."""

from __future__ import annotations

from typing import NamedTuple

from solviitaire.base.errors import Refusal
from solviitaire.base.tasks import Job
from solviitaire.games.game import Game
from solviitaire.games.table import Position
from solviitaire.teacher.advisor import straight_plans
from solviitaire.teacher.mask import shows_unseen
from solviitaire.teacher.plans import Plan
from solviitaire.teacher.prospect import CERTAIN, Prospect
from solviitaire.teacher.teacher import Teacher


class Forecast(NamedTuple):
    """Moves as far as the next new card, or to the end of the game, and what they promise."""

    moves: Plan
    prospect: Prospect
    unsettled: bool = False  # the solver cannot tell, so the game is not counted as lost

    @property
    def chance(self) -> int:
        return self.prospect.chance


class Forecaster:
    """Says what a masked position of one game promises, and remembers each answer."""

    def __init__(self, game: Game, teacher: Teacher) -> None:
        self.game = game
        self.teacher = teacher
        self.available = teacher.gives_chance  # it can give a chance at all
        self.known: dict[Position, Forecast] = {}
        self.appraised: dict[tuple[Position, Plan], Prospect] = {}

    def by_advice(self, seen: Position) -> Job[Forecast]:
        """What the advice would play from here, and its chance of going on to win."""
        if seen not in self.known:
            moves = yield from advised_moves(self.game, self.teacher, seen)
            self.known[seen] = Forecast(moves, (yield from self.appraise(seen, moves)))
        return self.known[seen]

    def after(self, seen: Position, moves: Plan) -> Job[Forecast]:
        """What these moves promise. If they show no new card, the advice carries them on."""
        end = self.game.after(seen, moves)
        if shows_unseen(end):
            return Forecast(moves, (yield from self.appraise(seen, moves)))
        rest = yield from self.by_advice(end)
        return rest._replace(moves=moves + rest.moves)

    def appraise(self, seen: Position, moves: Plan) -> Job[Prospect]:
        """The prospect after moves that either show a new card or end the game."""
        game, appraise = self.game, self.teacher.appraise
        if not self.available:
            raise Refusal(f"the teacher of {game.name} cannot give a chance")
        end = game.after(seen, moves)
        if shows_unseen(end):
            if (seen, moves) not in self.appraised:
                self.appraised[seen, moves] = uncertain((yield from appraise(game, seen, moves)))
            return self.appraised[seen, moves]
        chance = CERTAIN if game.won(end) else 0
        return Prospect(chance, game.score(end, 0) if game.for_money else None)


def uncertain(estimate: Prospect) -> Prospect:
    """An estimate that rounding has not turned into a sure loss or a sure win."""
    return estimate._replace(chance=min(max(estimate.chance, 1), CERTAIN - 1))


def advised_moves(game: Game, teacher: Teacher, seen: Position) -> Job[Plan]:
    """The advice's plans one after another, until a new card shows or it has no more to say."""
    moves: Plan = ()
    visited = set()
    while not (shows_unseen(seen) or game.won(seen) or seen.piles in visited):
        visited.add(seen.piles)
        plans = yield from straight_plans(game, teacher, seen)
        if not plans:
            break
        plan = plans[0]
        seen = game.after(seen, plan)
        moves += plan
    return moves
