"""The JSON of Solvitaire and lonelybot."""

from __future__ import annotations

import json
import re

from solviitaire.base.cards import Card, Pile
from solviitaire.formats.cards import BadLayout, CardLayout, foundation_under, parse_cards


def json_list(value: object, where: str) -> list[object]:
    if not isinstance(value, list):
        raise BadLayout(f"{where} must be a list")
    return value


def json_pile(value: object, where: str, marked: bool = False) -> Pile:
    """The cards of a list. If it is `marked`, one with its suit in small letters is face down."""
    words = [str(word or "").strip() for word in json_list(value, where)]
    if marked:
        words = [re.sub(r"^\w+[cdhs]$", r"<\g<0>>", word) for word in words]
    return parse_cards(words, where)


def read_json_layout(text: str) -> CardLayout:
    """The cards in a text that starts with an object. Its stock is drawn from its end."""
    try:
        parsed, _ = json.JSONDecoder().raw_decode(text)
    except json.JSONDecodeError as error:
        raise BadLayout(f"damaged JSON at line {error.lineno}, column {error.colno}") from None
    except (ValueError, RecursionError):
        raise BadLayout("damaged JSON") from None
    fields = {key.lower(): value for key, value in parsed.items()}
    layout = CardLayout()
    written = json_list(fields.get("tableau piles"), '"tableau piles"')
    has_capitals = bool(re.search("[CDHS]", str(written)))  # or else small letters mark nothing
    for number, pile in enumerate(written, 1):
        layout.tableau.append(json_pile(pile, f"pile {number}", marked=has_capitals))
    layout.stock = json_pile(fields.get("stock", []), '"stock"')[::-1]
    layout.waste = json_pile(fields.get("waste", []), '"waste"')
    for word in json_list(fields.get("cells", []), '"cells"'):
        layout.cells.append(json_pile([word], '"cells"'))
    homes: list[Card] = []
    for item in json_list(fields.get("foundation", fields.get("foundations", [])), '"foundation"'):
        homes += map(abs, json_pile(item if isinstance(item, list) else [item], '"foundation"'))
    layout.homes = [foundation_under(card) for card in homes if card + 1 not in homes]
    return layout
