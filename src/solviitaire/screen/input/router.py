"""Sends each key and mouse event to the mode that has the player's attention."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from solviitaire.games.notation import UNSHIFTED_DIGITS
from solviitaire.screen.input.buttons import command_at, press_button
from solviitaire.screen.input.intent import Intent
from solviitaire.screen.input.keyboard import playing_key
from solviitaire.screen.input.mouse import table_mouse
from solviitaire.screen.input.panel import panel_choice, panel_key, panel_mouse
from solviitaire.screen.input.prompt import (
    finding_key,
    prompt_key,
    prompt_mouse,
    prompt_paste,
    refuse_paste,
)
from solviitaire.screen.input.reviewing import review_choice, review_key, review_mouse
from solviitaire.screen.input.waiting import (
    celebration_key,
    question_key,
    question_mouse,
    resume_on_key,
    resume_on_paste,
    resume_on_press,
)
from solviitaire.screen.keymap import QUIT_KEYS
from solviitaire.screen.layout.table import Layout
from solviitaire.screen.layout.window import table_layout
from solviitaire.screen.modes import (
    AtTable,
    Celebration,
    FindingRank,
    Paused,
    Prompt,
    Question,
    Reviewing,
)
from solviitaire.screen.panel import Panel
from solviitaire.screen.selection import moves_for
from solviitaire.screen.state import ScreenState
from solviitaire.screen.terminal.interface import Event, Mouse, Paste


class ModeInput(NamedTuple):
    """How one mode takes each kind of input. `Any` stands for that mode's own class."""

    key: Callable[[ScreenState, Any, str, Layout], Intent]
    mouse: Callable[[ScreenState, Any, Mouse, Layout, float], Intent]
    # Given the command of a button that was clicked. With None, the buttons do not work.
    choice: Callable[[ScreenState, Any, str], Intent] | None = press_button
    paste: Callable[[Any, str], Intent] = refuse_paste
    unshifts_digits: bool = True  # a digit's key counts as the digit on any keyboard


MODE_INPUTS: dict[type, ModeInput] = {
    AtTable: ModeInput(playing_key, table_mouse),
    Question: ModeInput(question_key, question_mouse),
    Prompt: ModeInput(prompt_key, prompt_mouse, paste=prompt_paste, unshifts_digits=False),
    FindingRank: ModeInput(finding_key, prompt_mouse),
    Panel: ModeInput(panel_key, panel_mouse, choice=panel_choice),
    Reviewing: ModeInput(review_key, review_mouse, choice=review_choice, unshifts_digits=False),
    Paused: ModeInput(resume_on_key, resume_on_press, choice=None, paste=resume_on_paste),
    Celebration: ModeInput(celebration_key, resume_on_press, choice=None, unshifts_digits=False),
}


def intent_of(state: ScreenState, event: Event, now: float) -> Intent:
    """What the player means by an event, which came at the time `now`."""
    layout = table_layout(state.on_show())
    if not layout:  # the player cannot see what a key would do
        return Intent(action="q") if event in QUIT_KEYS else Intent()
    inputs = MODE_INPUTS[type(state.mode)]
    if isinstance(event, Paste):
        return inputs.paste(state.mode, event.text)
    if isinstance(event, Mouse):
        intent = mouse_intent(state, inputs, event, layout, now)
    else:
        key = UNSHIFTED_DIGITS.get(event, event) if inputs.unshifts_digits else event
        intent = inputs.key(state, state.mode, key, layout)
    return with_stuck_run_explained(state.on_show(), intent)


def with_stuck_run_explained(state: ScreenState, intent: Intent) -> Intent:
    """The intent, with the reason why not if it picks up a run of mixed suits that cannot move."""
    held = intent.selection.held if intent.selection else None
    if not held or held == state.selection.held or intent.action is not None:
        return intent
    problem = state.game.run_problem(state.position, held.sources[0], held.chosen_size)
    if not problem or moves_for(state.game, state.position, held):
        return intent
    return intent._replace(action=problem)


def mouse_intent(
    state: ScreenState, inputs: ModeInput, event: Mouse, layout: Layout, now: float
) -> Intent:
    """A button acts when the mouse is pressed and released on it. The mode gets all the rest."""
    pressed = state.gesture.button
    if inputs.choice and event.action == "release" and pressed is not None:
        intent = Intent()
        if pressed and command_at(state, event) == pressed:
            intent = inputs.choice(state, state.mode, pressed)
        return intent._replace(gesture=state.gesture._replace(button=None))
    if inputs.choice and event.action == "press":
        state = state._replace(gesture=state.gesture._replace(button=command_at(state, event)))
    return inputs.mouse(state, state.mode, event, layout, now)
