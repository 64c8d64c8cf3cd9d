"""The deal of the day."""

from __future__ import annotations

import contextlib

from solviitaire.base.deals import daily_candidates, day_of
from solviitaire.base.errors import Refusal
from solviitaire.base.tasks import relay
from solviitaire.commands.confirmation import LEAVING_GAME
from solviitaire.commands.handlers.opening import deal_game, open_game
from solviitaire.commands.replies import LOOKING, Busy, BusyJob, Replies
from solviitaire.commands.session import Session
from solviitaire.games.game import Game
from solviitaire.games.rules import RuleSet
from solviitaire.solvers.search import Solver, verdict_on
from solviitaire.storage.files import BadFile
from solviitaire.storage.record import Record, read_record

DAILY_SLICES = 2000  # the solver's work on each candidate. Changing it changes some deals.


def winnable_daily(solver: Solver, game: Game) -> BusyJob[int]:
    """The first of today's candidate deals that is not proved lost, or else the last of them.

    It is the same for every player, since the solver's work is counted and not timed.
    """
    for deal in daily_candidates(day_of()):
        proof = verdict_on(solver, game, game.deal(deal), slices=DAILY_SLICES)
        verdict = yield from relay(proof, Busy("Checking today's deal"))
        if verdict.kind != "lost":
            break
    return deal


def begun_dailies(session: Session, rules: RuleSet) -> BusyJob[dict[str, Record]]:
    """The stored games of today's deal that agree with these rules, the latest first."""
    store, deals = session.saver.store, daily_candidates(day_of())
    if not store:
        return {}
    begun = {}
    with contextlib.suppress(Refusal):
        for path in (yield from relay(store.latest_first(str(deals[0])), LOOKING)):
            record = store.record(path)
            if not record:
                warn_of_unreadable(session, path)
            elif record.deal in deals and not store.is_recovered(path, record):
                begun[path] = record
    return {path: one for path, one in begun.items() if rules.items() <= one.game.rules.items()}


def warn_of_unreadable(session: Session, path: str) -> None:
    try:
        read_record(session.game_class, path)
    except BadFile as error:
        session.warn(error.about(path))


def open_daily(session: Session, rules: RuleSet) -> Replies:
    """Put the deal of the day on the table, or go on with it if it has been begun.

    The rules that are not named are those of the latest such game, or else the defaults.
    """
    session.hold_if_unsaved(LEAVING_GAME)
    begun = yield from begun_dailies(session, rules)
    game = next(iter(begun.values())).game if begun else session.game_class(rules)
    deal = yield from winnable_daily(session.solver, game)
    for path, record in begun.items():
        if record.deal == deal and record.game.rules == game.rules:
            try:
                yield from open_game(session, path)
                return
            except Refusal as refusal:
                session.warn(str(refusal))
    yield from deal_game(session, game, deal)


def do_daily(session: Session, argument: str) -> Replies:
    """`daily`: play the deal of the day under the present rules."""
    return open_daily(session, session.play.game.rules)
