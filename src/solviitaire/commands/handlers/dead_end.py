"""Tells when a game has no useful move left, from the cards that have been seen."""

from __future__ import annotations

from solviitaire.base.tasks import Job
from solviitaire.commands.session import Session
from solviitaire.games.table import uncovers
from solviitaire.solvers.forward import way_forward
from solviitaire.teacher.mask import UNSEEN, has_unseen, masked, shows_unseen

LAST_LOOK_SECONDS = 0.15  # for the solver to find a win where the teacher sees no way on


def is_dead_end(session: Session) -> Job[bool]:
    """Whether no move makes progress, or only such as lead nowhere. A proved loss is noted."""
    play = session.play
    game = play.game
    seen = masked(game, play.position)
    can_draw_new = UNSEEN in game.stock_pile(seen)
    if can_draw_new or any(uncovers(seen, move) for move in game.card_moves(seen)):
        return False
    if (yield from way_forward(game, seen)) is None:
        session.note_dead_end()
        return True
    # A teacher that is the solver would give away each losing move, and a plain one sees little.
    if not session.teacher.gives_chance or (yield from session.teacher.plan(game, seen)):
        return False
    if has_unseen(game, seen):
        return not (yield from way_forward(game, seen, shows_unseen))
    verdict = yield from session.oracle.check(play, play.index, LAST_LOOK_SECONDS)
    if verdict == "lost":
        session.saver.save_notes()
    return verdict != "winnable"
