"""Makes a position of a layout, once its cards are right for the game; and writes one as text."""

from __future__ import annotations

import collections
import re

from solviitaire.base.cards import (
    RANK_CODES,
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
from solviitaire.base.errors import Refusal
from solviitaire.base.text import listing, plural
from solviitaire.games.game import Game
from solviitaire.games.layout_forms import (
    SUIT_SIGNS,
    BadLayout,
    CardLayout,
    check_layout_size,
    foundation_under,
    read_json_layout,
    read_text_layout,
)
from solviitaire.games.layout_shapes import arrange_piles
from solviitaire.games.rules import RuleSet
from solviitaire.games.table import Position, uncover

CARDS_NAMED = 2  # of each kind of wrong card, so that the message is one line
RULES_COMMENT = re.compile(r"#\s*rules\s*:(.*)", re.I)


def read_layout(
    game_class: type[Game], text: str, options: RuleSet, usual: RuleSet
) -> tuple[Game, Position]:
    """The rules and the position of a layout in any of the forms. Raises BadLayout.

    The `options` win over the rules that it names. If it names none, it has the `usual` ones.
    """
    check_layout_size(text)
    text = re.sub(r"\r\n?", "\n", text.translate(SUIT_SIGNS))
    is_json = "tableau piles" in text.lower() and "{" in text
    if is_json:
        layout = read_json_layout(text[text.index("{") :])
    else:
        layout = read_text_layout(game_class.plain_layout(text))
    if not layout.cards:
        raise BadLayout("not a saved game, and it has no cards such as 9H")
    named = rules_named_in(game_class, text) or usual
    game = game_class({**named, **game_class.rules_of_cards(layout.cards), **options})
    if not is_json:
        arrange_piles(layout, game.tableau_piles(game.deal(1)))
    return game, position_from(game, layout)


def rules_named_in(game_class: type[Game], text: str) -> RuleSet:
    """The rules in a comment such as `# Rules: draw 3, scoring vegas`."""
    words = re.findall(r"\w+", " ".join(RULES_COMMENT.findall(text)).lower())
    named = dict(zip(words, words[1:]))
    rules = [rule for rule in game_class.options if rule.name in named]
    try:
        return {rule.name: rule.parse(named[rule.name]) for rule in rules}
    except Refusal as refusal:
        raise BadLayout(str(refusal)) from None


def rules_comment(game: Game, position: Position) -> list[str]:
    """The line that names the rules which neither the defaults nor the cards give, if any."""
    implied = game.rules_of_cards([abs(card) for pile in position.piles for card in pile])
    needed = dict(game.rules)
    for name in game.rules:
        others = {other: value for other, value in needed.items() if other != name}
        if type(game)({**implied, **others}).rules == game.rules:
            needed = others
    phrases = [f"{name} {value}" for name, value in needed.items()]
    return [f"# Rules: {listing(*phrases)}"] if needed else []


def position_from(game: Game, layout: CardLayout) -> Position:
    """The position that a layout describes. Raises BadLayout."""
    opening = game.deal(1)
    check_cards(game, layout.cards, [abs(card) for pile in opening.piles for card in pile])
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
    for place, pile in zip(game.tableau, faced_piles(layout, game.tableau_piles(opening))):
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


def check_cards(game: Game, cards: list[Card], deck: list[Card]) -> None:
    """Refuse cards that are not exactly the deck's, naming those that are extra or missing."""
    if abs(len(cards) - len(deck)) > 2 * CARDS_NAMED:
        raise BadLayout(f"{plural(len(cards), 'card')}, where {game.title} has {len(deck)}")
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
    """A position in the text form, face-down cards and all."""
    piles = position.piles
    lines = []
    homes = [piles[place] for place in game.foundations if piles[place]]
    # The top card tells the rest only if they were built up by suit.
    built = [home[-1] for home in homes if home == foundation_under(home[-1])]
    if len(built) < len(homes):
        lines += [f"Discards: {pile_text(home)}" for home in homes]
    elif homes:
        tops = [f"{SUITS[suit_of(card)]}-{RANK_CODES[rank_of(card)]}" for card in built]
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
