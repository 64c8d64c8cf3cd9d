"""The choice of a new game: its rules, its level, the daily or a number."""

from __future__ import annotations

from typing import NamedTuple

from solviitaire.base.deals import LAST_DEAL
from solviitaire.base.text import whole_number
from solviitaire.commands.handlers.choosing import DealKind, DealOrder
from solviitaire.commands.session import Session
from solviitaire.commands.wording.describe import daily_text
from solviitaire.games.game import Game
from solviitaire.screen.panel import CLOSE, Panel, Row, Span, flowed, paragraph
from solviitaire.storage.daily import DailyStanding
from solviitaire.teacher.grading import nearest_level
from solviitaire.teacher.method import LEVELS, Teacher

START = "start"
CHOOSER_LABEL_WIDTH = 9
ROUGHLY = 5  # per cent; the rates come from a few hundred games each
DEAL_KINDS: dict[str, DealKind] = {"random": "random", "daily": "daily", "number": "number"}
WINS_NOTE = "Under each choice: about how often the hints win it."


class Chooser(NamedTuple):
    """The form, with what has been chosen so far. A choice's command is a name and a value."""

    order: DealOrder
    teacher: Teacher
    daily: DailyStanding

    def panel(self) -> Panel:
        buttons = {"Return Start": START, "Esc Close": CLOSE}
        level = f"level {self.order.level}"
        return Panel("New game", self.rows, buttons, focus=level, fill_in=self.fill_in)

    def fill_in(self, entry: str) -> Panel | DealOrder | None:
        if entry == START:
            return self.order
        order = self.changed(entry)
        if order is None:
            return None
        focus = entry if " " in entry else "deal number"
        return self._replace(order=order).panel()._replace(focus=focus)

    def changed(self, entry: str) -> DealOrder | None:
        """The order after a choice, or after a key that edits the deal's number."""
        order = self.order
        name, _, value = entry.partition(" ")
        if whole_number(entry) is not None:
            return order._replace(
                kind="number", number=(order.number + entry)[: len(str(LAST_DEAL))]
            )
        if entry == "back" and order.number:
            return order._replace(number=order.number[:-1])
        if name == "level":
            return order._replace(kind="random", level=value)
        if name == "deal":
            return order._replace(kind=DEAL_KINDS[value])
        for rule in order.game.options:
            if value and rule.name == name:
                game = order.game.with_rule(name, rule.parse(value))
                return order._replace(game=game, level=self.level_under(game))
        return None

    def level_under(self, game: Game) -> str:
        """The chosen level, or the nearest that other rules have."""
        offered = self.teacher.levels(game)
        if self.order.level not in LEVELS:
            return self.order.level
        return nearest_level(self.order.level, offered) if offered else "any"

    def wins_text(self, order: DealOrder) -> str:
        level = {"random": order.level, "daily": "winnable", "number": "any"}[order.kind]
        percent = self.teacher.advice_wins(order.game).get(level)
        if percent is None:
            return ""
        rough = ROUGHLY * round(percent / ROUGHLY)
        return f"{rough if 0 < rough < 100 else percent}%"

    def choice_rows(self, name: str, labels: dict[str, str], chosen: str, width: int) -> list[Row]:
        """A heading and its choices, each with how often it is won on the row below."""
        choices, figures = [], []
        for value, label in labels.items():
            command = f"{name} {value}"
            text = f" {label} ".center(len(" 100% "))
            wins = self.wins_text(self.changed(command) or self.order)
            choices.append(Span(text, "chosen" if value == chosen else "panel", command))
            figures.append(Span(wins.center(len(text)), "panel_dim"))
        heading = Span(name.capitalize().ljust(CHOOSER_LABEL_WIDTH), "panel_strong")
        pairs = zip(
            flowed(heading, choices, width), flowed(Span(" " * CHOOSER_LABEL_WIDTH), figures, width)
        )
        return [row for pair in pairs for row in pair]

    def rows(self, width: int) -> list[Row]:
        order, game = self.order, self.order.game
        levels = {level: level for level in ("any", "winnable", *self.teacher.levels(game))}
        chosen_level = order.level if order.kind == "random" else ""
        rows = self.choice_rows("level", levels, chosen_level, width)
        for rule in game.options:
            value = str(game.rules[rule.name])
            choices = {choice: choice for choice in [*map(str, rule.choices), value]}
            rows += self.choice_rows(rule.name, choices, value, width)
        kinds = {"random": "random", "daily": "the daily", "number": f"number {order.number}_"}
        rows += self.choice_rows("deal", kinds, order.kind, width)
        rows += [[], *paragraph(f"The daily: {daily_text(self.daily)}.", width, "panel_dim")]
        if self.teacher.advice_wins(game):
            rows += paragraph(WINS_NOTE, width, "panel_dim")
        return rows


def chooser_panel(session: Session, daily: DailyStanding) -> Panel:
    """The form, filled in with the present rules and level."""
    game = session.play.game
    return Chooser(DealOrder(game, session.level_for(game)), session.teacher, daily).panel()
