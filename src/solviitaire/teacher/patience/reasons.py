"""Which card a Patience slip harms, and what an unlucky draw has failed to bring."""

from __future__ import annotations

from solviitaire.base.cards import (
    ACE,
    KING,
    WHOLE_DECK,
    Card,
    card_glyph,
    count_face_down,
    is_red,
    rank_of,
)
from solviitaire.base.text import either
from solviitaire.games.game import Game
from solviitaire.games.patience import STOCK, WASTE
from solviitaire.games.table import DRAW, Move, Position, first_card_moved
from solviitaire.teacher.blame import blocking_words
from solviitaire.teacher.luck import unseen_in
from solviitaire.teacher.mask import UNSEEN, with_new_card_hidden
from solviitaire.teacher.patience.habits import talon_of
from solviitaire.teacher.tracing import TracedLine, mover_of


def passing_words(better: TracedLine) -> str:
    """That a draw covers a card which the better line plays, or leaves ready to play."""
    for card in better.moved:
        if card.place == WASTE and not better.spots_before[card].under:
            return f"You draw past {card.name}, which should be played first"
    seen = better.start
    if DRAW not in better.moves and better.game.moves_from(seen, WASTE):
        return f"You draw past {card_glyph(seen.piles[WASTE][-1])}, which has a place"
    return ""


def suffering_words(better: TracedLine, move: Move) -> str:
    """The card that suffers by a move, if one does. The better line's cards come first."""
    blocking = blocking_words(better, move)
    if blocking:
        return blocking
    game, seen = better.game, better.start
    card, after = first_card_moved(seen, move), with_new_card_hidden(game.apply(seen, move))
    name = card_glyph(card)
    skipped = cards_drawn(game, seen) - cards_drawn(game, after) - {card}
    regrouping = f"Taking {name} stops the draws from bringing up"
    for moved in better.moved:
        if moved.card in skipped:
            return f"{regrouping} {moved.name}"
    if move.target in game.foundations:
        needy = [one for one in WHOLE_DECK if game.follows(card, one) and rank_of(one) > ACE]
        need = first_need(game, after, needy)
        if need:
            return f"{name} goes home, though {need} it as a place"
    else:
        need = first_need(game, after, [one for one in WHOLE_DECK if is_rival(one, card)])
        if need:
            place = "empty pile" if rank_of(card) == KING else "place"
            return f"{name} takes the {place} that {need}"
    if skipped:
        return f"{regrouping} {card_glyph(min(skipped, key=rank_of))}"
    return ""


def waiting_words(better: TracedLine, move: Move) -> str:
    """What the better line does while the card that was moved waits, if it does wait."""
    if move == DRAW or mover_of(better.start, move) in better.moved:
        return ""
    if better.turned is not None:
        return f"needs no such move to turn a card in {better.game.places[better.turned].title}"
    return "sees more of the stock first" if better.draws_new else ""


def is_rival(one: Card, other: Card) -> bool:
    """Whether two cards fit in the same places."""
    if one == other or rank_of(one) != rank_of(other):
        return False
    return rank_of(one) == KING or is_red(one) == is_red(other)


def first_need(game: Game, seen: Position, cards: list[Card]) -> str:
    """That the neediest of these cards needs something, unless all have their places."""
    for card, need in covering_needs(seen).items():
        if card in cards:
            return need
    for card in cards:
        if card in talon_of(seen):
            where = "waste" if card in seen.piles[WASTE] else "stock"
            return f"{card_glyph(card)} in the {where} needs"
    for card in cards:
        if card in unseen_in(game, seen):
            return f"{card_glyph(card)}, still unseen, may need"
    return ""


def covering_needs(seen: Position) -> dict[Card, str]:
    """For each card on a face-down one, the deepest first: words such as "7H in pile 4 needs"."""
    needs = {}
    piles = enumerate(seen.piles[:STOCK], 1)
    for number, pile in sorted(piles, key=lambda pair: -count_face_down(pair[1])):
        for below, card in zip(pile, pile[1:]):
            if below < 0 < card:
                needs[card] = f"{card_glyph(card)} in pile {number} needs"
    return needs


def cards_drawn(game: Game, seen: Position) -> set[Card]:
    """The seen cards that come to the top of the waste in this pass or the next, if none moves."""
    tops, last_pass = set(seen.piles[WASTE][-1:]), seen.passes + 1
    while seen.passes <= last_pass and not game.draw_problem(seen):
        seen = game.apply(seen, DRAW)
        tops.update(seen.piles[WASTE][-1:])
    return tops - {-UNSEEN}


def unlucky_draw(game: Game, before: Position, after: Position) -> str:
    """What a draw brought, and what was wanted. Both positions are masked."""
    drawn = after.piles[WASTE][len(before.piles[WASTE]) :]
    top = card_glyph(drawn[-1])
    at_hand = cards_drawn(game, after) | {pile[-1] for pile in after.piles[:STOCK] if pile}
    for card, need in covering_needs(after).items():
        parents = [one for one in WHOLE_DECK if game.follows(one, card)]
        if at_hand.intersection(parents):
            continue
        buried = [card_glyph(one) for one in parents if one in drawn]
        unseen = [card_glyph(one) for one in parents if one in unseen_in(game, after)]
        if buried:
            return f"drew {buried[0]}, which {need}, but it lies under {top}."
        if unseen and UNSEEN in after.piles[STOCK]:
            return f"drew {top}, and not {either(unseen)}, which {need}."
        if unseen:
            return f"showed that the stock has no {either(unseen)}, which {need}."
    return f"drew {top}, which turns no card."
