"""What the message line says of its own accord."""

from __future__ import annotations

from solviitaire.base.cards import card_glyph
from solviitaire.base.text import plural, sentence
from solviitaire.commands.replies import Hinted
from solviitaire.commands.wording.advice import (
    HINT_LABELS,
    action_text,
    aside_text,
)
from solviitaire.commands.wording.describe import NO_RECORD_TEXT
from solviitaire.games.autoplay import worthwhile_moves
from solviitaire.games.notation import digit_key
from solviitaire.games.table import first_card_moved
from solviitaire.play.history import Play
from solviitaire.screen.layout.sizes import designs_of, size_needed
from solviitaire.screen.layout.window import (
    free_message_rows,
    message_lines,
)
from solviitaire.screen.state import ScreenState
from solviitaire.teacher.actions import PlanAction


def opening_tip(state: ScreenState) -> str:
    """Enough for a first move, with an example that is legal now if there is one."""
    game, position = state.game, state.position
    if state.snapshot.won:
        return ""
    moves = worthwhile_moves(game, position)
    keys = "type two pile keys"
    if moves:
        source, target = (digit_key(game, place) for place in moves[0][:2])
        card = card_glyph(first_card_moved(position, moves[0]))
        keys = f"type {source} then {target} to move {card}"
    start = f"Drag a card, or {keys}." if state.device.mouse else sentence(keys)
    draw = "" if game.draw_problem(position) else f" Return {game.draw_word}s."
    forms = f"{start}{draw} i hints.", start + draw, sentence(keys) + draw, sentence(keys)
    return first_that_fits(state, *forms)


def newcomers_tip(state: ScreenState) -> str:
    tip = f"New to {state.game.title}? T teaches it in ten moves."
    return first_that_fits(state, tip, "T teaches the game.")


def first_that_fits(state: ScreenState, *forms: str, rows: int = 1) -> str:
    """The first of these wordings that fits in so many rows, or else the last."""
    return next((form for form in forms if len(message_lines(state, form)) <= rows), forms[-1])


def hint_message(state: ScreenState, play: Play, hint: Hinted) -> str:
    """The fullest wording of a hint that covers no card."""
    advice = hint.advice
    actions = advice.actions if advice else [PlanAction(play.position, hint.move, (hint.move,))]
    label = HINT_LABELS.get(hint.basis, "")
    steps = [action_text(play.game, action, brief=True) for action in actions]
    why, brief = hint.reason + label, f"{first_steps(steps, 1)}{label}."
    if not hint.reason:
        text = brief
    elif len(steps) == 1:
        text = f"{steps[0]}: {why}."
    else:
        text = first_that_fits(state, *(f"{why}: {first_steps(steps, n)}." for n in (2, 1)))
    offer = "Space plays it." if len(steps) == 1 else "Space plays one."
    fullest = first_that_fits(state, f"{text} {offer}", text)
    shorter = [brief, f"{steps[0]}{label}."]
    if hint.forfeits_record:  # this is said only once, so only the move itself matters more
        forms = [f"{fullest}\n{NO_RECORD_TEXT}"]
        forms += [f"{one} {NO_RECORD_TEXT}" for one in (text, *shorter)]
    else:
        aside = aside_text(play, advice) if advice else ""
        forms = [f"{fullest}\n{aside}".strip(), fullest, *shorter]
    text = first_that_fits(state, *forms, rows=free_message_rows(state))
    return text[0].upper() + text[1:]


def first_steps(steps: list[str], count: int) -> str:
    """So many steps of a plan, and how many follow."""
    named, rest = ", ".join(steps[:count]), len(steps[count:])
    return f"{named}, then {plural(rest, 'more step')}" if rest else named


def scheme_problem(state: ScreenState) -> str:
    """Why the chosen scheme is not in use, or nothing if it is."""
    width, height = size_needed(state.game, designs_of(state.scheme, state.device)[-1])
    if state.width >= width and state.size.height >= height:
        return ""
    return f"The {state.scheme} scheme needs a window of {width}x{height}."
