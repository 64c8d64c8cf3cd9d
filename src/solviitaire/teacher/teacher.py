"""What a game's teacher provides."""

from __future__ import annotations

from solviitaire.base.errors import Refusal
from solviitaire.base.tasks import Job
from solviitaire.games.game import Game
from solviitaire.games.table import Position
from solviitaire.solvers.search import Solver
from solviitaire.teacher.course import Course
from solviitaire.teacher.habits import Habit
from solviitaire.teacher.levels import LEVEL_WORDS, Rating
from solviitaire.teacher.plain import plan_plainly
from solviitaire.teacher.plans import Plan, Planning
from solviitaire.teacher.prospect import Prospect


class Teacher:
    """Advises on one game and grades its deals. A game's own teacher overrides what it can.

    This one looks one move ahead. The work of each is seeded and counted, never timed, so that
    it answers alike on every machine.
    """

    gives_chance = False  # without a chance there is no review or tutor
    solver_pace = 1000  # about how many slices the game's solver takes in a second
    level_words = LEVEL_WORDS  # how hard each level is, for the choice of a game
    solver: Solver | None = None  # only where nothing is hidden, so that asking it is no peeking
    course: Course | None = None  # without it there is no practice

    def plan(self, game: Game, seen: Position) -> Planning:
        """The plans for a masked position, the best first."""
        return plan_plainly(game, seen)

    def first_part(self, game: Game, seen: Position, plan: Plan) -> int:
        """How many of a plan's moves are shown as one part, with one purpose."""
        return len(plan)

    def appraise(self, game: Game, seen: Position, moves: Plan) -> Job[Prospect]:
        """The prospect just before the unseen card that the last of these moves shows."""
        raise Refusal(f"the teacher of {game.name} cannot give a chance")

    def habits(self, game: Game) -> tuple[Habit, ...]:
        """The habits that are taught under a rule set."""
        return ()

    def levels(self, game: Game) -> tuple[str, ...]:
        """The levels that a rule set really has, the easiest first."""
        return ()

    def rate(self, game: Game, position: Position) -> Job[Rating]:
        """How hard a deal is."""
        raise Refusal(f"{game.name} has no levels")

    def advice_wins(self, game: Game) -> dict[str, int]:
        """The per cent of deals that the hints win, by level, and for "any" and "winnable"."""
        return {}


PLAIN_TEACHER = Teacher()
