"""Known games, positions set up by hand, and tiny projects to build."""

import csv
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import solviitaire.entry.main  # noqa: F401 - it enters each game's dialect
from amalgam.project import Project
from solviitaire.base.cards import make_card
from solviitaire.base.tasks import run_to_end
from solviitaire.games.freecell import FreeCell
from solviitaire.games.notation import read_moves, resolve_move
from solviitaire.games.patience import Patience
from solviitaire.games.spider import Spider
from solviitaire.games.table import Position
from solviitaire.play.history import Play
from solviitaire.play.verdicts import KnownVerdicts
from solviitaire.practice.courses.freecell import FreeCellCourse
from solviitaire.practice.courses.patience import PatienceCourse
from solviitaire.practice.courses.spider import SpiderCourse
from solviitaire.review.analysis import analyse
from solviitaire.review.judge import Judge
from solviitaire.solvers.freecell import solve_freecell
from solviitaire.solvers.patience import solve_patience
from solviitaire.solvers.spider import solve_spider
from solviitaire.storage.export import export_game
from solviitaire.storage.record import encode_record, record_of
from solviitaire.teacher.freecell import FREECELL_TEACHER
from solviitaire.teacher.patience import PATIENCE_TEACHER
from solviitaire.teacher.spider import SPIDER_TEACHER

ROOT = Path(__file__).resolve().parent.parent
DATA = ROOT / "tests" / "data"
PROGRAMS = ("sol", "spider", "ed-sol", "ed-spider")  # what a plain build makes
ON_REQUEST = ("freecell", "ed-freecell")
ALL_PROGRAMS = (*PROGRAMS, *ON_REQUEST)


class Known:
    """A row of one of the tables in data/, with the game that it is about."""

    def __init__(self, row):
        self.row = row
        self.moves = row.get("moves", "")
        options = options_of(row)
        self.deal = options.pop("deal")
        if "draw" in options:
            self.game, self.program = Patience(options), "sol"
        elif "suits" in options:
            self.game, self.program = Spider(options), "spider"
        else:
            self.game, self.program = FreeCell({}), "freecell"
        rules = "".join(f" --{name} {value}" for name, value in options.items())
        self.line = f"{self.program} --deal {self.deal}{rules}"

    def __repr__(self):
        return self.line.replace(" ", "")

    def play(self, count=None):
        return played(self.game, self.deal, " ".join(self.moves.split()[:count]))


def options_of(row):
    """A row's deal and rule, whether they have columns of their own or are written as options."""
    options = {name: row[name] for name in ("deal", "draw", "suits") if name in row}
    options.update(re.findall(r"--(\w+) (\d+)", row.get("options") or row.get("rule", "")))
    return {name: int(value) for name, value in options.items()}


def known(name):
    with open(DATA / f"{name}.tsv") as file:
        return [Known(row) for row in csv.DictReader(file, delimiter="\t")]


PATIENCE_WINS, SPIDER_WINS = known("patience-wins"), known("spider-wins")
PATIENCE_WIN, SPIDER_WIN = PATIENCE_WINS[1], SPIDER_WINS[0]  # with 01:h, and with 18:1
FREECELL_WINS = known("freecell-wins")
FREECELL_WIN = FREECELL_WINS[0]
LOST_GAMES = known("lost-games")
NAMED = {position.row["name"]: position for position in known("positions")}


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
    return project.render(project.variant("demo"))


GOOD = json.loads(encode_record(record_of(played(Patience({}), 24, "d 30"))))


def altered(**fields):
    return json.dumps({**GOOD, **fields}, indent=1)


SOLVERS = {"patience": solve_patience, "spider": solve_spider, "freecell": solve_freecell}
COURSES = {"patience": PatienceCourse(), "spider": SpiderCourse(), "freecell": FreeCellCourse()}
TEACHERS = {"patience": PATIENCE_TEACHER, "spider": SPIDER_TEACHER, "freecell": FREECELL_TEACHER}


VERDICTS, MIDGAME = known("patience-verdicts"), known("patience-midgame")


def with_unseen_shuffled(game, position, chance):
    """The position with the cards that the player has never seen in other places."""
    hidden = [
        (place, index)
        for place, pile in enumerate(position.piles)
        for index, card in enumerate(pile)
        if card < 0 and (place != game.stock or not position.passes)
    ]
    piles = [list(pile) for pile in position.piles]
    shuffled = chance.sample([piles[place][index] for place, index in hidden], len(hidden))
    for (place, index), card in zip(hidden, shuffled):
        piles[place][index] = card
    return position._replace(piles=tuple(map(tuple, piles)))


def judge_of(game):
    return Judge(TEACHERS[game.name], KnownVerdicts(game, SOLVERS[game.name], slices=4000))


def forecaster_for(game):
    return judge_of(game).forecaster


def analysis_of(play):
    return run_to_end(analyse(judge_of(play.game), play, len(play.moves)))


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


def build_with(folder, additions, names=()):
    """Build a copy of the source with code added, as the manual's recipes say."""
    copy_source(folder)
    for name, code in additions:
        path = folder / name
        old = path.read_text(encoding="utf-8") if path.exists() else ""
        above, mark, below = old.partition("def run_program")
        path.write_text(f"{above}{code}{mark}{below}", encoding="utf-8")
    subprocess.run([sys.executable, folder / "build.py", *names], check=True)


def figures_in(statistics):
    """The table of statistics as each label's figures, such as {"Won": "1 (100%)"}."""
    rows = [re.split(r"  +", line) for line in statistics]
    return {label: " | ".join(cells) for label, *cells in rows if label and cells}
