"""The full screen's help, for its panel and for --help."""

from __future__ import annotations

from collections.abc import Iterable

from solviitaire.base.text import either, wrap
from solviitaire.commands.catalogue import Command, grouped_commands, solver_help
from solviitaire.games.game import Game
from solviitaire.screen.keymap import KEY_LABELS
from solviitaire.screen.panel import Panel, Row, Span, paragraph

CURSOR_HELP = (
    ("arrows hjkl", "move the cursor; up and down choose how many cards"),
    ("Space", "pick up, put down; twice is the best move"),
    ("Return", "put down the cards that Space picked up"),
    ("H M L", "jump to the first, middle or last pile"),
    ("J", "pull the best cards to the cursor's pile"),
    ("Esc", "cancel; so does Backspace"),
)
KEYS_WIDTH = 15
MANUAL_WIDTH = 72
MOUSE_HELP = (
    ("drag", "to anywhere in a column; or click a card, then its target"),
    ("double click", "the best move; so is a right click"),
    ("wheel", "look through a tall pile"),
)
SCREEN_HELP = ((":", "type any command, such as :n 24"), ("Ctrl-L", "redraw"))


def key_rows(heading: str, entries: Iterable[tuple[str, str]], width: int) -> list[Row]:
    rows: list[Row] = [[Span(heading, "panel_dim")]]
    for keys, about in entries:
        for nth, line in enumerate(wrap(about, width - KEYS_WIDTH)):
            rows.append([Span(("" if nth else keys).ljust(KEYS_WIDTH), "panel_strong"), Span(line)])
    return [*rows, []]


def key_usage(command: Command) -> str:
    argument = "" if command.argument == "N" else command.argument
    return f"{KEY_LABELS[command.line] or ':' + command.word} {argument}".strip()


def first_game_help(game_class: type[Game]) -> list[tuple[str, str]]:
    """The five things that a first game needs."""
    if game_class.stock is None:
        stock = ("3 then 9", "put a card of pile 3 in a free cell")
    else:
        stock = ("Return", f"{game_class.draw_word} from the stock; or click on it")
    return [
        ("3 then 5", "move cards from pile 3 to pile 5; or drag them"),
        stock,
        ("u", "undo"),
        ("i", "a hint, when you are stuck"),
        ("Tab", "the menu: new games, the review, options"),
    ]


def shortcut_help(game_class: type[Game]) -> list[tuple[str, str]]:
    return [
        (f"{digit}{keys[1]}5", f"a letter after {digit} says which: {either(keys)}")
        for digit, keys in game_class.shortcuts.items()
        if len(keys) > 1
    ]


def help_rows(game_class: type[Game], width: int) -> list[Row]:
    rows = [
        *key_rows("Your first game", first_game_help(game_class), width),
        *paragraph(game_class.rules_help, width),
        [],
        *key_rows("Digits", [*game_class.moves_help, *shortcut_help(game_class)], width),
        *key_rows("Mouse", MOUSE_HELP, width),
        *key_rows("Cursor", CURSOR_HELP, width),
    ]
    for heading, commands in grouped_commands("screen", game_class).items():
        entries = [(key_usage(one), one.about) for one in commands if one.key != "none"]
        rows += key_rows(heading, [*entries, *(SCREEN_HELP if heading == "More" else ())], width)
    if game_class.scoring_help:
        rows += key_rows("Points", game_class.scoring_help, width)
    return rows + paragraph(solver_help(game_class), width)


def screen_manual(game_class: type[Game]) -> list[str]:
    """The help as plain lines, for --help and the man page."""
    return ["".join(span.text for span in row) for row in help_rows(game_class, MANUAL_WIDTH)]


def help_panel(game_class: type[Game]) -> Panel:
    """The Help panel."""
    return Panel("Help", lambda width: help_rows(game_class, width))
