"""The full screen's choice of a new game."""

from __future__ import annotations

import contextlib
from typing import Literal, NamedTuple

from solviitaire.base.deals import parse_deal
from solviitaire.base.errors import Refusal
from solviitaire.base.tasks import relay
from solviitaire.commands.handlers.daily import open_daily
from solviitaire.commands.handlers.opening import deal_game
from solviitaire.commands.handlers.options import deal_at_level
from solviitaire.commands.replies import LOOKING, ChooserOpened, Replies
from solviitaire.commands.session import Session
from solviitaire.games.game import Game
from solviitaire.storage.daily import DailyStanding, read_daily_standing

DealKind = Literal["random", "daily", "number"]


class DealOrder(NamedTuple):
    """The new game that the player has chosen."""

    game: Game
    level: str  # "any", "winnable" or one of LEVELS
    kind: DealKind = "random"
    number: str = ""  # as far as it has been typed


def do_choose(session: Session, argument: str) -> Replies:
    """`choose`: offer the kinds of new game, once it is known whether the daily has been won."""
    daily = DailyStanding()
    if session.store:
        with contextlib.suppress(Refusal):
            daily = yield from relay(read_daily_standing(session.store), LOOKING)
    yield ChooserOpened(daily)


def deal_to_order(session: Session, order: DealOrder) -> Replies:
    """Start the chosen game. The level of a random one holds for later games too."""
    if order.kind == "daily":
        yield from open_daily(session, order.game.rules)
    elif order.kind == "number":
        yield from deal_game(session, order.game, parse_deal(order.number, order.game.last_deal))
    else:
        yield from deal_at_level(session, order.game, order.level)
