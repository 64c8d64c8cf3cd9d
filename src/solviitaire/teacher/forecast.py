"""The chance that the advice wins from a position, judged from the cards seen so far."""

from __future__ import annotations

from typing import NamedTuple

from solviitaire.base.tasks import Job
from solviitaire.games.game import Game
from solviitaire.games.table import Position
from solviitaire.teacher.advisor import straight_plans
from solviitaire.teacher.mask import shows_unseen
from solviitaire.teacher.planner import Planner
from solviitaire.teacher.plans import Plan
from solviitaire.teacher.prospect import CERTAIN, Prospect
from solviitaire.teacher.reach import known_draws
from solviitaire.teacher.tracing import positions_along


class Forecast(NamedTuple):
    """Moves as far as the next new card, or to the end of the game, and what they promise."""

    moves: Plan
    prospect: Prospect
    unsettled: bool = False  # the solver cannot tell, so the game is not counted as lost

    @property
    def chance(self) -> int:
        return self.prospect.chance

    @property
    def value(self) -> int:
        return self.prospect.value


class Forecaster:
    """Says what a masked position of one game promises, and remembers each search."""

    def __init__(self, game: Game, teacher: Planner) -> None:
        self.game = game
        self.teacher = teacher
        self.known: dict[Position, Forecast] = {}
        self.appraised: dict[tuple[Position, Plan], Prospect] = {}

    def by_advice(self, seen: Position) -> Job[Forecast]:
        """What the advice would play from here, and its chance of going on to win."""
        if seen not in self.known:
            moves = yield from advised_moves(self.game, self.teacher, seen)
            self.known[seen] = Forecast(moves, (yield from self.appraise(seen, moves)))
        return self.known[seen]

    def along(self, seen: Position, moves: Plan) -> Job[list[Forecast]]:
        """The forecast before each move and after the last, which alone may show an unseen card.

        As with a hint, a line stands while it can still be followed. A fresh search at each
        move would be slow, and its errors would look like gains and losses.
        """
        forecasts = [(yield from self.by_advice(seen))]
        for move in moves:
            yield
            after = self.game.apply(seen, move)
            line = rejoined(self.game, seen, forecasts[-1].moves, after)
            if line is not None:
                forecasts.append(forecasts[-1]._replace(moves=line))
            elif shows_unseen(after):
                forecasts.append(Forecast((), (yield from self.appraise(seen, (move,)))))
            else:
                forecasts.append((yield from self.by_advice(after)))
            seen = after
        return forecasts

    def given_up(self, seen: Position, moves: Plan) -> Job[int]:
        """The value that these moves lose beside the hint, if the hints then carry on."""
        forecasts = yield from self.along(seen, moves)
        return max(0, forecasts[0].value - forecasts[-1].value)

    def appraise(self, seen: Position, moves: Plan) -> Job[Prospect]:
        """The prospect after moves that either show a new card or end the game."""
        game = self.game
        end = game.after(seen, moves)
        if not shows_unseen(end):
            return final_prospect(game, end)
        if (seen, moves) not in self.appraised:
            estimate = yield from self.teacher.appraise(game, seen, moves)
            self.appraised[seen, moves] = uncertain(estimate)
        return self.appraised[seen, moves]


def final_prospect(game: Game, position: Position) -> Prospect:
    """What a game has come to, if it stops at this position."""
    chance = CERTAIN if game.won(position) else 0
    return Prospect(chance, game.score(position, 0) if game.for_money else None)


def rejoined(game: Game, start: Position, line: Plan, here: Position) -> Plan | None:
    """The way to the end of a line, if `here` is on it, or a move or some draws away from it."""
    if not line:
        return None
    steps = {
        (position.piles, game.stock_left(position)): step
        for step, position in enumerate(positions_along(game, start, line))
    }
    ways: list[tuple[Plan, Position]] = [((), here)]
    if not shows_unseen(here):
        ways += [((move,), game.apply(here, move)) for move in game.card_moves(here)]
        ways += known_draws(game, here)
    for way, position in ways:
        step = steps.get((position.piles, game.stock_left(position)))
        if step is not None:
            return way + line[step:]
    return None


def uncertain(estimate: Prospect) -> Prospect:
    """An estimate that rounding has not turned into a sure loss or a sure win."""
    return estimate._replace(chance=min(max(estimate.chance, 1), CERTAIN - 1))


def advised_moves(game: Game, teacher: Planner, seen: Position) -> Job[Plan]:
    """The advice's plans one after another, until a new card shows or it has no more to say."""
    moves: Plan = ()
    visited = set()
    while not (shows_unseen(seen) or game.won(seen) or seen.piles in visited):
        visited.add(seen.piles)
        plans = yield from straight_plans(game, teacher, seen)
        if not plans:
            break
        seen = game.after(seen, plans[0])
        moves += plans[0]
    return moves
