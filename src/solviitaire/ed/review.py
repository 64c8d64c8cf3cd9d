"""The review on paper."""

from __future__ import annotations

from solviitaire.base.tasks import run_to_end
from solviitaire.commands.replies import Reviewed
from solviitaire.commands.wording.advice import typed_plan
from solviitaire.commands.wording.chance import amount_text
from solviitaire.commands.wording.graph import graph_of
from solviitaire.commands.wording.review import (
    afterword_lines,
    point_heading,
    point_line,
    point_mark,
)
from solviitaire.commands.wording.verdict import proof_line, verdict_text
from solviitaire.ed.pictures import PAPER_WIDTH
from solviitaire.ed.reports import move_report
from solviitaire.ed.view import LineView
from solviitaire.games.effects import effect_of
from solviitaire.play.proof import find_proof
from solviitaire.review.review import Review
from solviitaire.review.slips import Slip
from solviitaire.teacher.actions import actions_of

PAPER_GRAPH_ROWS = 4
PAPER_BARS = " .:#"
AXIS_WIDTH = len("100% ")


def print_review(view: LineView, reviewed: Reviewed) -> None:
    if reviewed.slip:
        print_slip(view, reviewed.review, reviewed.slip)
    elif reviewed.replay:
        print_replay(view, reviewed.review)
    else:
        print_story(view, reviewed.review)


def print_story(view: LineView, review: Review) -> None:
    """Print the verdict and the turning points. A script gets the solver's proof first."""
    printer = view.printer
    if view.scripted:
        play, verdicts = view.session.play, view.session.verdicts
        if review.has_luck:  # otherwise the analysis has searched, and rests on its proof
            review = review._replace(proof=run_to_end(find_proof(play, verdicts, verdicts.seconds)))
        printer.say(proof_line(review))
    elif review.analysis and review.moves and review.has_luck and not printer.speaking:
        printer.lines(paper_graph(review))
    if review.analysis or not view.scripted:
        printer.say(verdict_text(review))
    printer.say(*(point_line(review, point) for point in review.points), *afterword_lines(review))
    if review.moves and not view.scripted:
        which = "slip 1" if set(review.slips) & set(review.points) else "the worst slip"
        slip = f"v 1 shows {which} and its better line; " if review.slips else ""
        printer.say(f"{slip}v all replays the game.")


def paper_graph(review: Review) -> list[str]:
    graph = graph_of(review, PAPER_WIDTH - AXIS_WIDTH)
    marks = {column: point_mark(review, point) for column, point in graph.marks().items()}
    rows = graph.rows(PAPER_GRAPH_ROWS, PAPER_BARS)
    rows.append("".join(marks.get(column, "-") for column in range(graph.width)))
    labels = {0: amount_text(graph.high), PAPER_GRAPH_ROWS: amount_text(graph.low)}
    return [
        f"{labels.get(nth, ''):>{AXIS_WIDTH - 1}} {row}".rstrip() for nth, row in enumerate(rows)
    ]


def print_slip(view: LineView, review: Review, slip: Slip) -> None:
    """Print the table as it was before a slip, and both lines from there."""
    game, seen = review.game, review.seen_at(slip.at)
    view.print_cards(review.positions[slip.at])
    view.printer.say(
        f"{point_heading(review, slip)}. {slip.reason}",
        f"You: {typed_plan(game, actions_of(game, seen, slip.played))}.",
        f"Better: {typed_plan(game, actions_of(game, seen, slip.better))}.",
    )
    if slip.cost:
        view.printer.say(f"Try it again with: practice move {slip.at + 1}")


def print_replay(view: LineView, review: Review) -> None:
    """Print each move of the game, with the chance whenever it changes."""
    amounts = list(map(amount_text, review.analysis.prospects)) if review.analysis else None
    for index, move in enumerate(review.moves):
        effect = effect_of(review.game, review.positions[index], move)
        line = f"{index + 1}. {move_report(review.game, effect)}"
        if amounts and amounts[index + 1] != amounts[index]:
            line += f" ({amounts[index + 1]})"
        slip = review.slip_at(index)
        view.printer.say(f"{line}, slip {review.slips.index(slip) + 1}" if slip else line)
