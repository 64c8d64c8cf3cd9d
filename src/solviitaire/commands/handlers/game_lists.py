"""Commands that list stored games, and open one from the list."""

from __future__ import annotations

import contextlib
import time
from collections.abc import Generator

from solviitaire.base.errors import Refusal
from solviitaire.base.tasks import relay
from solviitaire.base.text import excerpt, listing, plural, whole_number
from solviitaire.commands.handlers.opening import open_game
from solviitaire.commands.handlers.teacher import do_review
from solviitaire.commands.replies import LOOKING, Busy, GameList, Replies, answer
from solviitaire.commands.session import Session
from solviitaire.solvers.search import judge
from solviitaire.storage.record import Record, replay_record

MAX_LISTED = 9
MAX_WINS = 50
GLANCE = 0.04  # seconds for the solver to look at a listed game


def list_games(session: Session) -> Generator[Busy, None, list[str]]:
    """Describe the other unfinished games, and note which number means which file."""
    live = session.live_file
    search = session.require_store().latest(
        MAX_LISTED, lambda path, game: path != live and not game.won
    )
    games, lines = dict((yield from relay(search, LOOKING))), []
    for number, record in enumerate(games.values(), 1):
        lost = session.person and (yield from relay(is_lost(session, record), LOOKING))
        lines.append(f"{number}  {game_summary(record, 'lost' * lost)}")
    session.listed = list(games)
    return lines


def is_lost(session: Session, record: Record) -> Generator[None, None, bool]:
    """Whether that has been proved, or can be in a moment."""
    with contextlib.suppress(Refusal):
        if not record.lost:
            position = replay_record(record).position
            return (yield from judge(session.solver, record.game, position, GLANCE)).kind == "lost"
    return record.lost


def game_summary(record: Record, mark: str = "") -> str:
    moves = plural(len(record.moves.split()), "move")
    begun = time.strftime("%b %d %H:%M", time.localtime((record.started or 0) // 10**6))
    return listing(f"deal {record.deal}", mark, moves, record.game.describe_rules(), begun)


def listed_path(paths: list[str], argument: str, command: str) -> str:
    number = whole_number(argument)
    if not number or number > len(paths):
        raise Refusal(f"there is no game {excerpt(argument)}: {command} lists them")
    return paths[number - 1]


def do_games(session: Session, argument: str) -> Replies:
    if not argument:
        lines = yield from list_games(session)
        yield GameList(tuple(lines)) if lines else answer("Games", "No other game is unfinished.")
        return
    if not session.listed:
        yield from list_games(session)
    yield from open_game(session, listed_path(session.listed, argument, "g"))


def do_wins(session: Session, argument: str) -> Replies:
    if not argument or not session.listed_wins:
        search = session.require_store().latest(MAX_WINS, lambda path, game: game.won)
        games = dict((yield from relay(search, LOOKING)))
        session.listed_wins = list(games)
    if argument:
        yield from open_game(session, listed_path(session.listed_wins, argument, "wins"))
        yield from do_review(session, "")
        return
    lines = [
        f"{number:<2} {game_summary(record, 'helped' * bool(record.best and record.best.helped))}"
        for number, record in enumerate(games.values(), 1)
    ]
    yield GameList(tuple(lines), "wins") if lines else answer("Wins", "No game has been won yet.")
