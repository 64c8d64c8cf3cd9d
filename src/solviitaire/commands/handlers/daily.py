"""The deal of the day."""

from __future__ import annotations

from collections.abc import Generator

from solviitaire.base.deals import daily_candidates, daily_deal
from solviitaire.base.errors import Refusal
from solviitaire.base.tasks import relay
from solviitaire.commands.handlers.opening import deal_game, open_game
from solviitaire.commands.replies import LOOKING, Busy, Replies
from solviitaire.commands.session import Session
from solviitaire.games.game import Game
from solviitaire.games.rules import RuleSet
from solviitaire.solvers.search import Solver, judge
from solviitaire.storage.files import BadFile
from solviitaire.storage.record import Record, read_record
from solviitaire.storage.store import GameStore

DAILY_SLICES = 2000  # the solver's work on each candidate. Changing it changes some deals.
MAX_DAILIES = 20  # the most of one day's stored games to look among


def winnable_daily(solver: Solver, game: Game) -> Generator[Busy, None, int]:
    """The first of today's candidate deals that is not proved lost, or else the last of them.

    It is the same for every player, since the solver's work is counted and not timed.
    """
    for deal in daily_candidates():
        proof = judge(solver, game, game.deal(deal), slices=DAILY_SLICES)
        verdict = yield from relay(proof, Busy("Checking today's deal"))
        if verdict.kind != "lost":
            break
    return deal


def begun_dailies(session: Session, rules: RuleSet) -> Generator[Busy, None, dict[str, Record]]:
    """A person's stored games of today's deal that agree with these rules, the latest first."""

    def wanted(path: str, record: Record) -> bool:
        agrees = rules.items() <= record.game.rules.items()
        return agrees and record.deal in daily_candidates()

    if not session.saver:
        return {}
    store = session.saver.store
    search = store.latest(MAX_DAILIES, wanted, str(daily_deal()))
    try:
        warn_of_unreadable(session, store)
        return dict((yield from relay(search, LOOKING)))
    except Refusal:
        return {}


def warn_of_unreadable(session: Session, store: GameStore) -> None:
    """Say so if a file of today's deal is damaged, and has no backup to stand in for it."""
    for path in store.paths(str(daily_deal())):
        try:
            if not store.record(path):
                read_record(session.game_class, path)
        except BadFile as error:
            session.warn(str(error.about(path)))


def daily_number(session: Session, game: Game, begun: list[Record]) -> Generator[Busy, None, int]:
    """The deal that is today's daily under these rules. A script's is simply the date."""
    deals_begun = [record.deal for record in begun if record.game.rules == game.rules]
    wants_winnable = session.settings.switches["winnable"]
    if deals_begun and not wants_winnable:
        return deals_begun[0]
    if session.person or wants_winnable:
        return (yield from winnable_daily(session.solver, game))
    return daily_deal()


def open_daily(session: Session, rules: RuleSet) -> Replies:
    """Put the deal of the day on the table, or go on with it if a person has begun it.

    The rules that are not named are those of the latest such game, or else the defaults.
    """
    game = session.game_class(rules)
    begun = yield from begun_dailies(session, rules)
    if begun:
        latest = next(iter(begun.values()))
        game = latest.game
    deal = yield from daily_number(session, game, list(begun.values()))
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
