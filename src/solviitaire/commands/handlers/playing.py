"""Commands that make moves."""

from __future__ import annotations

from solviitaire.base.tasks import relay
from solviitaire.commands.handlers.history import do_undo
from solviitaire.commands.handlers.puzzle import make_puzzle_moves
from solviitaire.commands.replies import (
    LOOKING,
    WATCHING,
    WEIGHING,
    Note,
    Objected,
    Replies,
)
from solviitaire.commands.session import Session
from solviitaire.games.autoplay import safe_moves
from solviitaire.games.table import DRAW, Move
from solviitaire.review.tutor import objection_to
from solviitaire.teacher.finish import best_finish, find_finish
from solviitaire.teacher.mask import masked, shows_unseen
from solviitaire.teacher.plans import Plan
from solviitaire.teacher.tracing import positions_along


def make_move(session: Session, move: Move) -> Replies:
    """Make a legal move of the player's own, with the series that carries it, as one step."""
    play = session.play
    moves = tuple(play.game.series_of(play.position, move))
    if session.attempt:
        return make_puzzle_moves(session, session.attempt, moves)
    insists = session.confirmation.pending == moves[0]
    if session.settings.is_on("tutor") and session.teacher.gives_chance and not insists:
        return make_tutored(session, move, moves)
    return make_moves_in_one(session, moves)


def make_moves_in_one(session: Session, moves: Plan) -> Replies:
    """Make legal moves as one step for undo, with any autoplay that follows them."""
    game, position = session.play.game, session.play.position
    # A card that was taken down on purpose would go straight back.
    if session.settings.is_on("autoplay") and moves[-1].source not in game.foundations:
        moves += tuple(safe_moves(game, game.after(position, moves)))
    yield from session.make(*moves)


def make_tutored(session: Session, move: Move, moves: Plan) -> Replies:
    """Make a move, and object if it is costly.

    On the full screen a move that would show a new card is judged first, and held back once,
    since taking it back could not unsee the card.
    """
    play = session.play
    index, before = play.index, play.position
    steps = enumerate(zip(positions_along(play.game, before, moves), moves), index)
    hinted = {at for at, (position, one) in steps if session.is_hinted(position, one)}
    objection = objection_to(session.judge, play, index, moves, hinted)
    end = play.game.after(masked(play.game, before), moves)
    if session.settings.on_screen and shows_unseen(end):
        slip = yield from session.run_as_help(objection, WEIGHING)
        if slip:
            session.confirmation.allow(moves[0])
            yield Objected(slip, held=move)
        else:
            yield from make_moves_in_one(session, moves)
        return
    yield from make_moves_in_one(session, moves)
    slip = yield from relay(objection, WATCHING)
    if slip:
        yield Objected(slip)


def do_auto(session: Session, argument: str) -> Replies:
    """`a`: make the safe moves, each as its own step, and finish if no real decision is left."""
    play = session.play
    game, position = play.game, play.position
    game.check_open(position)
    finish = yield from relay(find_finish(game, position), LOOKING)
    if not finish:
        safe = list(safe_moves(game, position))
        if not safe:
            yield Note("No move is safe to make for you yet.")
            return
        for move in safe:
            yield from session.make(move)
        finish = yield from relay(find_finish(game, play.position), LOOKING)
    best = best_finish(session.solver, session.teacher, play, finish)
    for move in (yield from relay(best, LOOKING)):
        yield from session.make(move)


def do_longer(session: Session, argument: str) -> Replies:
    """`+`: make the last move again with the whole run, if it took only a part to an empty pile."""
    play = session.play
    last = play.index - 1
    if last < 0 or last in play.joined or play.moves[last] == DRAW:
        return
    source, target, size = play.moves[last]
    whole_run = play.game.check_run(play.positions[last], source, target)
    if whole_run.size > size:
        yield from do_undo(session, "")
        yield from make_move(session, whole_run)
