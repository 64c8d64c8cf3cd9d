"""The FreeCell solver on Microsoft's deals, beside Freecell Solver if that is installed."""

from __future__ import annotations

import re
import shutil
import subprocess
import time
from statistics import median

from bench.players import for_each_deal
from bench.probe import Bench, Table, share
from solviitaire.base.tasks import run_to_end
from solviitaire.games.freecell import FreeCell
from solviitaire.games.layouts import layout_lines
from solviitaire.solvers.freecell import solve_freecell
from solviitaire.solvers.search import Verdict, judge

IMPOSSIBLE_DEALS = (11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948)
RIVAL = "freecell-solver-range-parallel-solve"
RIVAL_LENGTHS = 300  # deals; each takes a process
GAME = FreeCell({})


def timed_verdict(deal: int, seconds: float) -> tuple[Verdict, float]:
    began = time.process_time()
    verdict = run_to_end(judge(solve_freecell, GAME, GAME.deal(deal), seconds))
    return verdict, time.process_time() - began


def timed_length(deal: int) -> tuple[int, float]:
    """The moves of a win that is found within a second, or else 0; and the time taken."""
    verdict, seconds = timed_verdict(deal, 1)
    return len(verdict.moves), seconds


def rival_times(count: int) -> list[float]:
    """Freecell Solver's seconds for each deal, with its default search."""
    command = [RIVAL, "1", str(count), "1"]
    output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    stamps = [float(stamp) for stamp in re.findall(r"(?:Started|No\. \d+) at ([\d.]+)", output)]
    return [end - start for start, end in zip(stamps, stamps[1:])]


def rival_length(deal: int) -> int:
    board = "\n".join(layout_lines(GAME, GAME.deal(deal))) + "\n"
    command = ["fc-solve", "--display-moves", "--standard-notation-extended", "-"]
    output = subprocess.run(command, input=board, capture_output=True, text=True).stdout
    return len(re.findall(r"\b[1-8a-d][1-8a-dh](?:v\w+)?\b", output.partition("This game")[0]))


def freecell(bench: Bench) -> Table:
    results = for_each_deal(timed_length, range(1, bench.deals + 1))
    times = [seconds for _, seconds in results]
    won = len([length for length, seconds in results if length and seconds <= 1])
    lengths = [length for length, _ in results[:RIVAL_LENGTHS]]
    heading = f"Deals 1 to {bench.deals:,}"
    table = [
        [heading, "Won in 1 s", "Median", "99th percentile", "Moves in a win, median"],
        ["`freecell`", f"{won / bench.deals:.2%}", *spread(times), f"{median(lengths):.0f}"],
    ]
    if shutil.which(RIVAL):
        times = rival_times(bench.deals)
        lengths = [rival_length(deal) for deal in range(1, len(lengths) + 1)]
        table.append(["Freecell Solver", "-", *spread(times), f"{median(lengths):.0f}"])
    return table


def spread(times: list[float]) -> list[str]:
    return [f"{1000 * seconds:.2f} ms" for seconds in (median(times), share(times, 0.99))]


def impossible(bench: Bench) -> Table:
    verdicts = [timed_verdict(deal, 5) for deal in IMPOSSIBLE_DEALS]
    return [
        ["Deal", *map(str, IMPOSSIBLE_DEALS)],
        ["In 5 s", *(f"{verdict.kind}, {seconds:.1f} s" for verdict, seconds in verdicts)],
    ]
