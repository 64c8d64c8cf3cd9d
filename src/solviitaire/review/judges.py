"""All that advises on one game and judges it. A game may have judges of its own kind."""

from __future__ import annotations

from collections.abc import Callable, Generator

from solviitaire.base.tasks import Job
from solviitaire.games.game import Game
from solviitaire.play.history import Play
from solviitaire.play.oracle import Oracle
from solviitaire.review.account import GameAnalysis, account_of
from solviitaire.review.review import Review, review_game
from solviitaire.review.stretches import Slip
from solviitaire.review.tutor import objection_to
from solviitaire.teacher.advisor import Advisor
from solviitaire.teacher.forecast import Forecaster
from solviitaire.teacher.plans import Plan
from solviitaire.teacher.teacher import Teacher


class Judges:
    """These go by the cards in view, and ask the oracle only for a review's footnote."""

    def __init__(self, teacher: Teacher, oracle: Oracle) -> None:
        self.oracle = oracle
        self.advisor = Advisor(oracle.game, teacher)
        self.forecaster = Forecaster(oracle.game, teacher)

    def account(self, play: Play, moves: Plan) -> Generator[int, None, GameAnalysis]:
        """The account of a game's first moves."""
        return account_of(self.forecaster, play.positions, moves, play.hinted)

    def review(self, play: Play, proof_seconds: float) -> Generator[int, None, Review]:
        return review_game(play, self.forecaster, self.oracle, proof_seconds)

    def objection(self, play: Play, index: int, moves: Plan) -> Job[Slip | None]:
        return objection_to(self.forecaster, self.advisor, play, index, moves)


JUDGES: dict[type[Game], Callable[[Teacher, Oracle], Judges]] = {}


def judges_for(teacher: Teacher, oracle: Oracle) -> Judges:
    """The judges of the oracle's game."""
    return JUDGES.get(type(oracle.game), Judges)(teacher, oracle)
