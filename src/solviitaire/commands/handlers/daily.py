"""The deal of the day, and the menu that shows how the player stands with it."""

from __future__ import annotations

import contextlib
from collections.abc import Generator

from solviitaire.base.deals import daily_candidates, daily_deal
from solviitaire.base.errors import Refusal
from solviitaire.base.tasks import relay
from solviitaire.commands.handlers.opening import deal_game, open_game
from solviitaire.commands.replies import LOOKING, Busy, MenuOpened, Replies
from solviitaire.commands.session import Session
from solviitaire.games.game import Game
from solviitaire.games.rules import RuleSet
from solviitaire.solvers.search import Solver, judge
from solviitaire.storage.daily import DailyStanding, read_daily_standing
from solviitaire.storage.record import Record

DAILY_SLICES = 2000  # of the solver. Changing this would change some days' deals.
MAX_DAILIES = 20  # of one day's games, to look among


def winnable_daily(solver: Solver, game: Game) -> Generator[Busy, None, int]:
    """The same for every player, since the proof is counted and not timed."""
    for deal in daily_candidates():
        proof = judge(solver, game, game.deal(deal), slices=DAILY_SLICES)
        if (yield from relay(proof, Busy("Checking today's deal"))).kind != "lost":
            break
    return deal


def open_daily(session: Session, named: RuleSet) -> Replies:
    """A person goes on with today's game, if one has been begun under the rules named."""
    winnable = session.settings.switches["winnable"]

    def wanted(path: str, record: Record) -> bool:
        return record.deal in daily_candidates() and named.items() <= record.game.rules.items()

    game, begun = session.game_class(named), []
    if session.saver:
        with contextlib.suppress(Refusal):
            begun = yield from relay(
                session.saver.store.latest(MAX_DAILIES, wanted, str(daily_deal())), LOOKING
            )
    game = begun[0][1].game if begun else game
    deal = (yield from winnable_daily(session.solver, game)) if winnable else daily_deal()
    for path, record in begun:
        if (record.deal, record.game.rules) == (deal, game.rules):
            with contextlib.suppress(Refusal):
                return (yield from open_game(session, path))
    return (yield from deal_game(session, game, deal))


def do_daily(session: Session, argument: str) -> Replies:
    return open_daily(session, session.play.game.rules)


def do_menu(session: Session, argument: str) -> Replies:
    daily = DailyStanding()
    if session.store:
        with contextlib.suppress(Refusal):
            daily = yield from relay(read_daily_standing(session.store), LOOKING)
    yield MenuOpened(daily)
