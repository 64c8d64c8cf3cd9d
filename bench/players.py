"""Good and poor players, for fitting the chance and for checking it. None of them peeks."""

from __future__ import annotations

import functools
import random
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from typing import NamedTuple

from bench.simple_patience import greediest_move
from solviitaire.base.tasks import Outcome, run_to_end
from solviitaire.games.game import Game
from solviitaire.games.table import DRAW, Position
from solviitaire.play.history import Play
from solviitaire.teacher.forecast import advised_moves
from solviitaire.teacher.mask import has_unseen, masked, shows_unseen
from solviitaire.teacher.patience import PATIENCE_TEACHER
from solviitaire.teacher.plans import Plan
from solviitaire.teacher.spider import SPIDER_TEACHER
from solviitaire.teacher.spider.planning import plan_with_weights, suit_count
from solviitaire.teacher.spider.weights import tuned_weights

SLOPPINESS = 0.2  # the share of its decisions that the sloppy player makes at random
IMPATIENCE = 0.2  # the share of its decisions at which the impatient player draws or deals
UNEVENNESS = 0.3  # the share of its decisions that the uneven player leaves to the impatient one
HASTY_SPIDER_WORK = 20
MAX_PLANS = 600  # in a game; a poor player may go round in circles
MAX_PLANS_FOR_A_CARD = 30
TEACHERS = {"patience": PATIENCE_TEACHER, "spider": SPIDER_TEACHER}

# Given a masked position, it returns its next moves, or none if it gives up.
Player = Callable[[Game, Position, random.Random], Plan]


@functools.lru_cache(maxsize=1)
def advised_line(game: Game, seen: Position) -> Plan:
    """The advice's moves as far as the next new card. It is often asked twice in a row."""
    return run_to_end(advised_moves(game, TEACHERS[game.name], seen))


def advised(game: Game, seen: Position, chance: random.Random) -> Plan:
    """The advice, as far as the next new card."""
    return advised_line(game, seen)


def sloppy(game: Game, seen: Position, chance: random.Random) -> Plan:
    """The advice, but now and then any legal move that leaves the foundations alone."""
    moves = [move for move in game.legal_moves(seen) if move.source not in game.foundations]
    if moves and chance.random() < SLOPPINESS:
        return (moves[int(chance.random() * len(moves))],)
    return advised(game, seen, chance)


def hasty(game: Game, seen: Position, chance: random.Random) -> Plan:
    """A player that hardly looks ahead. When it sees no move, it asks for advice."""
    if game.name == "spider":
        weights = tuned_weights(suit_count(game))
        plans = run_to_end(plan_with_weights(game, seen, weights, HASTY_SPIDER_WORK, wanted=1))
        return plans[0] if plans else advised(game, seen, chance)
    return greedy_plan(game, seen) or advised(game, seen, chance)


def impatient(game: Game, seen: Position, chance: random.Random) -> Plan:
    """The hasty player, who now and then draws or deals without a look at the table."""
    if chance.random() < IMPATIENCE and not game.draw_problem(seen):
        return (DRAW,)
    return hasty(game, seen, chance)


def uneven(game: Game, seen: Position, chance: random.Random) -> Plan:
    """The advice, but now and then the impatient player."""
    player = impatient if chance.random() < UNEVENNESS else advised
    return player(game, seen, chance)


def greedy_plan(game: Game, position: Position) -> Plan:
    """The first move that Patience's simple player wants, with the draws that lead to it."""
    draws: Plan = ()
    met = set()
    while position.piles not in met:
        met.add(position.piles)
        move = greediest_move(game, position)
        if move:
            return (*draws, move)
        if game.draw_problem(position):
            break
        draws += (DRAW,)
        position = game.apply(position, DRAW)
        if shows_unseen(position):
            return draws
    return ()


POOR_PLAYERS = {"sloppy": sloppy, "hasty": hasty, "impatient": impatient}


def play_on(play: Play, player: Player, most_plans: int = MAX_PLANS) -> None:
    """Let a player go on with a game, until it wins, gives up or has made so many plans."""
    chance = random.Random(play.deal)
    for _ in range(most_plans):
        moves = () if play.won else player(play.game, masked(play.game, play.position), chance)
        if not moves:
            return
        for move in moves:
            play.append(move)


class Stretch(NamedTuple):
    """A game from one new card to the next, or in the last stretch to its end."""

    seen: Position
    played: Plan
    advised: Plan  # what the advice would have played


def line_played(game: Game, seen: Position, player: Player, chance: random.Random) -> Plan:
    """A player's moves until a new card shows, or it gives up."""
    moves: Plan = ()
    for _ in range(MAX_PLANS_FOR_A_CARD):
        plan = player(game, seen, chance)
        seen = game.after(seen, plan)
        moves += plan
        if not plan or shows_unseen(seen):
            break
    return moves


def stretches_from(
    game: Game, position: Position, player: Player, chance: random.Random
) -> Iterator[Stretch]:
    """The rest of a game. Once every card has been seen no luck is left, so the advice ends it."""
    while True:
        seen = masked(game, position)
        played = advice = advised_line(game, seen)
        if player is not advised and has_unseen(game, seen):
            played = line_played(game, seen, player, chance)
        yield Stretch(seen, played, advice)
        if not shows_unseen(game.after(seen, played)):
            return
        position = game.after(position, played)


def stretches_played(game: Game, player: Player, deal: int) -> list[Stretch]:
    return list(stretches_from(game, game.deal(deal), player, random.Random(deal)))


def for_each_deal(work: Callable[[int], Outcome], deals: range) -> list[Outcome]:
    """The results of some work on each deal, in order, on all the cores."""
    with ProcessPoolExecutor() as pool:
        return list(pool.map(work, deals, chunksize=10))
