"""A whole frame, as a pure function of the screen's state."""

from __future__ import annotations

from solviitaire.base.text import escape_unprintable, wrap
from solviitaire.games.table import Position
from solviitaire.screen.canvas import Canvas
from solviitaire.screen.draw.bars import paint_buttons, paint_message, paint_prompt, paint_status
from solviitaire.screen.draw.cascade import cascade_paths
from solviitaire.screen.draw.palette import Palette, choose_palette
from solviitaire.screen.draw.panel import paint_panel
from solviitaire.screen.draw.solid import sprites_for
from solviitaire.screen.draw.sprites import Sprites
from solviitaire.screen.draw.table import TablePainter
from solviitaire.screen.draw.wording import question_text, too_small_text
from solviitaire.screen.layout.buttons import finish_button
from solviitaire.screen.layout.glides import gliding_cards
from solviitaire.screen.layout.sizes import table_width
from solviitaire.screen.layout.window import box_layout, table_layout, with_card_names
from solviitaire.screen.modes import Celebration, Paused, Prompt, Question
from solviitaire.screen.panel import Panel
from solviitaire.screen.placed import FloatingCard
from solviitaire.screen.state import ScreenState

# The role in the palette for each kind of message, and for each verdict.
MESSAGE_ROLES = {"plain": "felt", "tip": "key", "win": "good"}  # the others are "alert"
VERDICT_ROLES = {"winnable": "good", "lost": "alert"}  # the others are "key"


def draw_frame(state: ScreenState) -> Canvas:
    """The cells that show this state."""
    state = state.on_show()
    shown = state.motion.current.left_behind() if state.motion else without_dragged(state)
    layout = table_layout(state, shown)
    palette = choose_palette(state.device.colours, "four-color" in state.switches)
    canvas = Canvas(*state.size, palette.outline)  # so an empty place is sent with the felt by it
    if not layout:
        paint_centred(canvas, palette, too_small_text(state))
        return canvas
    sprites = sprites_for(layout.cut, palette)
    marks = layout.cut.marks
    painter = TablePainter(canvas, sprites, state, shown)
    if isinstance(state.mode, Paused):
        paint_centred(canvas, palette, "Paused. Any key resumes.")
    else:
        painter.paint(layout)
    if state.motion:
        start = table_layout(state, state.motion.current.start) or layout
        end = table_layout(state, state.motion.current.end) or layout
        painter.paint_floating(gliding_cards(state.motion, start, end), sprites.palette.paper)
    elif isinstance(state.mode, Celebration):
        paint_cascade(canvas, sprites, cascade_paths(state.mode, state.device.vt))
    paint_status(canvas, palette, marks, state, table_width(state.game, layout.cut))
    paint_buttons(canvas, palette)
    box = box_layout(state)
    if not isinstance(state.mode, Paused):
        paint_notices(
            canvas, palette, state, box.y - 1 if box and box.panel.docked else canvas.height - 2
        )
    painter.paint_drag()
    if box:
        paint_panel(canvas, palette, marks, box, isinstance(state.mode, Panel))
    return canvas


def paint_cascade(canvas: Canvas, sprites: Sprites, paths: list[list[FloatingCard]]) -> None:
    for path in paths:
        for nth, (card, x, y) in enumerate(path, 1):
            paper = sprites.flying_paper(card, is_tail=nth < len(path))
            canvas.blit(x, y, sprites.face(card, sprites.cut.height, paper))


def without_dragged(state: ScreenState) -> Position:
    held, piles = state.selection.held, list(state.position.piles)
    if held and state.gesture.drag:
        piles[held.sources[0]] = piles[held.sources[0]][: -held.size]
    return state.position._replace(piles=tuple(piles))


def paint_notices(canvas: Canvas, palette: Palette, state: ScreenState, y: int) -> None:
    """The line above the buttons, or above a panel that has taken that."""
    if isinstance(state.mode, Prompt):
        paint_prompt(canvas, palette, escape_unprintable(state.mode.typed))
        return
    badge, role = "", "key"
    if y < canvas.height - 2:  # only what is urgent may cover a card
        if not (state.keeps_message_row or state.warning or state.message.kind == "refusal"):
            return
    elif state.finishable:
        badge, role = finish_button(*state.size).label, "cursor_key"
    elif state.verdict:
        badge = f" {'Coach: ' * (canvas.width >= 60)}{state.verdict} "
        role = VERDICT_ROLES.get(state.verdict, "key")
    canvas.text(canvas.width - len(badge) - 1, y, badge, getattr(palette, role))
    text, role = state.message.text, MESSAGE_ROLES.get(state.message.kind, "alert")
    if state.warning:
        text, role = state.warning, "alert"
    if isinstance(state.mode, Question):
        text, role = question_text(state, state.mode), "alert"
    paint_message(
        canvas, y, with_card_names(state, text), getattr(palette, role), len(badge) + bool(badge)
    )


def paint_centred(canvas: Canvas, palette: Palette, text: str) -> None:
    lines = wrap(text, canvas.width)
    for y, line in enumerate(lines, max(0, (canvas.height - len(lines)) // 2)):
        canvas.text((canvas.width - len(line)) // 2, y, line, palette.felt)
