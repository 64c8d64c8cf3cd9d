"""The FreeCell teacher. Nothing is hidden, so it is the solver, asked for a short win."""

from __future__ import annotations

from solviitaire.base.tasks import Job
from solviitaire.games.game import Game
from solviitaire.games.table import Move, Position
from solviitaire.play.verdicts import KnownVerdicts
from solviitaire.teacher.blame import Blame, Miss, Shortcut
from solviitaire.teacher.forecast import Forecaster
from solviitaire.teacher.freecell.advisor import FreeCellAdvisor, FreeCellForecaster
from solviitaire.teacher.freecell.grading import FREECELL_LEVEL_WORDS, rate_freecell
from solviitaire.teacher.freecell.habits import FREECELL_HABITS
from solviitaire.teacher.freecell.planning import plan_freecell
from solviitaire.teacher.freecell.reasons import blame_for
from solviitaire.teacher.freecell.shortcuts import find_shortcuts
from solviitaire.teacher.habits import Habit
from solviitaire.teacher.levels import LEVELS, Rating
from solviitaire.teacher.plans import Plan, Planning
from solviitaire.teacher.teacher import Teacher


class FreeCellTeacher(Teacher):
    gives_chance = hides_nothing = True
    level_words = FREECELL_LEVEL_WORDS

    def plan(self, game: Game, seen: Position) -> Planning:
        return plan_freecell(game, seen)

    def advisor(self, verdicts: KnownVerdicts) -> FreeCellAdvisor:
        return FreeCellAdvisor(verdicts, self)

    def forecaster(self, verdicts: KnownVerdicts) -> FreeCellForecaster:
        return FreeCellForecaster(verdicts, self)

    def blame(
        self, forecaster: Forecaster, seen: Position, move: Move, cost: int, misses: list[Miss]
    ) -> Job[Blame]:
        return blame_for(forecaster, seen, move)

    def shortcuts(self, game: Game, start: Position, moves: Plan) -> Job[list[Shortcut]]:
        return find_shortcuts(game, start, moves)

    def habits(self, game: Game) -> tuple[Habit, ...]:
        return FREECELL_HABITS

    def levels(self, game: Game) -> tuple[str, ...]:
        return LEVELS

    def rate(self, game: Game, position: Position) -> Job[Rating]:
        return rate_freecell(game, position)


FREECELL_TEACHER = FreeCellTeacher()
