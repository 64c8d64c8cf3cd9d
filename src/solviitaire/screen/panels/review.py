"""The review's pages: its summary, the game step by step, a better line, and another try."""

from __future__ import annotations

from solviitaire.base.cards import card_speller
from solviitaire.base.text import sentence
from solviitaire.commands.wording.advice import action_text, plan_text
from solviitaire.commands.wording.chance import (
    AXIS_WIDTH,
    axis_labels,
    graph_column,
    graph_indexes,
    graph_rows,
    in_points,
    slip_marks,
)
from solviitaire.commands.wording.describe import describe_move
from solviitaire.commands.wording.habits import cost_text, reason_text
from solviitaire.commands.wording.review import (
    accuracy_line,
    better_actions,
    footnote,
    lead_text,
    lesson_line,
    listed_reason,
    no_slip_text,
    slip_heading,
)
from solviitaire.review.review import Review
from solviitaire.review.stretches import Slip
from solviitaire.screen.modes import REPLAY_SECONDS, Reviewing
from solviitaire.screen.panel import CLOSE, Panel, Role, Row, Span, in_columns, paragraph
from solviitaire.screen.schemes import Marks
from solviitaire.teacher.achievements import reason_for
from solviitaire.teacher.actions import actions_of

# These stand in place of commands. SEEK and STEP are followed by a number.
SEEK, STEP, PLAY_ON = "seek", "step", "play on"
SUMMARY, BETTER, RETRY = "summary", "better", "retry"
REPLAY, FASTER, SLOWER = "replay", "faster", "slower"

STEP_BUTTONS = {"<": f"{STEP} -1", ">": f"{STEP} 1"}
SUMMARY_GRAPH_ROWS = 4
BLOCK_BARS = " ▁▂▃▄▅▆▇█"
LETTER_BARS = " .:#"


def start_review(review: Review) -> Reviewing:
    """A review at its summary. Behind that is the worst slip, or else the losing move."""
    if review.worst_slips:
        return Reviewing(review, review.worst_slips[0].at)
    if review.proof.kind == "lost at move":
        return Reviewing(review, review.proof.winnable)
    return Reviewing(review, len(review.moves))


class ReviewPages:
    """Makes the box for one state of a review. With `brief`, the window has few rows."""

    def __init__(self, mode: Reviewing, marks: Marks, brief: bool) -> None:
        self.mode = mode
        self.review = mode.review
        self.game = mode.review.game
        self.marks = marks
        self.brief = brief

    def panel(self) -> Panel:
        """The page that the review is on."""
        slip = self.mode.slip
        if self.mode.page == "summary":
            return self.summary_panel()
        if slip and self.mode.page == "better":
            return self.better_panel(slip)
        if slip and self.mode.page == "retry":
            return self.retry_panel()
        return self.slip_panel(slip) if slip and not self.mode.replaying else self.game_panel()

    def text(self, text: str, width: int, role: Role = "panel", indent: str = "") -> list[Row]:
        spelt = text.translate(card_speller(self.marks.suits))
        return paragraph(spelt, width, role, indent) if text else []

    def graph(self, width: int, height: int) -> list[Row]:
        """The chance over the game. Each column seeks its move, and a slip's is red."""
        if not self.review.account or not self.review.has_luck:
            return []
        bars = BLOCK_BARS if self.marks.unicode else LETTER_BARS
        indexes = graph_indexes(len(self.review.moves), width)
        slip_at = {column: slip.at for column, (_, slip) in slip_marks(self.review, width).items()}
        rows = []
        for line in graph_rows(self.review.account.chances, width, height, bars):
            row = []
            for column, bar in enumerate(line):
                if column in slip_at:
                    row.append(Span(bar, "panel_bad", f"{SEEK} {slip_at[column]}"))
                else:
                    row.append(Span(bar, "panel_good", f"{SEEK} {indexes[column]}"))
            rows.append(row)
        return rows

    def timeline(self, width: int) -> Row:
        """A line for the whole game, with the slips and the move on show marked."""
        moves = len(self.review.moves)
        level = self.marks.level
        row = [Span(level, "panel_dim", f"{SEEK} {index}") for index in graph_indexes(moves, width)]
        for column, (mark, slip) in slip_marks(self.review, width).items():
            row[column] = Span(mark, "panel_bad", f"{SEEK} {slip.at}")
        if self.mode.page != "summary" and row:
            column = graph_column(self.mode.at, moves, width)
            mark = "O" if row[column].text == level else row[column].text
            row[column] = Span(mark, "cursor_key", f"{SEEK} {self.mode.at}")
        return row

    def chart(self, width: int) -> list[Row]:
        """The graph with its scale, if there is one, over the timeline."""
        inside = max(1, width - AXIS_WIDTH)
        graph = self.graph(inside, 1 if self.brief else SUMMARY_GRAPH_ROWS)
        labels = [*axis_labels(len(graph)), "slip" if self.review.worst_slips else ""]
        return [
            [Span(label.ljust(AXIS_WIDTH), "panel_dim"), *row]
            for label, row in zip(labels, [*graph, self.timeline(inside)])
        ]

    def summary_panel(self) -> Panel:
        review = self.review

        def content(width: int) -> list[Row]:
            rows = self.chart(width) if review.moves else []
            rows += self.text(lead_text(review), width, "panel_strong")
            for number, slip in enumerate(review.worst_slips, 1):
                lines = self.text(
                    f"{number}  {slip_heading(review, slip)}", width, "panel_bad", "   "
                )
                lines += self.text(f"   {listed_reason(review, slip)}", width, "panel", "   ")
                rows += [[span._replace(command=f"{SEEK} {slip.at}")] for (span,) in lines]
            rows += self.text(no_slip_text(review), width)
            rows += self.text(accuracy_line(review), width, "panel_dim")
            rows += self.text(footnote(review), width, "panel_dim")
            return rows + self.text(lesson_line(review), width, "panel_good")

        buttons = {}
        if review.worst_slips:
            buttons["1 Show the worst slip"] = f"{SEEK} {review.worst_slips[0].at}"
        if review.moves:
            buttons["p Replay"] = REPLAY
        return Panel("Review", content, {**buttons, "Esc Close": CLOSE}, top=self.mode.top)

    def game_panel(self) -> Panel:
        mode, review = self.mode, self.review
        text = "The end."
        if mode.next_move:
            text = f"Next: {describe_move(self.game, mode.position, mode.next_move)}."
        if review.account and mode.at in review.account.unsettled:
            text += " Chance unknown."
        elif review.account:
            text += f" Chance {in_points(review.account.chances[mode.at])}%."
        if mode.replaying:
            text += f" Speed {mode.speed + 1} of {len(REPLAY_SECONDS)}."
            buttons = {"p Pause": REPLAY, "- Slower": SLOWER, "+ Faster": FASTER}
        else:
            buttons = {**STEP_BUTTONS, "p Replay": REPLAY, "Return Play on": PLAY_ON}
        return Panel(
            f"Review: {mode.at} of {len(review.moves)}",
            lambda width: [self.timeline(width), *self.text(text, width)],
            {**buttons, "Esc Summary": SUMMARY},
            docked=True,
        )

    def slip_panel(self, slip: Slip) -> Panel:
        review = self.review
        yours = describe_move(self.game, self.mode.position, review.moves[slip.at])
        better = action_text(self.game, better_actions(review, slip)[0])
        title = f"Move {slip.at + 1} {'lost the game' if slip.cost else 'began a detour'}"
        if review.has_luck:
            title = f"Move {slip.at + 1}: {cost_text(slip)}"

        def content(width: int) -> list[Row]:
            moves = self.text(f"You: {yours}", width, "panel_bad")
            moves += self.text(f"Better: {better}", width, "panel_good")
            if self.brief:
                return moves
            why = self.text(reason_text(slip), width)
            return [self.timeline(width), *in_columns(moves, width), *why]

        buttons = {"b Better line": BETTER, "t Try again": RETRY}
        if slip.habit:
            buttons["T Practise this"] = f"practice move {slip.at + 1}"
        buttons["Esc Summary"] = SUMMARY
        return Panel(title, content, {**STEP_BUTTONS, **buttons}, docked=True)

    def better_panel(self, slip: Slip) -> Panel:
        seen = self.review.seen_at(slip.at)
        done = len(self.mode.line)
        rest = slip.better.moves[done:]
        reason = reason_for(self.game, seen, slip.better.moves).removeprefix("the plan ")
        text = sentence(f"That is the whole line: {reason}")
        if rest:
            here = self.game.after(seen, self.mode.line)
            text = sentence(f"Next: {plan_text(self.game, actions_of(self.game, here, rest))}")
        return Panel(
            f"The better line: {done} of {len(slip.better.moves)}",
            lambda width: self.text(text, width),
            {**STEP_BUTTONS, "t Try again": RETRY, "Esc Back": f"{SEEK} {slip.at}"},
            docked=True,
        )

    def retry_panel(self) -> Panel:
        mode = self.mode
        text = mode.verdict or "Make another move, with the keys or the mouse."
        buttons = {"t Once more": RETRY, "p Play on from here": PLAY_ON} if mode.line else {}
        return Panel(
            f"Try move {mode.at + 1} again",
            lambda width: self.text(text, width, "panel_strong" if mode.verdict else "panel"),
            {**buttons, "Esc Back": f"{SEEK} {mode.at}"},
            docked=True,
        )
