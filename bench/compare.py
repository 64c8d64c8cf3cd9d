"""Checks that scripts get the same answers from two folders of rendered programs.

PYTHONPATH=src python3 -m bench.compare OLD NEW [SCRIPTS] [--teacher]
"""

from __future__ import annotations

import argparse
import difflib
import itertools
import random
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from solviitaire.games.game import Game
from solviitaire.games.notation import read_moves, resolve_move
from solviitaire.games.patience import Patience
from solviitaire.games.spider import Spider
from solviitaire.games.table import Move
from solviitaire.play.history import Play
from solviitaire.solvers.patience import solve_patience
from solviitaire.solvers.spider import solve_spider

# Lines that leave the cards alone. No answer to one depends on chance or on the machine's speed.
ASIDES = [
    *("p", "j", "m", "=", "o", "f", "g", "s", "h", "H", "P", "w", "o scheme", "o coach off"),
    *("3p", "9p", "0p", "10p", "77p", "u 0", "35 u", "m 3", "w copy", "e nothing", "1", "1d"),
    *("12:x", "dog", "# so", "", "o scheme words", "o scheme ibm", "o scheme ascii", "o x y"),
]
UPHEAVALS = ["a", "u", "5u", "r", "R", "99r", "e copy", "n 7", "d", "draw", "deal", "d d d"]
STRETCH = 150  # the most lines of legal play in a script, and the wild lines that follow them

# What --teacher asks for, in turn: a command, and how many of its moves to follow.
LESSON = [("i", 30), ("t", 10), ("i", 20), ("t", 5)]
QUICK_SEARCH = 300  # slices
AMPLE_TIME = "--seconds=600"  # so that no quick search is cut short on a slow machine
SHOWN_LINES = 6  # of each difference


class Case(NamedTuple):
    """A game and a deal to put to both programs."""

    game: Game
    deal: int

    def command(self, folder: Path, *options: str) -> list[str]:
        """The command line that starts this deal in the folder's line-mode program."""
        name = "ed-sol" if isinstance(self.game, Patience) else "ed-spider"
        rules = [f"--{rule}={value}" for rule, value in self.game.rules.items()]
        program = str((folder / name).resolve())
        return [sys.executable, program, *rules, f"--deal={self.deal}", *options]


def random_case(chance: random.Random) -> Case:
    draw = chance.choice([1, 3])
    scoring = chance.choice(["standard", "vegas", "none"])
    patience = Patience({"draw": draw, "scoring": scoring})
    spider = Spider({"suits": chance.choice([1, 2, 4])})
    return Case(chance.choice([patience, spider]), chance.randrange(1, 10**6))


def best_of_three(play: Play, moves: list[Move], chance: random.Random) -> Move:
    """A random move, with a lean towards progress so that a script reaches the mid-game."""
    game = play.game
    candidates = chance.choices(moves, k=3)
    return max(candidates, key=lambda move: game.progress(game.apply(play.position, move)))


def random_script(case: Case, chance: random.Random) -> str:
    """Legal play, among other lines, and then a stretch in which anything goes."""
    play = Play(case.game, case.deal)
    lines = []
    for _ in range(chance.randrange(STRETCH)):
        moves = case.game.legal_moves(play.position)
        if moves:
            play.make(best_of_three(play, moves, chance))
            lines.append(play.written[-1])
            lines += chance.sample(ASIDES, chance.randrange(2))
    for _ in range(STRETCH):
        pair = f"{chance.randrange(100):02}" + chance.choice(["", "", "", ":1", ":2", ":h"])
        lines.append(chance.choice([pair, pair, chance.choice(ASIDES), chance.choice(UPHEAVALS)]))
    return "\n".join(lines)


def answers(command: list[str], script: str = "") -> list[str]:
    """All that the program prints for the script, less the clock, and then its exit status."""
    with tempfile.TemporaryDirectory() as folder:
        done = subprocess.run(
            command,
            input=script,
            capture_output=True,
            encoding="utf-8",
            cwd=folder,
            env={"XDG_STATE_HOME": folder},
        )
    output = re.sub(r"time \d+:\d\d", "time", done.stdout + done.stderr)
    return [*output.splitlines(), f"status {done.returncode}"]


def script_answers(folder: Path, seed: int) -> list[str]:
    chance = random.Random(seed)
    case = random_case(chance)
    options = ["-s"] if seed % 4 == 0 else []
    return answers(case.command(folder, *options), random_script(case, chance))


def grade_answers(folder: Path, seed: int) -> list[str]:
    return answers(random_case(random.Random(seed)).command(folder, "--grade"))


def is_quickly_solved(play: Play) -> bool:
    """Whether the solver ends in so few slices that its answer cannot depend on the time."""
    solver = solve_patience if isinstance(play.game, Patience) else solve_spider
    search = solver(play.game, play.position)
    return len(list(itertools.islice(search, QUICK_SEARCH))) < QUICK_SEARCH


class Conversation:
    """A silent line-mode program, asked one line at a time, and a copy of its game."""

    def __init__(self, process: subprocess.Popen[str], case: Case) -> None:
        self.process = process
        self.play = Play(case.game, case.deal)
        self.transcript: list[str] = []

    def ask(self, line: str) -> str:
        """The answer to a line. The table's JSON is asked for too, and marks the answer's end."""
        assert self.process.stdin and self.process.stdout
        print(line, "j", sep="\n", file=self.process.stdin, flush=True)
        answer = ""
        for printed in self.process.stdout:
            self.transcript.append(re.sub(r"time \d+:\d\d", "time", printed.rstrip()))
            if printed.startswith("{"):
                break
            answer += printed
        return answer

    def follow(self, command: str, most: int) -> None:
        """Ask for advice or a hint and make its move, again and again."""
        game = self.play.game
        for _ in range(most):
            offer = re.match(r"(\S+) - ", self.ask(command))
            if not offer:
                return
            self.ask(offer[1])
            for written in read_moves(game, offer[1]):
                self.play.make(resolve_move(game, self.play.position, written))


def lesson_answers(folder: Path, seed: int) -> list[str]:
    """What the program says while its advice and its hints are followed in turn."""
    case = random_case(random.Random(seed))
    with tempfile.TemporaryDirectory() as state:
        process = subprocess.Popen(
            case.command(folder, "-s", AMPLE_TIME),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            env={"XDG_STATE_HOME": state},
        )
        with process:
            conversation = Conversation(process, case)
            for command, most in LESSON:
                if command == "i":
                    conversation.follow(command, most)
                elif is_quickly_solved(conversation.play):
                    conversation.ask("c")
                    conversation.follow(command, most)
    return [*conversation.transcript, f"status {process.returncode}"]


def compare(kind: str, ask: Callable[[Path, int], list[str]], arguments: argparse.Namespace) -> int:
    """Print how the two folders' answers differ, seed by seed. Returns how many seeds differ."""
    differing = 0
    lines = 0
    for seed in range(arguments.scripts):
        before = ask(arguments.old, seed)
        after = ask(arguments.new, seed)
        lines += len(before)
        if before != after:
            differing += 1
            _old_name, _new_name, *difference = difflib.unified_diff(before, after, n=0)
            print(f"{kind.title()} {seed}:", *difference[:SHOWN_LINES], sep="\n")
    print(f"{differing} of {arguments.scripts} {kind}s differ; {lines} lines compared")
    return differing


def main() -> int:
    parser = argparse.ArgumentParser(prog="python3 -m bench.compare", description=__doc__)
    parser.add_argument("old", type=Path, metavar="OLD")
    parser.add_argument("new", type=Path, metavar="NEW")
    parser.add_argument("scripts", type=int, nargs="?", default=200, metavar="SCRIPTS")
    parser.add_argument(
        "--teacher",
        action="store_true",
        help="also compare advice, hints, checks and grades, which a release may improve",
    )
    arguments = parser.parse_args()
    differing = compare("script", script_answers, arguments)
    if arguments.teacher:
        differing += compare("lesson", lesson_answers, arguments)
        differing += compare("grade", grade_answers, arguments)
    return 1 if differing else 0


if __name__ == "__main__":
    sys.exit(main())
