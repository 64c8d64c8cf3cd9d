"""Makes a position of a layout, once its cards are right for the game."""

from __future__ import annotations

import collections

from solviitaire.base.cards import (
    SUITS,
    Card,
    Pile,
    all_cards,
    card_label,
    count_face_down,
    suit_of,
)
from solviitaire.base.text import plural, word_list
from solviitaire.formats.cards import BadLayout, CardLayout, pile_heights
from solviitaire.formats.text_layout import HOW_TO_LABEL
from solviitaire.formats.writing import pile_text
from solviitaire.games.game import Game
from solviitaire.games.table import Position, uncover

CARDS_NAMED = 2  # of each kind of wrong card, so that the message is one line


def position_from(game: Game, layout: CardLayout) -> Position:
    """The position that a layout describes. Raises BadLayout."""
    opening = game.deal(1)
    check_cards(game, layout, all_cards(opening.piles))
    piles: list[Pile] = [() for _ in game.places]
    parts = {
        "stock": [tuple(-abs(card) for card in reversed(layout.stock))],
        "waste": [tuple(map(abs, layout.waste))],
        "cell": [tuple(map(abs, cell)) for cell in layout.cells],
    }
    for kind, cards in parts.items():
        places = game.places_of(kind)
        if any(cards[len(places) :]):
            if not places:
                raise BadLayout(f"this has a {kind}, and {game.title} has none")
            raise BadLayout(f"{game.title} has {plural(len(places), kind)}, and this has more")
        for place, pile in zip(places, cards):
            piles[place] = pile
    check_pile_count(game, layout, opening)
    for place, pile in zip(game.tableau, tableau_with_faces(layout, game.tableau_piles(opening))):
        piles[place] = pile
    for pile in filter(None, layout.homes):
        piles[foundation_for(game, piles, pile[-1])] = pile
    position = Position(tuple(piles), opening.points)
    problem = game.layout_problem(position)
    if problem:
        raise BadLayout(problem)
    return position


def check_pile_count(game: Game, layout: CardLayout, opening: Position) -> None:
    """Refuse too many piles, or too few. Once play has begun, empty ones may be left out."""
    count = len(layout.tableau)
    has_begun = layout.homes or layout.waste or any(layout.cells)
    if count > game.columns or (count < game.columns and not has_begun):
        wanted = f'{game.columns} lines such as "{pile_text(opening.piles[game.tableau[-1]][-2:])}"'
        raise BadLayout(f"{plural(count, 'pile')}, where {game.title} has {wanted}")


def check_cards(game: Game, layout: CardLayout, deck: list[Card]) -> None:
    """Refuse cards that are not exactly the deck's, naming those that are extra or missing."""
    cards = layout.cards
    found, wanted = collections.Counter(cards), collections.Counter(deck)
    extra, missing = sorted(found - wanted), sorted(wanted - found)
    for card, number in layout.cards_in_remarks.items():
        if card in missing:
            raise BadLayout(
                f"line {number}, with {card_label(card)}, is not understood", HOW_TO_LABEL
            )
    if abs(len(cards) - len(deck)) > 2 * CARDS_NAMED:
        raise BadLayout(f"{plural(len(cards), 'card')}, where {game.title} has {len(deck)}")
    problems = []
    if extra:
        is_doubled = all(found[card] == 2 for card in extra) and max(wanted.values()) == 1
        problems.append(cards_phrase(extra, "doubled" if is_doubled else "there too often"))
    if missing:
        problems.append(cards_phrase(missing, "missing"))
    if problems:
        raise BadLayout(", and ".join(problems))


def cards_phrase(cards: list[Card], state: str) -> str:
    """Such as "7H is missing", or "7H, 8H and 3 more are missing"."""
    names = [card_label(card) for card in cards[:CARDS_NAMED]]
    if len(cards) > CARDS_NAMED:
        names.append(f"{len(cards) - CARDS_NAMED} more")
    verb = "is" if len(cards) == 1 else "are"
    return f"{word_list(names)} {verb} {state}"


def tableau_with_faces(layout: CardLayout, dealt: list[Pile]) -> list[Pile]:
    """The tableau with its cards up or down. If it is a deal and marks none, the rules say."""
    is_marked = any(card < 0 for pile in layout.tableau for card in pile)
    is_deal = pile_heights(layout.tableau) == pile_heights(dealt) and not layout.homes
    piles = []
    for number, (pile, dealt_pile) in enumerate(zip(layout.tableau, dealt), 1):
        down = count_face_down(dealt_pile if is_deal and not is_marked else pile)
        if any(card < 0 for card in pile[down:]):
            raise BadLayout(f"pile {number} has a face-down card on a face-up one")
        piles.append(uncover(tuple(-abs(card) for card in pile[:down]) + pile[down:]))
    return piles


def foundation_for(game: Game, piles: list[Pile], top: Card) -> int:
    """The first empty foundation that may hold this card's suit."""
    for place in game.foundations:
        if not piles[place] and game.places[place].suit in ("", SUITS[suit_of(top)]):
            return place
    raise BadLayout(f"no foundation is left for {card_label(top)}")
