"""The level of a deal. Every limit here is a count, so a grade is the same on every machine."""

from __future__ import annotations

from solviitaire.base.tasks import Job
from solviitaire.games.game import Game
from solviitaire.games.table import Position
from solviitaire.solvers.search import Solver, verdict_on
from solviitaire.teacher.levels import LEVELS
from solviitaire.teacher.teacher import Teacher

# Seconds at the solver's nominal pace: they become counts of slices, and no clock is read.
PROOF_SECONDS = 5
QUICK_SECONDS = 0.15  # after which another deal is likelier to be won than this one


def grade_deal(teacher: Teacher, solver: Solver, game: Game, position: Position) -> Job[str]:
    """A deal's level if it can be won, or else `lost` or `unknown`."""
    rating = yield from teacher.rate(game, position)
    if rating.won:
        return rating.level
    verdict = yield from verdict_on(
        solver, game, position, slices=PROOF_SECONDS * teacher.solver_pace
    )
    return rating.level if verdict.kind == "winnable" else verdict.kind


def has_level(teacher: Teacher, solver: Solver, game: Game, wanted: str, deal: int) -> Job[bool]:
    """Whether a deal is quickly shown to have the wanted level.

    If it is, `grade_deal` gives that level too. A deal whose win is slow to find is passed over.
    """
    position = game.deal(deal)
    rating = yield from teacher.rate(game, position)
    if rating.level != wanted:
        return False
    if rating.won:
        return True
    verdict = yield from verdict_on(
        solver, game, position, slices=QUICK_SECONDS * teacher.solver_pace
    )
    return verdict.kind == "winnable"


def nearest_level(level: str, offered: tuple[str, ...]) -> str:
    """The closest offered level, or the first of two. "any" and "winnable" are always on offer."""
    if level not in LEVELS:
        return level
    return min(
        offered, key=lambda other: abs(LEVELS.index(other) - LEVELS.index(level)), default="any"
    )
