"""The command that opens the full screen's menu."""

from __future__ import annotations

import contextlib

from solviitaire.base.errors import Refusal
from solviitaire.base.tasks import relay
from solviitaire.commands.replies import LOOKING, MenuOpened, Replies
from solviitaire.commands.session import Session
from solviitaire.storage.daily import DailyStanding, read_daily_standing


def do_menu(session: Session, argument: str) -> Replies:
    """`menu`: open the menu, once it is known how the player stands with the deal of the day."""
    daily = DailyStanding()
    if session.store:
        with contextlib.suppress(Refusal):
            daily = yield from relay(read_daily_standing(session.store), LOOKING)
    yield MenuOpened(daily)
