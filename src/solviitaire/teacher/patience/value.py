"""How good a line is: by its features, or by looking one unseen card ahead.

A line's *score* is in log odds, and its *worth* is the same as a chance. Both are whole numbers,
because Pythons differ in how they add up fractions.
"""

from __future__ import annotations

import functools
from collections.abc import Callable, Sequence
from operator import attrgetter, mul
from typing import NamedTuple

from solviitaire.base.tasks import Job
from solviitaire.solvers.patience.masks import DECK, DECK_SIZE, count_cards, each_bit
from solviitaire.solvers.patience.node import Node
from solviitaire.teacher.odds import share_of
from solviitaire.teacher.patience.features import line_features
from solviitaire.teacher.patience.lines import Effort, LineSearch, most_cards_home
from solviitaire.teacher.patience.seen import LineEnd, SeenTable, unseen_cards
from solviitaire.teacher.patience.weights import LINE_WEIGHTS, STAGES, WEIGHT_UNIT
from solviitaire.teacher.prospect import CERTAIN

ALL_SHARES = 12  # the stages share a weight in twelfths
AHEAD_EFFORT = Effort(enough=20, most=60)  # for each card that may turn up
AHEAD_WEIGHT = 3  # of the view ahead, to 1 of a line's own worth, which steadies it
FINAL_NODES = 60


class ScoredLine(NamedTuple):
    """The end of a line, with the score that the weights give it."""

    score: int
    end: LineEnd


Ranking = list[ScoredLine]  # the best first


def stage_shares(face_down: int) -> tuple[int, int, int]:
    """How much the weights of the late, the middle and the early stage count.

    The two stages on either side of this number of face-down cards share it, the nearer more.
    """
    late, middle, early = STAGES
    if face_down <= middle:
        share = ALL_SHARES * (middle - face_down) // (middle - late)
        return share, ALL_SHARES - share, 0
    share = ALL_SHARES * (face_down - middle) // (early - middle)
    return 0, ALL_SHARES - share, share


def weights_column(table: SeenTable) -> int:
    """Which of the four groups of columns in LINE_WEIGHTS serves these rules."""
    if table.stock.limited:
        return 2 if table.stock.draw_size == 1 else 3
    return 0 if table.stock.draw_size == 1 else 1


@functools.cache
def staged_weights(column: int, face_down: int) -> list[int]:
    """The weight of each feature, blended for a table with so many face-down cards."""
    shares = stage_shares(face_down)
    first = len(STAGES) * column
    weights = []
    for row in LINE_WEIGHTS.splitlines():
        _, *numbers = row.split()
        by_stage = map(int, numbers[first : first + len(STAGES)])
        weights.append(sum(map(mul, shares, by_stage)) // ALL_SHARES)
    return weights


def worth_of(score: float) -> int:
    """The chance of a win, or with limited redeals the share of the cards that will get home."""
    return int(CERTAIN * share_of(score / WEIGHT_UNIT))


def final_worth(table: SeenTable, node: Node) -> Job[int]:
    """The worth of a game in which no more cards will show."""
    if table.covering and not table.stock.limited:  # it is lost, and only a win counts
        return 0
    end = yield from most_cards_home(table, node, FINAL_NODES)
    if table.stock.limited:
        return CERTAIN * count_cards(end.home) // DECK_SIZE
    return CERTAIN if end.home == DECK else 0


def score_of(table: SeenTable, end: LineEnd, weights: Sequence[float] | None = None) -> int:
    """A line's score, by these weights or else the fitted ones."""
    weights = weights or staged_weights(weights_column(table), table.face_down)
    return int(sum(map(mul, weights, line_features(table, end).values())))


def ranked_lines(
    table: SeenTable,
    root: Node,
    effort: Effort,
    weights_for: Callable[[int, int], Sequence[float]] = staged_weights,
) -> Job[Ranking]:
    """The lines that a search finds, each with its score."""
    weights = weights_for(weights_column(table), table.face_down)
    ends = yield from LineSearch(table, root).run(effort)
    ranking = []
    for end in ends:
        yield
        ranking.append(ScoredLine(score_of(table, end, weights), end))
    return sorted(ranking, key=attrgetter("score"), reverse=True)


def possible_reveals(table: SeenTable, end: LineEnd) -> list[list[int]]:
    """What may show at the end of a line, in the order of drawing, with each unseen card last once.

    The two cards beneath it in a draw of three are a sample: they are a third and two thirds of the
    way round the list of unseen cards from it.
    """
    unseen = [*each_bit(unseen_cards(end.node))]
    showing = 1 if end.base else min(table.stock.draw_size, table.stock.unseen)
    stride = len(unseen) // showing
    return [
        [unseen[top - below * stride] for below in reversed(range(showing))]
        for top in range(len(unseen))
    ]


def best_worth(table: SeenTable, root: Node) -> Job[int]:
    """The worth of the best line that a quick search finds from a node."""
    ranking = yield from ranked_lines(table, root, AHEAD_EFFORT)
    if ranking:
        return worth_of(ranking[0].score)
    return (yield from final_worth(table, root))


def worth_ahead(table: SeenTable, end: LineEnd) -> Job[int]:
    """The mean, over the cards that may show next, of the worth of the best line after that."""
    reveals = possible_reveals(table, end)
    total = 0
    for cards in reveals:
        total += yield from best_worth(*table.revealed(end, cards))
    return total // len(reveals)


def careful_worth(table: SeenTable, end: LineEnd, score: int) -> Job[int]:
    """The worth of a line of this score, with a look at each card that may show next."""
    ahead = yield from worth_ahead(table, end)
    return (worth_of(score) + AHEAD_WEIGHT * ahead) // (1 + AHEAD_WEIGHT)
