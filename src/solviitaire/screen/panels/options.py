"""The Options panel."""

from __future__ import annotations

from solviitaire.commands.handlers.options import current_options
from solviitaire.commands.session import Session
from solviitaire.commands.settings import SWITCHES
from solviitaire.games.rules import Rule, RuleValue
from solviitaire.screen.panel import CLOSE, Panel, Row, Span, in_columns, row_width


def choice_spans(rule: Rule, value: RuleValue) -> Row:
    return [
        Span(f" {choice} ", "chosen" if choice == value else "panel", f"o {rule.name} {choice}")
        for choice in dict.fromkeys([*rule.choices, value])
    ]


def option_rows(options: list[tuple[Rule, RuleValue]], width: int) -> list[Row]:
    """A row or more for each choice of several, and then the switches side by side."""
    rows: list[Row] = []
    switches = []
    for rule, value in options:
        label = Span(rule.name.capitalize().ljust(11), "panel_dim")
        if rule in SWITCHES:
            switches.append([label, *choice_spans(rule, value)])
            continue
        if rule.name == "scheme" and rows:
            note = "Changing one of those starts a new game; Games has the old one."
            rows.append(
                [Span(note if width > len(note) else "Those start a new game.", "panel_dim")]
            )
        rows.append([label])
        for span in choice_spans(rule, value):
            if row_width([*rows[-1], span]) > width:
                rows.append([Span(" " * 11)])
            rows[-1].append(span)
    return rows + in_columns(switches, width)


def options_panel(session: Session) -> Panel:
    options = current_options(session)
    buttons = {"Restart": "R", "Games": "g", "Stats": "s", "Close": CLOSE}
    return Panel(
        "Options",
        lambda width: option_rows(options, width),
        buttons,
        sets_options=True,
        docked=True,
    )
