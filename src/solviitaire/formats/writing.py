"""Writes a position in the text form."""

from __future__ import annotations

from solviitaire.base.cards import (
    RANK_CODES,
    SUITS,
    Pile,
    all_cards,
    card_code,
    rank_of,
    suit_of,
    turn_over,
)
from solviitaire.base.text import listing
from solviitaire.formats.cards import foundation_under
from solviitaire.games.game import Game
from solviitaire.games.table import Position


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


def rules_comment(game: Game, position: Position) -> list[str]:
    """The line that names the rules which neither the defaults nor the cards give, if any."""
    implied = game.rules_of_cards(all_cards(position.piles))
    needed = dict(game.rules)
    for name in game.rules:
        others = {other: value for other, value in needed.items() if other != name}
        if type(game)({**implied, **others}).rules == game.rules:
            needed = others
    phrases = [f"{name} {value}" for name, value in needed.items()]
    return [f"# Rules: {listing(*phrases)}"] if needed else []
