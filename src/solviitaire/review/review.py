"""A game's review: its analysis, the few turning points that tell its story, and the proof."""

from __future__ import annotations

import math
from collections.abc import Generator
from typing import NamedTuple, Union

from solviitaire.base.tasks import relay
from solviitaire.games.game import Game
from solviitaire.games.table import Move, Position
from solviitaire.play.history import Play
from solviitaire.play.proof import Proof, find_proof
from solviitaire.review.analysis import GameAnalysis, analyse
from solviitaire.review.judge import Judge
from solviitaire.review.slips import BadLuck, Slip, is_heavy, worst_first
from solviitaire.teacher.mask import masked
from solviitaire.teacher.prospect import POINT, Prospect

TURNING_POINTS = 4  # as many as a player can take in
TURNING_COST = 5 * POINT

TurningPoint = Union[Slip, BadLuck]


class Review(NamedTuple):
    """The moves of a game so far, and what is to be said of them."""

    game: Game
    positions: tuple[Position, ...]
    moves: tuple[Move, ...]
    analysis: GameAnalysis | None  # None if the game's teacher can give no chance
    points: list[TurningPoint]  # in the order of play
    slips: list[Slip]  # as they are numbered: the story's, and then the rest, the worst first
    proof: Proof
    helped: bool  # the game was won only with help
    has_luck: bool  # some cards were hidden

    def slip_at(self, index: int) -> Slip | None:
        """The slip that the move at this index was, if it was one."""
        return next((slip for slip in self.slips if slip.at == index), None)

    def bad_luck_at(self, index: int) -> BadLuck | None:
        """The bad luck that the move at this index brought, if it brought any."""
        bad_luck = self.analysis.bad_luck if self.analysis else []
        return next((luck for luck in bad_luck if luck.at == index), None)

    def seen_at(self, index: int) -> Position:
        """A position of the game, masked as it then was."""
        return masked(self.game, self.positions[index])


def review_game(judge: Judge, play: Play, proof_seconds: float) -> Generator[int, None, Review]:
    """Review the game up to the position on the table. Yields the number of moves judged so far."""
    positions, moves = tuple(play.positions[: play.index + 1]), tuple(play.moves[: play.index])
    has_luck = not judge.teacher.hides_nothing
    analysis, points, slips = None, [], []
    if judge.teacher.gives_chance:
        analysis = yield from analyse(judge, play, play.index)
        points, slips = turning_points(analysis), worst_first(analysis.slips)
    if play.won:
        job = judge.teacher.shortcuts(play.game, positions[0], moves)
        for first, played, better, reason in (yield from relay(job, len(moves)))[:TURNING_POINTS]:
            points.append(Slip(first, Prospect(0), played, better, None, reason))
    # A slip comes before the bad luck of the same move.
    points.sort(key=lambda point: (point.at, isinstance(point, BadLuck)))
    told = [point for point in points if isinstance(point, Slip)]
    slips = told + [slip for slip in slips if slip not in told]
    proof = Proof("unknown", -1)
    is_over = play.won or play.proved_lost or not analysis or not analysis.prospects[-1].chance
    if is_over or not has_luck:  # the solver sees hidden cards, which an open game must not show
        # Where nothing is hidden the analysis has searched, and the proof must say the same.
        seconds = proof_seconds if has_luck and judge.proof_sought != play.position else 0
        proof = yield from relay(find_proof(play, judge.verdicts, seconds), len(moves))
        judge.proof_sought = play.position
    helped = play.best is not None and play.best.helped
    return Review(play.game, positions, moves, analysis, points, slips, proof, helped, has_luck)


def turning_points(analysis: GameAnalysis) -> list[TurningPoint]:
    """The few falls that cost the most. Where all the slips are small, none of them is picked."""
    prospects = analysis.prospects
    weights: dict[TurningPoint, float] = {}
    if any(is_heavy(slip.cost, TURNING_COST, prospects[slip.at]) for slip in analysis.slips):
        weights = {slip: slip.cost for slip in analysis.slips if 2 * slip.cost >= TURNING_COST}
        # Bad luck must not crowd out all that there is to learn.
        weights[worst_first(analysis.slips)[0]] = math.inf
    for luck in analysis.bad_luck:  # it counts only as far as it was never made good
        best_later = max(prospect.value for prospect in prospects[luck.at + 1 :])
        lasting = min(luck.cost, prospects[luck.at].value - best_later)
        if is_heavy(lasting, TURNING_COST, prospects[luck.at]):
            weights[luck] = lasting
    return sorted(weights, key=lambda point: -weights[point])[:TURNING_POINTS]
