"""The hints and the chance in FreeCell. Nothing is hidden, so they rest on the solver."""

from __future__ import annotations

from solviitaire.base.tasks import Job
from solviitaire.games.table import Position
from solviitaire.play.history import Play
from solviitaire.play.verdicts import KnownVerdicts, full_verdict
from solviitaire.teacher.advisor import Advice, Advisor, PlanStep
from solviitaire.teacher.detours import straightened
from solviitaire.teacher.forecast import Forecast, Forecaster
from solviitaire.teacher.freecell.planning import first_freecell_part, short_plans
from solviitaire.teacher.freecell.reasons import filling_assurance
from solviitaire.teacher.planner import Planner
from solviitaire.teacher.plans import Plan, Planning
from solviitaire.teacher.prospect import CERTAIN, Prospect
from solviitaire.teacher.tracing import positions_along


def solver_plans(verdicts: KnownVerdicts, seen: Position) -> Planning:
    """The known win or a shorter one, which is then kept; or else the teacher's guess."""
    game = verdicts.game
    verdict = yield from full_verdict(verdicts, seen)
    if verdict.kind == "lost":
        return []
    plans = yield from short_plans(game, seen)
    wins = [plan for plan in (verdict.moves, *plans) if game.won(game.after(seen, plan))]
    if not wins:
        return plans
    verdicts.keep(seen, straightened(game, seen, min(wins, key=len)))
    return [verdicts.win_from(seen)]


class FreeCellAdvisor(Advisor):
    """Advises a win that is known, or else a guess."""

    def __init__(self, verdicts: KnownVerdicts, teacher: Planner) -> None:
        super().__init__(verdicts.game, teacher)
        self.verdicts = verdicts

    def plans(self, seen: Position) -> Planning:
        return solver_plans(self.verdicts, seen)

    def follow(self, start: Position, plan: Plan) -> None:
        """A win is too long to show whole, so each of its parts becomes a plan of its own."""
        steps: dict[Position, PlanStep] = {}
        while plan:
            part = plan[: first_freecell_part(self.game, start, plan)]
            super().follow(start, part)
            steps.update(self.under_way)
            start, plan = self.game.after(start, part), plan[len(part) :]
        self.under_way = steps

    def advise(self, play: Play, index: int, nth: int = 0) -> Job[Advice | None]:
        game, position = self.game, play.positions[index]
        # This needs no search, which would hold up a guess that is under way.
        if (yield from self.verdicts.check(play, index, 0)) == "lost":
            return None
        advice = yield from super().advise(play, index, nth)
        if not advice:
            return None
        end = game.after(position, advice.moves)
        if self.verdicts.known(end) != "winnable":
            return advice._replace(is_guess=True)
        win = advice.moves + self.verdicts.win_from(end)
        return advice._replace(assurance=filling_assurance(game, position, advice.moves, win))


class FreeCellForecaster(Forecaster):
    """A chance is all or nothing. Only the verdicts are kept, since more may be proved."""

    def __init__(self, verdicts: KnownVerdicts, teacher: Planner) -> None:
        super().__init__(verdicts.game, teacher)
        self.verdicts = verdicts

    def by_advice(self, seen: Position) -> Job[Forecast]:
        plans = yield from solver_plans(self.verdicts, seen)
        verdict = self.verdicts.known(seen)
        prospect = Prospect(0 if verdict == "lost" else CERTAIN)
        return Forecast(plans[0] if plans else (), prospect, unsettled=verdict == "unknown")

    def along(self, seen: Position, moves: Plan) -> Job[list[Forecast]]:
        """The game counts as in hand until it is proved lost. The forecasts have no moves."""
        positions = positions_along(self.game, seen, moves)
        winnable, lost = yield from self.verdicts.narrow(positions, self.verdicts.seconds)
        # Between the last that is known to be winnable and the first that is lost, it is unsettled.
        return [
            Forecast((), Prospect(CERTAIN if index < lost else 0), winnable < index < lost)
            for index in range(len(positions))
        ]
