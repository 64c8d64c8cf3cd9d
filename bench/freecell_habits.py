"""What FreeCell's habits are worth to a player who looks a few moves ahead."""

from __future__ import annotations

import functools
import math
import random
from statistics import mean, stdev

from bench.players import for_each_deal
from bench.probe import Bench, Table
from bench.solving import FIRST_DEAL
from solviitaire.base.tasks import run_to_end
from solviitaire.games.freecell import FreeCell
from solviitaire.games.table import Move, Position
from solviitaire.play.history import Play
from solviitaire.solvers.freecell.moves import moves_of_win
from solviitaire.solvers.freecell.ordering import ORDERINGS
from solviitaire.solvers.freecell.search import CellNode, CellSearch, root_of
from solviitaire.teacher.forecast import advised_moves
from solviitaire.teacher.freecell import FREECELL_TEACHER
from solviitaire.teacher.freecell.habits import FREECELL_HABITS
from solviitaire.teacher.habits import ChoiceFinder

GAME = FreeCell({})
SIGHT = 10  # positions that the player looks at for each plan
LONGEST_GAME = 250  # moves
HINTED_SHARE = 5  # one deal in so many is played by the hints


def key_of(position: Position) -> bytes:
    """A position as the search remembers it."""
    node = root_of(position)
    return b"\0".join([*sorted(node.piles), node.cells])


def short_plan(position: Position, met: set[bytes], sight: int) -> list[Move]:
    """The way to the best of a few positions, none of which the game has been in."""
    weights = ORDERINGS[0]
    search = CellSearch(position, weights)
    search.seen |= met - {key_of(position)}

    def cost(node: CellNode) -> int:
        piles = sum(search.book[pile].cost for pile in node.piles)
        return piles + (weights.card + weights.cell) * len(node.cells) + weights.move * node.depth

    win = run_to_end(search.run(len(search.seen) + sight))
    ends = [node for _, _, node, _ in search.waiting if node.depth > 1]
    end = win or min(ends, key=cost, default=None)
    return moves_of_win(GAME, position, end) if end else []


def other_ways(choices: ChoiceFinder, keeps: bool, position: Position, move: Move) -> list[Move]:
    """What one who keeps a habit, or one who breaks it, would play in place of this move."""
    if keeps:
        return [choice.good for choice in choices(GAME, position) if choice.bad == move]
    return [choice.bad for choice in choices(GAME, position) if choice.good == move]


def casual_game(
    deal: int, choices: ChoiceFinder | None = None, keeps: bool = True, sight: int = SIGHT
) -> Play:
    """A game of short plans. At a choice that a plan takes the wrong way, the player turns off."""
    play, chance = Play(GAME, deal), random.Random(deal)
    met: set[bytes] = set()
    plan: list[Move] = []
    while not play.won and play.index < LONGEST_GAME:
        position = play.position
        plan = plan or short_plan(position, met, sight)
        if not plan:
            break
        met.add(key_of(position))
        move = plan.pop(0)
        if choices and move != GAME.safe_move(position):
            ways = other_ways(choices, keeps, position, move)
            ways = [way for way in ways if key_of(GAME.apply(position, way)) not in met]
            if ways:
                move, plan = ways[int(chance.random() * len(ways))], []
        play.append(move)
    return play


def both_results(choices: ChoiceFinder, deal: int) -> tuple[bool, bool]:
    return casual_game(deal, choices, keeps=True).won, casual_game(deal, choices, keeps=False).won


def hinted_counts(deal: int) -> list[list[bool]]:
    """For each habit, whether the hints kept it at each occasion in a game."""
    dealt = GAME.deal(deal)
    moves = run_to_end(advised_moves(GAME, FREECELL_TEACHER, dealt))
    tests = [run_to_end(habit.test(GAME, dealt, moves)) for habit in FREECELL_HABITS]
    return [[not occasion.better for occasion in occasions] for occasions in tests]


def freecell_habits(bench: Bench) -> Table:
    deals = range(FIRST_DEAL, FIRST_DEAL + bench.deals)
    hinted = for_each_deal(hinted_counts, deals[: len(deals) // HINTED_SHARE])
    table = [[f"FreeCell, {len(deals):,} deals", "Kept", "Broken", "Worth", "Hints keep it"]]
    for number, habit in enumerate(FREECELL_HABITS):
        assert habit.choices
        results = for_each_deal(functools.partial(both_results, habit.choices), deals)
        gains = [100 * (kept - broken) for kept, broken in results]
        occasions = [kept for game in hinted for kept in game[number]]
        table.append(
            [
                f"`{habit.name}`",
                *(f"{mean(wins):.0%}" for wins in zip(*results)),
                f"{mean(gains):.0f}±{1.96 * stdev(gains) / math.sqrt(len(gains)):.0f}",
                f"{mean(occasions):.0%} of {len(occasions)}",
            ]
        )
    return table
