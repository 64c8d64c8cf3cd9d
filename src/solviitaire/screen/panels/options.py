"""The Options panel."""

from __future__ import annotations

from solviitaire.commands.options import current_options
from solviitaire.commands.session import Session
from solviitaire.games.rules import Rule, RuleValue
from solviitaire.screen.panels.widget import CLOSE, Panel, Row, Span, row_width


def option_rows(
    options: list[tuple[Rule, RuleValue]], rules: tuple[Rule, ...], width: int
) -> list[Row]:
    rows: list[Row] = []
    for rule, value in options:
        rows.append([Span(rule.name.title().ljust(9), "panel_dim")])
        for choice in dict.fromkeys([*rule.choices, value]):
            span = Span(
                f" {choice} ", "chosen" if choice == value else "panel", f"o {rule.name} {choice}"
            )
            if row_width([*rows[-1], span]) > width:
                rows.append([Span(" " * 9)])
            rows[-1].append(span)
        if rule in rules[-1:]:
            note = "Changing a rule starts a new game; Games has the old one."
            note = note if width > len(note) else "A new rule starts a new game."
            rows += [[Span(note, "panel_dim")], *[[]] * (width > 40)]
    return rows


def options_panel(session: Session) -> Panel:
    options, rules = current_options(session), session.game_class.options
    buttons = {"Restart": "R", "Games": "g", "Stats": "s", "Close": CLOSE}
    return Panel(
        "Options", lambda width: option_rows(options, rules, width), buttons, sets_options=True
    )
