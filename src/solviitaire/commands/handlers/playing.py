"""Commands that make moves."""

from __future__ import annotations

import functools

from solviitaire.base.tasks import relay
from solviitaire.commands.handlers.history import do_undo
from solviitaire.commands.replies import (
    LOOKING,
    Note,
    Replies,
)
from solviitaire.commands.session import Session
from solviitaire.games.autoplay import auto_moves, find_finish, safe_moves
from solviitaire.games.table import DRAW, Move


def make_move(session: Session, move: Move) -> Replies:
    """Make a legal move as one step for undo, with the series that carries it and any autoplay."""
    game, position = session.play.game, session.play.position
    moves = game.series_of(position, move)
    # A card that was taken down on purpose would go straight back.
    if session.settings.switches["autoplay"] and move.source not in game.foundations:
        moves += safe_moves(game, functools.reduce(game.apply, moves, position))
    yield from session.make(*moves)


def do_auto(session: Session, argument: str) -> Replies:
    """`a`: make the safe moves, each as its own step. For a person, finish if that wins."""
    game, position = session.play.game, session.play.position
    game.check_open(position)
    moves: list[Move] = []
    if session.person:
        moves = yield from relay(find_finish(game, position), LOOKING)
    if not moves:
        moves = auto_moves(game, position)
    if not moves:
        yield Note("No move is safe to make for you yet.")
    for move in moves:
        yield from session.make(move)


def do_longer(session: Session, argument: str) -> Replies:
    """`+`: make the last move again with the whole run, if it took only a part to an empty pile."""
    play = session.play
    last_index = play.index - 1
    if play.index == 0 or last_index in play.joined:
        return
    last_move = play.moves[last_index]
    if last_move == DRAW:
        return
    whole_run = play.game.check_run(play.positions[last_index], last_move.source, last_move.target)
    if whole_run.size > last_move.size:
        yield from do_undo(session, "")
        yield from make_move(session, whole_run)
