"""The search for short lines, beside a plain one that prunes nothing."""

import random

import pytest

from solviitaire.base.tasks import run_to_end
from solviitaire.games.patience import Patience
from solviitaire.games.spider import Spider
from solviitaire.games.table import DRAW
from solviitaire.teacher.mask import masked, shows_unseen
from solviitaire.teacher.reach import count_actions, shortest_line, turning_goal

DEPTH = 4


def fewest_actions(game, seen, goal):
    """Every legal move is tried, and a draw that follows a draw is free."""
    layer = {seen._replace(points=0)}
    passes = 1 if game.rules.get("redeals") == "unlimited" else 2  # more are no different
    for length in range(1, DEPTH + 1):
        following = set()
        for position in layer:
            following |= {game.apply(position, move) for move in game.card_moves(position)}
            for _ in range(26):
                if game.draw_problem(position) or shows_unseen(position):
                    break
                position = game.apply(position, DRAW)
                following.add(position._replace(passes=min(position.passes, passes)))
        if any(map(goal.is_reached, following)):
            return length
        layer = {one._replace(points=0) for one in following if not shows_unseen(one)}
    return None


def wandered(game, deal):
    chance, position = random.Random(deal), game.deal(deal)
    for _ in range(25):
        moves = game.legal_moves(position)
        if moves:
            position = game.apply(position, chance.choice(moves))
    return masked(game, position)


@pytest.mark.parametrize(
    "game", [Patience({"draw": 3}), Patience({"draw": 3, "redeals": 2}), Spider({"suits": 2})]
)
def test_the_line_is_the_shortest_and_a_failure_is_proved(game):
    lengths = set()
    for deal in range(1, 31):
        seen = wandered(game, deal)
        goal = turning_goal(game, seen)
        line = run_to_end(shortest_line(game, seen, goal, DEPTH, work=10**6))
        assert line != ()
        assert (line and count_actions(line)) == fewest_actions(game, seen, goal)
        if line:
            assert goal.is_reached(game.play_through(seen, list(line)))
        lengths.add(line and count_actions(line))
    assert len(lengths) > 2


def test_a_search_that_runs_out_of_work_proves_nothing():
    game = Spider({"suits": 1})
    seen = masked(game, game.deal(1))
    never = turning_goal(game, seen)._replace(is_reached=lambda position: False)
    assert run_to_end(shortest_line(game, seen, never, work=2)) == ()
