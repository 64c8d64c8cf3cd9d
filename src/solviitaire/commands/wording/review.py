"""A game's review in words."""

from __future__ import annotations

from solviitaire.base.text import plural, sentence
from solviitaire.commands.wording.chance import in_points
from solviitaire.commands.wording.describe import describe_move
from solviitaire.commands.wording.habits import cost_text, reason_text, worth_text
from solviitaire.games.notation import write_move
from solviitaire.review.account import GameAnalysis
from solviitaire.review.retry import Retry
from solviitaire.review.review import Review
from solviitaire.review.stretches import Slip
from solviitaire.teacher.actions import PlanAction, actions_of
from solviitaire.teacher.prospect import CERTAIN

HALF_KEPT = 50  # the accuracy of moves that gave away half of the chance
CARELESS_SHARE = 0.25  # of the occasions to keep a habit
RETRY_WORDS = {
    "best": "Yes: that is as good as the better line",
    "better": "Better, though not the best",
    "no better": "No better than what you played",
    "worse": "Worse than what you played",
}


def verdict_line(review: Review) -> str:
    """The solver's verdict, with which a script's review starts."""
    proof = review.proof
    if proof.kind == "won":
        helped = ", with help" if review.helped else ""
        return f"won in {plural(len(review.moves), 'move')}{helped}"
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


def account_text(review: Review) -> str:
    """The account in a few sentences."""
    account = review.account
    if not account:
        return sentence(verdict_line(review))
    if review.story:
        return review.story
    start, end = in_points(account.chances[0]), in_points(account.chances[-1])
    if not review.moves:
        return f"No move has been made. The hints would win {start}% of games that start so."
    story = f"Your chance of winning has gone from {start}% to {end}%."
    if review.proof.kind == "won":
        story = f"You {verdict_line(review)}, from a {start}% chance."
    return f"{story} {cause_text(account)}"


def cause_text(account: GameAnalysis) -> str:
    """Whether it was the moves or the cards."""
    cost, luck = -account.decisions, account.luck
    if account.is_faultless:
        return "You played as well as the hints."
    if luck >= cost / 2:
        return "Your moves gave some away, and the cards were kind."
    # The chance misses some of the harm that poor play does, so the habits must agree.
    missed = sum(count.missed for count in account.habits.values())
    is_careless = missed > CARELESS_SHARE * sum(count.met for count in account.habits.values())
    if -luck > cost and account.accuracy > HALF_KEPT and not is_careless:
        return "The cards did more harm than your moves."
    if -luck > cost:
        return "Your moves and the cards both cost you."
    return "Your moves gave most of that away."


def lead_text(review: Review) -> str:
    """What happened, and what to do next time."""
    habit = review.weakest_habit
    return account_text(review) + (f" Next time: {habit.sentence}" if habit else "")


def accuracy_line(review: Review) -> str:
    """The accuracy, with what it means."""
    if not review.account or not review.moves or not review.has_luck:
        return ""
    return f"Accuracy {review.account.accuracy}%: the share of your chance that your moves kept."


def lesson_line(review: Review) -> str:
    """The one habit to work on."""
    habit = review.weakest_habit
    if not habit or not review.account:
        return ""
    met, missed = review.account.habits[habit.name]
    lapses = f"{habit.lapse}: {missed} of {plural(met, habit.noun)}"
    return f'Work on the habit "{habit.name}". {lapses}. Keeping it {worth_text(habit)}.'


def no_slip_text(review: Review) -> str:
    """What to say in place of the slips, if there are none."""
    account = review.account
    if not account or account.slips or not review.moves or not review.has_luck:
        return ""
    return "No slips." if account.is_faultless else "No one move stands out as a slip."


def slip_heading(review: Review, slip: Slip) -> str:
    """Which move a slip was, and what it cost."""
    move = describe_move(review.game, review.positions[slip.at], review.moves[slip.at])
    if not slip.cost:
        return f"Moves {slip.at + 1} to {slip.at + len(slip.played.moves)}, a detour"
    if not review.has_luck:
        return f"Move {slip.at + 1}, {move}"
    return f"Move {slip.at + 1}, {move}: {cost_text(slip)}"


def listed_reason(review: Review, slip: Slip) -> str:
    """A slip's reason in the summary, which gives each habit's sentence only once."""
    earlier = review.worst_slips[: review.worst_slips.index(slip)]
    is_told = slip.habit in (review.weakest_habit, *(one.habit for one in earlier))
    return slip.reason if is_told else reason_text(slip)


def better_actions(review: Review, slip: Slip) -> list[PlanAction]:
    """The short line in place of a slip."""
    return actions_of(review.game, review.seen_at(slip.at), slip.better.moves)


def footnote(review: Review) -> str:
    """What the solver has proved of a game that is over. In one that is not, it is on offer."""
    proof, account = review.proof, review.account
    if not account or not review.has_luck:
        return ""
    if proof.kind == "unknown" and 0 < account.chances[-1] < CERTAIN and review.moves:
        return "At the table, c asks the solver, which peeks, whether you can still win."
    peeking = "Seeing the hidden cards, which you could not,"
    if proof.kind == "lost from the deal":
        return f"{peeking} the solver proves that this deal could never be won."
    if proof.kind == "winnable":
        return f"{peeking} the solver can still win from here."
    if proof.kind != "lost at move":
        return ""
    move = describe_move(
        review.game, review.positions[proof.winnable], review.moves[proof.winnable]
    )
    return f"{peeking} the solver wins until move {proof.lost} ({move})."


def retry_text(slip: Slip, retry: Retry) -> str:
    """How another try compares with the slip."""
    if retry.verdict == "same move":
        return "That is what you played."
    if retry.verdict == "unknown":
        return "The search cannot tell whether the game can be won after that."
    if not slip.cost:
        if retry.moves == slip.better.moves[: len(retry.moves)]:
            return "Yes: that is the shorter way."
        return "That may be no shorter." if retry.chance else "No: that loses the game."
    if retry.chance == CERTAIN:
        return "Yes: the game can still be won after that."
    if slip.better.chance == CERTAIN and not retry.chance:
        return "No: the advice cannot win after that either."
    figures = f"{in_points(retry.chance)}%, against {in_points(slip.played.chance)}% in the game"
    return f"{RETRY_WORDS[retry.verdict]}: {figures}."
