"""A game's account: where its chance started, what the decisions cost, and what was luck."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from typing import NamedTuple

from solviitaire.base.tasks import relay
from solviitaire.games.table import Move, Position
from solviitaire.play.chance import Forecaster
from solviitaire.play.oracle import Oracle
from solviitaire.play.stretches import (
    POINT,
    SLIP_COST,
    SMALL_SLIP_COST,
    Judgement,
    Slip,
    Stretch,
    find_slip,
    judge_stretch,
    slip_of,
    stretches_of,
)
from solviitaire.teacher.method import CERTAIN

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
    unsettled: range = range(0)  # the indexes whose chance the solver could not tell

    @property
    def worst_slips(self) -> list[Slip]:
        """The few that cost the most, the worst first."""
        return sorted(self.slips, key=lambda slip: slip.cost, reverse=True)[:WORST_SLIPS]


def account_of(
    forecaster: Forecaster, positions: Sequence[Position], moves: Sequence[Move]
) -> Generator[int, None, Account]:
    """Judges a whole game. It yields the number of moves judged so far."""
    if forecaster.oracle:
        return (yield from relay(open_account(forecaster, forecaster.oracle, positions, moves), 0))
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


def open_account(
    forecaster: Forecaster, oracle: Oracle, positions: Sequence[Position], moves: Sequence[Move]
) -> Generator[None, None, Account]:
    """The account of a game in which nothing is hidden. It is in hand until it is proved lost."""
    positions = positions[: len(moves) + 1]
    winnable, lost = yield from oracle.narrow(positions, oracle.seconds)
    chances = tuple(CERTAIN if index < lost else 0 for index in range(len(positions)))
    unsettled = range(winnable + 1, lost)
    if winnable < 0 or lost == len(positions):
        return Account(chances, 0, chances[-1] - chances[0], 100, (), unsettled)
    stretch = Stretch(winnable, positions[winnable], tuple(moves[winnable:lost]))
    judgement = yield from judge_stretch(forecaster, stretch)
    slips = () if unsettled else (slip_of(forecaster, stretch, judgement, judgement.advised),)
    return Account(chances, -CERTAIN, 0, accuracy_of([judgement]), slips, unsettled)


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
