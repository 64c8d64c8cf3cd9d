"""What the message line says of its own accord."""

from __future__ import annotations

from solviitaire.base.cards import card_glyph
from solviitaire.base.text import plural, sentence
from solviitaire.commands.replies import Hinted
from solviitaire.commands.wording.advice import (
    HINT_LABELS,
    action_text,
    aside_text,
    first_action,
)
from solviitaire.commands.wording.describe import NO_RECORD_TEXT, first_card_moved
from solviitaire.games.autoplay import worthwhile_moves
from solviitaire.games.game import Game
from solviitaire.games.notation import digit_key
from solviitaire.play.history import Play
from solviitaire.screen.layout.sizes import choose_fit, cuts_of, size_needed
from solviitaire.screen.layout.window import (
    fits_on_a_line,
    free_message_rows,
    message_lines,
)
from solviitaire.screen.state import ScreenState
from solviitaire.teacher.actions import PlanAction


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
    """A hint on one line, if it can be. It takes a second only where that covers no card."""
    game, advice = play.game, hint.advice
    actions = advice.actions if advice else [first_action(play, hint, whole_series=True)]
    label = HINT_LABELS.get(hint.basis, "")
    steps = first_steps(game, actions, 1)
    reason = hint.reason.removeprefix("the plan ")
    if not reason:
        forms = [f"{steps}{label}. Space plays it.", f"{steps}{label}."]
    elif len(actions) == 1:
        text = f"{steps}: {reason}{label}."
        forms = [f"{text} Space plays it.", text, f"{steps}:\n{reason}{label}."]
    else:
        goal = reason + label
        text = f"{goal}: {first_steps(game, actions, 2)}."
        forms = [f"{text} Space plays one.", text, f"{goal}: {steps}.", f"{goal}:\n{steps}."]
    text = first_on_a_line(state, forms)
    wordings = [text, f"{steps}{label}.", f"{first_steps(game, actions[:1], 1)}{label}."]
    if advice and aside_text(play, advice):
        wordings.insert(0, f"{text}\n{aside_text(play, advice)}")
    if hint.forfeits_record:  # said only once, so it comes before all but the move
        told = [
            one.removesuffix(" Space plays it.").removesuffix(" Space plays one.")
            for one in wordings[-3:]
        ]
        wordings = [f"{text}\n{NO_RECORD_TEXT}", *(f"{one} {NO_RECORD_TEXT}" for one in told)]
    rows = free_message_rows(state)
    text = next((one for one in wordings if len(message_lines(state, one)) <= rows), wordings[-1])
    return text[0].upper() + text[1:]


def first_steps(game: Game, actions: list[PlanAction], count: int) -> str:
    """So many steps of a plan, and how many follow."""
    named = ", ".join(action_text(game, action, brief=True) for action in actions[:count])
    rest = len(actions[count:])
    return f"{named}, then {plural(rest, 'more step')}" if rest else named


def scheme_problem(state: ScreenState) -> str:
    """Why the chosen scheme is not in use, or nothing if it is."""
    cuts = cuts_of(state.scheme, state.device)
    if choose_fit(state.game, cuts, state.size, 0):
        return ""
    width, height = size_needed(state.game, cuts[-1])
    return f"The {state.scheme} scheme needs a window of {width}x{height}."
