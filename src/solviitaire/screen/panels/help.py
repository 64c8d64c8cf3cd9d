"""The full screen's help, for its panel and for --help."""

from __future__ import annotations

from solviitaire.base.text import either, wrap
from solviitaire.commands.catalogue import Command, grouped_commands, solver_help
from solviitaire.games.game import Game
from solviitaire.screen.keymap import KEY_LABELS
from solviitaire.screen.panel import Panel, Row, Span, paragraph

KEYS_WIDTH = 15
MANUAL_WIDTH = 72

KeyHelp = dict[str, str]  # what each key does

CURSOR_HELP = {
    "arrows hjkl": "move the cursor; up and down choose how many cards",
    "Space": "pick up, put down; twice is the best move",
    "Return": "put down the cards that Space picked up",
    "H M L": "jump to the first, middle or last pile",
    "J": "pull the best cards to the cursor's pile",
    "Esc": "cancel; so does Backspace",
}
MOUSE_HELP = {
    "drag": "to anywhere in a column; or click a card, then its target",
    "double click": "the best move; so is a right click",
    "wheel": "look through a tall pile",
}
SCREEN_HELP = {":": "type any command, such as :n 24", "Ctrl-L": "redraw"}


def key_rows(heading: str, entries: KeyHelp, width: int) -> list[Row]:
    rows: list[Row] = [[Span(heading, "panel_dim")]]
    for keys, about in entries.items():
        for nth, line in enumerate(wrap(about, width - KEYS_WIDTH)):
            rows.append([Span(("" if nth else keys).ljust(KEYS_WIDTH), "panel_strong"), Span(line)])
    return [*rows, []]


def key_usage(command: Command) -> str:
    argument = "" if command.argument == "N" else command.argument
    return f"{KEY_LABELS[command.line] or ':' + command.word} {argument}".strip()


def first_game_help(game_class: type[Game]) -> KeyHelp:
    """The five things that a first game needs."""
    if game_class.stock is None:
        stock = {"3 then 9": "put a card of pile 3 in a free cell"}
    else:
        stock = {"Return": f"{game_class.draw_word} from the stock; or click on it"}
    return {
        "3 then 5": "move cards from pile 3 to pile 5; or drag them",
        **stock,
        "u": "undo",
        "i": "a hint, when you are stuck",
        "Tab": "the menu: new games, the review, options",
    }


def help_sections(game_class: type[Game]) -> dict[str, KeyHelp]:
    """All that follows the rules, by heading."""
    digits = dict(game_class.moves_help)
    for digit, keys in game_class.shortcuts.items():
        if len(keys) > 1:
            digits[f"{digit}{keys[1]}5"] = f"a letter after {digit} says which: {either(keys)}"
    sections = {"Digits": digits, "Mouse": MOUSE_HELP, "Cursor": CURSOR_HELP}
    for heading, commands in grouped_commands("screen", game_class).items():
        sections[heading] = {key_usage(one): one.about for one in commands if one.key != "none"}
    sections["More"].update(SCREEN_HELP)
    if game_class.scoring_help:
        sections["Points"] = dict(game_class.scoring_help)
    return sections


def help_panel(game_class: type[Game]) -> Panel:
    """The Help panel."""

    def content(width: int) -> list[Row]:
        rows = key_rows("Your first game", first_game_help(game_class), width)
        rows += [*paragraph(game_class.rules_help, width), []]
        for heading, entries in help_sections(game_class).items():
            rows += key_rows(heading, entries, width)
        return rows + paragraph(solver_help(game_class), width)

    return Panel("Help", content)


def screen_manual(game_class: type[Game]) -> list[str]:
    """The help as plain lines, for --help and the man page."""
    rows = help_panel(game_class).content(MANUAL_WIDTH)
    return ["".join(span.text for span in row) for row in rows]
