"""Reads a layout in any of its forms."""

from __future__ import annotations

import re
from collections.abc import Callable

from solviitaire.base.cards import Pile, card_label
from solviitaire.base.text import excerpt
from solviitaire.formats.cards import (
    HOW_TO_WRITE_CARDS,
    WRITTEN_RANK,
    BadLayout,
    CardLayout,
    pile_heights,
)
from solviitaire.formats.dialect import dialect_of
from solviitaire.formats.json_layout import read_json_layout
from solviitaire.formats.lines import LABELS, plain_text
from solviitaire.formats.parts import before_moves
from solviitaire.formats.positions import position_from
from solviitaire.formats.shapes import arrange_piles
from solviitaire.formats.text_layout import HOW_TO_LABEL, read_text_layout
from solviitaire.games.game import Game
from solviitaire.games.rules import RuleSet
from solviitaire.games.table import Position

RULES_COMMENT = re.compile(r"#\s*rules\s*:(.*)", re.I)
# A line that only names parts of the table, with a line of bare cards next below it.
HEADING_OVER_CARDS = re.compile(
    rf"^[^\w\n]*(?P<heading>((homes?|{'|'.join(LABELS)})\b[^\w\n]*)+)\n"
    rf"[^\w:]*{WRITTEN_RANK}[CDHS]\b[^:\n]*$",
    re.I | re.M,
)


def read_layout(
    game_class: type[Game], text: str, options: RuleSet, usual: RuleSet, warn: Callable[[str], None]
) -> tuple[Game, Position]:
    """The rules and the position of a layout. Raises a Refusal.

    The `options` win over the rules that it names. If it names none, it has the `usual` ones.
    """
    text = plain_text(text)
    game = game_class({})
    is_json = "tableau piles" in text.lower() and "{" in text
    if is_json:
        layout = read_json_layout(text[text.index("{") :])
    else:
        layout = read_text_layout(dialect_of(game).plain_layout(before_moves(game, text)))
    if not layout.cards:
        raise BadLayout("not a saved game, and no line reads as cards", HOW_TO_WRITE_CARDS)
    named = rules_named_in(game_class, text) or usual
    game = game_class({**named, **game_class.rules_of_cards(layout.cards), **options})
    named_stock = layout.stock
    if not is_json:
        dealt = game.tableau_piles(game.deal(1))
        arrange_piles(layout, dealt)
        check_headings(text, layout, dealt)
    position = position_from(game, layout)
    if layout.stock != named_stock:
        warn(
            f"the stock has no label, so {card_label(abs(layout.stock[0]))} is taken as its first "
            "card; for another order, list it after Talon: from the first card dealt to the last"
        )
    return game, position


def check_headings(text: str, layout: CardLayout, dealt: list[Pile]) -> None:
    """Refuse cards that stand under a heading, where they have been taken for a pile."""
    match = HEADING_OVER_CARDS.search(text)
    if not match or pile_heights(layout.tableau) == pile_heights(dealt):
        return
    # A label such as "Freecells:" may stand for an empty part, with the piles below it.
    if ":" not in match["heading"] or len(layout.tableau) > len(dealt):
        heading = excerpt(" ".join(match["heading"].split()), 30)
        raise BadLayout(f'cards under the heading "{heading}" are not read', HOW_TO_LABEL)


def rules_named_in(game_class: type[Game], text: str) -> RuleSet:
    """The rules in a comment such as `# Rules: draw 3, scoring vegas`."""
    words = re.findall(r"\w+", " ".join(RULES_COMMENT.findall(text)).lower())
    named = dict(zip(words, words[1:]))
    rules = [rule for rule in game_class.options if rule.name in named]
    return {rule.name: rule.parse(named[rule.name]) for rule in rules}
