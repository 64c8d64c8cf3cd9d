"""The verdict on a game: the one sentence with which its review begins."""

from __future__ import annotations

from solviitaire.base.text import plural
from solviitaire.commands.wording.chance import amount_text
from solviitaire.commands.wording.describe import describe_move
from solviitaire.games.notation import write_move
from solviitaire.review.analysis import GameAnalysis
from solviitaire.review.review import TURNING_COST, Review
from solviitaire.review.slips import BAD_LUCK_COST, Slip
from solviitaire.teacher.prospect import POINT, Prospect

NO_FAULT = "you played about as well as the hints"


def proof_line(review: Review) -> str:
    """What the solver has proved, with which a script's review starts."""
    proof = review.proof
    if proof.kind == "won":
        return win_words(review)
    if proof.kind == "winnable":
        return "winnable - no move so far has lost the game"
    if proof.kind == "lost from the deal":
        return "lost from the deal - no play could have won it"
    if proof.kind == "unknown":
        return "unknown - the solver has found no win, and no proof of a loss"
    if proof.kind == "lost by move":
        return f"lost by move {proof.lost} - the solver cannot tell which move, if any, lost it"
    position, move = review.positions[proof.winnable], review.moves[proof.winnable]
    written = write_move(review.game, position, move)
    return f"lost at move {proof.lost}: {written} ({describe_move(review.game, position, move)})"


def win_words(review: Review) -> str:
    helped = ", with help" if review.helped else ""
    return f"won in {plural(len(review.moves), 'move')}{helped}"


def losing_move_words(review: Review) -> str:
    """The move that the solver has proved to have lost the game."""
    at = review.proof.winnable
    return f"move {at + 1} ({describe_move(review.game, review.positions[at], review.moves[at])})"


def verdict_text(review: Review) -> str:
    """How the game went, and why."""
    analysis = review.analysis
    if not analysis or not review.has_luck:
        return proved_verdict(review)
    start, end = analysis.prospects[0], analysis.prospects[-1]
    if not review.moves:
        return f"No move has been made: your {stake_words(start)} is {amount_text(start)}."
    course = f"You {win_words(review)}" if review.proof.kind == "won" else course_words(analysis)
    moves = slips_words(review, analysis)
    if end.value < analysis.peak.value - TURNING_COST:
        verdict = f"{course}, {cause_words(review, analysis, moves)}."
    elif moves:
        verdict = f"{course}, in spite of {moves}."
    else:
        verdict = f"{course}, and {NO_FAULT}."
    if review.proof.kind != "lost from the deal":
        return verdict
    if not review.game.for_money:  # where there is no money to save, no move is to blame
        verdict = "The chances here go only by the cards that you saw."
    return f"This deal could never be won, as the solver proves by seeing every card. {verdict}"


def stake_words(prospect: Prospect) -> str:
    return "chance" if prospect.score is None else "expected balance"


def course_words(analysis: GameAnalysis) -> str:
    """From where to where the value went, by way of its peak if that stands out."""
    start, peak, end = analysis.prospects[0], analysis.peak, analysis.prospects[-1]
    course = f"Your {stake_words(start)} went from {amount_text(start)}"
    if peak.value > max(start.value, end.value) + BAD_LUCK_COST:
        return f"{course} up to {amount_text(peak)} and down to {amount_text(end)}"
    return f"{course} to {amount_text(end)}"


def slips_words(review: Review, analysis: GameAnalysis) -> str:
    """The moves' part in the story, or "" if they gave next to nothing away."""
    told = [point.cost for point in review.points if isinstance(point, Slip)]
    if not told:
        points = round(analysis.cost / POINT)
        total = f"${points}" if review.game.for_money else f"{points}%"
        return f"small slips that add up to {total}" if analysis.cost >= TURNING_COST else ""
    has_more = sum(slip.cost >= TURNING_COST for slip in analysis.slips) > len(told)
    count = len(analysis.slips if has_more or 2 * sum(told) < analysis.cost else told)
    return "one slip" if count == 1 else f"{count} slips"


def cause_words(review: Review, analysis: GameAnalysis, moves: str) -> str:
    """Whether it was the moves or the cards. It weighs the turning points that are shown."""
    told = sum(point.cost for point in review.points if not isinstance(point, Slip))
    luck = max(told, -analysis.luck)
    named = sum(one.cost for one in analysis.bad_luck)
    cards = "bad luck" if 2 * named >= luck else "a run of unlucky cards"
    if not moves:
        return f"through {cards}: {NO_FAULT}"
    if not told and luck < TURNING_COST:
        good_luck = ", in spite of good luck" if analysis.luck >= TURNING_COST else ""
        return f"through {moves}{good_luck}"
    if 2 * luck < analysis.cost:
        return f"mostly through {moves}"
    if 2 * analysis.cost < luck:
        return f"mostly through {cards}, and partly through {moves}"
    return f"through both {cards} and {moves}"


def proved_verdict(review: Review) -> str:
    """The solver's verdict, for a game that hides nothing or has no chance."""
    kind, winnable, lost = review.proof
    if kind == "won":
        wasted = sum(len(slip.played) - len(slip.better) for slip in review.slips)
        waste = f"; at least {wasted} of them were wasted" if wasted else ""
        return f"You {win_words(review)}{waste}."
    if kind == "winnable":
        return "No move has lost the game: it can still be won."
    if kind == "lost from the deal":
        return "This deal could never be won."
    if kind == "lost at move":
        return f"The game could be won until {losing_move_words(review)}."
    when = f"after move {winnable}" if winnable else "from the deal"
    until = f"The game could be won {when}. " if winnable >= 0 else ""
    if kind == "unknown":
        return f"{until}The search cannot tell whether it can be won now."
    doubt = "The search cannot tell which move, if any, is to blame."
    return f"{until}It is lost after move {lost}. {doubt}"
