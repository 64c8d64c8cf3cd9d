"""The box under a puzzle."""

from __future__ import annotations

from solviitaire.base.cards import Pile, card_code, card_glyph
from solviitaire.commands.wording.practice import Briefing
from solviitaire.screen.panel import CardNamer, Panel, Role, Row, Span, paragraph, row_width

CALL_ROLES: dict[str, Role] = {"solved": "panel_good", "long": "panel_good", "failed": "panel_bad"}
CARD_PADDINGS = (" {} ", "{} ", "{}")
CLICK_TIP = " Click to draw."


def practice_buttons(briefing: Briefing) -> dict[str, str]:
    """What the box offers. Each label starts with a key that does the same."""
    hint = {"i Play it" if briefing.shows_move else "i Hint": "i"}
    again = {"Return Try again": "R", "i Show me": "i"}
    if briefing.is_retry:
        if briefing.state == "solved":
            return {"Return Review": "v"}
        return {**(again if briefing.state == "failed" else hint), "Esc Review": "v"}
    buttons = {
        "solved": {"Return Next": "practice"},
        "long": {"F Short way": "F", "Return Next": "practice"},
        "failed": {**again, "T Next": "practice"},
        "done": {"T Five more": "practice"},
    }.get(briefing.state, {**hint, "T Skip": "practice"})
    return {**buttons, "Lessons": "practice lessons", "Esc My game": "practice stop"}


def stock_strip(
    stock: dict[str, list[Pile]], width: int, name_cards: CardNamer, padding: str
) -> list[Row]:
    """Each draw as a fan of small cards. A click on one draws as far as that card."""
    rows: list[Row] = [[]]
    for label, draws in stock.items():
        lead = f"{label} "
        for cards in draws:
            fan = [Span(lead, "panel_dim")]
            for card in cards:
                role: Role = "paper" if card == cards[-1] else "buried"
                fan.append(
                    Span(padding.format(name_cards(card_glyph(card))), role, card_code(card), card)
                )
            if rows[-1] and row_width(rows[-1] + fan) >= width:
                rows.append([])
            rows[-1] += [*fan, Span(" ")]
            lead = ""
    return rows


def stock_rows(briefing: Briefing, width: int, name_cards: CardNamer) -> list[Row]:
    """The stock in the roomiest cards that take no further row."""
    strips = (stock_strip(briefing.stock, width, name_cards, padding) for padding in CARD_PADDINGS)
    return min(strips, key=len) if briefing.stock else []


def practice_panel(briefing: Briefing, name_cards: CardNamer) -> Panel:
    """A puzzle's goal, or how it has come out."""

    def content(width: int) -> list[Row]:
        role = CALL_ROLES.get(briefing.state, "panel_strong")
        rows = [row for call in briefing.call for row in paragraph(name_cards(call), width, role)]
        rows += stock_rows(briefing, width, name_cards)
        roomy = [row for row in rows if row_width(row) + len(CLICK_TIP) <= width]
        if briefing.can_draw_to_card and roomy:  # it is not worth a row of the table
            roomy[-1].append(Span(CLICK_TIP, "panel_dim"))
        for note in briefing.notes:
            rows += paragraph(name_cards(note), width)
        return [[*row, Span(" " * (width - row_width(row)))] for row in rows]

    return Panel(briefing.title, content, practice_buttons(briefing), docked=True)
