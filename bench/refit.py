"""Refits the teachers by seeded self-play, and writes the results into their source.

The steps are chance, marks and worths. None changes how the hints play, so each can be run alone.
"""

from __future__ import annotations

import argparse
import json
import re
import sys
import textwrap
from pathlib import Path

from bench.fit_chance import patience_chance_tables, spider_chance_table
from bench.fit_marks import patience_level_tables, spider_level_tables
from bench.probe import print_table
from bench.solving import title_of
from bench.worth import habit_worths, worth_teaching
from solviitaire.games.game import Game
from solviitaire.games.patience import Patience
from solviitaire.games.spider import Spider
from solviitaire.teacher.levels import LevelTable
from solviitaire.teacher.spider.weights import SUIT_COUNTS

TEACHER_SOURCE = Path(__file__).resolve().parent.parent / "src" / "solviitaire" / "teacher"
LINE_LENGTH = 100


def write_value(file: str, name: str, value: str) -> None:
    """Put this source text in place of the value of a top-level name."""
    path = TEACHER_SOURCE / file
    text = path.read_text(encoding="utf-8")
    assignment = re.compile(rf'^({name}\b[^=]*= )(""".*?"""|\{{.*?^\}})', re.DOTALL | re.MULTILINE)
    path.write_text(assignment.sub(lambda found: found[1] + value, text), encoding="utf-8")


def text_source(table: str) -> str:
    return f'"""\\\n{table}"""'


def dict_source(entries: dict[str, str]) -> str:
    return "{\n" + "".join(f"    {key}: {value},\n" for key, value in entries.items()) + "}"


def field_source(name: str, value: dict[str, int]) -> str:
    """A field of a LevelTable, laid out as ruff would."""
    line = f"        {name}={json.dumps(value)},"
    if len(line) <= LINE_LENGTH:
        return line + "\n"
    entries = dict_source({json.dumps(key): str(number) for key, number in value.items()})
    return textwrap.indent(f"{name}={entries},\n", " " * 8)


def levels_source(table: LevelTable) -> str:
    fields = [field_source(name, value) for name, value in table._asdict().items()]
    return f"LevelTable(\n{''.join(fields)}    )"


def chance() -> None:
    write_value("spider/fitted.py", "SPIDER_CHANCE", text_source(spider_chance_table()))
    wins, share_home = patience_chance_tables()
    write_value("patience/fitted.py", "PATIENCE_CHANCE", text_source(wins))
    write_value("patience/fitted.py", "PATIENCE_SHARE_HOME", text_source(share_home))


def marks() -> None:
    entries = {str(key): levels_source(table) for key, table in patience_level_tables().items()}
    write_value("patience/marks.py", "PATIENCE_LEVELS", dict_source(entries))
    entries = {str(key): levels_source(table) for key, table in spider_level_tables().items()}
    write_value("spider/marks.py", "SPIDER_LEVELS", dict_source(entries))


def worths_source(rule_sets: dict[str, Game]) -> str:
    """Measure the habits under these rules, print them all, and keep those worth teaching."""
    measured = {key: habit_worths(game) for key, game in rule_sets.items()}
    names = [f"`{name}`" for name in next(iter(measured.values()))]
    rows = [[title_of(rule_sets[key]), *map(str, row.values())] for key, row in measured.items()]
    print_table([["Worth", *names], *rows])
    taught = {key: worth_teaching(rule_sets[key], row) for key, row in measured.items()}
    return dict_source({key: json.dumps(row) for key, row in taught.items()})


def worths() -> None:
    patience: dict[str, Game] = {
        str((draw, limited)): Patience({"draw": draw, "scoring": scoring})
        for limited, scoring in ((False, "standard"), (True, "vegas"))
        for draw in (1, 3)
    }
    write_value("patience/worths.py", "PATIENCE_WORTHS", worths_source(patience))
    spider: dict[str, Game] = {str(suits): Spider({"suits": suits}) for suits in SUIT_COUNTS}
    write_value("spider/worths.py", "SPIDER_WORTHS", worths_source(spider))


STEPS = {step.__name__: step for step in (chance, marks, worths)}


def main() -> None:
    parser = argparse.ArgumentParser(prog="dev.py refit", description=__doc__)
    parser.add_argument("steps", nargs="*", metavar="STEP", help="by default, all of them")
    names = parser.parse_args().steps or list(STEPS)
    for name in set(names) - set(STEPS):
        parser.error(f"no step {name}; try {', '.join(STEPS)}")
    for name in names:
        print(f"Fitting {name}", file=sys.stderr)
        STEPS[name]()


if __name__ == "__main__":
    main()
