"""Turns features into a chance by fitted weights, as a logistic regression does."""

from __future__ import annotations

import functools
import math

Features = dict[str, float]
LEAST_SHARE = 0.002  # shares are kept this far from 0 and 1, whose odds have no logarithm


def log_odds(share: float) -> float:
    """The logarithm of the odds of a chance that is given as a fraction."""
    share = min(max(share, LEAST_SHARE), 1 - LEAST_SHARE)
    return math.log(share / (1 - share))


def share_of(odds: float) -> float:
    """The fraction whose log odds these are."""
    return (1 + math.tanh(odds / 2)) / 2


@functools.cache
def fitted_column(table: str, heading: str) -> dict[str, float]:
    """One column of a table in text, whose first line is headings, by the name of each row."""
    headings, *rows = (line.split() for line in table.splitlines())
    column = headings.index(heading)
    return {row[0]: float(row[column]) for row in rows}


def fitted_share(table: str, heading: str, features: Features) -> float:
    """The fraction that one column of weights gives for these features."""
    weights = fitted_column(table, heading)
    return share_of(math.fsum(weights[name] * value for name, value in features.items()))
