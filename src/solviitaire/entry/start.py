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
from solviitaire.commands.settings import Settings
from solviitaire.entry.arguments import named_rules
from solviitaire.entry.batch import named_game
from solviitaire.entry.interface import PROGRAM, Interface
from solviitaire.entry.process import UNSAVED_STATUS, complain, wait_for
from solviitaire.games.game import Game
from solviitaire.practice.course import Course
from solviitaire.solvers.search import Solver
from solviitaire.storage.files import BadFile
from solviitaire.storage.saver import choose_saver
from solviitaire.storage.store import users_store
from solviitaire.teacher.teacher import Teacher


def open_session(
    game_class: type[Game],
    solver: Solver,
    teacher: Teacher,
    course: Course | None,
    interface: Interface,
    arguments: argparse.Namespace,
) -> Session:
    """A session with the remembered options, those given on top, and its first game."""
    person = interface.has_player()
    store = None if arguments.no_save else users_store(game_class)
    settings = Settings(interface.name, interface.schemes, arguments.seconds)
    settings.values.update(interface.defaults(game_class))
    session = Session(game_class, solver, settings, store, teacher, course)
    session.moves_are_helped = not person
    if not arguments.no_save:
        session.save_with(choose_saver(game_class, store, person, session.warn))
    if person and store:
        session.is_first_run = not os.path.exists(store.folder)
        try:
            settings.recall(store.read_options())
        except BadFile as error:
            session.warn(error.about(store.options))
    for name in settings.values:
        settings.values[name] = vars(arguments).get(name) or settings.values[name]
    wait_for(first_game(session, arguments))
    return session


def first_game(session: Session, arguments: argparse.Namespace) -> Replies:
    """Put on the table the game that the options ask for, or else the last one."""
    rules = named_rules(session.game_class, arguments)
    deal = arguments.deal.first if arguments.deal else None
    if arguments.moves is not None:
        play = named_game(session.game_class, arguments, session.warn)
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
    try:
        status = interface.run(session, arguments)
    finally:
        session.saver.close()
        for loss in session.saver.losses():
            complain(PROGRAM, f"not saved: {loss}")
    return UNSAVED_STATUS if session.saver.losses() else status
