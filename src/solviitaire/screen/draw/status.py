"""The status: which game this is, and its figures."""

from __future__ import annotations

from solviitaire.base.deals import LAYOUT_DEAL
from solviitaire.base.text import duration, listing
from solviitaire.screen.canvas import Canvas
from solviitaire.screen.draw.palette import Palette
from solviitaire.screen.layout.bars import is_phone, status_rows
from solviitaire.screen.layout.sizes import table_width
from solviitaire.screen.schemes import CardDesign, Marks
from solviitaire.screen.state import ScreenState

USUAL_STATUS_WIDTH = 78  # it spreads no further, unless the table does

Figures = dict[str, str]  # each label's value


def status_figures(state: ScreenState, marks: Marks) -> Figures:
    """All the figures that there are to show."""
    snapshot, game = state.snapshot, state.game
    figures = {"Rating": str(state.rating)} if state.briefing else {}
    numbers = "numbers" in state.switches and not state.briefing
    capacity = game.capacity_text(state.position)
    if capacity:
        figures["Can move"] = capacity
    if numbers and snapshot.score is not None:
        figures["Score"] = str(snapshot.score)
    if numbers and state.ledger:
        figures["Balance"] = str(state.ledger.total(snapshot))
    figures["Moves"] = str(snapshot.moves).ljust(2)  # so that the others seldom shift
    if game.stock is not None:
        noun, left = game.stock_left(state.position)
        figures[f"{noun.title()}s"] = marks.endless if left is None else str(left)
    if numbers:
        figures["Time"] = duration(snapshot.seconds)
    return figures


def figures_width(figures: Figures) -> int:
    return len("  ".join(f"{label} {value}" for label, value in figures.items()))


def status_title(state: ScreenState, room: int) -> tuple[str, str, str]:
    """The game's name, deal and rules. In too little room the rules give way, and then the name."""
    snapshot = state.snapshot
    name = "NOT SAVED " if state.unsaved else f"{state.game.title} "
    deal = "layout" if snapshot.deal == LAYOUT_DEAL else f"#{snapshot.deal}"
    if state.briefing:
        deal = "practice"
    phrases = [snapshot.label, *state.game.rule_phrases()[:2]]
    for count in range(len(phrases), -1, -1):
        rules = f"  {listing(*phrases[:count])}".rstrip()
        if len(name + deal + rules) <= room:
            return name, deal, rules
    return (name, "", "") if state.unsaved else ("", deal, "")


def paint_status(canvas: Canvas, palette: Palette, design: CardDesign, state: ScreenState) -> None:
    """Paint the status at the top, as wide as the table. A phone's has two rows."""
    width = min(canvas.width - 2, max(table_width(state.game, design), USUAL_STATUS_WIDTH))
    left = (canvas.width - width + 1) // 2
    one_row = not is_phone(state.size)
    shortest_title = "".join(status_title(state, 0)) + " " if one_row else ""
    figures = status_figures(state, design.marks)
    while len(figures) > 1 and len(shortest_title) + figures_width(figures) > width:
        figures.popitem()
    before_figures = width - figures_width(figures)
    name, deal, rules = status_title(state, before_figures - 1 if one_row else width)

    for y in range(status_rows(state.size)):
        canvas.fill(y, palette.bar)
    x = canvas.text(left, 0, name, palette.cursor_key if state.unsaved else palette.bar_strong)
    x = canvas.text(x, 0, deal, palette.bar)
    canvas.text(x, 0, rules, palette.bar_dim)
    x, y = (left + before_figures, 0) if one_row else (left, 1)
    for label, value in figures.items():
        x = canvas.text(x, y, f"{label} ", palette.bar_dim)
        x = canvas.text(x, y, f"{value}  ", palette.bar)
