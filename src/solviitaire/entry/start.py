"""From options to a session with a game on the table."""

from __future__ import annotations

import argparse
import time

from solviitaire.base.deals import daily_deal
from solviitaire.commands.replies import Busy, Replies
from solviitaire.commands.session import Session
from solviitaire.commands.settings import Settings
from solviitaire.entry.arguments import named_rules
from solviitaire.entry.batch import show_progress
from solviitaire.entry.interface import Interface
from solviitaire.games.game import Game
from solviitaire.solvers.search import Solver
from solviitaire.storage.files import BadFile
from solviitaire.storage.store import GameStore, state_folder


def open_session(
    game_class: type[Game], solver: Solver, interface: Interface, arguments: argparse.Namespace
) -> Session:
    saving = interface.has_player() and not arguments.no_save
    folder = None if arguments.no_save else state_folder()
    store = GameStore(game_class, folder) if folder else None
    settings = Settings(interface.name, interface.schemes, arguments.seconds)
    session = Session(game_class, solver, settings, store, saving)
    if saving and not store:
        session.warn("cannot save games: there is no home folder; w FILE saves a copy")
    if saving and store:
        try:
            settings.recall(store.read_options())
        except BadFile as error:
            session.warn(str(error.about(store.options)))
    settings.scheme = arguments.scheme or settings.scheme
    settings.winnable |= arguments.winnable
    settings.coach |= arguments.coach
    wait_for(first_game(session, arguments))
    return session


def first_game(session: Session, arguments: argparse.Namespace) -> Replies:
    if arguments.file is not None:
        return session.load(arguments.file)
    rules = named_rules(session.game_class, arguments)
    deal = daily_deal() if arguments.daily else arguments.deal and arguments.deal[0]
    if rules or deal or arguments.new or arguments.winnable:
        return session.deal(session.game_class(rules), deal)
    return session.resume()


def wait_for(replies: Replies) -> None:
    """No interface is up yet, so a long search for a deal reports on standard error."""
    due, shown = time.monotonic() + 0.3, ""
    for reply in replies:
        text = reply.doing if isinstance(reply, Busy) and time.monotonic() > due else ""
        if text != shown:
            show_progress(text)
            shown = text
