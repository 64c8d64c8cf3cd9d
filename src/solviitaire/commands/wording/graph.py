"""A review's graph, in characters."""

from __future__ import annotations

import math
from typing import NamedTuple

from solviitaire.review.review import Review, TurningPoint
from solviitaire.teacher.forecast import final_prospect
from solviitaire.teacher.prospect import CERTAIN, POINT, Prospect

DECIDED = 2 * POINT  # a value that stays this near its end has nothing more to show


class Graph(NamedTuple):
    """The value of each position until the game was decided, fitted to a width."""

    points: list[TurningPoint]
    values: list[int]
    low: Prospect
    high: Prospect
    width: int

    def column_of(self, index: int) -> int:
        """The first column that shows the position at that index, or else the nearest."""
        return min(math.ceil(index * self.width / len(self.values)), self.width - 1)

    def index_of(self, column: int) -> int:
        return column * len(self.values) // self.width

    def rows(self, height: int, bars: str) -> list[str]:
        """From the top down. `bars` has the characters for a cell, from empty to full."""
        steps, span = len(bars) - 1, max(1, self.high.value - self.low.value)
        shown = [self.values[self.index_of(column)] for column in range(self.width)]
        sizes = [math.ceil((value - self.low.value) * height * steps / span) for value in shown]
        return [
            "".join(bars[min(max(size - row * steps, 0), steps)] for size in sizes)
            for row in reversed(range(height))
        ]

    def marks(self) -> dict[int, TurningPoint]:
        """Each turning point, by the column where it has made the graph fall."""
        marks = {}
        for point in reversed(self.points):
            column = self.column_of(point.at + 1)
            while column in marks:
                column -= 1
            marks[column] = point
        return marks


def graph_of(review: Review, width: int) -> Graph:
    """A game with no chance has a flat graph, along which its moves can still be found."""
    low, high, analysis = Prospect(0), Prospect(CERTAIN), review.analysis
    if analysis and review.game.for_money:
        low, high = final_prospect(review.game, review.positions[0]), analysis.peak
    values = [prospect.value for prospect in analysis.prospects] if analysis else [0]
    undecided = [index for index, value in enumerate(values) if abs(value - values[-1]) > DECIDED]
    if undecided:
        values = values[: max(undecided + [point.at for point in review.points]) + 2]
    else:
        values = values[-1:] * len(review.positions)
    return Graph(review.points, values, low, high, width)
