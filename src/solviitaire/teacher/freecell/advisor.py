"""The hints and the chance in FreeCell. Nothing is hidden, so they rest on the solver."""

from __future__ import annotations

from solviitaire.base.tasks import Job
from solviitaire.games.table import Position
from solviitaire.play.history import Play
from solviitaire.play.oracle import Oracle, full_verdict
from solviitaire.teacher.advisor import Advice, Advisor
from solviitaire.teacher.detours import straightened
from solviitaire.teacher.forecast import Forecast, Forecaster
from solviitaire.teacher.freecell.planning import short_plans
from solviitaire.teacher.freecell.reasons import filling_assurance
from solviitaire.teacher.habits import positions_along
from solviitaire.teacher.planner import Planner
from solviitaire.teacher.plans import Plan, Planning
from solviitaire.teacher.prospect import CERTAIN, Prospect


def oracle_plans(oracle: Oracle, seen: Position) -> Planning:
    """The oracle's win or a shorter one, which it then keeps; or else the teacher's guess."""
    game = oracle.game
    verdict = yield from full_verdict(oracle, seen)
    if verdict.kind == "lost":
        return []
    plans = yield from short_plans(game, seen)
    wins = [plan for plan in (verdict.moves, *plans) if game.won(game.after(seen, plan))]
    if not wins:
        return plans
    oracle.keep(seen, straightened(game, seen, min(wins, key=len)))
    return [oracle.win_from(seen)]


class FreeCellAdvisor(Advisor):
    """Advises a win that the oracle knows, or else a guess."""

    def __init__(self, oracle: Oracle, teacher: Planner) -> None:
        super().__init__(oracle.game, teacher)
        self.oracle = oracle

    def plans(self, seen: Position) -> Planning:
        return oracle_plans(self.oracle, seen)

    def advise(self, play: Play, index: int, nth: int = 0) -> Job[Advice | None]:
        game, position = self.game, play.positions[index]
        # This needs no search, which would hold up a guess that is under way.
        if (yield from self.oracle.check(play, index, 0)) == "lost":
            return None
        advice = yield from super().advise(play, index, nth)
        if not advice:
            return None
        end = game.after(position, advice.moves)
        if self.oracle.known(end) != "winnable":
            return advice._replace(is_guess=True)
        win = advice.moves + self.oracle.win_from(end)
        return advice._replace(assurance=filling_assurance(game, position, advice.moves, win))


class FreeCellForecaster(Forecaster):
    """A chance is all or nothing. Only the oracle remembers, since it may come to know more."""

    def __init__(self, oracle: Oracle, teacher: Planner) -> None:
        super().__init__(oracle.game, teacher)
        self.oracle = oracle

    def by_advice(self, seen: Position) -> Job[Forecast]:
        plans = yield from oracle_plans(self.oracle, seen)
        verdict = self.oracle.known(seen)
        prospect = Prospect(0 if verdict == "lost" else CERTAIN)
        return Forecast(plans[0] if plans else (), prospect, unsettled=verdict == "unknown")

    def along(self, seen: Position, moves: Plan) -> Job[list[Forecast]]:
        """The game counts as in hand until it is proved lost. The forecasts have no moves."""
        positions = positions_along(self.game, seen, moves)
        winnable, lost = yield from self.oracle.narrow(positions, self.oracle.seconds)
        return [
            Forecast((), Prospect(CERTAIN if index < lost else 0), winnable < index < lost)
            for index in range(len(positions))
        ]
