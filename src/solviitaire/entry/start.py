"""From options to a session with a game on the table."""

from __future__ import annotations

import argparse
import os

from solviitaire.commands.handlers.daily import open_daily
from solviitaire.commands.handlers.opening import (
    deal_game,
    open_file,
    recall_last_game,
    resume_game,
    start_played_game,
)
from solviitaire.commands.handlers.practice import open_puzzle
from solviitaire.commands.replies import Replies
from solviitaire.commands.session import Session
from solviitaire.entry.batch import named_game
from solviitaire.entry.interface import Interface
from solviitaire.entry.process import UNSAVED_STATUS, complain, wait_for
from solviitaire.storage.files import BadFile
from solviitaire.storage.saver import FolderSaver, homeless_saver


def prepare_for_person(session: Session, arguments: argparse.Namespace) -> None:
    """Have a session save its games, and give it the remembered options."""
    store = session.store
    if store:
        session.is_first_run = not os.path.exists(store.folder)
        session.save_with(FolderSaver(store, session.warn))
        try:
            session.settings.recall(store.read_options())
        except BadFile as error:
            session.warn(error.about(store.options))
    elif not arguments.no_save:
        session.save_with(homeless_saver(session.game_class, session.warn))


def first_game(session: Session, arguments: argparse.Namespace) -> Replies:
    """Put on the table the game that the options ask for, or else the last one."""
    rules = arguments.rules
    deal = arguments.deal[0] if arguments.deal else None
    if arguments.moves is not None:
        play = named_game(session, arguments)
        recall_last_game(session)
        yield from start_played_game(session, play)
        if not play.won:
            session.warn("the moves end before the game is won")
    elif arguments.file is not None:
        yield from open_file(session, arguments.file, rules, usual={})
    elif arguments.puzzle:
        yield from resume_game(session)
        yield from open_puzzle(session, session.game_class(rules), arguments.puzzle)
    elif arguments.daily:
        recall_last_game(session)
        yield from open_daily(session, rules)
    elif rules or deal or arguments.new or arguments.level:
        recall_last_game(session)
        yield from deal_game(session, session.game_class(rules), deal)
    else:
        yield from resume_game(session)


def run_session(session: Session, interface: Interface, arguments: argparse.Namespace) -> int:
    """Play, and return the exit status. However that ends, say what could not be saved."""
    interface.prepare(session, arguments)
    values = session.settings.values
    for name in values:  # those on the command line win over the remembered ones
        values[name] = vars(arguments).get(name) or values[name]
    wait_for(first_game(session, arguments))
    try:
        status = interface.run(session, arguments)
    finally:
        session.saver.close()
        for loss in session.saver.losses():
            complain(f"not saved: {loss}")
    return UNSAVED_STATUS if session.saver.losses() else status
