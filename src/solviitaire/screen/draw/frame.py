"""A whole frame, as a pure function of the screen's state."""

from __future__ import annotations

from solviitaire.base.text import wrap
from solviitaire.games.table import Position
from solviitaire.screen.canvas import Canvas
from solviitaire.screen.draw.bars import paint_buttons, paint_message
from solviitaire.screen.draw.cascade import TAIL, path_ages
from solviitaire.screen.draw.palette import Palette
from solviitaire.screen.draw.panel import paint_panel
from solviitaire.screen.draw.solid import sprites_for
from solviitaire.screen.draw.status import paint_status
from solviitaire.screen.draw.table import TABLE_PAINTERS, TablePainter
from solviitaire.screen.draw.themes import choose_palette
from solviitaire.screen.layout.glides import gliding_cards
from solviitaire.screen.layout.sizes import designs_of, size_needed
from solviitaire.screen.layout.window import (
    box_layout,
    table_layout,
    window_geometry,
)
from solviitaire.screen.modes import Celebration, Paused
from solviitaire.screen.motion import without_top
from solviitaire.screen.panel import Panel
from solviitaire.screen.state import ScreenState


def draw_frame(state: ScreenState) -> Canvas:
    """The cells that show this state."""
    state = state.on_show()
    palette = choose_palette(state.theme, state.device.colours, "four-color" in state.switches)
    # To save bytes, bare felt has the colours of what comes and goes on it: here, the cursor.
    canvas = Canvas(state.size, palette.cursor._replace(attrs=""))
    if not window_geometry(state):
        paint_centred(canvas, palette, too_small_text(state))
        return canvas
    if isinstance(state.mode, Paused):
        paint_centred(canvas, palette, "Paused. Any key resumes.")
        return canvas
    shown = on_the_table(state)
    layout = table_layout(state, shown)
    for y in range(layout.geometry.tableau_y):  # and above the piles, the empty places
        canvas.fill(y, palette.outline)
    sprites = sprites_for(layout.design, palette)
    painter = TABLE_PAINTERS.get(type(state.game), TablePainter)(canvas, sprites, state, shown)
    painter.paint(layout)
    if state.motion:
        painter.paint_floating(gliding_cards(state, state.motion), sprites.palette.paper)
    elif isinstance(state.mode, Celebration):
        for age, path in path_ages(state.mode):  # each card, after its shaded tail
            painter.paint_floating(path[max(0, age - TAIL) : age - 1], sprites.palette.buried)
            painter.paint_floating(path[age - 1 : age], sprites.palette.paper)
    paint_status(canvas, palette, layout.design, state)
    paint_buttons(canvas, palette, state)
    paint_message(canvas, palette, state)
    painter.paint_drag()
    box = box_layout(state)
    if box:
        paint_panel(canvas, palette, layout.design.marks, box, isinstance(state.mode, Panel))
    return canvas


def on_the_table(state: ScreenState) -> Position:
    """The position without the cards that are gliding or being dragged."""
    held = state.selection.held
    if state.motion:
        return state.motion.current.left_behind()
    if held and state.gesture.drag:
        return without_top(state.position, held.sources[0], held.size)
    return state.position


def paint_centred(canvas: Canvas, palette: Palette, text: str) -> None:
    lines = wrap(text, canvas.width)
    for y, line in enumerate(lines, max(0, (canvas.height - len(lines)) // 2)):
        canvas.text((canvas.width - len(line)) // 2, y, line, palette.felt)


def too_small_text(state: ScreenState) -> str:
    """What is shown in place of the table when no cards fit the window."""
    width, height = size_needed(state.game, designs_of("auto", state.device)[-1])
    window = f"{state.width}x{state.size.height}"
    return f"Too small: the window is {window}, and needs {width}x{height}. q quits."
