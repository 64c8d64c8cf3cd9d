"""What keys and the mouse do in a panel."""

from __future__ import annotations

from solviitaire.base.errors import Refusal
from solviitaire.screen.input.buttons import press_button
from solviitaire.screen.input.intent import Intent
from solviitaire.screen.input.keyboard import table_key
from solviitaire.screen.keymap import CLOSING_KEYS, COMMAND_KEYS, PAGE_KEYS, STEPS
from solviitaire.screen.layout.panel import PanelLayout, lay_out_panel
from solviitaire.screen.modes import AtTable
from solviitaire.screen.panel import CLOSE, Panel, row_commands
from solviitaire.screen.panels.chooser import START
from solviitaire.screen.panels.options import waits_for_return
from solviitaire.screen.state import ScreenState
from solviitaire.screen.terminal.interface import Mouse

WHEEL_ROWS = {"wheel up": -3, "wheel down": 3}


def panel_key(state: ScreenState, mode: Panel, key: str) -> Intent:
    """Keys move the focus, scroll or choose. Any other closes the panel, and most are played."""
    if mode.hotkeys and key in mode.hotkeys:
        return press_button(state, mode, mode.hotkeys[key])
    box = lay_out_panel(mode, state.size)
    panel = box.panel
    if key in STEPS:
        across, down = STEPS[key]
        panel = with_focus_moved(box, across, down)
        if not across or panel.focus in panel.buttons.values():
            return Intent(mode=panel)
        if panel.sets_options:
            return option_reached(state, box, panel)
        return fill_form(panel, panel.focus) or Intent(mode=panel)
    filled = fill_form(panel, START if key == "return" and panel.focus != CLOSE else key)
    if filled:
        return filled
    if key in PAGE_KEYS:
        return Intent(mode=paged(box, PAGE_KEYS[key]))
    if key == " " and panel.focus == CLOSE and box.more_below:  # as in a pager
        return Intent(mode=paged(box, 1))
    command = panel.focus if key in (" ", "return") else shortcut_choice(box, key)
    if command is not None:
        return panel_choice(state, mode, command)
    if key in CLOSING_KEYS:
        return Intent(mode=AtTable())
    return table_key(state, key)


def option_reached(state: ScreenState, box: PanelLayout, panel: Panel) -> Intent:
    """An option is set as soon as an arrow reaches it, unless that cannot be taken back."""
    warning = waits_for_return(state.game, panel.focus)
    if warning and not box.is_chosen(panel.focus):
        return Intent(action=Refusal(warning), mode=panel)
    return panel_choice(state, panel, panel.focus)


def fill_form(panel: Panel, entry: str) -> Intent | None:
    """What a form makes of a choice or a key. None if it has no use for it, or is no form."""
    result = panel.fill_in(entry) if panel.fill_in else None
    if isinstance(result, Panel):
        return Intent(mode=result._replace(top=panel.top))
    return Intent(action=result, mode=AtTable()) if result else None


def shortcut_choice(box: PanelLayout, key: str) -> str | None:
    """The choice that a key stands for: its own command, or a game's number in a list."""
    meant = (COMMAND_KEYS.get(key, key), f"g {key}", f"wins {key}")
    return next((one for line in box.choices() for one in line if one in meant), None)


def panel_mouse(state: ScreenState, mode: Panel, event: Mouse) -> Intent:
    """The wheel scrolls the panel."""
    panel = lay_out_panel(mode, state.size).panel
    top = panel.top + WHEEL_ROWS.get(event.action, 0)
    return Intent(mode=panel._replace(top=top), gesture=state.gesture)


def panel_choice(state: ScreenState, mode: Panel, command: str) -> Intent:
    """What a choice or a button does. Setting an option leaves the panel open."""
    filled = fill_form(mode, command)
    if filled:
        return filled
    if not (mode.sets_options and command.startswith("o ")):
        return press_button(state, mode, command)
    box = lay_out_panel(mode, state.size)
    panel = box.panel._replace(focus=command)
    if box.is_chosen(command):  # setting a rule to what it is would still deal a new game
        return Intent(mode=panel)
    return Intent(state.selection.cleared(), command, panel)


def with_focus_moved(box: PanelLayout, across: int, down: int) -> Panel:
    """The panel with its focus moved one step, or scrolled if it has only text."""
    panel, lines = box.panel, box.choices()
    line = next(line for line in lines if panel.focus in line)
    column = line.index(panel.focus)
    if across or len(lines) == 1:
        return focused_on(box, line[(column + across) % len(line)], panel.top + down)
    line = lines[(lines.index(line) + down) % len(lines)]
    nearest = line[0] if line is lines[-1] else line[min(column, len(line) - 1)]
    return focused_on(box, next(filter(box.is_chosen, line), nearest), panel.top)


def focused_on(box: PanelLayout, focus: str, top: int) -> Panel:
    """The panel with the focus on a choice, and scrolled from `top` if that would hide it."""
    for index, row in enumerate(box.rows):
        if focus in row_commands(row):
            top = min(index, max(top, index + 2 - box.room))  # and the row after it
    return box.panel._replace(focus=focus, top=top)


def paged(box: PanelLayout, pages: int) -> Panel:
    """The panel scrolled by whole pages. Its focus goes to the first choice in view."""
    page = max(1, box.room - 1)  # one row stays in view
    return box.panel._replace(top=box.panel.top + pages * page, focus="")
