"""The full screen's help, for its panel and for --help."""

from __future__ import annotations

from collections.abc import Iterable

from solviitaire.base.text import wrap
from solviitaire.commands.catalogue import SOLVER_HELP, Command, commands_of
from solviitaire.games.game import Game
from solviitaire.screen.keymap import KEY_LABELS
from solviitaire.screen.panel import CLOSE, Panel, Row, Span

CURSOR_HELP = (
    ("arrows hjkl", "move the cursor; up and down choose how many cards"),
    ("Space", "pick up, put down; twice is the best move"),
    ("Return", "put down the cards that Space picked up"),
    ("H M L", "jump to the first, middle or last pile"),
    ("J", "pull the best cards to the cursor's pile"),
    ("Esc", "cancel; so does Backspace"),
)
MOUSE_HELP = (
    ("drag", "to anywhere in a column; or click a card, then its target"),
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


def key_usage(command: Command) -> str:
    argument = "" if command.argument == "N" else command.argument
    return f"{KEY_LABELS[command.line] or ':' + command.word} {argument}".strip()


def help_rows(game_class: type[Game], width: int) -> list[Row]:
    commands = [
        (key_usage(command), command.about)
        for command in commands_of("screen")
        if command.letter not in ("p", "?", "q")
    ]
    return [
        *paragraph(game_class.rules_help, width),
        *key_rows("Digits", game_class.moves_help, width),
        *key_rows("Mouse", MOUSE_HELP, width),
        *key_rows("Cursor", CURSOR_HELP, width),
        *key_rows("Commands", [*commands, *SCREEN_HELP], width),
        *(key_rows("Points", game_class.scoring_help, width) if game_class.scoring_help else []),
        [],
        *paragraph(SOLVER_HELP, width),
    ]


def screen_manual(game_class: type[Game]) -> list[str]:
    return ["".join(span.text for span in row) for row in help_rows(game_class, 72)]


def help_panel(game_class: type[Game]) -> Panel:
    return Panel(
        "Help", lambda width: help_rows(game_class, width), {"Statistics": "s", "Close": CLOSE}
    )
