"""The statistics as a table and a chart, for a person."""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from typing import Literal

from solviitaire.base.text import duration
from solviitaire.commands.wording.describe import daily_text
from solviitaire.commands.wording.statistics import unreadable_lines
from solviitaire.storage.daily import daily_standing
from solviitaire.storage.stats import Statistics, Tally

LABEL_WIDTH = 12
Result = Literal["won", "helped", "not won"]


def tally_figures(tally: Tally) -> dict[str, object]:
    best = tally.best
    return {
        "Played": tally.played,
        "Won": f"{tally.won} ({round(100 * tally.won / tally.played)}%)",
        "Helped wins": tally.helped,
        "Streak": tally.streak,
        "Longest": tally.longest,
        "Best time": best and duration(best.seconds),
        "Fewest moves": best and best.moves,
        "Best score": best and best.score,
        "Balance": tally.balance,
    }


def table_rows(statistics: Statistics, width: int) -> list[tuple[str, str]]:
    """A label and its figures, with a column for each rule set. A heading has no label."""
    tallies = [
        (rules, tally) for rules, tally in sorted(statistics.tallies.items()) if tally.played
    ]
    pitch = 2 + max(10, *(len(phrase) for rules, _ in tallies for phrase in rules.split(", ")))
    count, rows = max(1, (width - LABEL_WIDTH) // pitch), []
    for first in range(0, len(tallies), count):
        group = tallies[first : first + count]
        headings = itertools.zip_longest(*(rules.split(", ") for rules, _ in group), fillvalue="")
        lines: list[tuple[str, Sequence[object]]] = [("", heading) for heading in headings]
        columns = [tally_figures(tally) for _, tally in group]
        lines += [(label, [column[label] for column in columns]) for label in columns[0]]
        for label, cells in lines:
            if any(cell is not None for cell in cells):
                rows.append(
                    (
                        label,
                        "".join(str("-" if cell is None else cell).rjust(pitch) for cell in cells),
                    )
                )
        rows.append(("", ""))
    return rows


def recent_results(statistics: Statistics) -> list[Result]:
    """The oldest first."""
    return [
        "not won" if not game.won else "helped" if game.helped else "won"
        for game in statistics.recent
    ]


def closing_lines(statistics: Statistics) -> list[str]:
    return [
        f"Daily: {daily_text(daily_standing(statistics.daily_wins))}",
        *unreadable_lines(statistics),
    ]


def scoreboard_lines(statistics: Statistics, width: int) -> list[str]:
    marks = {"won": "#", "helped": "+", "not won": "."}
    return [
        *(
            f"{label:<{LABEL_WIDTH}}{cells}".rstrip()
            for label, cells in table_rows(statistics, width)
        ),
        f"Recent games  {''.join(marks[result] for result in recent_results(statistics))}",
        f"              {'  '.join(f'{mark} {result}' for result, mark in marks.items())}",
        *closing_lines(statistics),
    ]


def spoken_scoreboard(statistics: Statistics) -> list[str]:
    """Columns are of no use to a listener."""
    lines = []
    for rules, tally in sorted(statistics.tallies.items()):
        figures = tally_figures(tally).items() if tally.played else ()
        lines += [
            f"{rules}: "
            + ", ".join(f"{label.lower()} {value}" for label, value in figures if value is not None)
        ] * bool(figures)
    return lines + closing_lines(statistics)
