"""The ways to put a game on the table: deal it, load it or resume it."""

from __future__ import annotations

import contextlib
import functools
import os
from collections.abc import Callable, Generator

from solviitaire.base.deals import random_deal
from solviitaire.base.errors import Refusal
from solviitaire.base.tasks import relay, run_to_end
from solviitaire.base.text import plural
from solviitaire.commands.replies import LOOKING, Busy, Dealt, Replies
from solviitaire.commands.session import Session
from solviitaire.games.autoplay import find_finish
from solviitaire.games.game import Game
from solviitaire.play.history import Play
from solviitaire.storage.files import BadFile, TornFile
from solviitaire.storage.record import load_game, read_record, replay_record
from solviitaire.storage.store import GameStore
from solviitaire.teacher.grading import has_level


def leave_game(session: Session) -> bool:
    """A person's game that is as good as won is finished first. Returns whether it was."""
    play = session.play
    moves = []
    if session.saver and play.started and not play.won:
        moves = run_to_end(find_finish(play.game, play.position))
    for move in moves:
        play.make(move)
    if moves:
        session.changed()
    session.save_time()
    session.left_a_game = bool(session.live_file) and not play.won
    return bool(moves)


def find_level(session: Session, game: Game, level: str) -> Generator[Busy, None, int]:
    trial = functools.partial(has_level, session.teacher, session.solver, game, level)
    return find_deal(level, lambda deal, tries: trial(deal))


def deal_game(session: Session, game: Game, number: int | None = None, level: str = "") -> Replies:
    """A `level` goes with a number, which is known to have it."""
    oracle = session.oracle_for(game)
    if number is None and session.level_for(game):
        level = session.level_for(game)
        number = yield from find_level(session, game, level)
    elif number is None and session.settings.switches["winnable"]:
        number = yield from find_deal("winnable", oracle.try_deal)
    finished, play = leave_game(session), Play(game, number or random_deal())
    play.level = level
    session.begin(play, oracle)
    session.changed()
    yield Dealt(finished_last=finished)


def find_deal(
    kind: str, suits: Callable[[int, int], Generator[None, None, bool]]
) -> Generator[Busy, None, int]:
    tries = 0
    while True:
        tries, deal = tries + 1, random_deal()
        busy = Busy(f"Finding {'an' if kind[0] == 'e' else 'a'} {kind} deal: try {tries}")
        if (yield from relay(suits(deal, tries), busy)):
            return deal


def read_game(session: Session, path: str) -> Play:
    """From its backup, if it is a torn file of the state folder."""
    store = session.store
    own = store and store.own_path(path)
    if not store or not own:
        return load_game(session.game_class, path)
    try:
        return replay_record(read_record(session.game_class, path))
    except BadFile as error:
        backup = store.record(own) if isinstance(error, TornFile) else None
        if not backup:
            raise error.about(path) from None
        play = replay_record(backup)
        session.warn(f"{error}: resumed from a backup, after {plural(play.index, 'move')}")
        return play


def open_game(session: Session, path: str) -> Replies:
    play, store = read_game(session, path), session.store
    own = store and store.own_path(path)
    finished = (not own or own != session.live_file) and leave_game(session)
    session.begin(play)
    session.file_name = None if own else path
    if session.saver:
        session.saver.attach(path)
        if own and not session.live_file:  # it came from a backup
            session.changed()
    yield Dealt(finished_last=finished)


def last_played(
    session: Session, store: GameStore
) -> Generator[Busy, None, tuple[Game, int, str | None] | None]:
    """The rules, the deal and the file. If the note of them is damaged, the latest file tells."""
    try:
        return store.read_last()
    except BadFile as error:
        session.warn(str(error.about(store.last)))
    for path, record in (yield from relay(store.latest(1, lambda path, record: True), LOOKING)):
        return record.game, record.deal, path
    return None


def resume_game(session: Session) -> Replies:
    """The last game if it is unfinished, or else a new one under its rules."""
    game = session.game_class({})
    try:
        last = (yield from last_played(session, session.saver.store)) if session.saver else None
        if last:
            game, number, path = last
            if path is None:
                return (yield from deal_game(session, game, number))
            if os.path.exists(path):
                yield from open_game(session, path)
                if not session.play.won:
                    return None
    except Refusal as refusal:
        session.warn(str(refusal))
    return (yield from deal_game(session, game))


def recall_last_game(session: Session) -> None:
    """Put the last game on the table, so that one chosen at the start replaces it as `n` would."""
    with contextlib.suppress(Refusal):
        last = session.saver and session.saver.store.read_last()
        if session.saver and last and last[2]:
            session.begin(load_game(session.game_class, last[2]))
            session.play.clock.run(False)
            session.saver.live.attach(last[2])
