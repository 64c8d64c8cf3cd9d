"""What the message line says of its own accord."""

from __future__ import annotations

from solviitaire.base.cards import card_glyph
from solviitaire.base.text import sentence, wrap_phrases
from solviitaire.commands.replies import Hinted
from solviitaire.commands.wording.advice import (
    HINT_LABELS,
    action_text,
    first_action,
    plan_text,
    waiting_text,
)
from solviitaire.commands.wording.describe import first_card_moved
from solviitaire.games.autoplay import worthwhile_moves
from solviitaire.games.notation import digit_key
from solviitaire.play.history import Play
from solviitaire.screen.layout.bars import FOLLOW_LABEL
from solviitaire.screen.layout.sizes import SHORT_WINDOW, choose_fit, cuts_of, size_needed
from solviitaire.screen.layout.window import (
    fits_on_a_line,
    message_lines,
    most_message_rows,
    with_card_names,
)
from solviitaire.screen.state import ScreenState
from solviitaire.teacher.actions import PlanAction

LONGEST_PLAN_SHOWN = 18  # actions; only the end of a won game has more


def opening_tip(state: ScreenState) -> str:
    """Enough for a first move, with an example that is legal now if there is one."""
    game, position = state.game, state.position
    if state.standing.won:
        return ""
    moves = worthwhile_moves(game, position)
    keys = "type two pile keys"
    if moves:
        source, target = (digit_key(game, place) for place in moves[0][:2])
        card = card_glyph(first_card_moved(position, moves[0]))
        keys = f"type {source} then {target} to move {card}"
    start = f"Drag a card, or {keys}." if state.device.mouse else sentence(keys)
    draw = "" if game.draw_problem(position) else f" Return {game.draw_word}s."
    forms = [f"{start}{draw} i hints.", start + draw, sentence(keys) + draw, sentence(keys)]
    return first_on_a_line(state, forms)


def first_on_a_line(state: ScreenState, forms: list[str]) -> str:
    """The first of these wordings that fits on one line, or else the last."""
    return next((form for form in forms if fits_on_a_line(state, form)), forms[-1])


def hint_message(state: ScreenState, play: Play, hint: Hinted) -> str:
    """A hint: its move and the reason, or its goal and then the whole plan."""
    game, advice = play.game, hint.advice
    label = HINT_LABELS.get(hint.basis, "")
    if advice and len(advice.actions) > 1:
        lines = [f"{sentence(hint.reason + label)} Space plays its first step."]
        rows_left = most_message_rows(state) - len(message_lines(state, lines[0]))
        lines.append(plan_message(state, advice.actions, rows_left))
    else:
        move = action_text(game, first_action(play, hint, whole_series=True))
        text = sentence(f"{move}: {hint.reason}{label}" if hint.reason else move + label)
        lines = [first_on_a_line(state, [f"{text} Space plays it.", text])]
    if advice and advice.waiting and state.height >= SHORT_WINDOW:
        lines.append(waiting_text(play, advice.waiting))
    return "\n".join(lines)


def plan_message(state: ScreenState, actions: list[PlanAction], rows: int) -> str:
    """A plan on one line; or else in brief, with as many of its actions as those rows hold."""
    text = sentence(plan_text(state.game, actions))
    if len(with_card_names(state, text)) < state.width:
        return text
    steps = [with_card_names(state, action_text(state.game, one, brief=True)) for one in actions]
    for count in range(min(len(steps), LONGEST_PLAN_SHOWN), 0, -1):
        rest = [f"and {len(steps) - count} more"] if count < len(steps) else []
        lines = wrap_phrases([*steps[:count], *rest], state.width - len(FOLLOW_LABEL) - 3)
        if len(lines) <= rows:
            break
    return sentence("\n".join(lines))


def scheme_problem(state: ScreenState) -> str:
    """Why the chosen scheme is not in use, or nothing if it is."""
    cuts = cuts_of(state.scheme, state.device)
    if choose_fit(state.game, cuts, state.size, 0):
        return ""
    width, height = size_needed(state.game, cuts[-1])
    return f"The {state.scheme} scheme needs a window of {width}x{height}."
