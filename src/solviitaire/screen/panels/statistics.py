"""The Statistics panel."""

from __future__ import annotations

from solviitaire.commands.wording.scoreboard import (
    LABEL_WIDTH,
    closing_lines,
    recent_heading,
    table_rows,
)
from solviitaire.screen.panel import CLOSE, Panel, Row, Span, paragraph
from solviitaire.storage.stats import Statistics

RESET = "s reset"
CHART_PITCH = 2  # columns for each game
SPARKS = "▁▂▃▄▅▆▇█"


def recent_chart(statistics: Statistics, width: int, unicode: bool) -> list[Row]:
    """A column for each of the latest games: whether it was won, and how accurately played."""
    results = list(statistics.recent)[-max(1, (width - LABEL_WIDTH) // CHART_PITCH) :]
    if not results:
        return []
    wins = [Span(" W", "panel_good") if one.won else Span(" -", "panel_dim") for one in results]
    rows = [
        *paragraph(recent_heading(results), width, "panel_strong"),
        labelled("Won", *wins),
    ]
    if unicode and any(one.accuracy is not None for one in results):
        bars = "".join(f" {spark(one.accuracy)}" for one in results)
        rows.append(labelled("Accuracy", Span(bars)))
    return rows


def labelled(label: str, *spans: Span) -> Row:
    return [Span(label.ljust(LABEL_WIDTH), "panel_dim"), *spans]


def spark(accuracy: int | None) -> str:
    return " " if accuracy is None else SPARKS[accuracy * (len(SPARKS) - 1) // 100]


def statistics_panel(statistics: Statistics, unicode: bool) -> Panel:
    """The chart of the latest games, and the table."""

    def content(width: int) -> list[Row]:
        rows = recent_chart(statistics, width, unicode)
        for label, cells in table_rows(statistics, width)[:-1]:
            rows.append(labelled(label, Span(cells, "panel" if label else "panel_strong")))
        for line in closing_lines(statistics):
            rows += paragraph(line, width)
        return rows

    buttons = {"Won games": "wins", "Reset": RESET}
    if statistics.counted_from:
        buttons["Restore"] = "s restore"
    return Panel("Statistics", content, {**buttons, "Close": CLOSE})


def reset_panel() -> Panel:
    """Asks whether the statistics should really be reset."""
    text = "Start the count afresh? No game is deleted, and Restore takes it back."
    return Panel(
        "Statistics", lambda width: paragraph(text, width), {"Reset": RESET, "Cancel": CLOSE}
    )
