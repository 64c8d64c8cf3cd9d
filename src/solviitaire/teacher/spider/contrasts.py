"""What a Spider player can see to be worse at the end of one line than at the end of another."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from solviitaire.base.cards import ACE, KING, SUIT_WORDS, rank_of, rank_phrase, suit_of
from solviitaire.teacher.routes import Contrast, Route, Tag
from solviitaire.teacher.why import empty_piles_lost, face_down_in, placing_words, turn_passed_up

# How much each contrast weighs against the others.
EARLY_DEAL, SUIT_UNFINISHED, EMPTY_PILE_LOST = 1000, 150, 50
JOIN_LOST, ORDER_LOST, KING_STRANDED, SLOWER_PILE, CARD_COVERED = 14, 12, 8, 7, 1


def spider_contrasts(yours: Route, advised: Route) -> Iterator[Contrast]:
    """Each way in which the player's line ends worse than the advice's."""
    if advised.game.won(advised.end):
        return
    yield from turn_passed_up(yours, advised, EARLY_DEAL, "dealt", "went on to deal")
    yield from suits_unfinished(yours, advised)
    yield from empty_piles_lost(yours, advised, EMPTY_PILE_LOST)
    yield from worse_footings(yours, advised)
    yield from slower_pile(yours, advised)
    yield from cards_covered(yours, advised)


def suits_unfinished(yours: Route, advised: Route) -> Iterator[Contrast]:
    for suit in set(map(suit_of, advised.finished)) - set(map(suit_of, yours.finished)):
        you = f"left a whole suit of {SUIT_WORDS[suit]} on the table"
        yield Contrast(SUIT_UNFINISHED, you, "gathers it from king to ace, so that it leaves play")


def is_joined(route: Route, card: Tag) -> bool:
    """Whether the card ends on the next higher one of its suit."""
    on = route.spots[card].on
    return on is not None and on.card == card.card + 1


def is_in_order(route: Route, card: Tag) -> bool:
    """Whether the card ends on one of the next higher rank."""
    on = route.spots[card].on
    return on is not None and on.is_seen and rank_of(on.card) == rank_of(card.card) + 1


def only_in(
    one: Route, other: Route, cards: list[Tag], holds: Callable[[Route, Tag], bool]
) -> list[Tag]:
    """The cards of which something holds at the end of one line, and not at the other's."""
    return [card for card in cards if holds(one, card) and not holds(other, card)]


def worse_footings(yours: Route, advised: Route) -> Iterator[Contrast]:
    """Cards that the advice lays better. Each weighs as much as the two ends differ in all."""
    cards = [card for card in yours.spots if yours.kind_at(card) == "tableau"]
    cards = [card for card in cards if advised.kind_at(card) == "tableau"]
    joins = only_in(advised, yours, cards, is_joined)
    orders = only_in(advised, yours, cards, is_in_order)
    more_joins = len(joins) - len(only_in(yours, advised, cards, is_joined))
    more_orders = len(orders) - len(only_in(yours, advised, cards, is_in_order))
    # A card that only changes places with its like has lost nothing, so its size is 1.
    for card in joins:
        you, advice = placing_words(yours, advised, card)
        advice += ", where the two move as one"
        yield Contrast(max(1, JOIN_LOST * more_joins), you, advice, card)
    for card in orders:
        you, advice = placing_words(yours, advised, card)
        if yours.spots[card].on:
            you += ", out of order" if covers_seen_card(yours, card) else ""
        yield Contrast(max(1, ORDER_LOST * more_orders), you, advice, card)
    for card in cards:
        if rank_of(card.card) == KING and yours.spots[card].on and not advised.spots[card].on:
            you = f"left {card.name} on other cards in {yours.title_at(card)}"
            advice = f"moves it to the foot of {advised.title_at(card)}, where it blocks nothing"
            yield Contrast(KING_STRANDED, you, advice, card)


def covers_seen_card(route: Route, card: Tag) -> bool:
    on = route.spots[card].on
    return on is not None and on.is_seen


def slower_pile(yours: Route, advised: Route) -> Iterator[Contrast]:
    """Both lines turn a card, but the advice's pile is nearer to being empty."""
    if yours.turned is None or advised.turned is None:
        return
    deep, shallow = face_down_in(yours, yours.turned), face_down_in(advised, advised.turned)
    if shallow < deep:
        places = yours.game.places
        you = f"turned a card in {places[yours.turned].title}, which had {deep} face down"
        advice = (
            f"turns one in {places[advised.turned].title}, which has only {shallow} "
            "and is nearer to being empty"
        )
        yield Contrast(SLOWER_PILE * (deep - shallow), you, advice, tells_end=True)


def cards_covered(yours: Route, advised: Route) -> Iterator[Contrast]:
    """A card that could take another is on top only at the end of the advice's line."""
    for card, spot in yours.spots.items():
        is_free = advised.kind_at(card) == "tableau" and not advised.spots[card].under
        could_take = yours.kind_at(card) == "tableau" and rank_of(card.card) > ACE
        if spot.under and is_free and could_take:
            you, _ = placing_words(yours, advised, spot.under)
            child = rank_phrase(rank_of(card.card) - 1)
            yield Contrast(CARD_COVERED, you, f"leaves {card.name} free to take {child}")
