"""From options to a session with a game on the table."""

from __future__ import annotations

import argparse

from solviitaire.commands.handlers.daily import open_daily
from solviitaire.commands.handlers.opening import (
    deal_game,
    open_file,
    recall_last_game,
    resume_game,
)
from solviitaire.commands.replies import Replies
from solviitaire.commands.session import Session
from solviitaire.commands.settings import FLAG_SWITCHES, TUTOR, Settings
from solviitaire.entry.arguments import named_rules
from solviitaire.entry.interface import Interface
from solviitaire.entry.progress import wait_for
from solviitaire.games.game import Game
from solviitaire.solvers.search import Solver
from solviitaire.storage.files import BadFile
from solviitaire.storage.store import GameStore, state_folder
from solviitaire.teacher.method import Teacher


def open_session(
    game_class: type[Game],
    solver: Solver,
    teacher: Teacher,
    interface: Interface,
    arguments: argparse.Namespace,
) -> Session:
    """A session with the remembered options, those given on top, and its first game."""
    person = interface.has_player()
    folder = None if arguments.no_save else state_folder()
    store = GameStore(game_class, folder) if folder else None
    settings = Settings(interface.name, interface.schemes, arguments.seconds)
    session = Session(game_class, solver, settings, store, person, teacher)
    if person and not store and not arguments.no_save:
        session.homeless = True
        session.warn("cannot save games: there is no home folder; w FILE saves a copy")
    if person and store:
        try:
            settings.recall(store.read_options())
        except BadFile as error:
            session.warn(str(error.about(store.options)))
    settings.level = arguments.level or settings.level
    settings.scheme = arguments.scheme or settings.scheme
    for rule in (*FLAG_SWITCHES, TUTOR):
        if getattr(arguments, rule.name):
            settings.switches[rule.name] = True
    wait_for(first_game(session, arguments))
    return session


def first_game(session: Session, arguments: argparse.Namespace) -> Replies:
    """Put on the table the game that the options ask for, or else the last one."""
    rules = named_rules(session.game_class, arguments)
    deal = arguments.deal.first if arguments.deal else None
    if arguments.file is not None:
        yield from open_file(session, arguments.file, rules)
    elif arguments.daily:
        recall_last_game(session)
        yield from open_daily(session, rules)
    elif rules or deal or arguments.new or arguments.winnable or arguments.level:
        recall_last_game(session)
        yield from deal_game(session, session.game_class(rules), deal)
    else:
        yield from resume_game(session)
