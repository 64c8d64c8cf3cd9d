"""Line mode's help: the rules, the moves, the points and the commands."""

from __future__ import annotations

from solviitaire.base.text import wrap
from solviitaire.commands.catalogue import Command, grouped_commands, solver_help
from solviitaire.ed.pictures import PAPER_WIDTH
from solviitaire.games.game import Game

HELP_MARGIN = 14  # the column at which a move or a way of scoring is explained


def line_help(game_class: type[Game]) -> list[str]:
    """The whole of the help for a game, as lines that fit the paper."""
    moves = [*game_class.moves_help, *game_class.letters_help, game_class.suffix_help]
    return [
        *wrap(game_class.rules_help, PAPER_WIDTH),
        "",
        "A move is two keys, from and to. Several may share a line.",
        *(term_line(keys, about) for keys, about in moves),
        "",
        *scoring_lines(game_class),
        "Commands, by letter or by word.",
        *command_lines(game_class),
        "",
        *wrap(solver_help(game_class), PAPER_WIDTH),
    ]


def term_line(term: str, explanation: str) -> str:
    return f"  {term}".ljust(HELP_MARGIN) + explanation


def scoring_lines(game_class: type[Game]) -> list[str]:
    if not game_class.scoring_help:
        return []
    lines = ["Points:"]
    for name, points in game_class.scoring_help:
        lines += wrap(term_line(name, points), PAPER_WIDTH, " " * HELP_MARGIN)
    return [*lines, ""]


def line_usage(command: Command) -> str:
    """The ways to type a command, such as "u Nu" or "e FILE"."""
    if command.takes_count:
        return f"{command.letter} N{command.letter}"
    return f"{command.line} {command.argument}".strip()


def command_lines(game_class: type[Game]) -> list[str]:
    lines = []
    for heading, commands in grouped_commands("line", game_class).items():
        lines.append(f"{heading}:")
        for command in commands:
            lines.append(
                f"  {line_usage(command):<16}{command.word:<9}{command.about}{command.typed_form}"
            )
    return lines
