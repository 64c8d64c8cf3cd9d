"""Sets the marks that part the levels, and measures how often the advice wins at each."""

from __future__ import annotations

import functools
import math
from typing import NamedTuple

from bench.players import TEACHERS, advised, for_each_deal, play_on
from solviitaire.base.tasks import run_to_end
from solviitaire.games.game import Game
from solviitaire.games.patience import Patience
from solviitaire.games.rules import RuleValue
from solviitaire.games.spider import Spider
from solviitaire.play.history import Play
from solviitaire.solvers.patience import solve_patience
from solviitaire.solvers.search import verdict_on
from solviitaire.solvers.spider import solve_spider
from solviitaire.teacher.grading import QUICK_SECONDS
from solviitaire.teacher.levels import LEVELS, LevelTable
from solviitaire.teacher.patience.grading import mark_patience
from solviitaire.teacher.spider.grading import mark_spider

MARKED_DEALS = range(6_000_001, 6_000_301)  # for each rule set
# The share of the winnable deals that each level gets, by how many levels there are.
SHARES = {1: (1.0,), 2: (0.3, 0.7), 3: (0.25, 0.35, 0.4), 4: (0.3, 0.25, 0.25, 0.2)}
THREE_LEVELS = ("easy", "medium", "hard")
PATIENCE_OFFERS = {  # by the draw and the redeals
    **{(1, redeals): LEVELS for redeals in (None, 3, 2, 1)},
    (1, 0): ("easy", "hard"),
    (3, None): LEVELS,
    (3, 3): THREE_LEVELS,
    (3, 2): THREE_LEVELS,
    (3, 1): ("easy", "hard"),
    (3, 0): ("hard",),
}
SPIDER_OFFERS = {1: ("easy", "medium"), 2: LEVELS, 4: THREE_LEVELS}


class MarkedDeal(NamedTuple):
    mark: int
    winnable: bool  # as a search for a level would find it
    advice_won: bool


def patience_under(draw: int, redeals: int | None, scoring: str = "standard") -> Patience:
    limit: RuleValue = "unlimited" if redeals is None else redeals
    return Patience({"draw": draw, "redeals": limit, "scoring": scoring})


def marked_deal(game: Game, deal: int) -> MarkedDeal:
    is_spider = game.name == "spider"
    mark_deal, solver = (
        (mark_spider, solve_spider) if is_spider else (mark_patience, solve_patience)
    )
    mark, winnable = run_to_end(mark_deal(game, game.deal(deal)))
    if not winnable:
        slices = QUICK_SECONDS * TEACHERS[game.name].solver_pace
        winnable = bool(run_to_end(verdict_on(solver, game, game.deal(deal), slices=slices)).moves)
    play = Play(game, deal)
    play_on(play, advised)
    return MarkedDeal(mark, winnable, play.won)


def percent_won(deals: list[MarkedDeal]) -> int:
    return round(100 * len([deal for deal in deals if deal.advice_won]) / len(deals))


def level_table(game: Game, levels: tuple[str, ...]) -> LevelTable:
    """The levels of a rule set. Deals with one mark go together, so a share may be overrun."""
    deals = for_each_deal(functools.partial(marked_deal, game), MARKED_DEALS)
    left = sorted((deal for deal in deals if deal.winnable), reverse=True)
    table = LevelTable({}, {"any": percent_won(deals), "winnable": percent_won(left)})
    shares = SHARES[len(levels)]
    for nth, level in enumerate(levels):
        size = round(len(left) * shares[nth] / math.fsum(shares[nth:]))
        least = 0 if level == levels[-1] else left[size - 1].mark
        table.least_marks[level] = least
        table.advice_wins[level] = percent_won([deal for deal in left if deal.mark >= least])
        left = [deal for deal in left if deal.mark < least]
    return table


def patience_level_tables() -> dict[tuple[int, int | None], LevelTable]:
    """The value of PATIENCE_LEVELS."""
    offers = PATIENCE_OFFERS.items()
    return {rules: level_table(patience_under(*rules), levels) for rules, levels in offers}


def spider_level_tables() -> dict[int, LevelTable]:
    """The value of SPIDER_LEVELS."""
    return {
        suits: level_table(Spider({"suits": suits}), levels)
        for suits, levels in SPIDER_OFFERS.items()
    }
