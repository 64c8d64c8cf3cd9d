from driver import Driver

from helpers import played
from solviitaire.games.patience import Patience


def test_a_range_shows_each_of_its_piles():
    driver = Driver(played(Patience({}), 24))
    driver.run("2,4p")
    for line in ("2: ## 9♥", "3: ## ## A♣", "4: ## ## ## 8♣"):
        assert line in driver.text
    assert "5: ##" not in driver.text
