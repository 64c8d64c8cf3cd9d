"""Tells when a game has no useful move left."""

from __future__ import annotations

from collections.abc import Generator

from solviitaire.commands.session import Session
from solviitaire.games.table import uncovers
from solviitaire.solvers.forward import way_forward
from solviitaire.teacher.mask import UNSEEN, masked

LAST_LOOK_SECONDS = 0.15  # for the solver to find a win where the teacher sees no way on


def is_dead_end(session: Session) -> Generator[None, None, bool]:
    """Whether no move makes progress, or only such as lead nowhere. A proved loss is noted."""
    play = session.play
    game, position = play.game, play.position
    line = yield from way_forward(game, position)
    if line is None:
        session.note_dead_end()
        return True
    seen = masked(game, position)
    can_draw_new = UNSEEN in game.stock_pile(seen)
    can_turn = any(uncovers(position, move) for move in game.card_moves(position))
    # A teacher that is the solver would give away each losing move, and a plain one sees little.
    if can_draw_new or can_turn or not session.teacher.appraise:
        return False
    if (yield from session.teacher.plan(game, seen)):
        return False
    verdict = yield from session.oracle.check(play, play.index, LAST_LOOK_SECONDS)
    if verdict == "lost":
        session.save_notes()
    return verdict != "winnable"
