"""Deals written as cards. Every layout here is made from one of this project's deal numbers."""

import json
import random
import re
from pathlib import Path

import pytest

from helpers import FREECELL_WIN, PATIENCE_WIN, SPIDER_WINS, played
from solviitaire.base.cards import card_code, card_label, rank_of, suit_of
from solviitaire.base.errors import Refusal
from solviitaire.ed.reports import foundation_counts
from solviitaire.formats.writing import layout_lines, rules_comment
from solviitaire.games.freecell import FreeCell
from solviitaire.games.patience import Patience
from solviitaire.games.spider import Spider
from solviitaire.storage.layout_file import load_layout
from solviitaire.storage.replay import load_game

pytestmark = pytest.mark.usefixtures("dialects")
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


def rows_of(piles, blank=None):
    height = max(map(len, piles))
    rows = [
        [card_code(abs(pile[row])) if row < len(pile) else blank for pile in piles]
        for row in range(height)
    ]
    return [list(filter(None, row)) for row in rows]


def as_rows(game, position, comma=" "):
    stock = [card_code(-card) for card in reversed(game.stock_pile(position))]
    return "".join(
        comma.join(row) + "\n" for row in [*rows_of(game.tableau_piles(position)), stock]
    )


def as_rows_with_commas(game, position):
    return as_rows(game, position, ",").replace("\n", ",\n")


def as_rows_under_numbers(game, position):
    return "  ".join(str(pile + 1) for pile in game.tableau) + "\n" + as_rows(game, position)


def as_rows_of_ten(game, position):
    words = as_rows(game, position).split()
    return "".join(" ".join(words[start : start + 10]) + "\n" for start in range(0, 104, 10))


def wide_cells(game, position):
    cells = [position.piles[cell] for cell in game.places_of("cell")]
    return "".join(f"{card_label(cell[0]) if cell else '':>4}" for cell in cells)


def as_bare_table(game, position):
    labelled = [line for line in layout_lines(game, position) if line.startswith("F")]
    rows = rows_of(game.tableau_piles(position), " ")
    return "\n".join(labelled + ["".join(f"{code:>3} " for code in row) for row in rows]) + "\n"


def as_solvers_table(game, position):
    homes = " ".join(
        f"{suit}-{'0A23456789TJQK'[count]}"
        for suit, count in foundation_counts(game, position).items()
    )
    rows = [line for line in as_bare_table(game, position).splitlines() if ":" not in line]
    head = [f"{wide_cells(game, position)[1:]}         {homes}", "--- " * 4, "", "", " -- " * 8]
    return "\n".join(head + rows) + "\n"


def as_blanks(game, position):
    text = re.sub("(?m)^:$", "", as_text(game, position))
    return re.sub("Freecells:.*", f"Freecells:{wide_cells(game, position)}", text)


def as_numbered(game, position):
    piles = position.piles
    lines = [piles[8], *piles[:7], tuple(map(abs, piles[7])), *piles[9:]]
    words = [
        [f" {card_code(c)} " if c > 0 else f"-{card_code(-c)}" for c in reversed(line)]
        for line in lines
    ]
    return "".join(f"{number:2}:{''.join(line)}\n" for number, line in enumerate(words))


def with_symbols(text):
    return re.sub(r"(?<=[0-9ATJQK])[CDHS]\b", lambda suit: "♣♦♥♠"["CDHS".index(suit[0])], text)


FORMS = [
    *((game, form) for game in (PATIENCE, SPIDER, FREECELL) for form in (as_text, as_json)),
    (PATIENCE, as_unmarked_text),
    (PATIENCE, as_marked_json),
    (PATIENCE, as_digits),
    (PATIENCE, as_numbered),
    *((game, as_rows) for game in (PATIENCE, SPIDER, FREECELL)),
    *(
        (game, form)
        for game in (SPIDER, FREECELL)
        for form in (as_rows_with_commas, as_rows_under_numbers)
    ),
    (SPIDER, as_rows_of_ten),
    (FREECELL, as_solvers_table),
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
    "1 for an ace": lambda text: re.sub(r"A(?=[CDHS]\b)", "1", text).encode(),
    "a rule below": lambda text: f"{text}\n====================\nGood luck\n".encode(),
    "blank lines": lambda text: ("\n" + text.replace("\n", "\n \n")).encode(),
    "title": lambda text: f"Gran's game, 24 May\n{text}".encode(),
    "ranks 11 to 13": lambda text: re.sub(
        r"[JQK](?=[CDHScdhs]\b)", lambda rank: str(11 + "JQK".index(rank[0])), text
    ).encode(),
    "arrows": lambda text: re.sub("Talon:(.*)", r"Talon: ==>\1 <==", text).encode(),
    "a labelled deal": lambda text: re.sub(r"^(?=\d{156})", "24\nDeal: ", text).encode(),
    "a time below": lambda text: f"{text}\nMoves: 104\nSolved, and it took 3s\n".encode(),
    "moves below": lambda text: f"{text}\n35 61 12\n3C 2H 4D\n".encode(),
    "a second table": lambda text: f"{text}\nMove: 3c\n{as_text(FREECELL, MIDGAME)}".encode(),
    "title with a colon": lambda text: f"Deal 24: a hard one\n{text}".encode(),
}


def loaded(game, data, warn=print):
    Path("cards").write_bytes(data if isinstance(data, bytes) else data.encode())
    return load_layout(type(game), {}, "cards", {}, warn) or load_game(type(game), "cards")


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


@pytest.mark.parametrize(
    ("win", "form"),
    [
        (FREECELL_WIN, as_solvers_table),
        (FREECELL_WIN, as_blanks),
        (PATIENCE_WIN, as_blanks),
        (SPIDER_WINS[0], as_blanks),
        (PATIENCE_WIN, as_numbered),
    ],
    ids=lambda value: getattr(value, "__name__", None) or repr(value),
)
def test_blanks_and_numbers_keep_every_place_in_mid_game(win, form):
    for position in win.play(-1).positions[::3]:
        if any(win.game.tableau_piles(position)):
            found = loaded(win.game, form(win.game, position)).position
            assert as_text(win.game, found) == as_text(win.game, position)


def test_rows_with_a_gap_need_no_head():
    position = played(FREECELL, 1, "5a 5b 5c").position
    assert loaded(FREECELL, as_bare_table(FREECELL, position)).position == position


MIDGAME = played(FREECELL, 1, "5a 5b 5c 5d 5h b2 8b a8 7a b7 58").position  # pile 5 is empty
HEAD, PILES = layout_lines(FREECELL, MIDGAME)[:2], layout_lines(FREECELL, MIDGAME)[2:]
USED = [pile for pile in PILES if pile != ":"]


@pytest.mark.parametrize(
    ("lines", "empty"),
    [
        ([*HEAD, "", *USED], 1),
        ([*HEAD, *USED, ""], 8),
        ([*HEAD, *USED], 8),
        (["", *HEAD, "", *USED[:2], "", *USED[2:], "", ""], 3),
        ([*HEAD, "\n\n".join(USED)], 8),
        ([*HEAD, "\n\n".join([*USED[:2], "", *USED[2:]])], 3),
        ([HEAD[0].replace("Foundations", "Found"), HEAD[1], "", *PILES, "", "====="], 5),
        ([*HEAD, *(f"{n}: {pile}" for n, pile in enumerate(PILES, 1) if pile != ":")], 5),
    ],
)
def test_which_pile_is_the_empty_one(lines, empty):
    piles = loaded(FREECELL, "\n".join(lines) + "\n").position.piles[:8]
    assert piles.index(()) + 1 == empty
    assert list(filter(None, piles)) == list(filter(None, MIDGAME.piles[:8]))


@pytest.mark.parametrize("lines", [["", *USED, ""], [*USED[:2], "", USED[2], "", *USED[3:]]])
def test_blank_lines_that_could_be_either_of_two_piles_are_refused(lines):
    with pytest.raises(Refusal, match="Write an empty pile as :"):
        loaded(FREECELL, "\n".join(HEAD + lines) + "\n")


@pytest.mark.parametrize(
    ("rules", "comment"),
    [
        ({}, None),
        ({"draw": 3}, "draw 3"),
        ({"draw": 3, "scoring": "vegas"}, "draw 3, scoring vegas"),
        ({"scoring": "vegas", "redeals": "unlimited"}, "redeals unlimited, scoring vegas"),
        ({"redeals": 0}, "redeals 0"),
    ],
)
def test_a_layout_carries_the_rules_that_are_not_the_defaults(rules, comment):
    game = Patience(rules)
    lines = rules_comment(game, game.deal(24))
    assert lines == ([f"# Rules: {comment}"] if comment else [])
    assert loaded(game, as_text(game, game.deal(24)) + "\n".join(lines)).game.rules == game.rules


def test_rules_that_the_cards_decide_need_no_comment():
    game = Spider({"suits": 4})
    assert rules_comment(game, game.deal(1)) == []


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
        (as_text(SPIDER, SPIDER.deal(1)), "104 cards, where Patience has 52"),
        (as_json(FREECELL, FREECELL.deal(1)), '8 piles, where Patience has 7 lines such as "<'),
        (DEAL_24.replace("Talon", "FC"), "this has a cell, and Patience has none"),
        (DEAL_24.replace("\n5C", "\nFirst pile 5C"), "line 2, with 5C, is not understood: a pile"),
        (DEAL_24.replace("Talon", "Deck"), 'line 1: "deck" is not a part of a layout: a pile'),
        (DEAL_24 + "# Rules: draw 2", "draw must be 1 or 3"),
        ('My game\n{"format": 1}', "not a saved game: it is not JSON"),
        ("milk\neggs\n", "not a saved game, and no line reads as cards: write cards as in"),
        ("Talon: AS\n" * 6000, "6000 cards, where Patience has 52"),
        ("Talon: AS\n" * 7000, "too large for a layout or a solution: the limit is 64 KB"),
        (json.dumps({"tableau piles": [["as"]] * 8000}), "8000 cards"),
        (json.dumps({"tableau piles": [["as"]] * 20000}), "too large for a layout"),
        (DEAL_24.encode("utf-16"), "not UTF-8"),
        (as_digits(PATIENCE, PATIENCE.deal(1))[3:], "153 digits, where a deal has 156"),
        ("145" + as_digits(PATIENCE, PATIENCE.deal(1))[3:], "145, at digit 1, is not a card"),
        (as_json(PATIENCE, PATIENCE.deal(1))[:-9], "damaged JSON at line"),
    ],
    ids=lambda text: ascii(text[:20]),
)
def test_a_wrong_layout_gets_its_cause(text, cause):
    with pytest.raises(Refusal, match=re.escape(f"cards: {cause}")):
        loaded(PATIENCE, text)


HOMEWARD = layout_lines(FREECELL, FREECELL_WIN.play(-40).position)
HOME_TOPS = re.sub(r"([CDHS])-(\w)", r"\2\1", HOMEWARD[0].split(": ")[1])


@pytest.mark.parametrize(
    ("lines", "heading"),
    [
        (["Foundations", HOME_TOPS, "", *HOMEWARD[1:]], "Foundations"),
        ([*HOMEWARD[1:], "FOUNDATIONS:", "-----", HOME_TOPS], "FOUNDATIONS:"),
        (["Free cells    Home", HOME_TOPS, *HOMEWARD[2:]], "Free cells Home"),
        ([HEAD[0], "Cells", HEAD[1].split(":")[1].replace("-", ""), *USED], "Cells"),
    ],
)
def test_cards_under_a_heading_are_not_taken_for_a_pile(lines, heading):
    with pytest.raises(Refusal, match=f'cards under the heading "{heading}" .* "Foundations: H-4"'):
        loaded(FREECELL, "\n".join(lines))


def test_a_heading_over_nothing_does_no_harm():
    dealt, begun = FREECELL.deal(1), played(FREECELL, 1, "5a 5b 5c 5d 5h b2").position
    assert loaded(FREECELL, "Cells   Foundations\n\n" + as_rows(FREECELL, dealt)).position == dealt
    assert loaded(FREECELL, "Foundations\n" + as_text(FREECELL, begun)).position == begun


@pytest.mark.parametrize("game", [SPIDER, PATIENCE], ids=lambda game: game.name)
def test_a_stock_with_no_label_is_reported_and_the_other_order_can_be_written(game):
    position, warnings = game.deal(24), []
    *rows, stock = as_rows(game, position).splitlines()
    backward = " ".join(reversed(stock.split()))
    other = loaded(game, "\n".join([*rows, backward]), warnings.append).position
    assert f"so {card_label(-game.stock_pile(other)[-1])} is taken as its first" in warnings.pop()
    assert loaded(game, "\n".join([*rows, f"Talon: {stock}"]), warnings.append).position == position
    assert not warnings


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
