"""The FreeCell solver on Microsoft's deals, beside Freecell Solver if that is installed."""

from __future__ import annotations

import re
import shutil
import subprocess
import time
from statistics import median

from bench.players import for_each_deal
from bench.probe import Bench, Table, ms, share
from solviitaire.base.tasks import run_to_end
from solviitaire.formats.writing import layout_lines
from solviitaire.games.freecell import FreeCell
from solviitaire.solvers.freecell import solve_freecell
from solviitaire.solvers.search import Verdict, verdict_on

IMPOSSIBLE_DEALS = (11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948)
RIVAL = "freecell-solver-range-parallel-solve"
RIVAL_LENGTHS = 300  # deals; each takes a process
# A little over a second's work. With no limit, some deals take all the memory that there is.
RIVAL_LIMIT = ("--max-iters", "500000")
GAME = FreeCell({})


def timed_verdict(deal: int, seconds: float) -> tuple[Verdict, float]:
    began = time.process_time()
    verdict = run_to_end(verdict_on(solve_freecell, GAME, GAME.deal(deal), seconds))
    return verdict, time.process_time() - began


def timed_length(deal: int) -> tuple[int, float]:
    """The moves of a win that is found within a second, or else 0; and the time taken."""
    verdict, seconds = timed_verdict(deal, 1)
    return len(verdict.moves), seconds


def rival_outcomes(count: int) -> list[tuple[bool, float]]:
    """For each deal, whether Freecell Solver's default search wins it, and the seconds taken."""
    command = [RIVAL, "1", str(count), "1", *RIVAL_LIMIT]
    output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    stamps = re.findall(r"(?:Started|Reached Board No\. \d+) at ([\d.]+)", output)
    times = [float(end) - float(start) for start, end in zip(stamps, stamps[1:])]
    failed = set(re.findall(r"(?:Intractable|Unsolved) Board No\. (\d+)", output))
    return [(str(deal) not in failed, seconds) for deal, seconds in enumerate(times, 1)]


def rival_length(deal: int) -> int:
    """The moves of Freecell Solver's win, or 0 if it finds none."""
    board = "\n".join(layout_lines(GAME, GAME.deal(deal))) + "\n"
    command = ["fc-solve", *RIVAL_LIMIT, "--display-moves", "--standard-notation-extended", "-"]
    output = subprocess.run(command, input=board, capture_output=True, text=True).stdout
    return len(re.findall(r"\b[1-8a-d][1-8a-dh](?:v\w+)?\b", output.partition("This game")[0]))


def solver_row(name: str, outcomes: list[tuple[bool, float]], lengths: list[int]) -> list[str]:
    times = [seconds for _, seconds in outcomes]
    quick_wins = [seconds for won, seconds in outcomes if won and seconds <= 1]
    return [
        name,
        f"{len(quick_wins) / len(outcomes):.2%}",
        f"{1000 * median(times):.2f} ms",  # the rival's is too short for `ms` to compare
        ms(share(times, 0.99)),
        f"{median(length for length in lengths if length):.0f}",
    ]


def freecell(bench: Bench) -> Table:
    results = for_each_deal(timed_length, range(1, bench.deals + 1))
    outcomes = [(length > 0, seconds) for length, seconds in results]
    lengths = [length for length, _ in results[:RIVAL_LENGTHS]]
    heading = f"Deals 1 to {bench.deals:,}"
    table = [
        [heading, "Won in 1 s", "Median", "99th percentile", "Moves in a win, median"],
        solver_row("`freecell`", outcomes, lengths),
    ]
    if shutil.which(RIVAL):
        rival_lengths = [rival_length(deal) for deal in range(1, len(lengths) + 1)]
        table.append(solver_row("Freecell Solver", rival_outcomes(bench.deals), rival_lengths))
    return table


def impossible(bench: Bench) -> Table:
    verdicts = [timed_verdict(deal, 5) for deal in IMPOSSIBLE_DEALS]
    return [
        ["Deal", *map(str, IMPOSSIBLE_DEALS)],
        ["In 5 s", *(f"{verdict.kind}, {seconds:.1f} s" for verdict, seconds in verdicts)],
    ]
