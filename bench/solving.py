"""The solvers, in processor time, shortening and replay included."""

from __future__ import annotations

import csv
import time
from collections import Counter
from pathlib import Path
from statistics import median

from bench.probe import Bench, Table, ms, share
from solviitaire.base.tasks import run_to_end
from solviitaire.commands.handlers.levels import find_deal
from solviitaire.games.game import Game
from solviitaire.games.notation import read_moves, resolve_move
from solviitaire.games.patience import Patience
from solviitaire.games.spider import Spider
from solviitaire.play.verdicts import KnownVerdicts
from solviitaire.solvers.patience import solve_patience
from solviitaire.solvers.search import Solver, verdict_on
from solviitaire.solvers.spider import solve_spider

FIRST_DEAL = 1_000_001  # the searches were tuned on deals from 32001 and from 2,000,001
DATA = Path(__file__).resolve().parent.parent / "tests" / "data"

# Each with the fraction of the deals that it gets, since slow searches take long to measure.
CASES: list[tuple[Game, Solver, int]] = [
    (Patience({"draw": 1}), solve_patience, 1),
    (Patience({"draw": 3}), solve_patience, 1),
    (Patience({"draw": 1, "scoring": "vegas"}), solve_patience, 20),
    (Patience({"draw": 3, "scoring": "vegas"}), solve_patience, 20),
    *((Spider({"suits": suits}), solve_spider, 1) for suits in (1, 2, 4)),
]


def title_of(game: Game) -> str:
    return f"{game.title}, {game.describe_rules()}".rstrip(", ").replace(", standard", "")


def solvers(bench: Bench) -> Table:
    table = [
        ["Solver", "Deals", "Settled in 1 s", "In 5 s", "Won", "Median", "Moves in a win, median"]
    ]
    for game, solver, fraction in CASES:
        count = max(1, bench.deals // fraction)
        times, settled, lengths = [], [], []
        for deal in range(FIRST_DEAL, FIRST_DEAL + count):
            began = time.process_time()
            word, moves = run_to_end(verdict_on(solver, game, game.deal(deal), 5))
            times.append(time.process_time() - began)
            if word != "unknown":
                settled.append(times[-1])
            if word == "winnable":
                lengths.append(len(moves))
        counts = (sum(seconds <= 1 for seconds in settled), len(settled), len(lengths))
        shares = [f"{100 * part / count:.1f}%" for part in counts]
        table.append(
            [
                title_of(game),
                str(count),
                *shares,
                ms(median(times)),
                f"{median(lengths or [0]):.0f}",
            ]
        )
    return table


def winnable(bench: Bench) -> Table:
    table = [["Finding a winnable deal", "Median of 30", "90th percentile"]]
    for game, solver, _ in CASES:
        times = []
        for _ in range(30):
            began = time.process_time()
            run_to_end(find_deal("winnable", KnownVerdicts(game, solver, 5).try_deal))
            times.append(time.process_time() - began)
        table.append([title_of(game), ms(median(times)), ms(share(times, 0.9))])
    return table


def verdicts(bench: Bench) -> Table:
    table = [["Against lonelybot, in 1 s", "Agree", "Unknown", "Contradict"]]
    for title, name in (("From the deal", "verdicts"), ("In mid-game", "midgame")):
        tally: Counter[str] = Counter()
        for row in csv.DictReader(
            (DATA / f"patience-{name}.tsv").read_text().splitlines(), delimiter="\t"
        ):
            game = Patience({"draw": int(row["draw"])})
            position = game.deal(int(row["deal"]))
            for written in read_moves(game, row.get("moves", "")):
                position = game.apply(position, resolve_move(game, position, written))
            word = run_to_end(verdict_on(solve_patience, game, position, 1)).kind
            tally[{"unknown": "Unknown", row["verdict"]: "Agree"}.get(word, "Contradict")] += 1
        table.append([title, *(str(tally[heading]) for heading in table[0][1:])])
    return table
