"""Long jobs are generators that yield between slices of work. These helpers drive them."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Generator, Iterator
from typing import Generic, TypeVar

Outcome = TypeVar("Outcome")
Signal = TypeVar("Signal")
Job = Generator[None, None, Outcome]
AnyJob = Generator[object, None, Outcome]  # which may yield something, such as its progress

FREED_PER_SLICE = 1000  # items of a collection


class Task(Generic[Outcome]):
    """A job that is run one slice at a time, and keeps its result."""

    outcome: Outcome  # once `step` has returned False
    signal: object  # what the job last yielded

    def __init__(self, job: AnyJob[Outcome]) -> None:
        self.job = job

    def step(self) -> bool:
        """Do one slice, and say whether there is more."""
        try:
            self.signal = next(self.job)
        except StopIteration as end:
            self.outcome = end.value
            return False
        return True


def relay(job: AnyJob[Outcome], signal: Signal) -> Generator[Signal, None, Outcome]:
    """Like `yield from job`, but yielding `signal` at each of its pauses."""
    task = Task(job)
    while task.step():
        yield signal
    return task.outcome


def run_to_end(job: AnyJob[Outcome]) -> Outcome:
    """Run a job without a pause, and return its result."""
    task = Task(job)
    while task.step():
        pass
    return task.outcome


def release(take: Callable[[], object]) -> Iterator[None]:
    """Empty a large collection in slices, given its `pop` or `popitem`.

    Freeing it all at once would hold up a key.
    """
    with contextlib.suppress(LookupError):
        while True:
            for _ in range(FREED_PER_SLICE):
                take()
            yield
