"""Lines of text that follow from the state, and so are worded afresh for each frame."""

from __future__ import annotations

from solviitaire.base.cards import card_glyph
from solviitaire.screen.layout.sizes import cuts_of, size_needed
from solviitaire.screen.modes import Question
from solviitaire.screen.state import ScreenState


def too_small_text(state: ScreenState) -> str:
    """What is shown in place of the table when no cards fit the window."""
    smallest_cuts = [cuts_of(scheme, state.device)[-1] for scheme in ("auto", state.scheme)]
    width, height = min(size_needed(state.game, cut) for cut in smallest_cuts)
    window = f"{state.width}x{state.height}"
    return f"Too small: the window is {window}, and needs {width}x{height}. q quits."


def question_text(state: ScreenState, question: Question) -> str:
    """Asks which card was meant, with the keys that choose each."""
    offers = []
    for number, move in enumerate(question.moves, 1):
        place = state.game.places[move.source]
        card = card_glyph(state.position.piles[move.source][-1])
        offers.append(f"{number} or {place.suit.lower() or place.key} for {card}")
    return f"Which card? {', '.join(offers)}"
