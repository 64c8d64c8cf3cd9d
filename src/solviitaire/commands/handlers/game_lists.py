"""Commands that list stored games, and open one from the list."""

from __future__ import annotations

import time
from collections.abc import Generator

from solviitaire.base.deals import deal_name
from solviitaire.base.errors import Refusal
from solviitaire.base.tasks import relay
from solviitaire.base.text import excerpt, listing, plural, whole_number
from solviitaire.commands.handlers.history import do_redo
from solviitaire.commands.handlers.opening import open_game
from solviitaire.commands.handlers.review import do_review
from solviitaire.commands.replies import LOOKING, Busy, GameList, Replies, answer
from solviitaire.commands.session import Session
from solviitaire.play.result import whole_result
from solviitaire.solvers.search import judge
from solviitaire.storage.record import Record
from solviitaire.storage.replay import replay_record
from solviitaire.storage.store import StoredGame

MAX_UNFINISHED = 9  # so that one digit chooses any of them
MAX_WINS = 50
MAX_WIN_FILES = 4 * MAX_WINS  # since a game may have several attempts
GLANCE_SECONDS = 0.04  # for the solver to look at a listed game
MICROSECONDS = 10**6  # in a second; a game's start is stored in them


def do_games(session: Session, argument: str) -> Replies:
    """`g`: list the other unfinished games, or go back to the one with that number."""
    if argument:
        if not session.listed_games:
            yield from list_unfinished(session)
        yield from open_game(session, listed_path(session.listed_games, argument, "g"))
        return
    lines = yield from list_unfinished(session)
    if lines or session.settings.on_screen:  # its panel has buttons for the other games
        yield GameList(tuple(lines))
    else:
        yield answer("Games", "No other game is unfinished.")


def do_wins(session: Session, argument: str) -> Replies:
    """`wins`: list the won games, or open and review the one with that number."""
    if argument:
        if not session.listed_wins:
            yield from list_wins(session)
        yield from open_game(session, listed_path(session.listed_wins, argument, "wins"))
        yield from go_to_win(session)
        yield from do_review(session, "")
        return
    lines = yield from list_wins(session)
    if lines:
        yield GameList(tuple(lines), "wins")
    else:
        yield answer("Wins", "No game has been won yet.")


def list_unfinished(session: Session) -> Generator[Busy, None, list[str]]:
    """Describe the other unfinished games, and note which number means which file."""
    live_file = session.live_file
    store = session.require_store()
    search = store.latest(MAX_UNFINISHED, lambda path, record: path != live_file and not record.won)
    records = dict((yield from relay(search, LOOKING)))
    lines = []
    for number, record in enumerate(records.values(), 1):
        lost = False
        if session.person:
            lost = yield from relay(is_lost(session, record), LOOKING)
        mark = "lost" if lost else ""
        if session.person and store.result_of(record).won:
            mark = "won before"
        summary = game_summary(record, mark)
        lines.append(f"{number}  {summary}")
    session.listed_games = list(records)
    return lines


def list_wins(session: Session) -> Generator[Busy, None, list[str]]:
    """Describe the won games, and note which number means which file."""
    store = session.require_store()
    search = store.latest(MAX_WIN_FILES, lambda path, record: record.result.won)
    games: dict[tuple[int, int | None], list[StoredGame]] = {}
    for path, record in (yield from relay(search, LOOKING)):
        games.setdefault((record.deal, record.started), []).append((path, record))
    lines, paths = [], []
    for number, attempts in enumerate(list(games.values())[:MAX_WINS], 1):
        path, record = max(attempts, key=nearness_to_win)
        result = whole_result(record.result for _, record in attempts)
        moves = result.best.moves if result.best and not record.won else None
        summary = game_summary(record, "helped" if result.helped else "", moves)
        lines.append(f"{number:<2} {summary}")
        paths.append(path)
    session.listed_wins = paths
    return lines


def nearness_to_win(attempt: StoredGame) -> tuple[bool, bool]:
    """Sorts a game's attempts, so that the last stands at its win, or can be redone to it."""
    _, record = attempt
    steps = len(record.moves.split()) + len(record.redo.split())
    return record.won, record.best is not None and steps >= record.best.moves


def go_to_win(session: Session) -> Replies:
    """Redo the moves of a win that has been undone or restarted."""
    play = session.play
    if not play.won and play.game.won(play.positions[-1]):
        yield from do_redo(session, str(len(play.moves)))


def is_lost(session: Session, record: Record) -> Generator[None, None, bool]:
    """Whether a stored game has been proved lost, or can be in a moment."""
    if record.lost:
        return True
    try:
        position = replay_record(record).position
    except Refusal:
        return False
    verdict = yield from judge(session.solver, record.game, position, GLANCE_SECONDS)
    return verdict.kind == "lost"


def game_summary(record: Record, mark: str, move_count: int | None = None) -> str:
    moves = plural(move_count or len(record.moves.split()), "move")
    begun = time.strftime("%b %d %H:%M", time.localtime((record.started or 0) // MICROSECONDS))
    return listing(deal_name(record.deal), mark, moves, record.game.describe_rules(), begun)


def listed_path(paths: list[str], argument: str, command: str) -> str:
    """The file that has this number in a list. The numbers start at 1."""
    number = whole_number(argument)
    if not number or number > len(paths):
        raise Refusal(f"there is no game {excerpt(argument)}: {command} lists them")
    return paths[number - 1]
