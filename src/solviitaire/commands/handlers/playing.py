"""Commands about the game on the table."""

from __future__ import annotations

import functools

from solviitaire.base.deals import parse_deal
from solviitaire.base.errors import Refusal
from solviitaire.base.tasks import relay
from solviitaire.base.text import whole_number
from solviitaire.commands.handlers.finding import top_cards
from solviitaire.commands.handlers.opening import deal_game
from solviitaire.commands.replies import (
    LOOKING,
    Dealt,
    Note,
    Replies,
    Request,
    Stepped,
    answer,
)
from solviitaire.commands.session import Session
from solviitaire.commands.wording.describe import (
    describe_move,
    game_title,
    labelled_title,
    named_pile,
    status_text,
)
from solviitaire.games.autoplay import auto_moves, find_finish, safe_moves
from solviitaire.games.notation import write_move
from solviitaire.games.table import DRAW, Move


def step_count(argument: str) -> int:
    count = whole_number(argument or "1")
    if not count:
        raise Refusal("the number of steps must be 1 or more")
    return count


def do_undo(session: Session, argument: str) -> Replies:
    start, count = session.play.index, step_count(argument)
    if not start:
        raise Refusal("nothing to undo", session.way_back)
    session.play.undo(count)
    session.changed()
    yield Stepped(start, session.play.index)


def do_redo(session: Session, argument: str) -> Replies:
    start = session.play.index
    session.play.redo(step_count(argument))
    session.changed()
    yield Stepped(start, session.play.index)


def do_restart(session: Session, argument: str) -> Replies:
    session.play.restart()
    session.changed()
    yield Dealt(restarted=True)


def do_print(session: Session, argument: str) -> Replies:
    game, position = session.play.game, session.play.position
    if argument.lower() == "tops":
        yield answer("Tops", *top_cards(game, position), about_cards=True)
    else:
        yield Request("table", named_pile(game, argument) if argument else None)


def do_new(session: Session, argument: str) -> Replies:
    yield from deal_game(session, session.play.game, parse_deal(argument) if argument else None)


def do_auto(session: Session, argument: str) -> Replies:
    game, position = session.play.game, session.play.position
    game.check_open(position)
    finish = (yield from relay(find_finish(game, position), LOOKING)) if session.person else []
    moves = finish or auto_moves(game, position)
    if not moves:
        yield Note("No move is safe to make for you yet.")
    for move in moves:
        yield from session.make(move)


def do_status(session: Session, argument: str) -> Replies:
    title = labelled_title if session.person else game_title
    yield answer("Status", title(session.play), status_text(session.play))


def do_moves(session: Session, argument: str) -> Replies:
    game, position = session.play.game, session.play.position
    lines = [
        f"{write_move(game, position, move):<5} {describe_move(game, position, move)}"
        for move in game.legal_moves(position)
    ]
    yield answer("Moves", *lines or ["No move is legal."], about_cards=True)


def make_move(session: Session, move: Move) -> Replies:
    """A checked move, with all that goes with it, as one step for undo."""
    play, game = session.play, session.play.game
    moves = game.series_of(play.position, move)
    # A card that was taken down on purpose would go straight back.
    if session.settings.switches["autoplay"] and move.source not in game.foundations:
        moves += safe_moves(game, functools.reduce(game.apply, moves, play.position))
    yield from session.make(*moves)


def do_longer(session: Session, argument: str) -> Replies:
    """Make the last move again with the whole run, if it took only a part to an empty pile."""
    play = session.play
    last = play.moves[play.index - 1] if play.index and play.index - 1 not in play.joined else DRAW
    if last != DRAW:
        move = play.game.check_run(play.positions[play.index - 1], last.source, last.target)
        if move.size > last.size:
            yield from do_undo(session, "")
            yield from make_move(session, move)
