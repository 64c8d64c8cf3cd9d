"""A game's analysis as `--review` prints it."""

from __future__ import annotations

from solviitaire.base.cards import card_phrase, spelling
from solviitaire.commands.wording.habits import reason_text
from solviitaire.games.notation import write_moves
from solviitaire.play.history import Play
from solviitaire.review.analysis import GameAnalysis
from solviitaire.review.review import TurningPoint
from solviitaire.review.slips import Slip
from solviitaire.teacher.prospect import CERTAIN, POINT


def analysis_fields(play: Play, analysis: GameAnalysis) -> dict[str, object]:
    chances = [prospect.chance for prospect in analysis.prospects]
    decisions = -sum(judgement.loss.chance for judgement in analysis.judgements)
    fields: dict[str, object] = {
        "chances": [chance / CERTAIN for chance in chances],
        "decisions": decisions / CERTAIN,
        "luck": (chances[-1] - chances[0] - decisions) / CERTAIN,
        "accuracy": analysis.accuracy,
        "slips": [slip_fields(play, slip) for slip in analysis.slips],
        "bad_luck": [point_fields(luck, luck.reason) for luck in analysis.bad_luck],
        "habits": {name: count._asdict() for name, count in analysis.habits.items()},
        "unsettled": analysis.unsettled,
    }
    if play.game.for_money:
        fields["money"] = {
            "balances": [prospect.value / POINT for prospect in analysis.prospects],
            "decisions": -analysis.cost / POINT,
            "luck": analysis.luck / POINT,
        }
    return fields


def slip_fields(play: Play, slip: Slip) -> dict[str, object]:
    better = write_moves(play.game, play.positions[slip.at], list(slip.better))
    habit = slip.habit.name if slip.habit else None
    return {**point_fields(slip, reason_text(slip)), "better": better.split(), "habit": habit}


def point_fields(point: TurningPoint, reason: str) -> dict[str, object]:
    sentences = reason.translate(spelling(card_phrase)).split(". ")
    why = ". ".join(one[0].upper() + one[1:] for one in sentences)
    fields = {"move": point.at + 1, "cost": max(0, point.loss.chance) / CERTAIN, "why": why}
    if point.loss.score is not None:
        fields["money"] = point.cost / POINT
    return fields
