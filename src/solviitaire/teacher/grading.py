"""The level of a deal. Every limit here is a count, so a grade is the same on every machine."""

from __future__ import annotations

from collections.abc import Generator

from solviitaire.games.game import Game
from solviitaire.solvers.search import Solver, judge
from solviitaire.teacher.method import LEVELS, Teacher

# Seconds at the solver's nominal pace: they become counts of slices, and no clock is read.
PROOF_SECONDS = 5
QUICK_SECONDS = 0.15  # after which another deal is likelier to be won than this one


def grade_deal(
    teacher: Teacher, solver: Solver, game: Game, deal: int
) -> Generator[None, None, str]:
    """Its level if it can be won, or else `lost` or `unknown`."""
    level, won = yield from teacher.rate(game, game.deal(deal))
    if won:
        return level
    slices = PROOF_SECONDS * teacher.solver_pace
    verdict = yield from judge(solver, game, game.deal(deal), slices=slices)
    return level if verdict.kind == "winnable" else verdict.kind


def has_level(
    teacher: Teacher, solver: Solver, game: Game, wanted: str, deal: int
) -> Generator[None, None, bool]:
    """If true, `grade_deal` gives that level too."""
    level, won = yield from teacher.rate(game, game.deal(deal))
    if level != wanted or won:
        return level == wanted
    slices = QUICK_SECONDS * teacher.solver_pace
    return (yield from judge(solver, game, game.deal(deal), slices=slices)).kind == "winnable"


def nearest_level(level: str, offered: tuple[str, ...]) -> str:
    return min(offered, key=lambda other: abs(LEVELS.index(other) - LEVELS.index(level)))
