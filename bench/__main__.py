"""Prints every measured figure as a Markdown table."""

from __future__ import annotations

import argparse
import gc
import os
import platform
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

from bench.forecasting import advice, chance, luck, thinking
from bench.free_cells import freecell, impossible
from bench.freecell_habits import freecell_habits
from bench.habits import habits, slips
from bench.playing import motion, play, searching
from bench.practising import puzzles, ratings
from bench.probe import Bench, print_table
from bench.solving import solvers, verdicts, winnable
from bench.starting import scale, start_up
from bench.teaching import dealing, levels

SECTIONS = {
    section.__name__: section
    for section in (
        start_up,
        play,
        motion,
        scale,
        solvers,
        verdicts,
        winnable,
        searching,
        freecell,
        impossible,
        advice,
        luck,
        chance,
        thinking,
        freecell_habits,
        habits,
        slips,
        levels,
        dealing,
        puzzles,
        ratings,
    )
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="dev.py bench", description=__doc__)
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=", ".join(SECTIONS))
    parser.add_argument("--deals", type=int, default=1000, help="for each rule set (default 1000)")
    arguments = parser.parse_args()
    for name in set(arguments.sections) - set(SECTIONS):
        parser.error(f"no section {name}; try {', '.join(SECTIONS)}")
    if sys.implementation.name == "cpython":
        gc.disable()  # as the programs do
    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    print(f"{platform.python_implementation()} {platform.python_version()}, {machine}\n")
    with tempfile.TemporaryDirectory() as scratch:
        folder, builder = Path(scratch), Path(__file__).resolve().parent.parent / "build.py"
        for names in ([], ["freecell"]):
            build = [sys.executable, str(builder), "--out", scratch, *names]
            subprocess.run(build, check=True, capture_output=True)
        venv.create(folder / "clean", symlinks=True)
        bench = Bench(folder, str(folder / "clean" / "bin" / "python"), arguments.deals)
        for name in arguments.sections or SECTIONS:
            if name == "start_up":
                install = ["-m", "pip", "--python", bench.python, "install", str(builder.parent)]
                subprocess.run([sys.executable, *install], check=True, capture_output=True)
            print_table(SECTIONS[name](bench))


if __name__ == "__main__":
    main()
