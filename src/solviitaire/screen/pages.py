"""What the panels say."""

from __future__ import annotations

from collections.abc import Iterable

from solviitaire.base.text import wrap
from solviitaire.commands.catalogue import SHARED_COMMANDS, SOLVER_HELP
from solviitaire.commands.describe import figures
from solviitaire.commands.options import current_options
from solviitaire.commands.session import Session
from solviitaire.games.game import Game
from solviitaire.play.history import Play
from solviitaire.screen.panel import CLOSE, Panel, Row, Span, row_width

CURSOR_HELP = (
    ("arrows hjkl", "move the cursor; up and down choose how many cards"),
    ("Space", "pick up, put down; twice is the best move"),
    ("H M L", "jump to the first, middle or last pile"),
    ("J", "pull the best cards to the cursor's pile"),
    ("Esc", "cancel; so does Backspace"),
)
MOUSE_HELP = (
    ("drag", "or click a card and then its target"),
    ("double click", "the best move; so is a right click"),
    ("wheel", "look through a tall pile"),
)
SCREEN_HELP = ((":", "type any command, such as :n 24"), ("Ctrl-L", "redraw"), ("q", "quit"))


def paragraph(text: str, width: int) -> list[Row]:
    return [[Span(line)] for line in wrap(text, width)]


def key_rows(heading: str, entries: Iterable[tuple[str, str]], width: int) -> list[Row]:
    rows: list[Row] = [[], [Span(heading, "panel_dim")]]
    for keys, about in entries:
        for nth, line in enumerate(wrap(about, width - 15)):
            rows.append([Span(("" if nth else keys).ljust(15), "panel_strong"), Span(line)])
    return rows


def help_rows(game_class: type[Game], width: int) -> list[Row]:
    commands = [
        (c.letter if c.argument == "N" else c.usage, c.about.replace(", or N", ""))
        for c in SHARED_COMMANDS
    ]
    return [
        *paragraph(game_class.rules_help, width),
        *key_rows("Digits", game_class.moves_help, width),
        *key_rows("Mouse", MOUSE_HELP, width),
        *key_rows("Cursor", CURSOR_HELP, width),
        *key_rows("Commands", [*commands, *SCREEN_HELP], width),
        [],
        *paragraph(SOLVER_HELP, width),
    ]


def screen_manual(game_class: type[Game]) -> list[str]:
    return ["".join(span.text for span in row) for row in help_rows(game_class, 72)]


def help_panel(game_class: type[Game]) -> Panel:
    return Panel(
        "Help", lambda width: help_rows(game_class, width), {"Statistics": "s", "Close": CLOSE}
    )


def option_rows(session: Session, width: int) -> list[Row]:
    rows: list[Row] = []
    for rule, value in current_options(session):
        rows.append([Span(rule.name.title().ljust(9), "panel_dim")])
        for choice in dict.fromkeys([*rule.choices, value]):
            span = Span(
                f" {choice} ", "chosen" if choice == value else "panel", f"o {rule.name} {choice}"
            )
            if row_width([*rows[-1], span]) > width:
                rows.append([Span(" " * 9)])
            rows[-1].append(span)
        if rule == session.game_class.options[-1]:
            note = "Changing a rule starts a new game; Games has the old one."
            note = note if width > len(note) else "A new rule starts a new game."
            rows += [[Span(note, "panel_dim")], *[[]] * (width > 40)]
    return rows


def options_panel(session: Session) -> Panel:
    buttons = {"Restart": "R", "Games": "g", "Stats": "s", "Close": CLOSE}
    return Panel("Options", lambda width: option_rows(session, width), buttons)


def text_panel(title: str, text: str) -> Panel:
    def content(width: int) -> list[Row]:
        return [[Span(part)] for line in text.split("\n") for part in wrap(line, width, "  ")]

    return Panel(title, content, {"Close": CLOSE})


def games_panel(lines: list[str]) -> Panel:
    def content(width: int) -> list[Row]:
        return [
            [Span(f" {line[: width - 2]} ", "panel", f"g {n}")] for n, line in enumerate(lines, 1)
        ]

    return Panel("Unfinished games", content, {"Close": CLOSE})


def win_panel(play: Play) -> Panel:
    def content(width: int) -> list[Row]:
        return [[Span(figure.capitalize().center(28))] for figure in figures(play)]

    panel = Panel("You won!", content, {"n New game": "n", "s Statistics": "s"})
    panel.keyed = False
    return panel
