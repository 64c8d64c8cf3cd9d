"""The menu, and the small panels that it leads to."""

from __future__ import annotations

import itertools

from solviitaire.base.cards import RANK_LABELS
from solviitaire.commands.catalogue import PEEK
from solviitaire.games.game import Game
from solviitaire.screen.keymap import KEY_LABELS
from solviitaire.screen.panel import Panel, Row, Span, aligned, in_columns, paragraph

# Under each heading, each command's label.
MENU = {
    "This game": {
        "u": "Undo",
        "r": "Redo",
        "i": "Hint",
        "a": "Safe moves",
        "/": "Find a rank",
        "R": "Restart",
        "pause": "Pause",
    },
    "Get better": {
        "practice": "Practice",
        "v": "Review",
        "%": "Chance",
        "peek": "Peek...",
        "?": "Help",
    },
    "Games": {
        "choose": "New game...",
        "g": "Saved games",
        "s": "Statistics",
        "o": "Options",
        "q": "Quit",
    },
}
MENU_COLUMN = 18
PEEKS = {
    "t": "Show the next move of a win",
    "c": "Can this game still be won?",
    "b": "Go back to where it could be won",
}
PEEK_NOTE = "These look at the face-down cards. A win after that sets no record."
RANKS_WIDTH = 42


def menu_item(command: str, label: str) -> Span:
    return Span(f" {KEY_LABELS[command]} {label} ", "panel", command)


def menu_group(game: Game, heading: str) -> Row:
    """A heading, and those of its items that mean something in this game."""
    labels = {line: game.own_words.get(label, label) for line, label in MENU[heading].items()}
    items = [menu_item(line, label) for line, label in labels.items() if label]
    return [Span(f" {heading}", "panel_dim"), *items]


def menu_panel(game: Game) -> Panel:
    """The groups side by side, as many as fit."""
    groups = [menu_group(game, heading) for heading in MENU]

    def content(width: int) -> list[Row]:
        across = max(1, width // MENU_COLUMN)
        rows: list[Row] = []
        for first in range(0, len(groups), across):
            for spans in itertools.zip_longest(*groups[first : first + across], fillvalue=Span("")):
                rows.append(aligned(spans, MENU_COLUMN))
            rows.append([])
        return rows[:-1]

    return Panel("Menu", content)


def peek_panel(game: Game) -> Panel:
    """The commands that ask the solver."""
    note = game.own_words.get("peek note", PEEK_NOTE)

    def content(width: int) -> list[Row]:
        items = [[menu_item(command, label)] for command, label in PEEKS.items()]
        return [*items, [], *paragraph(note, min(width, RANKS_WIDTH), "panel_dim")]

    return Panel(game.own_words.get(PEEK, PEEK), content)


def rank_panel() -> Panel:
    """The ranks that `/` can find."""
    ranks = [Span(f" {label} ", "panel_strong", f"/{label}") for label in RANK_LABELS[1:]]
    return Panel(
        "Find which rank?",
        lambda width: in_columns(ranks, min(width, RANKS_WIDTH)),
        docked=True,
    )
