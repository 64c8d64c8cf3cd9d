"""Progress on standard error, for jobs that run while no interface is up."""

from __future__ import annotations

import sys
import time
from collections.abc import Generator

from solviitaire.base.tasks import Outcome, Task
from solviitaire.commands.replies import Busy


def show_progress(text: str) -> None:
    """One line, at a terminal. Empty text wipes it."""
    if sys.stderr.isatty():
        print(f"\r{text:<60}\r", end="", file=sys.stderr, flush=True)


def wait_for(job: Generator[object, None, Outcome]) -> Outcome:
    task, due, shown = Task(job), time.monotonic() + 0.3, False
    while task.step():
        if isinstance(task.signal, Busy) and time.monotonic() > due:
            show_progress(task.signal.doing)
            due, shown = time.monotonic() + 0.2, True
    if shown:
        show_progress("")
    return task.outcome
