import collections
import random

import pytest

from helpers import known, staged
from solviitaire.base.errors import IllegalMove
from solviitaire.games.spider import Spider
from solviitaire.games.table import Move

GAME = Spider({"suits": 4})
RANKS = " A23456789TJQK"


def shortest_by_brute_force(position, move):
    """Over real positions, by every legal move of the run's own cards."""
    run = position.piles[move.source][-move.size :]
    goal = list(position.piles)
    goal[move.source], goal[move.target] = goal[move.source][: -move.size], goal[move.target] + run
    queue, seen = collections.deque([(position, 0)]), {position.piles}
    while queue:
        here, count = queue.popleft()
        if list(here.piles) == goal:
            return count
        for step in GAME.card_moves(here):
            after = GAME.apply(here, step)
            if here.piles[step.source][-step.size] in run and after.piles not in seen:
                seen.add(after.piles)
                queue.append((after, count + 1))
    return None


@pytest.mark.parametrize("seed", range(60))
def test_a_series_is_legal_and_as_short_as_any(seed):
    chance = random.Random(seed)
    high, size = chance.randint(7, 10), chance.randint(2, 5)
    suits = ["H", "S", *chance.choices("HS", k=size - 2)]
    run = " ".join(RANKS[high - nth] + suit for nth, suit in enumerate(suits))
    spares = [RANKS[high - nth] + "C" for nth in range(size) if chance.random() < 0.3]
    others = [*spares, *[""] * chance.randint(0, 2), *["KC"] * 8][:8]
    beneath = chance.choice(["", "KD ", RANKS[high - 1] + "D "])
    target = chance.choice(["", RANKS[high + 1] + "D"])
    position, move = staged(GAME, beneath + run, target, *others).position, Move(0, 1, size)
    shortest = shortest_by_brute_force(position, move)
    if shortest is None:
        with pytest.raises(IllegalMove, match="empty pile"):
            GAME.check_run(position, *move)
        return
    series = GAME.series_of(position, GAME.check_run(position, *move))
    after = GAME.play_through(position, series)
    assert len(series) == shortest
    assert after.piles[1][-size:] == position.piles[0][-size:]
    assert after.piles[2:] == position.piles[2:]


def test_the_known_run_takes_three_moves():
    position = known("spider-midgame")[0].play().position
    move = GAME.check_run(position, 8, 3)
    assert GAME.series_of(position, move) == [Move(8, 0, 2), Move(8, 3, 2), Move(0, 3, 2)]


@pytest.mark.parametrize(("run", "needed"), [("8H 7S", 1), ("8H 7S 6H", 2), ("8H 7S 6H 5S 4H", 3)])
def test_a_refusal_says_how_many_empty_piles_it_takes(run, needed):
    position = staged(GAME, f"-2C {run}", "9D", *["KC"] * 8).position
    with pytest.raises(IllegalMove, match=f"this run needs {needed} empty piles?$"):
        GAME.check_run(position, 0, 1)


def test_a_card_that_turns_up_is_not_counted_on():
    tables = (
        staged(GAME, f"{hidden} 8H 7S 6H 5S", "9D", "", "", *["KC"] * 6)
        for hidden in ("-7C", "-KD")
    )
    first, second = (GAME.series_of(play.position, Move(0, 1, 4)) for play in tables)
    assert first == second


def test_a_spare_that_would_finish_a_suit_is_not_used():
    position = staged(
        GAME, "3H 2S AS", "4D", "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S", *["KC"] * 7
    ).position
    with pytest.raises(
        IllegalMove, match=r"^only cards of one suit move together: .* 1 empty pile$"
    ):
        GAME.check_run(position, 0, 1)


@pytest.mark.parametrize("name", ["sol", "ed-sol", "spider", "ed-spider"])
def test_only_spider_carries_the_code_for_a_series(built, name):
    carries_it = "class RunPuzzle" in (built / name).read_text(encoding="utf-8")
    assert carries_it == ("spider" in name)
