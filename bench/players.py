"""Good and poor players, for fitting the chance and for checking it. None of them peeks."""

from __future__ import annotations

import random
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from typing import NamedTuple

from bench.simple_patience import greediest_move
from solviitaire.base.tasks import Outcome, run_to_end
from solviitaire.games.game import Game
from solviitaire.games.table import DRAW, Position
from solviitaire.play.history import Play
from solviitaire.teacher.forecast import advised_moves
from solviitaire.teacher.mask import masked, shows_unseen
from solviitaire.teacher.patience import PATIENCE_TEACHER
from solviitaire.teacher.plans import Plan
from solviitaire.teacher.spider import SPIDER_TEACHER
from solviitaire.teacher.spider.planning import plan_with_weights, suit_count
from solviitaire.teacher.spider.weights import tuned_weights

SLOPPINESS = 0.2  # the share of its decisions that the sloppy player makes at random
IMPATIENCE = 0.2  # the share of its decisions at which the impatient player draws or deals
HASTY_SPIDER_WORK = 20
PLAIN_SPIDER_WORK = 3000
MAX_PLANS = 600  # in a game; a poor player may go round in circles
TEACHERS = {"patience": PATIENCE_TEACHER, "spider": SPIDER_TEACHER}

# Given a masked position, it returns its next moves, or none if it gives up.
Player = Callable[[Game, Position, random.Random], Plan]


def advised(game: Game, seen: Position, chance: random.Random) -> Plan:
    """The advice, as far as the next new card."""
    return run_to_end(advised_moves(game, TEACHERS[game.name], seen))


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


def aimless(game: Game, seen: Position, chance: random.Random) -> Plan:
    """Any legal move that leaves the foundations alone, a draw or a deal among them."""
    moves = [move for move in game.legal_moves(seen) if move.source not in game.foundations]
    return (moves[int(chance.random() * len(moves))],) if moves else ()


def impatient(game: Game, seen: Position, chance: random.Random) -> Plan:
    """The hasty player, who now and then draws or deals without a look at the table."""
    if chance.random() < IMPATIENCE and not game.draw_problem(seen):
        return (DRAW,)
    return hasty(game, seen, chance)


def plain_spider(game: Game, seen: Position, chance: random.Random) -> Plan:
    """Spider's teacher with a shorter search, and no use for the chance."""
    weights = tuned_weights(suit_count(game))
    plans = run_to_end(plan_with_weights(game, seen, weights, PLAIN_SPIDER_WORK, wanted=1))
    return plans[0] if plans else ()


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


POOR_PLAYERS = {"sloppy": sloppy, "hasty": hasty}


class Turn(NamedTuple):
    """What a player did from one masked position."""

    seen: Position
    moves: Plan


def play_on(play: Play, player: Player, most_plans: int = MAX_PLANS) -> list[Turn]:
    """Let a player go on with a game, until it wins, gives up or has made so many plans."""
    chance = random.Random(play.deal)
    turns: list[Turn] = []
    while not play.won and len(turns) < most_plans:
        seen = masked(play.game, play.position)
        moves = player(play.game, seen, chance)
        if not moves:
            break
        turns.append(Turn(seen, moves))
        for move in moves:
            play.append(move)
    return turns


LONGEST_POOR_START = 45  # plans


class Rescue(NamedTuple):
    """A game that the advice has played out, perhaps after a poor player began it."""

    play: Play
    poor_turns: list[Turn]
    advised_turns: list[Turn]


def poor_start(play: Play) -> list[Turn]:
    """Let one poor player or the other begin a game, for a random number of plans."""
    player = hasty if play.deal % 4 > 1 else sloppy
    return play_on(play, player, 1 + int(random.Random(-play.deal).random() * LONGEST_POOR_START))


def rescued_game(game: Game, deal: int) -> Rescue:
    """An odd deal is all the advice's. An even one is begun by a poor player."""
    play = Play(game, deal)
    poor_turns = [] if deal % 2 else poor_start(play)
    return Rescue(play, poor_turns, play_on(play, advised))


# Who begins a game, in turn, and the most plans that each makes.
ROUGH_STARTS = ((aimless, 90), (hasty, 60), (impatient, 45), (aimless, 90), (sloppy, 45))


def rough_start(play: Play) -> list[Turn]:
    """Let one of all the poor players begin a game, for a random number of plans."""
    player, longest = ROUGH_STARTS[play.deal % len(ROUGH_STARTS)]
    return play_on(play, player, 1 + int(random.Random(-play.deal).random() * longest))


def for_each_deal(work: Callable[[int], Outcome], deals: range) -> list[Outcome]:
    """The results of some work on each deal, in order, on all the cores."""
    with ProcessPoolExecutor() as pool:
        return list(pool.map(work, deals, chunksize=10))
