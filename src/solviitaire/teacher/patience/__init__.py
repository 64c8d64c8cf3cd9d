"""The Patience teacher: a player that never sees an unseen card, and a grader of deals."""

from __future__ import annotations

from solviitaire.base.tasks import Job
from solviitaire.games.game import Game
from solviitaire.games.patience import Patience
from solviitaire.games.table import DRAW, Position
from solviitaire.teacher.achievements import AchievementKind
from solviitaire.teacher.blame import gain_words, slip_reason
from solviitaire.teacher.habits import Habit, worthwhile
from solviitaire.teacher.levels import Rating
from solviitaire.teacher.patience.appraisal import appraise_patience
from solviitaire.teacher.patience.grading import (
    MOST_REDEALS_MARKED,
    mark_patience,
    patience_level_table,
)
from solviitaire.teacher.patience.habits import PATIENCE_HABITS
from solviitaire.teacher.patience.planning import plan_patience
from solviitaire.teacher.patience.reasons import (
    passing_words,
    suffering_words,
    unlucky_draw,
    waiting_words,
)
from solviitaire.teacher.patience.worths import PATIENCE_WORTHS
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
        move = played.moves[0]
        harm = passing_words(better) if move == DRAW else suffering_words(better, move)
        gain = gain_words(played, better, AchievementKind.BUILD_HOME)
        if harm and not gain:
            gain = waiting_words(better, move)
        return slip_reason(played, better, harm, gain)

    def draw_words(self, game: Game, before: Position, after: Position) -> str:
        return unlucky_draw(game, before, after)

    def habits(self, game: Game) -> tuple[Habit, ...]:
        is_limited = game.rules["redeals"] != "unlimited"
        return worthwhile(PATIENCE_HABITS, PATIENCE_WORTHS[game.fan, is_limited])

    def levels(self, game: Game) -> tuple[str, ...]:
        return tuple(patience_level_table(game).least_marks)

    def rate(self, game: Game, position: Position) -> Job[Rating]:
        mark, won = yield from mark_patience(game, position)
        return Rating(patience_level_table(game).level_of(mark), won)

    def advice_wins(self, game: Game) -> dict[str, int]:
        """They have not been measured with many redeals."""
        assert isinstance(game, Patience)
        if game.redeals is not None and game.redeals > MOST_REDEALS_MARKED:
            return {}
        return patience_level_table(game).advice_wins


PATIENCE_TEACHER = PatienceTeacher()
