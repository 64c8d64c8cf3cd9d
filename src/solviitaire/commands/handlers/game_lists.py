"""Commands that list stored games, and open one from the list."""

from __future__ import annotations

import re
import time

from solviitaire.base.deals import deal_name
from solviitaire.base.errors import Refusal
from solviitaire.base.tasks import Job, relay
from solviitaire.base.text import excerpt, listing, plural
from solviitaire.commands.handlers.history import do_redo
from solviitaire.commands.handlers.opening import open_game
from solviitaire.commands.handlers.review import do_review
from solviitaire.commands.replies import LOOKING, GameList, ListRow, Note, Replies
from solviitaire.commands.session import Session
from solviitaire.play.result import Result
from solviitaire.storage.lists import StoredGame, StoredGames
from solviitaire.storage.record import Record

PAGE_ROWS = {"g": 9, "wins": 50}  # nine, so that one digit chooses any of them
MICROSECONDS = 10**6  # in a second; a game's start is stored in them
LIST_PAGE = re.compile(r"page\s*(?P<page>[1-9][0-9]{0,8})", re.I)
LIST_CHOICE = re.compile(
    r"0*(?P<game>[1-9][0-9]{0,8})(\.(?P<attempt>[1-9][0-9]{0,8})|\s+(?P<all>all))?", re.I
)


def do_list(session: Session, argument: str, command: str = "g") -> Replies:
    """`g` lists the other unfinished games, and `wins` the won ones, which it opens to review.

    Show the first page, "page 2" or the attempts of "3 all"; or open game "3" or "3.2".
    """
    if not argument or command not in session.lists:
        session.lists[command] = fresh_list(session, command)
    games = session.lists[command]
    page = LIST_PAGE.fullmatch(argument or "page 1")
    if page:
        listed = yield from relay(list_page(games, command, int(page["page"])), LOOKING)
        yield listed
        return
    no_such_game = Refusal(f"there is no game {excerpt(argument)}", f"{command} lists them")
    choice = LIST_CHOICE.fullmatch(argument)
    if not choice:
        raise no_such_game
    game = yield from relay(game_numbered(games, command, int(choice["game"])), LOOKING)
    attempt = int(choice["attempt"] or 1)
    if not game or attempt > len(game.attempts):
        raise no_such_game
    if choice["all"]:
        yield attempt_list(game, command, choice["game"])
        return
    yield from open_game(session, list(game.attempts)[attempt - 1])
    if command == "wins":
        yield from review_win(session)


def fresh_list(session: Session, command: str) -> StoredGames:
    store, live_file = session.require_store(), session.saver.live_file
    if command == "wins":
        return StoredGames(store, lambda path, record: record.best is not None)
    return StoredGames(store, lambda path, record: path != live_file and not record.won)


def game_numbered(games: StoredGames, command: str, number: int) -> Job[StoredGame | None]:
    """The game that has this number, counted from 1, if there is one."""
    if (yield from games.count(number)) < number:
        return None
    yield
    game = games.row(number - 1)
    if command == "wins" and game.attempts:
        game = game._replace(attempts=winning_attempts(game.attempts))
    return game if game.attempts else None


def winning_attempts(attempts: dict[str, Record]) -> dict[str, Record]:
    """Those that stand at a win; or else the one that is likeliest to be redone to it."""
    won = {path: record for path, record in attempts.items() if record.won}
    longest = max(attempts, key=lambda path: len(attempts[path].steps))
    return won or {longest: attempts[longest]}


def list_page(games: StoredGames, command: str, page: int) -> Job[GameList]:
    last = page * PAGE_ROWS[command]
    first = last - PAGE_ROWS[command] + 1
    count = yield from games.count(last + 1)
    if page > 1 and count < first:
        raise Refusal(f"there is no page {page}", f"the list has {plural(count, 'game')}")
    rows = []
    for number in range(first, min(count, last) + 1):
        game = yield from game_numbered(games, command, number)
        if game:
            latest = next(iter(game.attempts.values()))
            text = f"{number:<2} {game_summary(latest, game.result, command)}"
            rows.append(ListRow(text, f"{command} {number}", len(game.attempts)))
    return GameList(command, tuple(rows), page, has_more=count > last)


def attempt_list(game: StoredGame, command: str, number: str) -> GameList:
    rows = []
    for nth, record in enumerate(game.attempts.values(), 1):
        text = f"{number}.{nth}  {game_summary(record, game.result, command)}"
        rows.append(ListRow(text, f"{command} {number}.{nth}"))
    return GameList(command, tuple(rows))


def game_summary(record: Record, result: Result, command: str) -> str:
    """An attempt in a few phrases. `result` is that of its whole game."""
    moves = len(record.moves.split())
    if command == "wins":
        mark = "helped" if result.helped else ""
        moves = record.best.moves if record.best and not record.won else moves
    elif result.won:
        mark = "won before"
    else:
        mark = "lost" if record.lost else ""  # the player has been told so already
    begun = time.strftime("%b %d %H:%M", time.localtime((record.started or 0) // MICROSECONDS))
    rules = record.game.describe_rules()
    return listing(deal_name(record.deal), mark, plural(moves, "move"), rules, begun)


def review_win(session: Session) -> Replies:
    """Review the game on the table, after redoing its win if that has been undone."""
    play = session.play
    if not play.ends_in_win:  # release 1.2 let a new move replace a win's
        yield Note("Only the result of this win was kept. The game has gone on another way.")
        return
    if not play.won:
        yield from do_redo(session, str(len(play.moves)))
    yield from do_review(session, "")
