"""What a game's teacher provides."""

from __future__ import annotations

from solviitaire.base.errors import Refusal
from solviitaire.base.tasks import Job
from solviitaire.games.game import Game
from solviitaire.games.table import DRAW, Move, Position
from solviitaire.play.verdicts import KnownVerdicts
from solviitaire.teacher.achievements import AchievementKind
from solviitaire.teacher.advisor import Advisor
from solviitaire.teacher.blame import Blame, Miss, Shortcut, blocking_words, gain_words, slip_reason
from solviitaire.teacher.forecast import Forecaster
from solviitaire.teacher.habits import Habit
from solviitaire.teacher.levels import LEVEL_WORDS, Rating
from solviitaire.teacher.mask import fair_part
from solviitaire.teacher.planner import Planner
from solviitaire.teacher.plans import Plan
from solviitaire.teacher.reach import count_actions
from solviitaire.teacher.tracing import TracedLine


class Teacher(Planner):
    """Advises on one game, explains its slips and grades its deals.

    A game's own teacher overrides what it can, here and in `Planner`. Its work is seeded and
    counted, never timed, so that it answers alike on every machine.
    """

    hides_nothing = False  # every card is in view, so asking the solver is no peeking
    solver_pace = 1000  # about how many slices the game's solver takes in a second
    level_words = LEVEL_WORDS  # how hard each level is, for the choice of a game

    def advisor(self, verdicts: KnownVerdicts) -> Advisor:
        """What gives the hints. Only where nothing is hidden may it ask the solver."""
        return Advisor(verdicts.game, self)

    def forecaster(self, verdicts: KnownVerdicts) -> Forecaster:
        """What gives the chance, likewise."""
        return Forecaster(verdicts.game, self)

    def blame(
        self, forecaster: Forecaster, seen: Position, move: Move, cost: int, misses: list[Miss]
    ) -> Job[Blame]:
        """The case against a slip. Its answer is the hint, unless a habit has a shorter one."""
        game = forecaster.game
        hint = yield from forecaster.by_advice(seen)
        line, broken = hint.moves, None
        for habit, habit_line in misses:
            tried = habit_line
            # A step on the hint's way explains a deal's cost only if the deal is then harmless.
            if move == DRAW and game.play_through(seen, [*habit_line, DRAW]):
                tried = fair_part(game, seen, (*habit_line, DRAW))
            if 2 * (yield from forecaster.given_up(seen, tried)) < cost:
                broken = habit
                if habit_line != (DRAW,):  # which stands for leaving the card alone
                    line = min(line, habit_line, key=count_actions)
                break
        sequel = (yield from forecaster.along(seen, (move,)))[-1].moves
        played, better = TracedLine(game, seen, (move, *sequel)), TracedLine(game, seen, line)
        return Blame(line, broken, self.slip_words(played, better))

    def slip_words(self, played: TracedLine, better: TracedLine) -> str:
        """The sentences on the slip with which one line begins, beside a better line."""
        gain = gain_words(played, better, AchievementKind.PLAY_CARD)
        return slip_reason(played, better, blocking_words(better, played.moves[0]), gain)

    def draw_words(self, game: Game, before: Position, after: Position) -> str:
        """What an unlucky use of the stock brought, as words to follow "Move 32"."""
        return f"was an unlucky {game.draw_word}."

    def shortcuts(self, game: Game, start: Position, moves: Plan) -> Job[list[Shortcut]]:
        """Where a won game wasted moves, the worst first."""
        yield
        return []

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
