"""A program on a pseudo-terminal, timed from outside. Memory figures need Linux's /proc."""

from __future__ import annotations

import contextlib
import fcntl
import os
import select
import struct
import subprocess
import sys
import tempfile
import termios
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

Table = list[list[str]]


class Bench(NamedTuple):
    folder: Path  # scratch space, which holds the rendered programs
    python: str  # of a clean virtual environment
    deals: int

    def command(self, line: str) -> list[str]:
        name, *options = line.split()
        return [self.python, str(self.folder / name), *options]


def print_table(table: Table) -> None:
    heading, *rows = (f"| {' | '.join(row)} |" for row in table)
    print(heading, "|---" * len(table[0]) + "|", *rows, "", sep="\n", flush=True)


def ms(seconds: float) -> str:
    return f"{1000 * seconds:.1f} ms" if seconds < 0.1 else f"{1000 * seconds:.0f} ms"


def share(values: list[float], part: float) -> float:
    return sorted(values)[min(len(values) - 1, int(part * len(values)))]


class Probe:
    def __init__(self, command: list[str], state: str, term: str, size: tuple[int, int]) -> None:
        self.master, slave = os.openpty()
        fcntl.ioctl(slave, termios.TIOCSWINSZ, struct.pack("4H", size[1], size[0], 0, 0))
        env = {"TERM": term, "LANG": "C.UTF-8", "XDG_STATE_HOME": state}
        self.began = time.perf_counter()
        self.process = subprocess.Popen(command, stdin=slave, stdout=slave, stderr=slave, env=env)
        os.close(slave)

    def read(self, timeout: float) -> bytes:
        return (
            os.read(self.master, 65536) if select.select([self.master], [], [], timeout)[0] else b""
        )

    def wait_for(self, mark: bytes) -> float:
        """Seconds from the start."""
        output = b""
        while mark not in output:
            more = self.read(60)
            if not more:
                sys.exit(f"no {mark!r} from {self.process.args!r}")
            output += more
        return time.perf_counter() - self.began

    def drain(self, quiet: float) -> int:
        return sum(map(len, iter(lambda: self.read(quiet), b"")))

    def press(self, keys: str, quiet: float = 0.015) -> tuple[float, int]:
        """Seconds to the answer, which is one write, and its bytes."""
        began = time.perf_counter()
        os.write(self.master, keys.encode())
        first = self.read(1)
        return time.perf_counter() - began, len(first) + self.drain(quiet)

    def megabytes(self, field: str) -> float:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.split(field + ":")[1].split()[0]) / 1024

    def processor_seconds(self) -> float:
        return int(Path(f"/proc/{self.process.pid}/schedstat").read_text().split()[0]) / 1e9


@contextlib.contextmanager
def running(
    command: list[str],
    state: str = "",
    term: str = "xterm-256color",
    size: tuple[int, int] = (80, 24),
) -> Iterator[Probe]:
    with tempfile.TemporaryDirectory() as scratch:
        probe = Probe(command, state or scratch, term, size)
        try:
            yield probe
        finally:
            probe.process.kill()
            probe.process.wait()
            os.close(probe.master)
