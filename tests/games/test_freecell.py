"""FreeCell's rules and notation."""

import contextlib
import itertools

import pytest
from pysol_cards.cards import CardRenderer
from pysol_cards.deal_game import Game as PySolGame
from pysol_cards.random_base import RandomBase

from helpers import FREECELL_WINS, cards, known, make_moves
from solviitaire.base.cards import card_speller, rank_of, suit_of
from solviitaire.base.deals import LAYOUT_DEAL
from solviitaire.base.errors import IllegalMove, Refusal
from solviitaire.formats.writing import layout_lines
from solviitaire.games.freecell import CELLS, FreeCell
from solviitaire.games.notation import Written, read_moves, resolve_move
from solviitaire.games.table import Position
from solviitaire.play.history import Play
from solviitaire.solvers.freecell.search import root_of, safe_among

GAME = FreeCell({})


def table(*piles, cells=""):
    """Piles that are not given hold a king each."""
    tableau = [cards(pile) for pile in [*piles, *["KC"] * 8][:8]]
    held = [(card,) for card in cards(cells)] + [()] * 4
    return Play(GAME, LAYOUT_DEAL, Position((*tableau, *held[:4], (), (), (), ())))


def refusal(play, text):
    with pytest.raises(IllegalMove) as caught:
        make_moves(play, text)
    return str(caught.value).translate(card_speller())


@pytest.mark.parametrize(
    "deal", [1, 617, 11982, 32001, 2**31 - 1, 2**31, 3 * 10**9, 2**32 - 1, 2**32, 2**33 - 1]
)
def test_the_deals_are_microsofts(deal):
    theirs = PySolGame("freecell", deal, RandomBase.DEALS_MS).calc_layout_string(CardRenderer(True))
    assert layout_lines(GAME, GAME.deal(deal)) == theirs.splitlines()


@pytest.mark.parametrize("win", FREECELL_WINS, ids=repr)
def test_the_known_wins_replay(win):
    assert win.play().won


@pytest.mark.parametrize(
    ("cells", "empty", "to_a_card", "to_a_gap"),
    [("", 1, 10, 5), ("2C 2D 2H", 1, 4, 2), ("2C 2D 2H 2S", 2, 4, 2), ("2C 2D 2H", 3, 16, 8)],
)
def test_free_cells_add_to_what_can_move_and_empty_piles_double_it(
    cells, empty, to_a_card, to_a_gap
):
    position = table("KD", *[""] * empty, cells=cells).position
    assert (GAME.capacity(position, 0), GAME.capacity(position, 1)) == (to_a_card, to_a_gap)


def test_a_bare_move_to_an_empty_pile_takes_as_many_as_can_go():
    play = table("KD 9S 8H 7S 6H", "", cells="2C 2D")
    assert make_moves(play, "12").position.piles[1] == cards("8H 7S 6H")
    play.undo(1)
    assert make_moves(play, "12:2").written == ["12:2"]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("12", "only 2 cards can move, not 3: 1 free cell and 0 spare piles"),
        ("1a", "cell a holds 2C"),
        ("1h", "7S cannot go up yet: AS comes first"),
        ("a2", "2C cannot go on 10H: it needs a red 3"),
        ("d2", "cell d is empty"),
    ],
)
def test_a_refusal_says_why(text, reason):
    assert refusal(table("9S 8H 7S", "TH", cells="2C 2D 2H"), text) == reason


def test_nothing_comes_back_from_a_foundation():
    play = make_moves(table("AS", "2H"), "1h")
    for text in ("h2", "02", "ha", "h2:s"):
        assert refusal(play, text) == "no card comes back from the foundations"


@pytest.mark.parametrize(
    ("home", "safe"), [("4H 4C 4S", True), ("4H 4C 3S 9D", False), ("4H 3C 4S 9D", False)]
)
def test_a_card_is_safe_once_both_lower_cards_of_the_other_colour_are_home(home, safe):
    homes = [() for _ in GAME.foundations]
    for top in cards(home):
        homes[suit_of(top)] = tuple(range(top - rank_of(top) + 1, top + 1))
    position = Position((*table("5H").position.piles[:12], *homes))
    assert bool(GAME.safe_move(position)) == safe


def test_the_solver_sends_home_whatever_autoplay_does():
    """So a win that it has found is never spoilt by autoplay."""
    for win in FREECELL_WINS[:3]:
        for position in win.play().positions:
            move = GAME.safe_move(position)
            if move:
                assert position.piles[move.source][-1] in safe_among(root_of(position).wanted)


def test_a_count_is_read_as_freecell_solver_writes_it():
    assert list(map(str, read_moves(GAME, "24v2 35VB 17v10 1a"))) == [
        "24:2",
        "35:11",
        "17:10",
        "1a",
    ]


def test_no_deal_is_higher_than_freecell_pros_last(script):
    (first_pile, *_) = script("freecell --layout --deal 3000000000")
    assert first_pile == "8D TS JS TD JH JD JC"
    assert "from 1 to 8589934591" in script("freecell --deal 8589934592", status=2)[0]
    refused, table = script("ed-freecell -s --deal 8589934591", "n 8589934592\nj", status=1)
    assert "from 1 to 8589934591" in refused
    assert '"deal": 8589934591' in table


def test_digits_stand_for_the_cells_and_the_foundations_and_are_written_as_letters():
    assert make_moves(table("AS 4H 9C", "5S"), "19 19 92 10").written == ["1a", "1b", "b2", "1h"]


def test_the_listed_moves_are_exactly_the_accepted_ones():
    for game in known("freecell-midgame")[:10] + FREECELL_WINS[:1]:
        for position in game.play(70).positions[::7]:
            accepted = set()
            for source, target in itertools.permutations("12345678abcdh", 2):
                for size in ["", *"123456789"]:
                    with contextlib.suppress(Refusal):
                        accepted.add(resolve_move(GAME, position, Written(source, target, size)))
            useful = {move for move in accepted if not {*move[:2]} <= {*CELLS}}
            assert useful == set(GAME.legal_moves(position))


def test_the_best_move_parks_one_card_in_a_cell_and_a_run_in_an_empty_pile():
    assert make_moves(table("KD 4H", ""), "11").written == ["1a"]
    assert make_moves(table("KD 5S 4H", ""), "11").written == ["12"]
