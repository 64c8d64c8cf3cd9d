"""The process's standard streams, the progress shown on them, and its exit status."""

from __future__ import annotations

import contextlib
import errno
import gc
import os
import sys
import time
from collections.abc import Callable

from solviitaire.base.environment import ON_WINDOWS
from solviitaire.base.errors import Refusal
from solviitaire.base.tasks import AnyJob, Outcome, Task
from solviitaire.base.text import escape_unprintable, plain_spaces
from solviitaire.commands.replies import Busy
from solviitaire.entry.interface import PROGRAM

UNSAVED_STATUS = 1
REFUSED_STATUS = 2
FAILED_STATUS = 70  # EX_SOFTWARE in sysexits.h
# These are 128 plus the signal's number, as a shell would report it.
HUNG_UP = 129
INTERRUPTED = 130
PROGRESS_DELAY = 0.3  # seconds; a job that ends sooner shows nothing
PROGRESS_INTERVAL = 0.2  # seconds
PROGRESS_WIDTH = 60  # each line is padded to this, to cover the one before


def complain(text: str) -> None:
    """Print one line on standard error, after the program's name."""
    with contextlib.suppress(OSError):  # the terminal may be gone
        print(f"{PROGRAM}: {plain_spaces(text)}", file=sys.stderr)


def prepare_streams() -> None:
    if sys.stdin is None or sys.stdout is None:
        raise Refusal("standard input or output is closed")
    for descriptor in (0, 1):  # standard input and output
        if os.name == "posix" and os.isatty(descriptor):
            os.set_blocking(descriptor, True)  # an earlier program may have left it otherwise


def flush_streams() -> None:
    """Flush the output, or drop it. Python exits with 120 if its own last flush fails."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def failure_status(error: Exception) -> int:
    """Report an unexpected error, unless nobody is left to read it, and choose the status."""
    # Windows reports a write to a closed pipe as an invalid argument.
    invalid = isinstance(error, OSError) and error.errno == errno.EINVAL and not error.filename
    if isinstance(error, BrokenPipeError) or (ON_WINDOWS and invalid):
        return 0
    if isinstance(error, OSError) and error.errno == errno.EIO:
        return HUNG_UP
    cause = error.strerror if isinstance(error, OSError) else f"internal error: {error!r}"
    complain(escape_unprintable(str(cause)))
    return FAILED_STATUS


def run_safely(run: Callable[[], int]) -> int:
    """Call `run`, and turn however it ends into an exit status, with no traceback."""
    # A collection in mid-search would delay keys. Moves and searches make no reference cycles, so
    # CPython frees them without one. Other Pythons would free nothing.
    if sys.implementation.name == "cpython":
        gc.disable()
    try:
        prepare_streams()
        return run()
    except Refusal as refusal:
        complain(str(refusal))
        return REFUSED_STATUS
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        if sys.flags.dev_mode:  # `python3 -X dev` shows the traceback
            raise
        return failure_status(error)
    finally:
        flush_streams()


def show_progress(text: str) -> None:
    """Rewrite the line of progress, if standard error is a terminal. Empty text wipes it."""
    if sys.stderr.isatty():
        print(f"\r{text:<{PROGRESS_WIDTH}}\r", end="", file=sys.stderr, flush=True)


def wait_for(job: AnyJob[Outcome]) -> Outcome:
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
