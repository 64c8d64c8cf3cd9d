"""Tells when a game has no useful move left, and what the player can do then."""

from __future__ import annotations

from solviitaire.base.tasks import Job
from solviitaire.commands.replies import BusyJob
from solviitaire.commands.session import Session
from solviitaire.games.table import uncovers
from solviitaire.solvers.forward import way_forward
from solviitaire.teacher.mask import UNSEEN, has_unseen, masked, shows_unseen

LAST_LOOK_SECONDS = 0.15  # for the solver to find a win where the teacher sees no way on
NEVER_WINNABLE = "this deal could never be won: n deals another"


def is_dead_end(session: Session) -> Job[bool]:
    """Whether the cards seen so far leave no move that leads anywhere. A proved loss is noted."""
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
    teacher = session.teacher
    if teacher.hides_nothing or not teacher.gives_chance or (yield from teacher.plan(game, seen)):
        return False
    if has_unseen(game, seen):
        return not (yield from way_forward(game, seen, shows_unseen))
    verdict = yield from session.verdicts.check(play, play.index, LAST_LOOK_SECONDS)
    if verdict == "lost":
        session.saver.save_notes()
    return verdict != "winnable"


def what_next(session: Session) -> BusyJob[str]:
    """What a player who has asked the solver can do. `b` is named only if it is sure to work."""
    play, verdicts = session.play, session.verdicts
    if "winnable" not in map(verdicts.known, play.positions[: play.index]):
        at_deal = yield from session.run_as_help(verdicts.check(play, 0, verdicts.seconds))
        if at_deal == "lost":
            return NEVER_WINNABLE
        if at_deal == "unknown" or not play.index:
            return "n deals another"
    return "b looks for the way back"
