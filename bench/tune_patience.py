"""Tunes the Patience teacher's weights further by self-play, and prints them.

At some decisions it takes a few rival lines and plays each onward, on the same shuffles of the
unseen cards. Least squares then makes the worths of rivals differ as their results did.

PYTHONPATH=src pypy3 -m bench.tune_patience GAMES
"""

from __future__ import annotations

import functools
import itertools
import math
import random
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from operator import mul
from typing import NamedTuple

from solviitaire.base.tasks import run_to_end
from solviitaire.games.patience import Patience
from solviitaire.games.rules import RuleValue
from solviitaire.solvers.patience.masks import each_bit
from solviitaire.teacher.patience.features import line_features
from solviitaire.teacher.patience.lines import Effort
from solviitaire.teacher.patience.planning import free_pass_lines
from solviitaire.teacher.patience.seen import unseen_cards
from solviitaire.teacher.patience.trial import TrialGame, start_trial
from solviitaire.teacher.patience.value import (
    ALL_SHARES,
    Ranking,
    final_worth,
    ranked_lines,
    stage_shares,
    worth_of,
)
from solviitaire.teacher.patience.weights import LINE_WEIGHTS, STAGES, WEIGHT_UNIT
from solviitaire.teacher.prospect import CERTAIN

FIRST_DEAL = 3_000_001  # well clear of the benchmark's deals
RIVALS = 4  # lines compared at a decision
SHUFFLES = 8  # playouts of each
SAMPLED = 0.3  # the share of decisions that are studied
TUNING_EFFORT = Effort(enough=60, most=1000)
FADING = 0.8  # how much less each later position of a playout counts
LEAST_SHARE = 0.2  # a playout stops once the rest would count for less
LEVEL = 0.25  # how much the rivals' mean result counts, beside their differences
CAUTION = 3000.0  # how firmly the weights that it starts from are believed
COLUMN_RULES = ((1, False), (3, False), (1, True), (3, True))  # the draw, and any limit
REDEALS = {1: (0, 0, 0, 1, 2, 3), 3: (2, 2, 2, 0, 1, 3)}  # Vegas's most often


class Rival(NamedTuple):
    inputs: list[float]  # each feature, times each stage's share
    result: float


class Tuner:
    def __init__(self, weights: list[float], seed: int) -> None:
        self.weights = weights  # each feature's, for each stage
        self.chance = random.Random(seed)
        self.staged: dict[int, list[float]] = {}

    def weights_for(self, column: int, face_down: int) -> list[float]:
        if face_down not in self.staged:
            shares, starts = stage_shares(face_down), range(0, len(self.weights), len(STAGES))
            rows = (self.weights[start : start + len(STAGES)] for start in starts)
            self.staged[face_down] = [math.fsum(map(mul, shares, row)) / ALL_SHARES for row in rows]
        return self.staged[face_down]

    def ranking(self, trial: TrialGame) -> Ranking:
        if trial.table.all_seen:
            return []
        return run_to_end(ranked_lines(trial.table, trial.node, TUNING_EFFORT, self.weights_for))

    def reshuffled(self, trial: TrialGame) -> TrialGame:
        table, node = trial.table, trial.node
        unseen = list(each_bit(unseen_cards(node)))
        unseen.sort(key=lambda _: self.chance.random())
        beneath: dict[int, int] = {}
        for base, depth in table.depths.items():
            pile = [base, *(unseen.pop() for _ in range(depth))]
            beneath.update(zip(pile, pile[1:]))
        return TrialGame(table, node, beneath, unseen)

    def playout(self, trial: TrialGame) -> float:
        """A fading mean of the worths along the way, which is steadier than the result alone."""
        total, rest = 0.0, 1.0
        while True:
            ranking = self.ranking(trial)
            if not ranking:
                return total + rest * run_to_end(final_worth(trial.table, trial.node)) / CERTAIN
            score, end = ranking[0]
            kept = FADING if end.base else math.sqrt(FADING)  # a draw is half a step
            if rest < LEAST_SHARE:
                kept = 0
            total += rest * (1 - kept) * worth_of(score) / CERTAIN
            if not kept:
                return total
            trial, rest = trial.after(end), rest * kept

    def decisions(self, trial: TrialGame) -> Iterator[list[Rival]]:
        while trial.table.in_free_pass:
            trial = trial.after(run_to_end(free_pass_lines(trial.table, trial.node))[0])
        ranking = self.ranking(trial)
        while ranking:
            if len(ranking) > 1 and self.chance.random() < SAMPLED:
                yield self.rivals(trial, ranking)
            trial = trial.after(ranking[0].end)
            ranking = self.ranking(trial)

    def rivals(self, trial: TrialGame, ranking: Ranking) -> list[Rival]:
        """The best line, and some others that are likely to be good."""
        others = sorted(
            ranking[1:], key=lambda line: WEIGHT_UNIT * self.chance.random() - line.score
        )
        shuffles = [self.reshuffled(trial) for _ in range(SHUFFLES)]
        shares, rivals = stage_shares(trial.table.face_down), []
        for _, end in [ranking[0], *others][:RIVALS]:
            features = line_features(trial.table, end).values()
            inputs = [feature * share / ALL_SHARES for feature in features for share in shares]
            results = [self.playout(shuffle.after(end)) for shuffle in shuffles]
            rivals.append(Rival(inputs, math.fsum(results) / SHUFFLES))
        return rivals

    def refit(self, decisions: list[list[Rival]]) -> None:
        """One step of Gauss and Newton's method."""
        size = len(self.weights)
        equations = [[0.0] * (size + 1) for _ in range(size)]
        for i in range(size):
            equations[i][i] = CAUTION
        for rivals in decisions:
            rows, slopes = [], []
            for inputs, result in rivals:
                worth = worth_of(math.fsum(map(mul, self.weights, inputs))) / CERTAIN
                slopes.append(worth * (1 - worth) + 0.01)
                rows.append([*(slopes[-1] * each for each in inputs), result - worth])
            means = [(1 - LEVEL) * math.fsum(column) / len(rows) for column in zip(*rows)]
            trust = 1 / (math.fsum(slopes) / len(rows) + 0.05)  # results near a half vary the most
            for row in rows:
                terms = [(i, a - b) for i, (a, b) in enumerate(zip(row, means)) if a != b]
                add_products(equations, terms, trust)
        self.weights = [old + WEIGHT_UNIT * by for old, by in zip(self.weights, solved(equations))]
        self.staged = {}


def add_products(
    equations: list[list[float]], terms: list[tuple[int, float]], trust: float
) -> None:
    """Add one row, given by its terms that are not 0, to the normal equations."""
    for i, first in terms:
        if i < len(equations):  # the last term is the right-hand side
            for j, second in terms:
                equations[i][j] += trust * first * second


def solved(equations: list[list[float]]) -> list[float]:
    """By elimination. The matrix is positive definite, so no rows need to change places."""
    for i, row in enumerate(equations):
        pivot = [each / row[i] for each in row]
        for j, other in enumerate(equations):
            equations[j] = pivot if i == j else [a - other[i] * b for a, b in zip(other, pivot)]
    return [row[-1] for row in equations]


def tuned_columns(games: int, column: int) -> list[list[str]]:
    """The rows of one of the table's four groups of columns, after so many games."""
    draw, limited = COLUMN_RULES[column]
    limits: Sequence[RuleValue] = REDEALS[draw] if limited else ["unlimited"]
    rules = [Patience({"draw": draw, "redeals": limit}) for limit in limits]
    first = 1 + len(STAGES) * column
    rows = [line.split()[first : first + len(STAGES)] for line in LINE_WEIGHTS.splitlines()]
    tuner = Tuner([int(weight) for row in rows for weight in row], FIRST_DEAL)
    decisions: list[list[Rival]] = []
    for deal in range(FIRST_DEAL, FIRST_DEAL + games):
        game = rules[deal % len(rules)]
        decisions += tuner.decisions(start_trial(game, game.deal(deal)))
    tuner.refit(decisions)
    weights = iter(tuner.weights)
    return [[str(round(next(weights))) for _ in STAGES] for _ in rows]


def tuned_table(games: int) -> str:
    """The text of LINE_WEIGHTS, after so many games for each group of columns."""
    with ProcessPoolExecutor() as pool:
        groups = list(pool.map(functools.partial(tuned_columns, games), range(len(COLUMN_RULES))))
    names = [line.split()[0] for line in LINE_WEIGHTS.splitlines()]
    return aligned_table([[name, *itertools.chain(*cells)] for name, *cells in zip(names, *groups)])


def aligned_table(rows: list[list[str]]) -> str:
    """Rows of a name and some numbers, as lines in columns."""
    widths = [max(map(len, cells)) for cells in zip(*rows)]
    lines = ([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])] for row in rows)
    return "".join(" ".join(line) + "\n" for line in lines)


if __name__ == "__main__":
    print(tuned_table(int(sys.argv[1])), end="")
