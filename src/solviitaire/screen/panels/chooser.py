"""The choice of a new game: its rules, its level, the daily or a number."""

from __future__ import annotations

from typing import NamedTuple

from solviitaire.base.deals import LAST_DEAL
from solviitaire.base.text import whole_number, wrap
from solviitaire.commands.handlers.choosing import DealKind, DealOrder
from solviitaire.commands.session import Session
from solviitaire.commands.wording.describe import daily_text
from solviitaire.screen.panel import CLOSE, Panel, Row, Span, choice_rows
from solviitaire.storage.daily import DailyStanding
from solviitaire.teacher.grading import nearest_level
from solviitaire.teacher.teacher import Teacher

START = "start"
ROUGHLY = 5  # per cent; the rates come from a few hundred games each
NOTE_WIDTH = 62


class Chooser(NamedTuple):
    """The form, with what has been chosen so far. A choice's command is a name and a value."""

    order: DealOrder
    teacher: Teacher
    daily: DailyStanding

    def panel(self, focus: str = "") -> Panel:
        buttons = {"Return Start": START, "Esc Close": CLOSE}
        return Panel("New game", self.rows, buttons, focus=focus, fill_in=self.fill_in)

    def kind_labels(self) -> dict[DealKind, str]:
        return {"random": "random", "daily": "the daily", "number": f"number {self.order.number}_"}

    def fill_in(self, entry: str) -> Panel | DealOrder | None:
        if entry == START:
            return self.order
        order = self.changed(entry)
        if order is None:
            return None
        form = self._replace(order=order)
        return form.panel(entry if " " in entry else f"deal {form.kind_labels()['number']}")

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
        for kind, label in self.kind_labels().items():
            if entry == f"deal {label}":
                return order._replace(kind=kind)
        for rule in order.game.options:
            if value and rule.name == name:
                game = order.game.with_rule(name, rule.parse(value))
                level = nearest_level(order.level, self.teacher.levels(game))
                return order._replace(game=game, level=level)
        return None

    def difficulty(self) -> str:
        """How hard the present choice is."""
        order = self.order
        level = {"random": order.level, "daily": "winnable", "number": "any"}[order.kind]
        text = self.teacher.level_words[level]
        if order.kind == "daily":
            text = f"The daily: {daily_text(self.daily)}."
        percent = self.teacher.advice_wins(order.game).get(level)
        if percent is None:
            return text
        rough = ROUGHLY * round(percent / ROUGHLY)
        share = {0: "almost none", 100: "almost all"}.get(rough, f"about {rough}%")
        return f"{text} The hints win {share}."

    def rows(self, width: int) -> list[Row]:
        order, game = self.order, self.order.game
        levels = "any", "winnable", *self.teacher.levels(game)
        rows = choice_rows("level", levels, order.level if order.kind == "random" else "", width)
        for rule in game.options:
            value = game.rules[rule.name]
            rows += choice_rows(rule.name, [*rule.choices, value], value, width)
        kinds = self.kind_labels()
        rows += choice_rows("deal", kinds.values(), kinds[order.kind], width)
        # The note always takes the same room, so that no choice moves under the mouse.
        note_width, note_rows = (NOTE_WIDTH, 1) if width >= NOTE_WIDTH else (width, 2)
        lines = [*wrap(self.difficulty(), note_width), ""][:note_rows]
        return [*rows, [], *([Span(line.ljust(note_width), "panel_dim")] for line in lines)]


def chooser_panel(session: Session, daily: DailyStanding) -> Panel:
    """The form, filled in with the present rules and level."""
    game = session.play.game
    return Chooser(DealOrder(game, session.level_for(game)), session.teacher, daily).panel()
