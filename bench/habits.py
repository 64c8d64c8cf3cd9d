"""Whether the hints keep the habits, and whether the review's slips are short and name one."""

from __future__ import annotations

import functools
import time
from statistics import median

from bench.forecasting import account_for
from bench.players import TEACHERS, advised, for_each_deal, hasty, impatient, play_on, sloppy
from bench.probe import Bench, Table
from bench.solving import CASES, FIRST_DEAL, title_of
from solviitaire.base.tasks import run_to_end
from solviitaire.games.game import Game
from solviitaire.play.history import Play
from solviitaire.play.result import HabitCounts
from solviitaire.review.account import GameAnalysis, count_habits
from solviitaire.review.slips import habits_met
from solviitaire.review.stretches import stretches_of
from solviitaire.teacher.forecast import Forecaster
from solviitaire.teacher.reach import SHORT_LINE, count_actions

REVIEWED_SHARE = 25  # one deal in so many is played
SLIPPERS = (hasty, sloppy, impatient)


def first_deals(bench: Bench) -> range:
    return range(FIRST_DEAL, FIRST_DEAL + max(1, bench.deals // REVIEWED_SHARE))


def hinted_counts(game: Game, deal: int) -> HabitCounts:
    """The habits of a game that the hints have played."""
    play, forecaster = Play(game, deal), Forecaster(game, TEACHERS[game.name])
    play_on(play, advised)
    stretches = stretches_of(game, play.positions, play.moves)
    met = {stretch: run_to_end(habits_met(forecaster, stretch)) for stretch in stretches}
    return count_habits(forecaster.teacher.habits(game), met, hinted=())


def poor_account(game: Game, deal: int) -> tuple[GameAnalysis, float]:
    """The account of one poor player's game, or another's, and the seconds that it took."""
    play = Play(game, deal)
    play_on(play, SLIPPERS[deal % len(SLIPPERS)])
    began = time.process_time()
    return account_for(play), time.process_time() - began


def part_text(part: int, whole: int) -> str:
    return f"{part / whole:.0%}" if whole else "-"


def habits(bench: Bench) -> Table:
    table = [["Rules", "The hints keep each habit (occasions)"]]
    for game, _, _ in CASES:
        games = for_each_deal(functools.partial(hinted_counts, game), first_deals(bench))
        cells = []
        for habit in TEACHERS[game.name].habits(game):
            met, missed = map(sum, zip(*(counts[habit.name] for counts in games)))
            cells.append(f"`{habit.name}` {part_text(met - missed, met)} ({met})")
        table.append([title_of(game), ", ".join(cells)])
    return table


def slips(bench: Bench) -> Table:
    table = [
        [
            "Rules",
            "Slips shown",
            "Short answer",
            "Name a habit",
            "Cost told",
            "Time, median",
            "Slowest",
        ]
    ]
    for game, _, _ in CASES:
        timed = for_each_deal(functools.partial(poor_account, game), first_deals(bench))
        accounts, times = zip(*timed)
        shown = [slip for account in accounts for slip in account.worst_slips]
        short = sum(count_actions(slip.better.moves) <= SHORT_LINE for slip in shown)
        named = sum(slip.habit is not None for slip in shown)
        told = sum(slip.cost for account in accounts for slip in account.slips)
        cost = -sum(account.decisions for account in accounts)
        shares = part_text(short, len(shown)), part_text(named, len(shown)), part_text(told, cost)
        seconds = f"{median(times):.1f} s", f"{max(times):.1f} s"
        table.append([title_of(game), str(len(shown)), *shares, *seconds])
    return table
