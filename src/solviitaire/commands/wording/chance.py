"""The chance in words, and as a graph."""

from __future__ import annotations

import math
from collections.abc import Sequence

from solviitaire.review.review import Review
from solviitaire.review.stretches import POINT, Slip
from solviitaire.teacher.prospect import CERTAIN, Prospect

AXIS_WIDTH = len("100% ")


def in_points(chance: int) -> int:
    """A chance, or a change in one, in per cent. Only what is certain reads as 0 or 100."""
    points = round(chance / POINT)
    if 0 < chance < CERTAIN:
        return min(max(points, 1), 99)
    return points


def chance_text(prospect: Prospect) -> str:
    """The answer to `%`."""
    text = f"{in_points(prospect.chance)}% chance that the advice wins from here"
    if prospect.score is None:
        return text
    return f"{text}; expected balance {round(prospect.score):+}"


def graph_column(index: int, moves: int, width: int) -> int:
    """The column of a graph in which the position at that index lies."""
    return round(index * (width - 1) / max(1, moves))


def graph_indexes(moves: int, width: int) -> list[int]:
    """For each column of a graph, the index of the position that it shows."""
    return [round(column * moves / max(1, width - 1)) for column in range(width)]


def graph_rows(chances: Sequence[int], width: int, height: int, bars: str) -> list[str]:
    """The chances as a bar for each column, in rows from the top down.

    `bars` has the characters for a cell that is ever fuller, from empty to full.
    """
    steps = len(bars) - 1
    shown = [chances[index] for index in graph_indexes(len(chances) - 1, width)]
    heights = [math.ceil(chance * height * steps / CERTAIN) for chance in shown]
    return [
        "".join(bars[min(max(bar - row * steps, 0), steps)] for bar in heights)
        for row in reversed(range(height))
    ]


def axis_labels(height: int) -> list[str]:
    """What stands before each row of a graph, from the top down."""
    labels = {height - 1: "0%", 0: "100%"}
    return [f"{labels.get(row, '')} ".rjust(AXIS_WIDTH) for row in range(height)]


def slip_marks(review: Review, width: int) -> dict[int, tuple[str, Slip]]:
    """By a graph's column: the number of one of the worst slips, or a mark for a lesser one."""
    slips = review.account.slips if review.account else ()
    marks = {graph_column(slip.at, len(review.moves), width): ("^", slip) for slip in slips}
    numbered: set[int] = set()
    for number, slip in enumerate(review.worst_slips, 1):
        wanted = graph_column(slip.at, len(review.moves), width)
        free = [column for column in range(width) if column not in numbered]
        column = min(free, key=lambda column: abs(column - wanted), default=wanted)
        marks[column] = str(number), slip
        numbered.add(column)
    return marks
