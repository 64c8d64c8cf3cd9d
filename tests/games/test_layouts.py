"""Deals written as cards. Every layout here is made from one of this project's deal numbers."""

import json
import random
import re
from pathlib import Path

import pytest

from helpers import FREECELL_WIN, PATIENCE_WIN, SPIDER_WINS
from solviitaire.base.cards import card_label, rank_of, suit_of
from solviitaire.base.errors import Refusal
from solviitaire.games.freecell import FreeCell
from solviitaire.games.layouts import layout_lines
from solviitaire.games.patience import Patience
from solviitaire.games.spider import Spider
from solviitaire.storage.layout_file import load_layout_or_game

PATIENCE, SPIDER, FREECELL = Patience({}), Spider({"suits": 2}), FreeCell({})


def as_text(game, position):
    return "\n".join(layout_lines(game, position)) + "\n"


def as_unmarked_text(game, position):
    return re.sub("[<>]", "", as_text(game, position))


def as_json(game, position, marked=False):
    def name(card):
        label = card_label(abs(card))
        return label[:-1] + label[-1].lower() if marked and card < 0 else label

    fields = {"tableau piles": [list(map(name, pile)) for pile in game.tableau_piles(position)]}
    if game.stock is not None:
        fields["stock"] = [name(-card) for card in game.stock_pile(position)]
    return json.dumps(fields, indent=1)


def as_marked_json(game, position):
    return as_json(game, position, marked=True)


def as_digits(game, position):
    dealt = [pile[row] for row in range(7) for pile in position.piles[row:7]]
    deck = map(abs, [*dealt, *reversed(game.stock_pile(position))])
    return "".join(f"{rank_of(card):02}{suit_of(card) + 1}" for card in deck) + "\n"


def with_symbols(text):
    return re.sub(r"(?<=[0-9ATJQK])[CDHS]\b", lambda suit: "♣♦♥♠"["CDHS".index(suit[0])], text)


FORMS = [
    *((game, form) for game in (PATIENCE, SPIDER, FREECELL) for form in (as_text, as_json)),
    (PATIENCE, as_unmarked_text),
    (PATIENCE, as_marked_json),
    (PATIENCE, as_digits),
]
SPELLINGS = {
    "clean": str.encode,
    "small letters": lambda text: text.lower().encode(),
    "capitals": lambda text: text.upper().encode(),
    "10": lambda text: re.sub(r"T(?=[CDHS]\b)", "10", text).encode(),
    "T": lambda text: re.sub(r"10(?=[CDHScdhs]\b)", "T", text).encode(),
    "symbols": lambda text: with_symbols(text).encode(),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "blank lines": lambda text: ("\n" + text.replace("\n", "\n \n")).encode(),
    "title": lambda text: f"Gran's game, 24 May\n{text}".encode(),
    "title with a colon": lambda text: f"Deal 24: a hard one\n{text}".encode(),
}


def loaded(game, data):
    Path("cards").write_bytes(data if isinstance(data, bytes) else data.encode())
    return load_layout_or_game(type(game), {}, "cards")


@pytest.mark.parametrize(
    ("game", "form"), FORMS, ids=[f"{game.name}-{form.__name__}" for game, form in FORMS]
)
def test_every_form_in_every_spelling_gives_the_same_cards(game, form):
    position = game.deal(24)
    for name, spell in SPELLINGS.items():
        play = loaded(game, spell(form(game, position)))
        assert (play.position, play.game.rules) == (position, game.rules), name


@pytest.mark.parametrize("win", [PATIENCE_WIN, SPIDER_WINS[-1], FREECELL_WIN], ids=repr)
def test_any_position_of_a_game_reads_back(win):
    for position in win.play(-1).positions[::9]:
        found = loaded(win.game, as_text(win.game, position)).position
        assert as_text(win.game, found) == as_text(win.game, position)
        assert win.game.tableau_piles(found) == win.game.tableau_piles(position)


DEAL_24 = as_text(PATIENCE, PATIENCE.deal(24))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (DEAL_24.replace("9H", "5C"), "5C is doubled, and 9H is missing"),
        (DEAL_24.replace(" 9H", ""), "9H is missing"),
        (DEAL_24.replace("9H", "9X"), 'line 3: "9X" is not a card'),
        (DEAL_24.replace("\n5C\n", "\n").replace("9H", "9H 5C"), "6 piles, where Patience has 7"),
        (DEAL_24.replace("<9S> AC", "9S <AC>"), "pile 3 has a face-down card on a face-up one"),
        (DEAL_24.replace("<9S> AC", "9S AC"), "pile 3 is out of order"),
        (as_text(SPIDER, SPIDER.deal(1)), "a layout of Spider, for spider"),
        (as_json(FREECELL, FREECELL.deal(1)), "a layout of FreeCell, for freecell"),
        (as_digits(PATIENCE, PATIENCE.deal(1))[3:], "153 digits, where a deal has 156"),
        ("145" + as_digits(PATIENCE, PATIENCE.deal(1))[3:], "145, at digit 1, is not a card"),
        (as_json(PATIENCE, PATIENCE.deal(1))[:-9], "damaged JSON at line"),
    ],
    ids=lambda text: text[:20],
)
def test_a_wrong_layout_gets_its_cause(text, cause):
    with pytest.raises(Refusal, match=re.escape(f"cards: {cause}")):
        loaded(PATIENCE, text)


def damaged(text, chance):
    for _ in range(chance.randint(1, 3)):
        start = chance.randrange(len(text))
        end = start + chance.choice([0, 1, 3, 30])
        pieces = [
            "",
            text[end : end + 9],
            *'\n:<>[]{}",-#0K♥\0',
            "null",
            "Waste: ",
            "Founds: H-3\n",
        ]
        text = text[:start] + chance.choice(pieces) + text[end:]
    return text


@pytest.mark.parametrize(("game", "form"), FORMS)
def test_a_damaged_layout_is_refused_in_one_line_or_has_every_card(game, form):
    def deck(position):
        return sorted(abs(card) for pile in position.piles for card in pile)

    chance, position = random.Random(0), game.deal(24)
    for _ in range(120):
        try:
            play = loaded(game, damaged(form(game, position), chance))
        except Refusal as refusal:
            assert str(refusal).isprintable()
        else:
            assert deck(play.position) == deck(position)
