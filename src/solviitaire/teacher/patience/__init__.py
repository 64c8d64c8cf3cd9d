"""The Patience teacher: a player that never sees an unseen card, and a grader of deals."""

from __future__ import annotations

from solviitaire.base.tasks import Job
from solviitaire.games.game import Game
from solviitaire.games.table import Position
from solviitaire.teacher.habits import Habit
from solviitaire.teacher.levels import Rating
from solviitaire.teacher.patience.appraisal import appraise_patience
from solviitaire.teacher.patience.grading import mark_patience, patience_level_table, patience_wins
from solviitaire.teacher.patience.habits import patience_habits
from solviitaire.teacher.patience.planning import plan_patience
from solviitaire.teacher.patience.reasons import patience_reason, unlucky_draw
from solviitaire.teacher.plans import Plan, Planning
from solviitaire.teacher.prospect import Prospect
from solviitaire.teacher.teacher import Teacher
from solviitaire.teacher.tracing import TracedLine


class PatienceTeacher(Teacher):
    gives_chance = True

    def plan(self, game: Game, seen: Position) -> Planning:
        return plan_patience(game, seen)

    def appraise(self, game: Game, seen: Position, moves: Plan) -> Job[Prospect]:
        return appraise_patience(game, seen, moves)

    def slip_words(self, played: TracedLine, better: TracedLine) -> str:
        return patience_reason(played, better)

    def draw_words(self, game: Game, before: Position, after: Position) -> str:
        return unlucky_draw(game, before, after)

    def habits(self, game: Game) -> tuple[Habit, ...]:
        return patience_habits(game)

    def levels(self, game: Game) -> tuple[str, ...]:
        return tuple(patience_level_table(game).least_marks)

    def rate(self, game: Game, position: Position) -> Job[Rating]:
        mark, won = yield from mark_patience(game, position)
        return Rating(patience_level_table(game).level_of(mark), won)

    def advice_wins(self, game: Game) -> dict[str, int]:
        return patience_wins(game)


PATIENCE_TEACHER = PatienceTeacher()
