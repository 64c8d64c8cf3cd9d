"""The ways to put a game on the table: deal it, load it or resume it."""

from __future__ import annotations

import contextlib
import os

from solviitaire.base.deals import date_of_deal, day_of, parse_deal, random_deal
from solviitaire.base.errors import Refusal
from solviitaire.base.tasks import relay, run_to_end
from solviitaire.base.text import plural
from solviitaire.commands.confirmation import LEAVING_GAME
from solviitaire.commands.handlers.levels import find_deal, prepare_deal
from solviitaire.commands.replies import LOOKING, BusyJob, Dealt, Replies
from solviitaire.commands.session import Session
from solviitaire.games.game import Game
from solviitaire.games.rules import RuleSet
from solviitaire.play.history import Play
from solviitaire.play.verdicts import KnownVerdicts
from solviitaire.storage.files import BadFile, TornFile, naming_file
from solviitaire.storage.layout_file import load_layout
from solviitaire.storage.record import read_record, record_of
from solviitaire.storage.replay import load_game, replay_record
from solviitaire.storage.store import GameStore, LastGame
from solviitaire.teacher.finish import best_finish, find_finish
from solviitaire.teacher.levels import LEVELS


def do_new(session: Session, argument: str) -> Replies:
    """`n`: start a new game under the same rules, with the deal that the argument names if any."""
    number = parse_deal(argument, session.game_class.last_deal) if argument else None
    yield from deal_game(session, session.play.game, number)


def leave_game(session: Session) -> bool:
    """Save the game on the table before another replaces it.

    One that is as good as won is finished first. Returns whether that was done, and saved.
    """
    session.hold_if_unsaved(LEAVING_GAME)
    if session.attempt:
        session.set_puzzle(None)
    play, saver = session.play, session.saver
    finish = []
    if saver.store and play.started and not play.won:
        finish = run_to_end(find_finish(play.game, play.position))
    if finish:
        moves = run_to_end(best_finish(session.solver, session.teacher, play, finish))
        session.confirmation.allow(moves[0])  # leaving has been agreed to already
        session.make(*moves)
    saver.save_time()
    play.clock.run(False)
    session.left_a_game = bool(saver.live_file) and not play.won and not saver.at_risk
    return bool(finish) and not saver.at_risk


def deal_game(session: Session, game: Game, number: int | None = None) -> Replies:
    """Start a game with the deal `number`, or else with a random one that suits the options."""
    session.hold_if_unsaved(LEAVING_GAME)  # before any search
    verdicts = session.verdicts_for(game)
    level = "any" if number else session.level_for(game)
    if level in LEVELS:
        yield from prepare_deal(session, game, level)
        number = session.ready_deals.pop((game.describe_rules(), level))
    elif level == "winnable":
        number = yield from find_deal(level, verdicts.try_deal)
    play = Play(game, number or random_deal())
    play.level = level if level in LEVELS else ""
    yield from start_game(session, play, verdicts)


def start_game(session: Session, play: Play, verdicts: KnownVerdicts | None = None) -> Replies:
    """Put a new game on the table."""
    finished_last = leave_game(session)
    play.undos = 0
    if play.daily is None and date_of_deal(play.deal):
        play.daily = date_of_deal(play.deal) == day_of()
    session.begin(play, verdicts)
    session.changed()
    yield Dealt(finished_last=finished_last)


def start_played_game(session: Session, play: Play) -> Replies:
    """Put a game on the table whose moves came from a file. A second look makes no second game."""
    store, record = session.saver.store, record_of(play)
    stored = store.records_of(play.deal) if store else {}
    for path, other in stored.items():
        if other.helped and other.same_cards(record) and other.steps == record.steps:
            yield from open_game(session, path)
            if session.play.index < play.index:
                session.play.redo(play.index)
                session.changed()
            return
    yield from start_game(session, play)


def read_game(session: Session, path: str, own_path: str | None) -> Play:
    """The game in a file. If that is a torn file of the state folder, its backup stands in."""
    with naming_file(path):
        try:
            return replay_record(read_record(session.game_class, path))
        except TornFile as error:
            backup = session.require_store().record(own_path) if own_path else None
            if not backup:
                raise
            play = replay_record(backup)
            session.warn(f"{error}: resumed from a backup, after {plural(play.index, 'move')}")
            return play


def open_game(session: Session, path: str) -> Replies:
    """Put the game in a file on the table. If it cannot be read, nothing changes."""
    own_path = session.store.own_path(path) if session.store else None
    is_on_table = bool(own_path) and own_path == session.saver.live_file
    if is_on_table:
        session.hold_if_unsaved(LEAVING_GAME)
        session.saver.save_time()  # or its clock would go back
    play = read_game(session, path, own_path)
    finished_last = False
    if not is_on_table:
        finished_last = leave_game(session)
    session.begin(play, source=path)
    if not own_path:
        session.copies.append(path)
    elif not session.saver.live_file:  # it came from a backup
        session.changed()
    yield Dealt(finished_last=finished_last)


def open_file(session: Session, path: str, options: RuleSet, usual: RuleSet) -> Replies:
    """Put a saved game on the table; or start a layout, with its rules as `load_layout` says."""
    play = load_layout(session.game_class, options, path, usual, session.warn)
    if play:
        yield from start_game(session, play)
    else:
        yield from open_game(session, path)


def last_played(session: Session, store: GameStore) -> BusyJob[LastGame | None]:
    """The game played last. If the store's note of it is damaged, the latest file tells."""
    try:
        return store.read_last()
    except BadFile as error:
        session.warn(error.about(store.last))
    for path in (yield from relay(store.latest_first(), LOOKING)):
        record = store.record(path)
        if record and not store.is_recovered(path, record):
            return LastGame(Play(record.game, record.deal, record.layout), path)
    return None


def resume_game(session: Session) -> Replies:
    """Go on with the last game if it is unfinished, or else deal a new one under its rules."""
    game, store = session.game_class({}), session.saver.store
    try:
        last = (yield from last_played(session, store)) if store else None
        if last:
            game = last.dealt.game
            if last.path is None:
                yield from start_game(session, last.dealt)
                return
            if os.path.exists(last.path):
                yield from open_game(session, last.path)
                if not session.play.won:
                    return
    except Refusal as refusal:
        session.warn(str(refusal))
    session.confirmation.allow(LEAVING_GAME)  # there is no prompt yet at which to ask
    yield from deal_game(session, game)


def recall_last_game(session: Session) -> None:
    """Put the last game on the table, so that one chosen at the start replaces it as `n` would."""
    store = session.saver.store
    with contextlib.suppress(Refusal):
        last = store.read_last() if store else None
        if last and last.path:
            session.begin(load_game(session.game_class, last.path), source=last.path)
            session.play.clock.run(False)
