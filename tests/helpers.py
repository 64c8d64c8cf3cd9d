"""Known games, positions set up by hand, and tiny projects to build."""

import csv
import json
import shutil
import subprocess
import sys
from pathlib import Path

from amalgam.project import Project
from solviitaire.base.cards import make_card
from solviitaire.games.notation import read_moves, resolve_move
from solviitaire.games.patience import Patience
from solviitaire.games.spider import Spider
from solviitaire.games.table import Position
from solviitaire.play.history import Play
from solviitaire.solvers.patience import solve_patience
from solviitaire.solvers.spider import solve_spider
from solviitaire.storage.export import export_game
from solviitaire.storage.record import encode_record, record_of
from solviitaire.teacher.patience import PATIENCE_TEACHER
from solviitaire.teacher.spider import SPIDER_TEACHER

ROOT = Path(__file__).resolve().parent.parent
DATA = ROOT / "tests" / "data"
PROGRAMS = ("sol", "spider", "ed-sol", "ed-spider")


class Known:
    """A row of one of the tables in data/."""

    def __init__(self, row):
        self.row = row
        self.deal = int(row["deal"])
        self.moves = row.get("moves", "")
        rule = "draw" if "draw" in row else "suits"
        self.game = (Patience if rule == "draw" else Spider)({rule: int(row[rule])})
        self.program = "sol" if rule == "draw" else "spider"
        self.line = f"{self.program} --deal {self.deal} --{rule} {row[rule]}"

    def __repr__(self):
        return self.line.replace(" ", "")

    def play(self, count=None):
        return played(self.game, self.deal, " ".join(self.moves.split()[:count]))


def known(name):
    with open(DATA / f"{name}.tsv") as file:
        return [Known(row) for row in csv.DictReader(file, delimiter="\t")]


PATIENCE_WINS, SPIDER_WINS = known("patience-wins"), known("spider-wins")
PATIENCE_WIN, SPIDER_WIN = PATIENCE_WINS[1], SPIDER_WINS[0]  # with 01:h, and with 18:1


def make_moves(play, text):
    for written in read_moves(play.game, text):
        play.make(resolve_move(play.game, play.position, written))
    return play


def played(game, deal, text=""):
    return make_moves(Play(game, deal), text)


def saved(play, name="game.json"):
    export_game(play, name)
    return name


def cards(text):
    """Such as "-KS 9H TC", where a minus means face down."""
    return tuple(
        (-1 if word[0] == "-" else 1) * make_card(word[-1], " A23456789TJQK".index(word[-2]))
        for word in text.split()
    )


def run_of(suit, high, low=1):
    return " ".join(" A23456789TJQK"[rank] + suit for rank in range(high, low - 1, -1))


def staged(game, *tableau, stock="", waste="", home=""):
    """A game at a made-up position. `home` names the top card of each foundation."""
    piles = [cards(text) for text in tableau] + [()] * (len(game.places) - len(tableau))
    piles[game.columns] = tuple(-card for card in reversed(cards(stock)))
    homes = game.places_of("foundation")
    if waste:
        piles[game.columns + 1] = cards(waste)
    for nth, top in enumerate(cards(home)):
        place = homes[top >> 4 if game.name == "patience" else nth]
        piles[place] = tuple(range((top & ~15) + 1, top + 1))
    play = Play(game, 1)
    play.positions = [Position(tuple(piles), play.position.points)]
    return play


def render(folder, main, flags='"ONE"', **modules):
    """The executable of a tiny project."""
    files = {
        "pyproject.toml": '[project]\nversion = "7"',
        "variants/demo.toml": f'name = "demo"\nflags = [{flags}]',
        "variants/other.toml": 'name = "other"\nflags = ["TWO"]',
        "src/solviitaire/flags.py": "# @if ONE or TWO\n# @endif\n",
        "src/solviitaire/entry/main.py": main,
        **{f"src/solviitaire/{name}.py": text for name, text in modules.items()},
    }
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    project = Project(folder)
    return project.render(project.variants["demo"])


GOOD = json.loads(encode_record(record_of(played(Patience({}), 24, "d 30"))))


def altered(**fields):
    return json.dumps({**GOOD, **fields}, indent=1)


SOLVERS = {"patience": solve_patience, "spider": solve_spider}
TEACHERS = {"patience": PATIENCE_TEACHER, "spider": SPIDER_TEACHER}


VERDICTS, MIDGAME = known("patience-verdicts"), known("patience-midgame")


def solve(play, slices=10**6):
    """Bounded by slices rather than time, so that the answer is the same on any machine."""
    search = SOLVERS[play.game.name](play.game, play.position)
    for _ in range(slices):
        try:
            next(search)
        except StopIteration as end:
            position = play.game.play_through(play.position, end.value or [])
            assert play.game.won(position) == (end.value is not None)
            return "lost" if end.value is None else "winnable"
    return "unknown"


STRAY = [
    *(b"\x1b[15~", b"\x1b[24;5~", b"\x1bOP", b"\x1bO2R", b"\x1b[[A", b"\x1b[23$", b"\x9b30~"),
    *(b"\x1b[1;5A", b"\x1b[201~", b"\x1b(0", b"\xff", b"\x1b[<35;30;54M", b"\x1b[MC30"),
    *(b"\x1b[?62;22c", b"\x1b[30;54R", b"\x1b[?2026;2$y"),
    *(b"\x1b]11;rgb:30/54/30\x07", b"\x1bP1$r30\x1b\\"),
]


def copy_source(folder):
    for name in ("src", "variants"):
        shutil.copytree(ROOT / name, folder / name)
    for name in ("build.py", "pyproject.toml"):
        shutil.copy(ROOT / name, folder)


def build_with(folder, additions):
    """Build a copy of the source with code added, as the manual's recipes say."""
    copy_source(folder)
    for name, code in additions:
        path = folder / name
        old = path.read_text(encoding="utf-8") if path.exists() else ""
        above, mark, below = old.partition("def run_program")
        path.write_text(f"{above}{code}{mark}{below}", encoding="utf-8")
    subprocess.run([sys.executable, folder / "build.py"], check=True)
