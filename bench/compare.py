"""Checks that scripts get the same answers from this build as from another one.

python3 -m bench.compare OLD_FOLDER NEW_FOLDER [SCRIPTS]
"""

from __future__ import annotations

import difflib
import random
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from solviitaire.games.game import Game
from solviitaire.games.patience import Patience
from solviitaire.games.spider import Spider
from solviitaire.play.history import Play

# Not those whose answer depends on chance or on the machine's speed.
ASIDES = [
    *("p", "j", "m", "=", "o", "f", "g", "s", "h", "H", "P", "w", "o scheme", "o coach off"),
    *("3p", "9p", "0p", "10p", "77p", "u 0", "35 u", "m 3", "w copy", "e nothing", "1", "1d"),
    *("12:x", "dog", "# so", "", "o scheme words", "o scheme ibm", "o scheme ascii", "o x y"),
]
ENDINGS = ["a", "u", "5u", "r", "R", "99r", "e copy", "n 7", "d", "draw", "deal", "d d d"]


def random_script(game: Game, deal: int, chance: random.Random) -> str:
    """Legal play, among other lines, and then a stretch in which anything goes."""
    play, lines = Play(game, deal), []
    for _ in range(chance.randrange(150)):
        moves = game.legal_moves(play.position)
        if moves:
            play.make(
                max(
                    chance.choices(moves, k=3),
                    key=lambda move: game.progress(game.apply(play.position, move)),
                )
            )
            lines += [play.written[-1], *chance.sample(ASIDES, chance.randrange(2))]
    for _ in range(150):
        pair = f"{chance.randrange(100):02}" + chance.choice(["", "", "", ":1", ":2", ":h"])
        lines.append(chance.choice([pair, pair, chance.choice(ASIDES), chance.choice(ENDINGS)]))
    return "\n".join(lines)


def answers(program: Path, options: list[str], script: str) -> list[str]:
    with tempfile.TemporaryDirectory() as folder:
        done = subprocess.run(
            [sys.executable, program.resolve(), *options],
            input=script,
            capture_output=True,
            encoding="utf-8",
            cwd=folder,
            env={"XDG_STATE_HOME": folder},
        )
    output = re.sub(r"time \d+:\d\d", "time", done.stdout + done.stderr)
    return [*output.splitlines(), f"status {done.returncode}"]


def main(old: str, new: str, scripts: str = "200") -> int:
    differing = lines = 0
    for seed in range(int(scripts)):
        chance = random.Random(seed)
        rules = Patience(
            {"draw": chance.choice([1, 3]), "scoring": chance.choice(["standard", "vegas", "none"])}
        )
        game = chance.choice([rules, Spider({"suits": chance.choice([1, 2, 4])})])
        name, deal = "ed-sol" if game is rules else "ed-spider", chance.randrange(1, 10**6)
        options = [f"--{rule}={value}" for rule, value in {**game.rules, "deal": deal}.items()]
        script, options = random_script(game, deal, chance), options + ["-s"] * (seed % 4 == 0)
        before, after = (answers(Path(folder, name), options, script) for folder in (old, new))
        lines += len(before)
        if before != after:
            differing += 1
            print(f"Script {seed}:", *list(difflib.unified_diff(before, after, n=0))[2:8], sep="\n")
    print(f"{differing} of {scripts} scripts differ; {lines} lines compared")
    return int(differing > 0)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
