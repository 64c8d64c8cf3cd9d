"""A whole frame, as a pure function of the screen's state."""

from __future__ import annotations

from solviitaire.base.text import escape_unprintable, wrap
from solviitaire.games.table import Position
from solviitaire.screen.draw.bars import paint_buttons, paint_message, paint_prompt, paint_status
from solviitaire.screen.draw.canvas import Canvas
from solviitaire.screen.draw.cascade import cascade_cards
from solviitaire.screen.draw.palette import Palette, choose_palette
from solviitaire.screen.draw.panel import paint_panel
from solviitaire.screen.draw.sprites import sprites_for
from solviitaire.screen.draw.table import TablePainter
from solviitaire.screen.layout.buttons import finish_button
from solviitaire.screen.layout.table import table_width
from solviitaire.screen.messages import question_text, too_small_text
from solviitaire.screen.panels.widget import Panel
from solviitaire.screen.state import Celebration, Prompt, Question, ScreenState

# The role in the palette for each kind of message, and for each verdict.
MESSAGE_ROLES = {"plain": "felt", "tip": "key", "win": "good"}  # the others are "alert"
VERDICT_ROLES = {"winnable": "good", "lost": "alert"}  # the others are "key"


def draw_frame(state: ScreenState) -> Canvas:
    palette = choose_palette(state.device.colours, state.four_colour)
    canvas = Canvas(*state.size, palette.felt)
    layout = state.layout(without_dragged(state))
    if not layout:
        paint_centred(canvas, palette, too_small_text(state))
        return canvas
    sprites, marks = sprites_for(layout.cut, palette), layout.cut.marks
    painter = TablePainter(canvas, sprites, state)
    painter.paint(layout)
    if isinstance(state.mode, Celebration):
        for card, x, y in cascade_cards(state.mode, state.device.vt):
            paper = palette.ink(card, palette.paper)._replace(attrs="")
            canvas.blit(x, y, sprites.face(card, layout.cut.height, paper))
    paint_status(canvas, palette, marks, state.standing, table_width(state.game, layout.cut))
    if state.unsaved:
        canvas.text(0, 0, " NOT SAVED ".ljust(len(state.game.name) + 2), palette.cursor_key)
    paint_buttons(canvas, palette)
    paint_notices(canvas, palette, state)
    painter.paint_drag()
    box = state.box()
    if box:
        paint_panel(canvas, palette, marks, box, isinstance(state.mode, Panel))
    return canvas


def without_dragged(state: ScreenState) -> Position:
    held, piles = state.selection.held, list(state.position.piles)
    if held and state.gesture.drag:
        piles[held.sources[0]] = piles[held.sources[0]][: -held.size]
    return state.position._replace(piles=tuple(piles))


def paint_notices(canvas: Canvas, palette: Palette, state: ScreenState) -> None:
    """The line above the buttons."""
    if isinstance(state.mode, Prompt):
        paint_prompt(canvas, palette, escape_unprintable(state.mode.typed))
        return
    badge, role = "", "key"
    if state.finishable:
        badge, role = finish_button(*state.size).label, "cursor_key"
    elif state.verdict:
        badge = f" {'Coach: ' * (canvas.width >= 60)}{state.verdict} "
        role = VERDICT_ROLES.get(state.verdict, "key")
    canvas.text(canvas.width - len(badge) - 1, canvas.height - 2, badge, getattr(palette, role))
    text, role = state.message.text, MESSAGE_ROLES.get(state.message.kind, "alert")
    if state.warning:
        text, role = state.warning, "alert"
    if isinstance(state.mode, Question):
        text, role = question_text(state, state.mode), "alert"
    paint_message(canvas, state.spell(text), getattr(palette, role), len(badge) + bool(badge))


def paint_centred(canvas: Canvas, palette: Palette, text: str) -> None:
    lines = wrap(text, canvas.width)
    for y, line in enumerate(lines, max(0, (canvas.height - len(lines)) // 2)):
        canvas.text((canvas.width - len(line)) // 2, y, line, palette.felt)
