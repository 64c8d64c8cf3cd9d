"""A mean with its error."""

from __future__ import annotations

import math
from collections.abc import Sequence
from statistics import fmean, stdev
from typing import NamedTuple

CONFIDENCE = 1.96  # standard errors, for 95%


class Estimate(NamedTuple):
    mean: float
    error: float  # half of the 95% interval

    def __str__(self) -> str:
        return f"{self.mean:.1f}±{self.error:.1f}"


def estimate_of(values: Sequence[float]) -> Estimate:
    """The mean of values that are independent, such as one from each game."""
    return Estimate(fmean(values), CONFIDENCE * stdev(values) / math.sqrt(len(values)))
