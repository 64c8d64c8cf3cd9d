"""A teacher for a game that has none of its own. It looks one move ahead, and grades nothing."""

from __future__ import annotations

from solviitaire.base.errors import Refusal
from solviitaire.base.tasks import Job
from solviitaire.games.autoplay import worthwhile_moves
from solviitaire.games.game import Game
from solviitaire.games.table import DRAW, Position, uncovers
from solviitaire.teacher.mask import UNSEEN
from solviitaire.teacher.method import Planning, Rating, Teacher


def plan_plainly(game: Game, position: Position) -> Planning:
    """Plans of one move each, which makes progress or shows a new card, so they cannot loop."""
    yield
    useful = [
        move
        for move in worthwhile_moves(game, position)
        if uncovers(position, move)
        or game.progress(game.apply(position, move)) > game.progress(position)
    ]
    if UNSEEN in game.stock_pile(position) and not game.draw_problem(position):
        useful.append(DRAW)
    return [(move,) for move in useful]


def rate_plainly(game: Game, position: Position) -> Job[Rating]:
    """Refuse to rate a deal. It yields first because a teacher's `rate` is a generator."""
    yield
    raise Refusal(f"{game.name} has no levels")


PLAIN_TEACHER = Teacher(plan_plainly, lambda game: (), rate_plainly)
