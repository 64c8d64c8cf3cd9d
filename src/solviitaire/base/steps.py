"""Long jobs are generators that yield between slices of work. These helpers drive them."""

from __future__ import annotations

from collections.abc import Generator
from typing import TypeVar

Outcome = TypeVar("Outcome")
Signal = TypeVar("Signal")


def relay(
    job: Generator[object, None, Outcome], signal: Signal
) -> Generator[Signal, None, Outcome]:
    """Like `yield from job`, but yielding `signal` at each of its pauses."""
    while True:
        try:
            next(job)
        except StopIteration as end:
            outcome: Outcome = end.value
            return outcome
        yield signal


def run_to_end(job: Generator[object, None, Outcome]) -> Outcome:
    while True:
        try:
            next(job)
        except StopIteration as end:
            outcome: Outcome = end.value
            return outcome
