"""How good a line is: by its features, or by looking one unseen card ahead."""

from __future__ import annotations

import functools
import math
from collections.abc import Callable, Generator, Sequence
from operator import itemgetter, mul

from solviitaire.solvers.patience.masks import DECK, each_bit
from solviitaire.solvers.patience.search import HOME, Node
from solviitaire.teacher.method import CERTAIN
from solviitaire.teacher.patience.features import line_features
from solviitaire.teacher.patience.lines import line_ends, most_cards_home
from solviitaire.teacher.patience.seen import LineEnd, SeenTable, count_cards, unseen_cards
from solviitaire.teacher.patience.weights import LINE_WEIGHTS, STAGES, WEIGHT_UNIT

# Scores and worths are whole numbers, because Pythons differ in how they add up fractions.
AHEAD_WORK = 20  # for each card that may turn up
Ranking = list[tuple[int, LineEnd]]


def stage_shares(face_down: int) -> tuple[int, int, int]:
    """How much, in twelfths, the weights of each stage count."""
    late, middle, early = STAGES
    if face_down <= middle:
        share = 12 * (middle - face_down) // (middle - late)
        return share, 12 - share, 0
    share = 12 * (face_down - middle) // (early - middle)
    return 0, 12 - share, share


def weights_column(table: SeenTable) -> int:
    return 2 * table.stock.limited + (table.stock.fan > 1)


@functools.cache
def staged_weights(column: int, face_down: int) -> list[int]:
    shares = stage_shares(face_down)
    rows = (line.split()[1 + 3 * column :][:3] for line in LINE_WEIGHTS.splitlines())
    return [sum(map(mul, shares, map(int, row))) // 12 for row in rows]


def worth_of(score: float) -> int:
    """The chance of a win, or with limited redeals the share of the cards that will get home."""
    return int(CERTAIN * (1 + math.tanh(score / WEIGHT_UNIT / 2)) / 2)


def final_worth(table: SeenTable, node: Node) -> Generator[None, None, int]:
    """Of a game in which no more cards will show."""
    if table.covering and not table.stock.limited:
        return 0
    home = (yield from most_cards_home(table, node, 3 * AHEAD_WORK))[HOME]
    return CERTAIN * count_cards(home) // 52 if home == DECK or table.stock.limited else 0


def ranked_lines(
    table: SeenTable,
    root: Node,
    enough: int,
    most: int,
    weights_for: Callable[[int, int], Sequence[float]] = staged_weights,
) -> Generator[None, None, Ranking]:
    """Each line with its score, the best first."""
    weights, ranking = weights_for(weights_column(table), table.face_down), []
    for end in (yield from line_ends(table, root, enough, most)):
        yield
        ranking.append((int(sum(map(mul, weights, line_features(table, end).values()))), end))
    return sorted(ranking, key=itemgetter(0), reverse=True)


def worth_ahead(table: SeenTable, end: LineEnd) -> Generator[None, None, int]:
    """The mean, over the cards that may show next, of the worth of the best line after that."""
    total, unseen = 0, [*each_bit(unseen_cards(end.node))]
    showing = 1 if end.base else min(table.stock.fan, table.stock.unseen)
    stride = len(unseen) // showing  # draws of three are sampled, with each card on top once
    for top in range(len(unseen)):
        after, root = table.revealed(end, [unseen[top - n * stride] for n in range(showing)][::-1])
        ranking = yield from ranked_lines(after, root, AHEAD_WORK, 3 * AHEAD_WORK)
        total += worth_of(ranking[0][0]) if ranking else (yield from final_worth(after, root))
    return total // len(unseen)
