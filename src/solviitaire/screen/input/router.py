"""Sends each key and mouse event to the mode that has the player's attention."""

from __future__ import annotations

from solviitaire.base.errors import Refusal
from solviitaire.commands.handlers.finding import RANK_NAMES
from solviitaire.games.notation import UNSHIFTED_DIGITS
from solviitaire.screen.input.intent import Intent, NextAdvice
from solviitaire.screen.input.keyboard import answer_question, prompt_for, table_key
from solviitaire.screen.input.mouse import table_mouse
from solviitaire.screen.input.panel import paged, steered
from solviitaire.screen.input.reviewing import REVIEW_STEPS, review_choice, review_key
from solviitaire.screen.keymap import (
    CANCEL_KEYS,
    CLOSING_KEYS,
    COMMAND_KEYS,
    PAGE_KEYS,
    PROMPT_KEYS,
    QUIT_KEYS,
    STEPS,
)
from solviitaire.screen.layout.panel import lay_out_panel
from solviitaire.screen.layout.table import Layout
from solviitaire.screen.layout.window import table_layout, window_hotspots
from solviitaire.screen.modes import (
    AtTable,
    Celebration,
    FindingRank,
    Paused,
    Prompt,
    Question,
    Reviewing,
)
from solviitaire.screen.panel import CLOSE, Panel
from solviitaire.screen.panels.review import SEEK
from solviitaire.screen.state import ScreenState
from solviitaire.screen.terminal.interface import Event, Mouse, Paste

MAX_TYPED = 4096
WHEEL_ROWS = {"wheel up": -3, "wheel down": 3}


def intent_of(state: ScreenState, event: Event, now: float) -> Intent:
    layout, mode = table_layout(state), state.mode
    if not layout:  # the player cannot see what a key would do
        return Intent(action="q" if event in QUIT_KEYS else None)
    if isinstance(mode, Paused):
        return Intent(mode=AtTable() if is_deliberate(event) else None)
    if isinstance(event, Paste):
        return paste_intent(state, event.text)
    if isinstance(mode, Celebration):
        return celebration_event(state, event, layout)
    if isinstance(event, Mouse):
        return mouse_intent(state, event, layout, now)
    if isinstance(mode, Prompt):
        return prompt_key(mode.typed, event)
    event = UNSHIFTED_DIGITS.get(event, event)
    if isinstance(mode, Reviewing):
        return review_key(mode, event)
    if isinstance(mode, FindingRank):
        return seeking_key(state, mode.typed, event, layout)
    if isinstance(mode, Panel):
        return panel_key(state, mode, event, layout)
    if state.hint and event == " ":
        return Intent(action=state.hint)
    if state.advice_count and event == "i":
        return activate(state, "i")
    if isinstance(mode, Question) and event not in (*CANCEL_KEYS, "q"):
        return answer_question(state, mode, event)
    return table_key(state, event, layout)


def is_deliberate(event: Event) -> bool:
    """A key or a press stops what is under way. A movement of the mouse does not."""
    return not isinstance(event, Mouse) or event.action in ("press", "right")


def celebration_event(state: ScreenState, event: Event, layout: Layout) -> Intent:
    if isinstance(event, str) and (event in COMMAND_KEYS or event == ":"):
        return table_key(state, event, layout)
    return Intent(mode=AtTable() if is_deliberate(event) else None)


def paste_intent(state: ScreenState, text: str) -> Intent:
    """Its line ends become spaces, so that a paste never runs by itself."""
    if not isinstance(state.mode, Prompt):
        return Intent(action=Refusal("the paste was ignored", "press : first to paste a command"))
    line = " ".join(text.splitlines()).replace("\t", " ")
    typed = state.mode.typed + "".join(filter(str.isprintable, line))
    if len(typed) > MAX_TYPED:
        return Intent(action=Refusal("the paste is too long for a command"), mode=AtTable())
    return Intent(mode=Prompt(typed))


def prompt_key(typed: str, key: str) -> Intent:
    if key == "return":
        return Intent(action=typed, mode=AtTable())
    if key == "escape" or (key == "back" and not typed):
        return Intent(mode=AtTable())
    if key in ("back", "kill"):
        return Intent(mode=Prompt(typed[:-1] if key == "back" else ""))
    if len(key) == 1 and key.isprintable() and len(typed) < MAX_TYPED:
        return Intent(mode=Prompt(typed + key))
    return Intent()


def seeking_key(state: ScreenState, typed: str, key: str, layout: Layout) -> Intent:
    """The cards are marked at once. Return may follow, as on the `:` line, and does not draw."""
    rank = typed + key.lower()
    if len(key) == 1 and rank in RANK_NAMES:
        return Intent(action=f"/{rank}", mode=FindingRank(rank))
    if key == "return":
        return Intent(mode=AtTable())
    if typed or key in CANCEL_KEYS:
        return table_key(state, key, layout)
    return Intent(action="/", mode=AtTable())


def panel_key(state: ScreenState, panel: Panel, key: str, layout: Layout) -> Intent:
    box = lay_out_panel(panel, state.size)
    panel = box.panel
    if key in STEPS:
        return Intent(mode=steered(box, *STEPS[key]))
    if key in PAGE_KEYS:
        return Intent(mode=paged(box, PAGE_KEYS[key]))
    if key == " " and panel.focus == CLOSE and box.more_below:
        return Intent(mode=panel._replace(top=panel.top + box.room - 1))
    if key in (" ", "return"):
        return activate(state, panel.focus)
    for command in (command for line in box.choices() for command in line):
        if command in (
            key,
            f"g {key}",
            f"wins {key}",
            COMMAND_KEYS.get(key),
        ):  # a shortcut for one of its choices
            return activate(state, command)
    return Intent(mode=AtTable()) if key in CLOSING_KEYS else table_key(state, key, layout)


def activate(state: ScreenState, command: str) -> Intent:
    """A button or a choice has been pressed."""
    if command == CLOSE:
        return Intent(mode=AtTable())
    if command == "i" and state.advice_count:
        return Intent(action=NextAdvice(state.advice_count), mode=AtTable())
    choice = review_choice(state.mode, command) if isinstance(state.mode, Reviewing) else None
    if choice:
        return choice
    if isinstance(state.mode, Panel) and state.mode.sets_options and command.startswith("o "):
        box = lay_out_panel(state.mode, state.size)
        panel = box.panel._replace(focus=command)
        if box.is_chosen(command):  # setting a rule to what it is would still deal a new game
            return Intent(mode=panel)
        return Intent(state.selection.cleared(), command, panel)
    if command in PROMPT_KEYS:
        return Intent(state.selection.cleared(), mode=prompt_for(command))
    return Intent(state.selection.cleared(), command, AtTable())


def command_at(state: ScreenState, event: Mouse) -> str | None:
    """A click outside a panel closes it."""
    under = (spot.command for spot in window_hotspots(state) if spot.holds(event.x, event.y))
    return next(under, CLOSE if isinstance(state.mode, Panel) else None)


def mouse_intent(state: ScreenState, event: Mouse, layout: Layout, now: float) -> Intent:
    mode, gesture = state.mode, state.gesture
    if event.action == "press":
        gesture = gesture._replace(button=command_at(state, event))
        if isinstance(mode, Prompt) or (isinstance(mode, FindingRank) and gesture.button is None):
            mode = AtTable()
    if event.action == "release" and gesture.button is not None:
        command = command_at(state, event)
        intent = activate(state, command) if command and command == gesture.button else Intent()
        return intent._replace(gesture=gesture._replace(button=None))
    if isinstance(mode, Reviewing):
        command = command_at(state, event) or ""
        if event.action == "drag" and command.startswith(SEEK) and gesture.button is not None:
            return activate(state, command)._replace(gesture=gesture._replace(button=""))
        return Intent(
            mode=mode.moved_to(mode.at + REVIEW_STEPS.get(event.action, 0)), gesture=gesture
        )
    if isinstance(mode, Panel):
        panel = lay_out_panel(mode, state.size).panel
        top = panel.top + WHEEL_ROWS.get(event.action, 0)
        return Intent(mode=panel._replace(top=top), gesture=gesture)
    if gesture.button is not None:
        return Intent(mode=mode, gesture=gesture)
    intent = table_mouse(state._replace(gesture=gesture), event, layout, now)
    if (
        isinstance(mode, Question)
        and intent.selection
        and intent.selection.held != state.selection.held
    ):
        mode = AtTable()  # the cards that it asked about are no longer in hand
    return intent._replace(mode=intent.mode or mode)
