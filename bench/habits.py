"""Whether the hints keep the habits, and how much of a poor game's loss its review tells."""

from __future__ import annotations

import functools
import time
from statistics import median

from bench.players import TEACHERS, advised, for_each_deal, hasty, impatient, play_on, sloppy
from bench.probe import Bench, Table
from bench.solving import CASES, FIRST_DEAL, title_of
from solviitaire.base.tasks import run_to_end
from solviitaire.games.game import Game
from solviitaire.play.history import Play
from solviitaire.play.result import HabitCounts
from solviitaire.play.verdicts import KnownVerdicts
from solviitaire.review.analysis import GameAnalysis, analyse
from solviitaire.review.judge import Judge
from solviitaire.review.slips import BAD_LUCK_COST
from solviitaire.solvers.search import Solver
from solviitaire.teacher.reach import SHORT_LINE, count_actions

REVIEWED_SHARE = 25  # one deal in so many is played
SLIPPERS = (hasty, sloppy, impatient)


def first_deals(bench: Bench) -> range:
    return range(FIRST_DEAL, FIRST_DEAL + max(1, bench.deals // REVIEWED_SHARE))


def cold_analysis(play: Play, solver: Solver) -> GameAnalysis:
    judge = Judge(TEACHERS[play.game.name], KnownVerdicts(play.game, solver))
    return run_to_end(analyse(judge, play, play.index))


def hinted_counts(game: Game, solver: Solver, deal: int) -> HabitCounts:
    """The habits of a game that the hints have played."""
    play = Play(game, deal)
    play_on(play, advised)
    return cold_analysis(play, solver).habits


def poor_analysis(game: Game, solver: Solver, deal: int) -> tuple[GameAnalysis, float]:
    """The analysis of one poor player's game, or another's, and the seconds that it took."""
    play = Play(game, deal)
    play_on(play, SLIPPERS[deal % len(SLIPPERS)])
    began = time.process_time()
    return cold_analysis(play, solver), time.process_time() - began


def lasting_falls_told(analysis: GameAnalysis) -> list[bool]:
    """For each fall of 10 points that the next move does not undo, whether it has a sentence."""
    values = [prospect.value for prospect in analysis.prospects]
    told = {slip.at for slip in analysis.slips} | {luck.at for luck in analysis.bad_luck}
    return [
        at in told
        for at in range(len(values) - 1)
        if values[at] - max(values[at + 1 : at + 3]) >= BAD_LUCK_COST
    ]


def part_text(part: int, whole: int) -> str:
    return f"{part / whole:.0%}" if whole else "-"


def habits(bench: Bench) -> Table:
    table = [["Rules", "The hints keep each habit (occasions)"]]
    for game, solver, _ in CASES:
        games = for_each_deal(functools.partial(hinted_counts, game, solver), first_deals(bench))
        cells = []
        for habit in TEACHERS[game.name].habits(game):
            met, missed = map(sum, zip(*(counts[habit.name] for counts in games)))
            cells.append(f"`{habit.name}` {part_text(met - missed, met)} ({met})")
        table.append([title_of(game), ", ".join(cells)])
    return table


def slips(bench: Bench) -> Table:
    table = [["Rules", "Slips", "Cost told", "Falls told", "Short answer", "Median s", "Slowest"]]
    for game, solver, _ in CASES:
        timed = for_each_deal(functools.partial(poor_analysis, game, solver), first_deals(bench))
        analyses, times = zip(*timed)
        found = [slip for analysis in analyses for slip in analysis.slips]
        falls = [told for analysis in analyses for told in lasting_falls_told(analysis)]
        short = sum(count_actions(slip.better) <= SHORT_LINE for slip in found)
        cost = sum(analysis.cost for analysis in analyses)
        table.append(
            [
                title_of(game),
                str(len(found)),
                part_text(sum(slip.cost for slip in found), cost),
                f"{sum(falls)} of {len(falls)}",
                part_text(short, len(found)),
                f"{median(times):.1f}",
                f"{max(times):.1f}",
            ]
        )
    return table
