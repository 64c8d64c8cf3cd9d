"""The Spider teacher: a search of the cards in view, as far as the next one that is not."""

from __future__ import annotations

from solviitaire.base.tasks import Job
from solviitaire.games.game import Game
from solviitaire.games.table import Position
from solviitaire.teacher.habits import Habit
from solviitaire.teacher.levels import Rating
from solviitaire.teacher.plans import Plan, Planning
from solviitaire.teacher.prospect import Prospect
from solviitaire.teacher.spider.appraisal import appraise_spider
from solviitaire.teacher.spider.grading import rate_spider, spider_levels, spider_wins
from solviitaire.teacher.spider.habits import spider_habits
from solviitaire.teacher.spider.planning import plan_spider
from solviitaire.teacher.spider.reasons import spider_reason, unlucky_deal
from solviitaire.teacher.teacher import Teacher
from solviitaire.teacher.tracing import TracedLine


class SpiderTeacher(Teacher):
    gives_chance = True
    solver_pace = 8000

    def plan(self, game: Game, seen: Position) -> Planning:
        return plan_spider(game, seen)

    def appraise(self, game: Game, seen: Position, moves: Plan) -> Job[Prospect]:
        return appraise_spider(game, seen, moves)

    def slip_words(self, played: TracedLine, better: TracedLine) -> str:
        return spider_reason(played, better)

    def draw_words(self, game: Game, before: Position, after: Position) -> str:
        return unlucky_deal(game, before, after)

    def habits(self, game: Game) -> tuple[Habit, ...]:
        return spider_habits(game)

    def levels(self, game: Game) -> tuple[str, ...]:
        return spider_levels(game)

    def rate(self, game: Game, position: Position) -> Job[Rating]:
        return rate_spider(game, position)

    def advice_wins(self, game: Game) -> dict[str, int]:
        return spider_wins(game)


SPIDER_TEACHER = SpiderTeacher()
