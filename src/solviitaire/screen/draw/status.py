"""The status: which game this is, and its figures."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from solviitaire.base.deals import LAYOUT_DEAL
from solviitaire.base.text import duration, listing
from solviitaire.screen.canvas import Canvas
from solviitaire.screen.draw.palette import Palette
from solviitaire.screen.layout.bars import is_phone
from solviitaire.screen.schemes import Marks
from solviitaire.screen.state import ScreenState

USUAL_STATUS_WIDTH = 78  # it spreads no further, unless the table does


class Figure(NamedTuple):
    label: str
    value: str
    room: int  # it can grow so far before it shifts the others

    @property
    def label_text(self) -> str:
        return f" {self.label} " if self.label else " "

    @property
    def value_text(self) -> str:
        return f"{self.value} ".ljust(self.room)


class StatusLine(NamedTuple):
    name: str
    deal: str
    rules: str
    figures: list[Figure]

    @property
    def width(self) -> int:
        right = sum(len(figure.label_text + figure.value_text) for figure in self.figures)
        return len(self.name + self.deal + self.rules) + right


def status_figures(state: ScreenState, marks: Marks) -> list[Figure]:
    """All the figures that there are to show."""
    snapshot = state.snapshot
    numbers = "numbers" in state.switches and not state.briefing
    figures = [Figure("Rating", str(state.rating), 5)] if state.briefing else []
    capacity = snapshot.game.capacity_text(snapshot.position)
    if capacity:
        figures.append(Figure("Can move", capacity, 3))
    if numbers and snapshot.score is not None:
        figures.append(Figure("Score", str(snapshot.score), 4))
    if numbers and state.ledger:
        figures.append(Figure("Balance", str(state.ledger.total(snapshot)), 4))
    figures.append(Figure("Moves", str(snapshot.moves), 4))
    if snapshot.game.stock is not None:
        noun, left = snapshot.game.stock_left(snapshot.position)
        figures.append(Figure(f"{noun.title()}s", marks.endless if left is None else str(left), 2))
    if numbers:
        figures.append(Figure("Time", duration(snapshot.seconds), 5))
    return figures


def fewer_figures(figures: list[Figure], marks: Marks) -> Iterator[list[Figure]]:
    """The figures, and then ever fewer of them. Those that are left keep their words."""
    yield figures
    figures = [one._replace(label="") if one.label == "Time" else one for one in figures]
    yield figures
    figures = [one._replace(room=0) for one in figures if one.value != marks.endless]
    yield figures
    if any(one.label == "Balance" for one in figures):
        figures = [one for one in figures if one.label != "Score"]
        yield figures
    while len(figures) > 1:
        figures = figures[:-1]
        yield figures


def title_forms(state: ScreenState) -> list[StatusLine]:
    """The game's name, deal and rules, from the fullest form to the shortest."""
    snapshot = state.snapshot
    name = "NOT SAVED " if state.unsaved else f"{snapshot.game.title} "
    deal = "layout" if snapshot.deal == LAYOUT_DEAL else f"#{snapshot.deal}"
    if state.briefing:
        deal = "practice"
    rules = [phrase for phrase in (snapshot.label, *snapshot.game.rule_phrases()[:2]) if phrase]
    forms = [
        StatusLine(name, deal, f"  {listing(*rules[:count])}".rstrip(), [])
        for count in range(len(rules), -1, -1)
    ]
    shortest = StatusLine(name, "", "", []) if state.unsaved else StatusLine("", deal, "", [])
    return [*forms, shortest]


def one_line_forms(
    titles: list[StatusLine], figures: Iterator[list[Figure]]
) -> Iterator[StatusLine]:
    """Ever shorter forms. The rules give way first, then the name, and then figures."""
    yield titles[0]._replace(figures=next(figures))
    clock_unnamed = next(figures)
    for title in titles[:-1]:
        yield title._replace(figures=clock_unnamed)
    for fewer in figures:
        for title in titles[-2:]:
            yield title._replace(figures=fewer)


def status_lines(state: ScreenState, marks: Marks, width: int) -> list[StatusLine]:
    """The fullest status that fits."""
    titles = title_forms(state)
    figures = fewer_figures(status_figures(state, marks), marks)
    if is_phone(state.size):
        figures_alone = (StatusLine("", "", "", fewer) for fewer in figures)
        return [first_that_fits(titles, width), first_that_fits(figures_alone, width)]
    return [first_that_fits(one_line_forms(titles, figures), width)]


def first_that_fits(forms: Iterable[StatusLine], width: int) -> StatusLine:
    """The first form that is no wider than that, or else the last."""
    for form in forms:
        if form.width <= width:
            break
    return form


def paint_status(
    canvas: Canvas, palette: Palette, marks: Marks, state: ScreenState, span: int
) -> None:
    """Paint the status at the top, as wide as a table of that span."""
    width = min(canvas.width - 1, max(span, USUAL_STATUS_WIDTH) + 1)
    left = (canvas.width - width + 1) // 2
    strong = palette.cursor_key if state.unsaved else palette.bar_strong
    for y, line in enumerate(status_lines(state, marks, width)):
        canvas.fill(y, palette.bar)
        x = canvas.text(left, y, line.name, strong)
        x = canvas.text(x, y, line.deal, palette.bar)
        x = canvas.text(x, y, line.rules, palette.bar_dim)
        x = x + width - line.width if line.name or line.deal else x - 1
        for figure in line.figures:
            x = canvas.text(x, y, figure.label_text, palette.bar_dim)
            x = canvas.text(x, y, figure.value_text, palette.bar)
