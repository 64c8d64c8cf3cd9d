"""The statistics in words: a table, a chart, and the records that a win has broken."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence

from solviitaire.base.deals import day_of
from solviitaire.base.text import duration, plural
from solviitaire.commands.wording.describe import daily_text
from solviitaire.commands.wording.habits import trend_text
from solviitaire.play.result import Best, Result
from solviitaire.storage.daily import daily_standing
from solviitaire.storage.stats import ACCURACY_GAMES, Statistics, Tally

LABEL_WIDTH = 14
MIN_FIGURE_WIDTH = 11
FIGURE_GAP = 2  # between two columns


def wins_text(tally: Tally) -> str:
    """The games won and their share of those that are over, such as "3 (60%)"."""
    over = tally.played - tally.in_progress
    return f"{tally.won} ({round(100 * tally.won / over)}%)" if over else "0"


def accuracy_text(tally: Tally) -> str | None:
    """The mean accuracy of the latest games, beside that of those before them."""
    accuracies = list(tally.accuracies)
    latest, earlier = accuracies[-ACCURACY_GAMES:], accuracies[:-ACCURACY_GAMES]
    if not latest:
        return None
    text = str(round(sum(latest) / len(latest)))
    return f"{text}, was {round(sum(earlier) / len(earlier))}" if earlier else text


def tally_figures(tally: Tally) -> dict[str, object]:
    """A tally's figures by their labels. One that it does not have is None."""
    best = tally.best
    return {
        "Played": tally.played,
        "In progress": tally.in_progress or None,
        "Won": wins_text(tally),
        "Helped wins": tally.helped,
        "Without undo": tally.no_undo,
        "Accuracy": accuracy_text(tally),
        "Streak": tally.streak,
        "Longest": tally.longest,
        "Average time": duration(tally.seconds / tally.won) if tally.won else None,
        "Average moves": round(tally.moves / tally.won) if tally.won else None,
        "Best time": duration(best.seconds) if best else None,
        "Fewest moves": best.moves if best else None,
        "Best score": best.score if best else None,
        "Balance": tally.balance,
    }


def table_rows(statistics: Statistics, width: int) -> list[tuple[str, str]]:
    """The table as rows of a label and its figures, with a column for each set of rules.

    Columns that do not fit in `width` go in further blocks below. A heading has no label.
    """
    tallies = [statistics.tallies[rules] for rules in sorted(statistics.tallies)]
    heading_widths = [len(phrase) for tally in tallies for phrase in tally.rule_phrases]
    column_width = FIGURE_GAP + max([MIN_FIGURE_WIDTH, *heading_widths])
    per_block = max(1, (width - LABEL_WIDTH) // column_width)
    rows = []
    for first in range(0, len(tallies), per_block):
        for label, cells in block_rows(tallies[first : first + per_block]):
            texts = ["-" if cell is None else str(cell) for cell in cells]
            rows.append((label, "".join(text.rjust(column_width) for text in texts)))
    return rows


def block_rows(tallies: list[Tally]) -> Iterator[tuple[str, Sequence[object]]]:
    """The labels and cells of columns side by side. A figure that none of them has gets no row."""
    headings = [tally.rule_phrases or ("",) for tally in tallies]
    for phrases in itertools.zip_longest(*headings, fillvalue=""):
        yield "", phrases
    columns = list(map(tally_figures, tallies))
    for label in columns[0]:
        cells = [column[label] for column in columns]
        if any(cell is not None for cell in cells):
            yield label, cells
    yield "", ()


def closing_lines(statistics: Statistics) -> list[str]:
    """What follows the table: the habits, the deal of the day, and any files that were left out."""
    lines = [] if statistics.tallies or statistics.mid_games else ["No games played yet."]
    lines += map(trend_text, statistics.trends)
    if any(tally.accuracies for tally in statistics.tallies.values()):
        lines.append("Accuracy is the share of your chance of winning that your moves kept.")
    if statistics.mid_games:
        played, won = len(statistics.mid_games), sum(statistics.mid_games.values())
        lines.append(f"Layouts from mid-game, counted apart: played {played}, won {won}")
    if statistics.rating is not None:
        lines.append(f"Practice rating: {statistics.rating}")
    lines.append(f"Daily: {daily_text(daily_standing(statistics.daily_wins))}")
    if statistics.counted_from:
        lines.append(f"Counted since {day_of(statistics.counted_from)}; s restore counts all.")
    if statistics.unreadable:
        lines.append(f"Left out: {plural(statistics.unreadable, 'file')} that could not be read.")
    return lines


def scoreboard_lines(statistics: Statistics, width: int) -> list[str]:
    """The table, a chart of the recent games and the closing lines, as plain text."""
    table = [
        f"{label:<{LABEL_WIDTH}}{cells}".rstrip() for label, cells in table_rows(statistics, width)
    ]
    chart = " ".join("W" if result.won else "-" for result in statistics.recent)
    recent = [recent_heading(statistics.recent), f"  {chart}"] if chart else []
    return [*table, *recent, *closing_lines(statistics)]


def recent_heading(results: Sequence[Result]) -> str:
    """What the chart of recent games shows."""
    wins = sum(result.won for result in results)
    return f"Won {wins} of the last {len(results)}, oldest first:"


def spoken_scoreboard(statistics: Statistics) -> list[str]:
    """The statistics as a line for each set of rules, since columns are no use to a listener."""
    lines = []
    for rules, tally in sorted(statistics.tallies.items()):
        phrases = [
            f"{label.lower()} {figure}"
            for label, figure in tally_figures(tally).items()
            if figure is not None
        ]
        lines.append(f"{rules or 'All games'}: {', '.join(phrases)}")
    return lines + closing_lines(statistics)


def record_lines(win: Best, this_game: Best, other_games: Best | None) -> list[str]:
    """A line for each record that a win has taken from the other games under its rules.

    `this_game` is the best of all the wins of this game, `win` among them. A figure counts only
    if it is that best, so that winning the game again, less well, claims nothing.
    """
    if not other_games:
        is_best = win == Best(this_game.seconds, this_game.moves, this_game.score)
        return ["First record for these rules"] if is_best else []
    records = []
    if win.seconds == this_game.seconds < other_games.seconds:
        records.append(f"best time, was {duration(other_games.seconds)}")
    if win.moves == this_game.moves < other_games.moves:
        records.append(f"fewest moves, was {other_games.moves}")
    if win.score == this_game.score and (win.score or 0) > (other_games.score or 0):
        records.append(f"best score, was {other_games.score}")
    return [f"New record: {record}" for record in records]
