"""Checks that the full screen draws the same frames in this build as in another one.

python3 -m bench.compare_frames OLD_FOLDER NEW_FOLDER [SCRIPTS]

Each program runs in this process, on a scripted terminal and a clock of its own, so that every
frame of a glide is seen and nothing depends on the machine's speed.
"""

from __future__ import annotations

import contextlib
import itertools
import os
import random
import sys
import tempfile
import types
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple, Union
from unittest import mock

from solviitaire.base.tasks import run_to_end
from solviitaire.games.game import Game
from solviitaire.games.patience import Patience
from solviitaire.games.spider import Spider
from solviitaire.play.history import Play
from solviitaire.solvers.patience import solve_patience
from solviitaire.solvers.search import judge

SIZES = [(80, 24), (80, 24), (40, 14), (44, 18), (60, 20), (100, 32), (132, 43), (170, 56), (30, 9)]
SCHEMES = ["auto", "auto", "auto", "large", "box", "small", "glyph", "ascii", "vt220"]
TERMINALS = [
    {"TERM": "xterm-256color"},
    {"TERM": "xterm-256color", "NO_COLOR": "1"},
    {"TERM": "screen"},
    {"TERM": "vt220"},
    {"TERM": "xterm-256color"},
    {"TERM": "linux"},
    {"TERM": "xterm-256color", "NO_COLOR": "1"},
]
KEYS = [*"hjklhjklkkk   JHMLddduur+am=?o\t/5K0123456789", "\r", "\x1b", "\x1b[A", "\x1b[6~"]
COSTLY_KEYS = ["i", "i ", "t", "v"]
LINES = ["o coach on", "o four-color on", "o numbers off", "p 3", "e \u65e5\u672c e\u0301", "pause"]
WON_DEAL = 3  # of Patience, which the solver wins at once
IDLE = 0.1  # seconds; a program that would wait this long is ready for the next key
FRAMES_A_STEP = 12  # then the next key cuts a long animation short
SLICE_TIME = 0.005  # what a search is charged each time that it looks at the processor's clock

Size = tuple[int, int]
Step = Union[str, Size]  # what the terminal sends, or the window's new size


class Script(NamedTuple):
    program: str
    options: list[str]
    environment: dict[str, str]
    size: Size
    steps: list[Step]


class Frame(NamedTuple):
    step: int  # how many steps had been played
    cells: list[list[Any]]
    sent: str  # to the terminal, to turn the frame before into this one


def command(line: str) -> str:
    return f":\x1b[200~{line}\x1b[201~\r"


def mouse_steps(size: Size, chance: random.Random) -> list[Step]:
    """A click, a right click, a turn of the wheel or a drag, mostly where cards lie."""
    width, height = size
    start, middle, end = (
        f"{chance.randint(1, width)};{round(chance.triangular(1, height, height / 3))}"
        for _ in range(3)
    )
    gestures: list[list[Step]] = [
        [f"\x1b[<0;{start}M", f"\x1b[<0;{start}m"],
        [f"\x1b[<{chance.choice([2, 64, 65])};{start}M"],
        [f"\x1b[<0;{start}M", f"\x1b[<32;{middle}M", f"\x1b[<32;{end}M", f"\x1b[<0;{end}m"],
    ]
    return chance.choices(gestures, weights=[3, 1, 3])[0]


def opening(game: Game, deal: int, chance: random.Random) -> str:
    """Moves that reach the middle of a game, where the piles are long."""
    play = Play(game, deal)
    for _ in range(chance.randrange(1, 120)):
        moves = game.legal_moves(play.position)
        if moves:
            some = chance.choices(moves, k=4)
            play.make(max(some, key=lambda move: game.progress(game.apply(play.position, move))))
    return " ".join(play.written)


def winning_steps(game: Game) -> list[Step]:
    play = Play(game, WON_DEAL)
    _, moves = run_to_end(judge(solve_patience, game, play.position, 5))
    for move in moves:
        play.make(move)
    return ["\x1b", command(f"n {WON_DEAL}"), command(" ".join(play.written[:-1])), "\x1b", "a"]


def random_script(seed: int) -> Script:
    chance = random.Random(seed)
    scoring = chance.choice(["standard", "vegas", "none"])
    patience = Patience({"draw": chance.choice([1, 3]), "scoring": scoring})
    game = chance.choice([patience, Spider({"suits": chance.choice([1, 2, 4])})])
    deal = chance.randrange(1, 10**6)
    first_size = size = chance.choice(SIZES[:-1])
    steps: list[Step] = [command(opening(game, deal, chance))]
    for _ in range(60):
        kind = chance.choices(["key", "mouse", "size", "line", "costly"], [50, 30, 8, 10, 2])[0]
        if kind == "key":
            steps.append(chance.choice(KEYS))
        elif kind == "mouse":
            steps += mouse_steps(size, chance)
        elif kind == "size":
            size = chance.choice(SIZES)
            steps.append(size)
        elif kind == "line":
            scheme = f"o scheme {chance.choice(SCHEMES)}"
            steps.append(command(chance.choice([scheme, chance.choice(LINES)])))
        else:
            steps.append(chance.choice(COSTLY_KEYS))
    if game is patience and scoring != "vegas":
        steps += [first_size, *winning_steps(game)]
    options = [f"--{rule}={value}" for rule, value in {**game.rules, "deal": deal}.items()]
    options += ["--seconds=0.05", "--no-save"]
    name = "sol" if game is patience else "spider"
    return Script(name, options, TERMINALS[seed % len(TERMINALS)], first_size, steps)


class ScriptedTerminal:
    """Stands in for a program's terminal, and keeps its clock."""

    def __init__(self, script: Script, decoder: Any) -> None:
        self.steps = script.steps
        self.window = script.size
        self.decoder = decoder
        self.played = 0
        self.frames_waited = 0
        self.now = 1000.0

    def taken(self) -> contextlib.AbstractContextManager[None]:
        return contextlib.nullcontext()

    def size(self) -> Size:
        return self.window

    def write(self, text: str) -> None:
        """The frames are recorded before they come here."""

    def read(self, timeout: float | None) -> list[Any]:
        if timeout is not None and timeout < IDLE and self.frames_waited < FRAMES_A_STEP:
            if timeout > 0:
                self.now += timeout + 1e-6  # or rounding could leave the frame not quite due
                self.frames_waited += 1
            return []
        if self.played == len(self.steps):
            sys.exit(0)
        step = self.steps[self.played]
        self.played += 1
        self.frames_waited = 0
        self.now += IDLE
        if isinstance(step, str):
            return [*self.decoder.feed(step.encode()), *self.decoder.time_out()]
        self.window = step
        return ["redraw"]


@contextlib.contextmanager
def staged(script: Script, terminal: ScriptedTerminal) -> Iterator[None]:
    """Give a program the script's options and environment, and the same time and luck as ever."""
    ticks = itertools.count()
    with tempfile.TemporaryDirectory() as folder, contextlib.ExitStack() as patches:
        environment = {"LANG": "C.UTF-8", "XDG_STATE_HOME": folder, **script.environment}
        for patch in (
            mock.patch.dict(os.environ, environment, clear=True),
            mock.patch("sys.argv", [script.program, *script.options]),
            mock.patch("os.isatty", lambda descriptor: True),
            mock.patch("time.monotonic", lambda: terminal.now),
            mock.patch("time.process_time", lambda: SLICE_TIME * next(ticks)),
        ):
            patches.enter_context(patch)
        random.seed(0)
        yield


def frames_of(code: types.CodeType, script: Script) -> list[Frame]:
    """Each frame that differs from the one before it."""
    program: dict[str, Any] = {"__name__": "builtins"}  # any module but __main__, or it would run
    exec(code, program)
    terminal = ScriptedTerminal(script, program["Decoder"]())
    frames: list[Frame] = []
    update = program["Display"].update

    def record(display: Any, canvas: Any) -> str:
        sent: str = update(display, canvas)
        if sent:
            frames.append(Frame(terminal.played, canvas.rows, sent))
        return sent

    program["Display"].update = record
    program["UnixTerminal"] = lambda device: terminal
    program["FORWARD_LIMIT"] = 60  # the look for a dead end would take most of the time
    with staged(script, terminal), contextlib.suppress(SystemExit):
        program["run_program"]()
    return frames


def difference(before: list[Frame], after: list[Frame]) -> str:
    """The first thing that differs, or nothing."""
    for old, new in zip(before, after):
        for y, (old_row, new_row) in enumerate(zip(old.cells, new.cells)):
            if old_row != new_row:
                texts = ("".join(char for char, _ in row) for row in (old_row, new_row))
                cells = next((pair for pair in zip(old_row, new_row) if len(set(pair)) > 1), "")
                return "\n".join([f"after step {old.step}, row {y}: {cells}", *texts])
        if old != new:
            return f"after step {old.step}, the same cells come at another time or in other bytes"
    if len(before) != len(after):
        return f"{len(before)} frames became {len(after)}"
    return ""


def main(old: str, new: str, scripts: str = "14") -> int:
    programs = {
        (folder, name): compile(Path(folder, name).read_bytes(), f"{folder}/{name}", "exec")
        for folder in (old, new)
        for name in ("sol", "spider")
    }
    differing = frames = 0
    for seed in range(int(scripts)):
        script = random_script(seed)
        before = frames_of(programs[old, script.program], script)
        after = frames_of(programs[new, script.program], script)
        frames += len(before)
        problem = difference(before, after)
        if problem:
            differing += 1
            print(f"Script {seed}, {script.program} on {script.environment}: {problem}")
    print(f"{differing} of {scripts} scripts differ; {frames} frames compared")
    return int(differing > 0)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
