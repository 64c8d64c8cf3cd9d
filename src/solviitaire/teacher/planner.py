"""The part of a teacher that plays: it makes plans, and says what they promise."""

from __future__ import annotations

from solviitaire.base.errors import Refusal
from solviitaire.base.tasks import Job
from solviitaire.games.game import Game
from solviitaire.games.table import Position
from solviitaire.teacher.plain import plan_plainly
from solviitaire.teacher.plans import Plan, Planning
from solviitaire.teacher.prospect import Prospect


class Planner:
    """It is handed only masked positions. This one looks one move ahead, and gives no chance."""

    gives_chance = False  # without a chance there is no review or tutor

    def plan(self, game: Game, seen: Position) -> Planning:
        """The plans for a position, the best first."""
        return plan_plainly(game, seen)

    def appraise(self, game: Game, seen: Position, moves: Plan) -> Job[Prospect]:
        """The prospect just before the unseen card that the last of these moves shows."""
        raise Refusal(f"the teacher of {game.name} cannot give a chance")
