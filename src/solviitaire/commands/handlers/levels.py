"""Finds a random deal of the kind that the player has chosen."""

from __future__ import annotations

from collections.abc import Callable

from solviitaire.base.deals import random_deal
from solviitaire.base.tasks import Job, relay
from solviitaire.commands.replies import Busy, BusyJob
from solviitaire.commands.session import Session
from solviitaire.games.game import Game
from solviitaire.teacher.grading import has_level
from solviitaire.teacher.levels import LEVELS


def find_deal(kind: str, is_wanted: Callable[[int, int], Job[bool]]) -> BusyJob[int]:
    """Try random deals until one is wanted, and return its number.

    `is_wanted` is given the deal and the count of tries so far. `kind` is a word for such a deal.
    """
    article = "an" if kind[0] in "aeiou" else "a"
    tries = 0
    while True:
        tries += 1
        deal = random_deal()
        busy = Busy(f"Finding {article} {kind} deal (try {tries})")
        if (yield from relay(is_wanted(deal, tries), busy)):
            return deal


def prepare_deal(session: Session, game: Game, level: str) -> BusyJob[None]:
    """If the level is a grade, see that `session.ready_deals` has a deal of it."""
    key = game.describe_rules(), level
    if level in LEVELS and key not in session.ready_deals:
        session.ready_deals[key] = yield from find_deal(
            level, lambda deal, tries: has_level(session.teacher, session.solver, game, level, deal)
        )
