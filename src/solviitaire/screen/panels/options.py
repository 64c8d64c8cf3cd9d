"""The Options panel."""

from __future__ import annotations

from solviitaire.base.text import wrap
from solviitaire.commands.handlers.options import current_options
from solviitaire.commands.session import Session
from solviitaire.games.game import Game
from solviitaire.games.rules import Rule, RuleValue
from solviitaire.screen.panel import HEADING_WIDTH, Panel, Row, Span, choice_rows, row_width
from solviitaire.teacher.levels import LEVELS

FIRST_OPTIONS = ("theme", "level")  # the most sought after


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
        rows += choice_rows(f"o {rule.name}", [*rule.choices, value], value, width)
        about = Span(f" {option_about(game, rule)}", "panel_dim")
        if row_width([*rows[-1], about]) <= width:
            rows[-1].append(about)
            continue
        for line in wrap(about.text.strip(), width - HEADING_WIDTH - 1):
            rows.append([Span(" " * (HEADING_WIDTH + 1) + line, "panel_dim")])
    return rows


def options_panel(session: Session) -> Panel:
    """The options as they now stand."""
    options = sorted(current_options(session), key=lambda one: one[0].name not in FIRST_OPTIONS)
    game = session.in_hand.game
    return Panel(
        "Options",
        lambda width: option_rows(game, options, width),
        sets_options=True,
        docked=True,
    )
