"""A game's account: where its chance started, what the decisions cost, and what was luck."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from typing import NamedTuple

from solviitaire.base.tasks import relay
from solviitaire.games.table import Move, Position
from solviitaire.play.chance import Forecaster
from solviitaire.play.stretches import (
    POINT,
    SLIP_COST,
    SMALL_SLIP_COST,
    Judgement,
    Slip,
    find_slip,
    judge_stretch,
    stretches_of,
)

WORST_SLIPS = 3  # as many as a player can take in
# It is added to each chance before their ratio is taken, or a game that is already as good as lost
# would decide the accuracy.
ACCURACY_CUSHION = 10 * POINT


class Account(NamedTuple):
    """Chances are in millionths, and `chances[0] + decisions + luck == chances[-1]`."""

    chances: tuple[int, ...]  # one for each position, from the deal to the end
    decisions: int  # never above 0
    luck: int
    accuracy: int  # from 0 to 100
    slips: tuple[Slip, ...]  # in the order of play

    @property
    def worst_slips(self) -> list[Slip]:
        """The few that cost the most, the worst first."""
        return sorted(self.slips, key=lambda slip: slip.cost, reverse=True)[:WORST_SLIPS]


def account_of(
    forecaster: Forecaster, positions: Sequence[Position], moves: Sequence[Move]
) -> Generator[int, None, Account]:
    """Judges a whole game. It yields the number of moves judged so far."""
    judgements = []
    for stretch in stretches_of(forecaster.game, positions, moves):
        judgements.append((yield from relay(judge_stretch(forecaster, stretch), stretch.first)))
    slips: dict[int, Slip] = {}  # by the first move of its stretch
    for judgement in worth_telling(judgements):
        slip = yield from relay(find_slip(forecaster, judgement), len(moves))
        slips[judgement.stretch.first] = slip
    chances: list[int] = []
    for judgement in judgements:
        chances += chances_along(judgement, slips.get(judgement.stretch.first))
    chances.append(judgements[-1].played.chance)
    decisions = -sum(judgement.cost for judgement in judgements)
    luck = chances[-1] - chances[0] - decisions
    return Account(tuple(chances), decisions, luck, accuracy_of(judgements), tuple(slips.values()))


def worth_telling(judgements: Sequence[Judgement]) -> list[Judgement]:
    """The stretches that were slips. If only small costs have added up to one, the largest."""
    slips = [judgement for judgement in judgements if judgement.is_slip]
    largest = max(judgements, key=lambda judgement: judgement.cost)
    total = sum(judgement.cost for judgement in judgements)
    if not slips and total >= SLIP_COST and largest.cost >= SMALL_SLIP_COST:
        return [largest]
    return slips


def chances_along(judgement: Judgement, slip: Slip | None) -> list[int]:
    """The chance before each move of a stretch. It falls after its slip, or else at its end."""
    stretch, chance = judgement.stretch, judgement.advised.chance
    indexes = range(stretch.first, stretch.first + len(stretch.moves))
    return [chance - judgement.cost if slip and index > slip.at else chance for index in indexes]


def accuracy_of(judgements: Sequence[Judgement]) -> int:
    """The share of the chance that all the decisions together kept, in per cent."""
    kept = 1.0
    for judgement in judgements:
        kept *= 1 - judgement.cost / (judgement.advised.chance + ACCURACY_CUSHION)
    return round(100 * kept)
