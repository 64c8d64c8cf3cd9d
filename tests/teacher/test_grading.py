import pytest

from helpers import SOLVERS, TEACHERS
from solviitaire.base.tasks import run_to_end
from solviitaire.games.patience import Patience
from solviitaire.games.spider import Spider
from solviitaire.teacher.grading import grade_deal, has_level

# The first deal that `--level` would take for each level, easiest first.
FIRST_DEALS = [
    (Patience({"draw": 1}), [1, 4, 7, 6]),
    (Patience({"draw": 1, "redeals": 3}), [2, 1, 11, 6]),
    (Patience({"draw": 1, "redeals": 2}), [1, 2, 8, 6]),
    (Patience({"draw": 1, "redeals": 1}), [1, 2, 4, 7]),
    (Patience({"draw": 1, "redeals": 0}), [28, 3]),
    (Patience({"draw": 3}), [22, 1, 2, 3]),
    (Patience({"draw": 3, "redeals": 3}), [17, 1, 2]),
    (Patience({"draw": 3, "redeals": 2}), [17, 1, 2]),
    (Patience({"draw": 3, "redeals": 1}), [9, 18]),
    (Patience({"draw": 3, "redeals": 0}), [28]),
    (Spider({"suits": 1}), [2, 1]),
    (Spider({"suits": 2}), [6, 3, 2, 1]),
    (Spider({"suits": 4}), [4, 2, 1]),
]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "deals"), FIRST_DEALS, ids=[game.describe_rules() for game, _ in FIRST_DEALS]
)
def test_every_level_on_offer_is_found_within_a_few_deals_and_graded_alike(game, deals):
    teacher, solver = TEACHERS[game.name], SOLVERS[game.name]
    levels = teacher.levels(game)
    assert len(levels) == len(deals)
    for level, deal in zip(levels, deals):
        assert run_to_end(has_level(teacher, solver, game, level, deal)), level
        assert run_to_end(grade_deal(teacher, solver, game, deal)) == level
