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
from solviitaire.screen.layout.bars import rows_for_cards
from solviitaire.screen.layout.sizes import choose_geometry, designs_of, size_needed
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
    forms = [f"{start}{draw} i hints.", start + draw, sentence(keys) + draw, sentence(keys)]
    return first_on_a_line(state, forms)


def newcomers_tip(state: ScreenState) -> str:
    forms = [f"New to {state.game.title}? T teaches it in ten moves.", "T teaches the game."]
    return first_on_a_line(state, forms)


def first_on_a_line(state: ScreenState, forms: list[str]) -> str:
    """The first of these wordings that fits on one line, or else the last."""
    return next((form for form in forms if fits_on_a_line(state, form)), forms[-1])


def hint_message(state: ScreenState, play: Play, hint: Hinted) -> str:
    """A hint on one line, if it can be. It takes a second only where that covers no card."""
    advice = hint.advice
    actions = advice.actions if advice else [first_action(play, hint, whole_series=True)]
    label = HINT_LABELS.get(hint.basis, "")
    text = first_on_a_line(state, hint_forms(play.game, actions, hint.reason, label))
    offer = "Space plays it." if len(actions) == 1 else "Space plays one."
    fullest = first_on_a_line(state, [f"{text} {offer}", text])
    bare = [f"{first_steps(play.game, told, 1)}{label}." for told in (actions, actions[:1])]
    wordings = [fullest, *bare]
    if hint.forfeits_record:  # said only once, so it comes before all but the move
        beside = [f"{one} {NO_RECORD_TEXT}" for one in (text, *bare)]
        wordings = [f"{fullest}\n{NO_RECORD_TEXT}", *beside]
    elif advice and aside_text(play, advice):
        wordings.insert(0, f"{fullest}\n{aside_text(play, advice)}")
    rows = free_message_rows(state)
    text = next((one for one in wordings if len(message_lines(state, one)) <= rows), wordings[-1])
    return text[0].upper() + text[1:]


def hint_forms(game: Game, actions: list[PlanAction], reason: str, label: str) -> list[str]:
    """A move and its reason, or a plan's goal and next steps. The last form takes two lines."""
    step, why = first_steps(game, actions, 1), reason + label
    if not reason:
        return [f"{step}{label}."]
    if len(actions) == 1:
        return [f"{step}: {why}.", f"{step}:\n{why}."]
    return [f"{why}: {first_steps(game, actions, 2)}.", f"{why}: {step}.", f"{why}:\n{step}."]


def first_steps(game: Game, actions: list[PlanAction], count: int) -> str:
    """So many steps of a plan, and how many follow."""
    named = ", ".join(action_text(game, action, brief=True) for action in actions[:count])
    rest = len(actions[count:])
    return f"{named}, then {plural(rest, 'more step')}" if rest else named


def scheme_problem(state: ScreenState) -> str:
    """Why the chosen scheme is not in use, or nothing if it is."""
    designs = designs_of(state.scheme, state.device)
    if choose_geometry(state.game, designs, state.width, rows_for_cards(state.size), tallest=0):
        return ""
    width, height = size_needed(state.game, designs[-1])
    return f"The {state.scheme} scheme needs a window of {width}x{height}."
