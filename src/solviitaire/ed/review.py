"""The review on paper."""

from __future__ import annotations

from solviitaire.base.tasks import run_to_end
from solviitaire.commands.replies import Replayed, Retried, Reviewed, SlipShown
from solviitaire.commands.wording.advice import typed_plan
from solviitaire.commands.wording.chance import (
    AXIS_WIDTH,
    axis_labels,
    graph_rows,
    in_points,
    slip_marks,
)
from solviitaire.commands.wording.habits import reason_text
from solviitaire.commands.wording.review import (
    accuracy_line,
    better_actions,
    footnote,
    lead_text,
    lesson_line,
    listed_reason,
    no_slip_text,
    retry_text,
    slip_heading,
    verdict_line,
)
from solviitaire.ed.pictures import PAPER_WIDTH
from solviitaire.ed.reports import move_report
from solviitaire.ed.view import LineView
from solviitaire.games.effects import effect_of
from solviitaire.play.proof import find_proof
from solviitaire.review.account import GameAnalysis
from solviitaire.review.review import Review
from solviitaire.teacher.actions import actions_of

PAPER_GRAPH_ROWS = 5
PAPER_BARS = " .:#"


def print_review(view: LineView, reviewed: Reviewed) -> None:
    """Print the account and the worst slips. A script gets the solver's verdict first."""
    review, printer, person = reviewed.review, view.printer, not view.scripted
    if not person:
        play, oracle = view.session.play, view.session.oracle
        if review.has_luck:  # otherwise the account has searched, and rests on its proof
            review = review._replace(proof=run_to_end(find_proof(play, oracle, oracle.seconds)))
        printer.say(verdict_line(review))
    elif review.account and review.moves and review.has_luck and not printer.speaking:
        printer.lines(paper_graph(review, review.account))
    if person or review.account:
        printer.say(lead_text(review))
    for number, slip in enumerate(review.worst_slips, 1):
        printer.say(f"{number}. {slip_heading(review, slip)}. {listed_reason(review, slip)}")
    closing = [no_slip_text(review), accuracy_line(review)]
    if person:
        closing += [footnote(review), review_offer(review)]
    closing.append(lesson_line(review))
    for text in filter(None, closing):
        printer.say(text)


def review_offer(review: Review) -> str:
    if review.worst_slips:
        return "v 1 shows slip 1 and the better line; v all replays the game."
    return "v all replays the game." if review.moves else ""


def paper_graph(review: Review, account: GameAnalysis) -> list[str]:
    width = PAPER_WIDTH - AXIS_WIDTH
    rows = graph_rows(account.chances, width, PAPER_GRAPH_ROWS, PAPER_BARS)
    marks = {column: mark for column, (mark, _) in slip_marks(review, width).items()}
    labels = [*axis_labels(PAPER_GRAPH_ROWS), "slip" if marks else ""]
    rows.append("".join(marks.get(column, "-") for column in range(width)))
    return [(label.ljust(AXIS_WIDTH) + row).rstrip() for label, row in zip(labels, rows)]


def print_slip(view: LineView, shown: SlipShown) -> None:
    """Print the table as it was before a slip, and both lines from there."""
    review, slip = shown
    game, seen = review.game, review.seen_at(slip.at)
    number = review.worst_slips.index(slip) + 1
    view.print_cards(review.positions[slip.at])
    view.printer.say(
        f"{slip_heading(review, slip)}.",
        f"You: {typed_plan(game, actions_of(game, seen, slip.played.moves))}.",
        f"Better: {typed_plan(game, better_actions(review, slip))}.",
        reason_text(slip),
        f"v {number} and then your moves tries again. The game stays as it is.",
    )
    if slip.habit:
        view.printer.say(f"Practise this with: practice move {slip.at + 1}")


def print_retry(view: LineView, retried: Retried) -> None:
    """Print how another try compares with the slip."""
    view.printer.say(retry_text(retried.slip, retried.retry))


def print_replay(view: LineView, replayed: Replayed) -> None:
    """Print each move of the game, with the chance whenever it changes."""
    review = replayed.review
    chances = review.account.chances if review.account else None
    for index, move in enumerate(review.moves):
        effect = effect_of(review.game, review.positions[index], move)
        line = f"{index + 1}. {move_report(review.game, effect)}"
        if chances and in_points(chances[index + 1]) != in_points(chances[index]):
            line += f" ({in_points(chances[index + 1])}%)"
        view.printer.say(f"{line}, a slip" if review.slip_at(index) else line)
