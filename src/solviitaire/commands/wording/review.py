"""A game's review in words, which both interfaces tell alike: its turning points and its end."""

from __future__ import annotations

from solviitaire.base.text import word_list
from solviitaire.commands.wording.chance import amount_text
from solviitaire.commands.wording.verdict import losing_move_words
from solviitaire.review.retry import Retry
from solviitaire.review.review import TURNING_COST, Review, TurningPoint
from solviitaire.review.slips import SLIP_COST, BadLuck, Slip, worst_first
from solviitaire.teacher.plans import Plan
from solviitaire.teacher.prospect import CERTAIN

MOVES_NAMED = 3  # in the advice


def point_heading(review: Review, point: TurningPoint) -> str:
    """What a turning point was, and what it cost."""
    if isinstance(point, BadLuck):
        return f"Bad luck cost {amount_text(point.loss)}"
    if not point.cost:
        return f"Moves {point.at + 1} to {point.at + len(point.played)} were a detour"
    if not review.has_luck:
        return f"Move {point.at + 1} lost the game"
    return f"Move {point.at + 1} cost {amount_text(point.loss)}"


def point_mark(review: Review, point: TurningPoint) -> str:
    """A slip's number, or a star for bad luck."""
    return "*" if isinstance(point, BadLuck) else str(review.slips.index(point) + 1)


def point_line(review: Review, point: TurningPoint) -> str:
    """A turning point in full."""
    stop = " " if isinstance(point, BadLuck) else "."
    return f"{point_mark(review, point)}{stop} {point_heading(review, point)}. {point.reason}"


def afterword_lines(review: Review) -> list[str]:
    """What follows the turning points."""
    lines = [advice_line(review)]
    # With nothing hidden the chance is all or nothing, so an accuracy would add nothing.
    if review.analysis and review.moves and review.has_luck:
        accuracy = review.analysis.accuracy
        beside_hints = ", where the hints' moves would score 100%" if accuracy < 100 else ""
        lines += [f"Accuracy {accuracy}%{beside_hints}.", footnote(review)]
    return list(filter(None, lines))


def advice_line(review: Review) -> str:
    """The one habit to work on, if the slips that broke it cost enough to bear it out."""
    slips = worst_first(review.slips)
    costs = {
        slip.habit: sum(other.cost for other in slips if other.habit == slip.habit)
        for slip in slips
        if slip.habit
    }
    habit = max(costs, key=lambda habit: costs[habit], default=None)
    if not habit or costs[habit] < TURNING_COST:
        return ""
    advice = f"Next time: {habit.sentence}"
    if not review.has_luck:
        return advice
    moves = [slip.at + 1 for slip in slips if slip.habit == habit]
    where = f"{'moves' if len(moves) > 1 else 'move'} {word_list(sorted(moves[:MOVES_NAMED]))}"
    most = " most" if len(moves) > MOVES_NAMED else ""
    return f"{advice} That would have helped{most} at {where}."


def footnote(review: Review) -> str:
    """What the solver has proved of a game that is over, unless the verdict has said it."""
    solver = "The solver, which sees the hidden cards,"
    if review.proof.kind == "winnable":
        return f"{solver} can still win from here."
    if review.proof.kind == "lost at move":
        until = f"{solver} could win until {losing_move_words(review)}."
        if review.slip_at(review.proof.winnable):
            return until
        return f"{until} By the cards in view, that was no slip."
    return ""


def detour_text(detour: Slip, tried: Plan) -> str:
    """How a try that does not lose the game compares with a detour."""
    is_short = tried == detour.better[: len(tried)]
    return "Yes: that is the shorter way." if is_short else "That may be no shorter."


def retry_text(retry: Retry) -> str:
    """How another try compares with the slip."""
    if retry.tried.unsettled:
        return "The search cannot tell whether the game can be won after that."
    if retry.tried.chance == CERTAIN:
        return "Yes: the game can still be won after that."
    if not retry.tried.chance and retry.tried.prospect.score is None:
        return "No: the teacher finds no way to win after that."
    left, best = amount_text(retry.tried.prospect), amount_text(retry.hint.prospect)
    if retry.cost < SLIP_COST:
        return f"Yes: that keeps {left}, as much as the hint does."
    if retry.is_answer:
        return f"Better: that keeps {left}, where the hint keeps {best}."
    return f"No: that leaves {left}, where the hint keeps {best}."
