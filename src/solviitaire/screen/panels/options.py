"""The Options panel."""

from __future__ import annotations

from solviitaire.base.text import wrap
from solviitaire.commands.handlers.options import current_options
from solviitaire.commands.session import Session
from solviitaire.games.game import Game
from solviitaire.games.rules import Rule, RuleValue
from solviitaire.screen.panel import CLOSE, Panel, Row, Span, flowed, row_width
from solviitaire.teacher.levels import LEVELS

OPTION_LABEL_WIDTH = 11
FIRST_OPTIONS = ("theme", "level")  # the most sought after


def choice_spans(rule: Rule, value: RuleValue) -> Row:
    return [
        Span(f" {choice} ", "chosen" if choice == value else "panel", f"o {rule.name} {choice}")
        for choice in dict.fromkeys([*rule.choices, value])
    ]


def option_about(game: Game, rule: Rule) -> str:
    """What an option does, less what only the command line needs to be told."""
    about, _, _ = rule.about.partition(" (default")
    return f"{about}; deals anew" if rule in game.options else about


def waits_for_return(game: Game, command: str) -> str:
    """What to say of a choice that an arrow alone must not make. Most need nothing."""
    _, name, value = command.split()
    if name in game.rules or value in LEVELS:
        return "Return starts a new game"
    return "Return turns it on, and a win then sets no record" if command == "o coach on" else ""


def option_rows(game: Game, options: list[tuple[Rule, RuleValue]], width: int) -> list[Row]:
    """Each option's choices, with what it does beside them if there is room, or else below."""
    rows: list[Row] = []
    for rule, value in options:
        label = Span(rule.name.capitalize().ljust(OPTION_LABEL_WIDTH), "panel_strong")
        rows += flowed(label, choice_spans(rule, value), width)
        about = Span(f" {option_about(game, rule)}", "panel_dim")
        if row_width([*rows[-1], about]) <= width:
            rows[-1].append(about)
            continue
        for line in wrap(about.text.strip(), width - OPTION_LABEL_WIDTH - 1):
            rows.append([Span(" " * (OPTION_LABEL_WIDTH + 1) + line, "panel_dim")])
    return rows


def options_panel(session: Session) -> Panel:
    """The options as they now stand."""
    listed = current_options(session)
    first = [(rule, value) for rule, value in listed if rule.name in FIRST_OPTIONS]
    options = first + [option for option in listed if option not in first]
    game = session.in_hand.game
    return Panel(
        "Options",
        lambda width: option_rows(game, options, width),
        {"Close": CLOSE},
        sets_options=True,
        docked=True,
    )
