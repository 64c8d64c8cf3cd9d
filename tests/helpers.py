"""Known games, positions set up by hand, and tiny projects to build."""

import csv
from pathlib import Path

from amalgam.project import Project
from solviitaire.base.cards import make_card
from solviitaire.games.notation import read_moves, resolve_move
from solviitaire.games.patience import Patience
from solviitaire.games.spider import Spider
from solviitaire.games.table import Position
from solviitaire.play.history import Play
from solviitaire.storage.export import export_game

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
