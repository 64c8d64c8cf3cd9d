"""Compares two folders of rendered programs, which take turns at each start and each key."""

from __future__ import annotations

import argparse
import ast
import contextlib
import sys
from pathlib import Path
from statistics import median

from bench.probe import Probe, running
from bench.starting import RUNS, first_frame

ROUNDS = 150
QUIET = 0.01  # seconds without output, after which a program is taken to be idle
MID_GAME = ":14 13 49 43 14 13 51 90 69 78 d 67 96 16 53 d 36 38 53 59 39 37 13 18 17\r"
# A title, a command line, the window, keys that come first, and those that are timed by turns.
CASES = [
    ("`sol`, a step", "sol --deal 24", (80, 24), "", "lh"),
    ("`sol`, a step, 160x50", "sol --deal 24", (160, 50), "", "lh"),
    ("`sol`, picking up", "sol --deal 24", (80, 24), "", "5\x7f"),
    ("`sol`, a draw or its undo, saved", "sol --deal 24", (80, 24), "", "\ru"),
    ("`spider`, a step in mid-game", "spider --deal 77 --suits 4", (80, 24), MID_GAME, "lh"),
]


def timed_press(probe: Probe, key: str) -> tuple[float, float]:
    """The seconds to the frame, and the processor's seconds until the program is quiet."""
    before = probe.processor_seconds()
    seconds, _ = probe.press(key, QUIET)
    return seconds, probe.processor_seconds() - before


def peak_megabytes(command: list[str]) -> float:
    with running(command) as probe:
        probe.wait_for(b"Quit")
        return probe.megabytes("VmHWM")


def print_starts(folders: list[Path]) -> None:
    """The size of `sol`, and the time and memory that its start takes."""
    files = [folder / "sol" for folder in folders]
    commands = [[sys.executable, str(file), "--deal", "24"] for file in files]
    runs = [[1000 * first_frame(command, "") for command in commands] for _ in range(RUNS)]
    rows: dict[str, list[float]] = {
        "Nodes of its syntax tree": [
            len(list(ast.walk(ast.parse(file.read_bytes())))) for file in files
        ],
        "First frame, ms": [median(times) for times in zip(*runs)],
        "Peak memory, MB": [peak_megabytes(command) for command in commands],
    }
    print("| `sol` | Old | New | Change |\n|---|---|---|---|")
    for title, (old, new) in rows.items():
        print(f"| {title} | {round(old, 1):,} | {round(new, 1):,} | {new / old - 1:+.1%} |")
    print(flush=True)


def print_keys(folders: list[Path]) -> None:
    print("| Median, in ms | Old | New | Old, processor | New, processor |\n|---|---|---|---|---|")
    for title, line, size, first_keys, keys in CASES:
        name, *options = line.split()
        with contextlib.ExitStack() as stack:
            times: dict[Probe, list[tuple[float, float]]] = {}
            for folder in folders:
                command = [sys.executable, str(folder / name), *options]
                probe = stack.enter_context(running(command, size=size))
                probe.wait_for(b"Quit")
                probe.press(f":o motion off\r:o numbers off\r{first_keys}", quiet=1)
                times[probe] = []
            for key in keys * ROUNDS:
                for probe, taken in times.items():
                    taken.append(timed_press(probe, key))
        walls, processors = zip(*(map(median, zip(*taken)) for taken in times.values()))
        figures = " | ".join(f"{1000 * seconds:.2f}" for seconds in (*walls, *processors))
        print(f"| {title} | {figures} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.two_builds", description=__doc__)
    parser.add_argument("folders", nargs=2, type=Path, metavar="FOLDER", help="OLD, then NEW")
    folders = parser.parse_args().folders
    print_starts(folders)
    print_keys(folders)


if __name__ == "__main__":
    main()
