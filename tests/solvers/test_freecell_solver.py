"""The FreeCell solver, and the teacher that is made from it."""

import pytest

from helpers import analysis_of, cards, known, solve
from solviitaire.base.tasks import run_to_end
from solviitaire.games.freecell import FreeCell
from solviitaire.play.history import Play
from solviitaire.solvers import freecell
from solviitaire.solvers.freecell.search import safe_among
from solviitaire.teacher.freecell import FREECELL_TEACHER
from solviitaire.teacher.levels import LEVELS
from solviitaire.teacher.prospect import CERTAIN

GAME = FreeCell({})
MIDGAMES = known("freecell-midgame")


def test_no_verdict_contradicts_the_known_ones():
    assert [solve(game.play()) for game in MIDGAMES] == [game.row["verdict"] for game in MIDGAMES]


def test_the_first_deals_are_won_quickly():
    assert {solve(Play(GAME, deal), slices=400) for deal in range(1, 61)} == {"winnable"}


@pytest.mark.slow
def test_the_famous_impossible_deal_is_proved_lost():
    assert solve(Play(GAME, 11982)) == "lost"


def test_a_search_that_runs_out_of_room_proves_nothing(monkeypatch):
    monkeypatch.setattr(freecell, "SHORT_SEARCHES", (5,))
    monkeypatch.setattr(freecell, "MOST_POSITIONS", 10)
    assert solve(Play(GAME, 1), slices=50) == "unknown"


@pytest.mark.parametrize(
    ("wanted", "safe"),
    [
        ("3C AD AH 2S", "AD AH 2S"),
        ("5C 5D 5H 2S", "5C 2S"),
        ("6C 5D 5H 4S", "6C 5D 5H 4S"),
        ("7C 5D 6H 7S", "5D 6H"),
    ],
)
def test_a_card_goes_home_unasked_only_if_its_children_can(wanted, safe):
    assert safe_among(cards(wanted)) == set(cards(safe))


@pytest.mark.slow
@pytest.mark.parametrize(
    "game", [game for game in MIDGAMES if game.row["verdict"] == "lost"][:4], ids=repr
)
def test_the_review_names_the_move_that_lost_and_finds_no_luck(game):
    analysis = analysis_of(game.play())
    (slip,) = analysis.slips
    assert (solve(game.play(slip.at)), solve(game.play(slip.at + 1))) == ("winnable", "lost")
    assert (analysis.luck, analysis.cost) == (0, CERTAIN)
    kept = game.play(slip.at)
    kept.make(slip.better[0])
    assert solve(kept) == "winnable"


def test_every_level_has_a_deal_among_the_first():
    ratings = [run_to_end(FREECELL_TEACHER.rate(GAME, GAME.deal(deal))) for deal in range(1, 25)]
    assert {rating.level for rating in ratings} == set(LEVELS)
