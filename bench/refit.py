"""Refits the teachers by seeded self-play, and writes the results into their source.

The steps are weights, chance, charges and marks, and each depends on those before it. PyPy is three
times as quick as CPython.
"""

from __future__ import annotations

import argparse
import json
import re
import subprocess
import sys
from pathlib import Path

from bench.fit_chance import patience_chance_tables, spider_chance_table
from bench.fit_charges import spider_lasting_shares
from bench.fit_marks import patience_level_tables, spider_level_tables
from bench.fit_recovery import patience_recoveries, spider_recoveries
from bench.tune_patience import tuned_table
from bench.tune_spider import tuned_rows
from solviitaire.teacher.levels import LevelTable

TEACHER_SOURCE = Path(__file__).resolve().parent.parent / "src" / "solviitaire" / "teacher"
PATIENCE_TUNING_GAMES = 120
SPIDER_TUNING_PAIRS = 400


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


def shares_source(shares: dict[int, float]) -> str:
    return dict_source({str(key): f"{share:.2f}" for key, share in shares.items()})


def levels_source(table: LevelTable) -> str:
    fields = [f"        {name}={json.dumps(value)},\n" for name, value in table._asdict().items()]
    return f"LevelTable(\n{''.join(fields)}    )"


def weights() -> None:
    table = tuned_table(PATIENCE_TUNING_GAMES)
    write_value("patience/weights.py", "LINE_WEIGHTS", text_source(table))
    rows = {json.dumps(name): str(row) for name, row in tuned_rows(SPIDER_TUNING_PAIRS).items()}
    write_value("spider/weights.py", "SPIDER_TUNED", dict_source(rows))


def rough_chance() -> None:
    write_value("spider/fitted.py", "SPIDER_CHANCE", text_source(spider_chance_table(rough=True)))


def chance() -> None:
    write_value("spider/fitted.py", "SPIDER_CHANCE", text_source(spider_chance_table(rough=False)))
    wins, share_home = patience_chance_tables()
    write_value("patience/fitted.py", "PATIENCE_CHANCE", text_source(wins))
    write_value("patience/fitted.py", "PATIENCE_SHARE_HOME", text_source(share_home))


def recovery() -> None:
    write_value("spider/fitted.py", "SPIDER_RECOVERY", shares_source(spider_recoveries()))
    write_value("patience/fitted.py", "PATIENCE_RECOVERY", shares_source(patience_recoveries()))


def charges() -> None:
    write_value("spider/fitted.py", "SPIDER_LASTING_SHARES", shares_source(spider_lasting_shares()))


def marks() -> None:
    entries = {str(key): levels_source(table) for key, table in patience_level_tables().items()}
    write_value("patience/marks.py", "PATIENCE_LEVELS", dict_source(entries))
    entries = {str(key): levels_source(table) for key, table in spider_level_tables().items()}
    write_value("spider/marks.py", "SPIDER_LEVELS", dict_source(entries))


STEPS = {
    "weights": [weights],
    "chance": [rough_chance, chance, recovery],
    "charges": [charges],
    "marks": [marks],
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="dev.py refit", description=__doc__)
    parser.add_argument("steps", nargs="*", metavar="STEP", help="by default, all of them")
    names = parser.parse_args().steps or list(STEPS)
    for name in set(names) - set(STEPS):
        parser.error(f"no step {name}; try {', '.join(STEPS)}")
    for part in [part for name in names for part in STEPS[name]]:
        print(f"Fitting {part.__name__}", file=sys.stderr)
        # A new process for each, so that it plays with the values that the last one wrote.
        code = f"import bench.refit; bench.refit.{part.__name__}()"
        subprocess.run([sys.executable, "-B", "-c", code], check=True)


if __name__ == "__main__":
    main()
