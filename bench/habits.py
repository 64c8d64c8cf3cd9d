"""Whether the hints keep the habits, and whether the review's slips are short and name one."""

from __future__ import annotations

import functools

from bench.forecasting import account_for
from bench.players import TEACHERS, advised, for_each_deal, hasty, impatient, play_on, sloppy
from bench.probe import Bench, Table
from bench.solving import CASES, FIRST_DEAL, title_of
from solviitaire.games.game import Game
from solviitaire.play.account import Account
from solviitaire.play.history import Play
from solviitaire.teacher.reach import SHORT_LINE, count_actions

REVIEWED_SHARE = 40  # one deal in so many is played and reviewed
SLIPPERS = (hasty, sloppy, impatient)


def account_by(game: Game, is_poor: bool, deal: int) -> Account:
    """The account of the hints' game, or of one poor player's or another's."""
    play = Play(game, deal)
    play_on(play, SLIPPERS[deal % len(SLIPPERS)] if is_poor else advised)
    return account_for(play)


def accounts_of(bench: Bench, game: Game, is_poor: bool) -> list[Account]:
    deals = range(FIRST_DEAL, FIRST_DEAL + max(1, bench.deals // REVIEWED_SHARE))
    return for_each_deal(functools.partial(account_by, game, is_poor), deals)


def part_text(part: int, whole: int) -> str:
    return f"{part / whole:.0%}" if whole else "-"


def habits(bench: Bench) -> Table:
    table = [["Rules", "The hints keep each habit (occasions)"]]
    for game, _, _ in CASES:
        accounts, cells = accounts_of(bench, game, is_poor=False), []
        for habit in TEACHERS[game.name].habits(game):
            met, missed = map(sum, zip(*(account.habits[habit.name] for account in accounts)))
            cells.append(f"`{habit.name}` {part_text(met - missed, met)} ({met})")
        table.append([title_of(game), ", ".join(cells)])
    return table


def slips(bench: Bench) -> Table:
    table = [["Rules", "Slips shown", "Short answer", "Name a habit", "Share of the cost told"]]
    for game, _, _ in CASES:
        accounts = accounts_of(bench, game, is_poor=True)
        shown = [slip for account in accounts for slip in account.worst_slips]
        short = sum(count_actions(slip.better.moves) <= SHORT_LINE for slip in shown)
        named = sum(slip.habit is not None for slip in shown)
        told = sum(slip.cost for account in accounts for slip in account.slips)
        cost = -sum(account.decisions for account in accounts)
        shares = part_text(short, len(shown)), part_text(named, len(shown)), part_text(told, cost)
        table.append([title_of(game), str(len(shown)), *shares])
    return table
