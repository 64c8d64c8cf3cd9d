"""What a Patience player can see to be worse at the end of one line than at the end of another."""

from __future__ import annotations

from collections.abc import Iterator

from solviitaire.base.cards import ACE, Card, card_glyph, child_phrase, rank_of
from solviitaire.base.text import plural
from solviitaire.games.patience import STOCK, WASTE
from solviitaire.games.table import DRAW, Position
from solviitaire.teacher.mask import UNSEEN
from solviitaire.teacher.routes import Contrast, Route, Tag
from solviitaire.teacher.why import empty_piles_lost, face_down_in, turn_passed_up

# How much each contrast weighs against the others.
REDEAL_SPENT, PARENT_TAKEN, CARD_PASSED, EARLY_DRAW, SPACE_LOST = 60, 50, 40, 25, 20
OUT_OF_REACH, HOME_TOO_SOON, PARENT_SPENT, LEFT_OUT, SHALLOWER_PILE = 9, 14, 12, 7, 6
TALON_KINDS = ("stock", "waste")


def patience_contrasts(yours: Route, advised: Route) -> Iterator[Contrast]:
    """Each way in which the player's line ends worse than the advice's."""
    if advised.game.won(advised.end):
        return
    yield from redeals_spent(yours, advised)
    yield from turn_passed_up(yours, advised, EARLY_DRAW, "used the stock", "went on to the stock")
    yield from empty_piles_lost(yours, advised, SPACE_LOST)
    yield from cards_out_of_reach(yours, advised)
    yield from shallower_pile(yours, advised)
    for card in yours.spots:
        yield from home_too_soon(yours, advised, card)
        yield from parent_spent(yours, advised, card)
        yield from card_left(yours, advised, card)


def redeals_spent(yours: Route, advised: Route) -> Iterator[Contrast]:
    _, left = yours.game.stock_left(yours.end)
    _, kept = yours.game.stock_left(advised.end)
    if left is not None and kept is not None and left < kept:
        you = f"turned the waste over, leaving {plural(left, 'redeal')}"
        yield Contrast(REDEAL_SPENT * (kept - left), you, f"keeps {kept}")


def reachable_cards(route: Route) -> set[Card]:
    """The seen cards that drawing alone brings to the top of the waste, from the line's end."""
    game, position = route.game, route.end
    cards: set[Card] = set()
    met = set()
    while position.piles not in met:
        met.add(position.piles)
        cards.update(position.piles[WASTE][-1:])
        if game.draw_problem(position):
            break
        position = game.apply(position, DRAW)
    return cards - {-UNSEEN}


def could_be_played(route: Route, card: Card) -> bool:
    """Whether the card would have a move at the line's end, were it on top of the waste."""
    piles = [() if pile[-1:] == (-UNSEEN,) else pile for pile in route.end.piles]
    piles[WASTE] = (card,)
    moves = route.game.card_moves(Position(tuple(piles)))
    return any(move.source == WASTE and move.target != route.turned for move in moves)


def cards_out_of_reach(yours: Route, advised: Route) -> Iterator[Contrast]:
    """In draw 3, taking one card from the waste changes which others the next pass shows."""
    talon = {abs(card) for place in (STOCK, WASTE) for card in yours.end.piles[place]}
    lost = talon & reachable_cards(advised) - reachable_cards(yours)
    for card in sorted(lost):
        you = f"left the stock so that drawing no longer brings up {card_glyph(card)}"
        if could_be_played(advised, card):
            yield Contrast(3 * OUT_OF_REACH, f"{you}, which had a place to go", "keeps it in reach")
        else:
            yield Contrast(OUT_OF_REACH, you, "keeps it in reach")


def shallower_pile(yours: Route, advised: Route) -> Iterator[Contrast]:
    """Both lines turn a card, but the advice's pile hides more."""
    if yours.turned is None or advised.turned is None:
        return
    shallow, deep = face_down_in(yours, yours.turned), face_down_in(advised, advised.turned)
    if shallow < deep:
        places = yours.game.places
        you = f"turned a card in {places[yours.turned].title}, which had {shallow} face down"
        advice = f"digs into {places[advised.turned].title}, which has {deep}"
        yield Contrast(SHALLOWER_PILE * (deep - shallow), you, advice, tells_end=True)


def home_too_soon(yours: Route, advised: Route, card: Tag) -> Iterator[Contrast]:
    """The player sent home a card that a lower one may still need to lie on."""
    sent = yours.kind_at(card) == "foundation" and yours.has_moved(card)
    rank = rank_of(card.card)
    if not sent or advised.kind_at(card) == "foundation" or rank <= ACE + 1:
        return
    home = [other for other in yours.spots if yours.kind_at(other) == "foundation"]
    if sum(yours.game.follows(card.card, other.card) for other in home) < 2:
        advice = f"keeps it in play, as a place for {child_phrase(card.card)}"
        yield Contrast(HOME_TOO_SOON, f"sent {card.name} to the foundation", advice, card)


def parent_spent(yours: Route, advised: Route, card: Tag) -> Iterator[Contrast]:
    """The player laid a card where another that could go there is waiting, or may turn up."""
    parent, place = yours.spots[card].on, yours.spots[card].place
    if yours.kind_at(card) != "tableau" or not yours.has_moved(card):
        return
    if advised.spots[card].on == parent or (parent and not parent.is_seen):
        return
    you = f"put {card.name} {yours.where(card)}"
    rival = advised.spots[parent].under if parent else next(iter(advised.piles[place]), None)
    if rival and rival != card and is_laid(advised, rival):
        yield Contrast(PARENT_TAKEN, you, f"gives that place to {rival.name}", card)
    elif parent and not rival and advised.kind_at(parent) == "tableau":
        advice = f"leaves {parent.name} free for the next card that needs it"
        yield Contrast(PARENT_SPENT, you, advice, card)
    elif advised.kind_at(card) in TALON_KINDS:
        yield Contrast(LEFT_OUT, you, "leaves it in the stock until it is needed", card)


def is_laid(route: Route, card: Tag) -> bool:
    """Whether the line moves a card, and it ends on the tableau."""
    return card.is_seen and route.has_moved(card) and route.kind_at(card) == "tableau"


def card_left(yours: Route, advised: Route, card: Tag) -> Iterator[Contrast]:
    """The advice plays a card that the player left in the stock, or left out of the foundations."""
    kind, advised_kind = yours.kind_at(card), advised.kind_at(card)
    advice = f"plays it to {advised.title_at(card)}"
    if kind in TALON_KINDS and advised_kind not in TALON_KINDS:
        _, redeals = yours.game.stock_left(yours.end)
        size = LEFT_OUT if redeals is None else CARD_PASSED
        yield Contrast(size, f"left {card.name} in {yours.title_at(card)}", advice, card)
    elif kind == "tableau" and advised_kind == "foundation" and advised.has_moved(card):
        yield Contrast(LEFT_OUT, f"kept {card.name} in {yours.title_at(card)}", advice, card)
