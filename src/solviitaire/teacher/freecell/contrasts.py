"""What a FreeCell player can see to be wrong with the move that lost, beside a winning plan."""

from __future__ import annotations

from collections.abc import Iterator

from solviitaire.base.cards import card_glyph, child_phrase, rank_of
from solviitaire.games.freecell import CELLS
from solviitaire.teacher.goals import goals_of
from solviitaire.teacher.routes import Contrast, Route
from solviitaire.teacher.why import first_move_words

# How much each contrast weighs against the others.
LAST_CELL_TAKEN, LAST_PILE_TAKEN, CARD_BURIED, SENT_TOO_SOON, CELL_TAKEN = 50, 40, 30, 30, 20


def freecell_contrasts(yours: Route, advised: Route) -> Iterator[Contrast]:
    """What the player's one move took away."""
    game, start, move = yours.game, yours.start, yours.moves[0]
    card, target = yours.moved[0], game.places[move.target]
    advice = f"moves {first_move_words(advised)}"
    goals = goals_of(advised)
    if goals and len(advised.moves) > 1:
        advice += f", in a plan that {goals[0].words}"
    if target.kind == "cell":
        free = len([cell for cell in CELLS if not yours.end.piles[cell]])
        if free:
            you = f"put {card.name} in a cell, which left only {free} free"
            yield Contrast(CELL_TAKEN, you, advice)
        else:
            yield Contrast(LAST_CELL_TAKEN, f"filled the last free cell with {card.name}", advice)
    elif target.kind == "foundation":
        you = f"sent {card.name} home, so that {child_phrase(card.card)} can no longer go on it"
        yield Contrast(SENT_TOO_SOON, you, advice)
    elif not start.piles[move.target]:
        pile = f"the empty {target.title}" if yours.empty_piles else "the only empty pile"
        yield Contrast(LAST_PILE_TAKEN, f"filled {pile} with {card.name}", advice)
    else:
        lowest = min(start.piles[move.target], key=rank_of)
        you = f"put {card.name} on {target.title}, which buries {card_glyph(lowest)} deeper"
        yield Contrast(CARD_BURIED, you, advice)
