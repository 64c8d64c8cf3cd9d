"""Progress on standard error, for jobs that run while no interface is up."""

from __future__ import annotations

import sys
import time
from collections.abc import Generator

from solviitaire.base.tasks import Outcome, Task
from solviitaire.commands.replies import Busy

PROGRESS_DELAY = 0.3  # seconds; a job that ends sooner shows nothing
PROGRESS_INTERVAL = 0.2  # seconds
PROGRESS_WIDTH = 60  # each line is padded to this, to cover the one before


def show_progress(text: str) -> None:
    """Rewrite the line of progress, if standard error is a terminal. Empty text wipes it."""
    if sys.stderr.isatty():
        print(f"\r{text:<{PROGRESS_WIDTH}}\r", end="", file=sys.stderr, flush=True)


def wait_for(job: Generator[object, None, Outcome]) -> Outcome:
    """Run a job to its end, showing what it is busy with if it takes long."""
    task = Task(job)
    due = time.monotonic() + PROGRESS_DELAY
    shown = False
    while task.step():
        if isinstance(task.signal, Busy) and time.monotonic() > due:
            show_progress(task.signal.doing)
            due = time.monotonic() + PROGRESS_INTERVAL
            shown = True
    if shown:
        show_progress("")
    return task.outcome
