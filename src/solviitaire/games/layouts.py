"""Makes a position of a layout, once its cards are right for the game; and writes one as text."""

from __future__ import annotations

import collections

from solviitaire.base.cards import (
    RANK_CODES,
    SUIT_LENGTH,
    SUITS,
    Card,
    Pile,
    card_code,
    card_label,
    count_face_down,
    rank_of,
    suit_of,
    turn_over,
)
from solviitaire.base.text import plural
from solviitaire.games.game import Game
from solviitaire.games.layout_forms import BadLayout, CardLayout, foundation_under
from solviitaire.games.table import Position, uncover

GAMES_BY_PILES = {7: "Patience, for sol", 8: "FreeCell, for freecell", 10: "Spider, for spider"}
CARDS_NAMED = 2  # of each kind of wrong card, so that the message is one line


def position_from(game: Game, layout: CardLayout) -> Position:
    """The position that a layout describes. Raises BadLayout."""
    opening = game.deal(1)
    check_game(game, layout, opening)
    check_cards(layout.cards, [abs(card) for pile in opening.piles for card in pile])
    piles: list[Pile] = [() for _ in game.places]
    for place, pile in zip(game.tableau, faced_piles(layout, game.tableau_piles(opening))):
        piles[place] = pile
    parts = {
        "stock": [tuple(-abs(card) for card in reversed(layout.stock))],
        "waste": [tuple(map(abs, layout.waste))],
        "cell": [tuple(map(abs, cell)) for cell in layout.cells],
    }
    for kind, cards in parts.items():
        places = game.places_of(kind)
        if any(cards[len(places) :]):
            raise BadLayout(f"{game.title} has {plural(len(places), kind)}, and this has more")
        for place, pile in zip(places, cards):
            piles[place] = pile
    for top in layout.homes:
        piles[foundation_for(game, piles, top)] = foundation_under(top)
    position = Position(tuple(piles), opening.points)
    problem = game.layout_problem(position)
    if problem:
        raise BadLayout(problem)
    return position


def check_game(game: Game, layout: CardLayout, opening: Position) -> None:
    """Refuse a layout that has another game's shape. Empty piles may have been left out."""
    piles = len(layout.tableau)
    lacks_stock = layout.stock and game.stock is None
    lacks_cells = layout.cells and not game.places_of("cell")
    too_few_cards = 2 * len(layout.cards) <= sum(map(len, opening.piles))
    is_misfit = piles > game.columns or lacks_stock or lacks_cells or too_few_cards
    is_opening = not (layout.homes or layout.waste or any(layout.cells))
    if piles == game.columns or not (is_misfit or is_opening):
        return
    is_whole = len(layout.cards) % (len(SUITS) * SUIT_LENGTH) == 0
    if piles in GAMES_BY_PILES and is_whole and (is_misfit or not layout.stock):
        raise BadLayout(f"a layout of {GAMES_BY_PILES[piles]}")
    if is_whole or piles > game.columns:  # otherwise the missing cards say more
        raise BadLayout(f"{plural(piles, 'pile')}, where {game.title} has {game.columns}")


def check_cards(cards: list[Card], deck: list[Card]) -> None:
    """Refuse cards that are not exactly the deck's, naming those that are extra or missing."""
    found, wanted = collections.Counter(cards), collections.Counter(deck)
    extra, missing = sorted(found - wanted), sorted(wanted - found)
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
    if len(cards) == 1:
        return f"{names[0]} is {state}"
    if len(cards) > CARDS_NAMED:
        return f"{', '.join(names)} and {len(cards) - CARDS_NAMED} more are {state}"
    return f"{' and '.join(names)} are {state}"


def faced_piles(layout: CardLayout, dealt: list[Pile]) -> list[Pile]:
    """The tableau with its cards up or down. If it is a deal and marks none, the rules say."""
    is_marked = any(card < 0 for pile in layout.tableau for card in pile)
    is_deal = list(map(len, layout.tableau)) == list(map(len, dealt)) and not layout.homes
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


def layout_lines(game: Game, position: Position) -> list[str]:
    """A position as PySolFC's text, face-down cards and all."""
    piles = position.piles
    lines = []
    homes = [piles[place][-1] for place in game.foundations if piles[place]]
    if homes:
        tops = [f"{SUITS[suit_of(card)]}-{RANK_CODES[rank_of(card)]}" for card in homes]
        lines.append(f"Foundations: {' '.join(tops)}")
    cells = [piles[place] for place in game.places_of("cell")]
    if any(cells):
        lines.append(f"Freecells: {' '.join(pile_text(cell) or '-' for cell in cells)}")
    if game.stock_pile(position):
        lines.append(f"Talon: {pile_text(turn_over(game.stock_pile(position)))}")
    for place in game.places_of("waste"):
        if piles[place]:
            lines.append(f"Waste: {pile_text(piles[place])}")
    return lines + [pile_text(pile) or ":" for pile in game.tableau_piles(position)]


def pile_text(pile: Pile) -> str:
    return " ".join(card_code(card) if card > 0 else f"<{card_code(-card)}>" for card in pile)
