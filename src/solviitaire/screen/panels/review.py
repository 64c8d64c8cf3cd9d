"""The review's box, under the table: a turning point, a better line, a move, or the end."""

from __future__ import annotations

from solviitaire.base.cards import card_speller
from solviitaire.base.text import sentence
from solviitaire.commands.wording.advice import action_text, plan_text
from solviitaire.commands.wording.chance import amount_text
from solviitaire.commands.wording.describe import describe_move
from solviitaire.commands.wording.graph import graph_of
from solviitaire.commands.wording.review import (
    afterword_lines,
    better_actions,
    point_heading,
    point_line,
)
from solviitaire.commands.wording.verdict import verdict_text
from solviitaire.review.review import TurningPoint
from solviitaire.review.slips import Slip
from solviitaire.screen.modes import REPLAY_SECONDS, Reviewing
from solviitaire.screen.panel import CLOSE, Panel, Role, Row, Span, paragraph
from solviitaire.screen.schemes import Marks
from solviitaire.teacher.actions import actions_of

# These stand in place of commands. SEEK, STEP and POINT_AT are followed by a number.
SEEK, STEP, POINT_AT = "seek", "step", "point"
NEXT, BETTER, PLAY_ON = "next point", "better", "play on"
REPLAY, FASTER, SLOWER = "replay", "faster", "slower"

STEP_BUTTONS = {"<": f"{STEP} -1", ">": f"{STEP} 1"}
BLOCK_BARS, LETTER_BARS = " ▁▂▃▄▅▆▇█", " .:#"
VALUE_WIDTH = len("100% ")
ACTIONS_SHOWN = 3  # of a better line


class ReviewBox:
    """Makes the box for one state of a review, in at most so many rows."""

    def __init__(self, mode: Reviewing, marks: Marks, most_rows: int) -> None:
        self.mode = mode
        self.review = mode.review
        self.game = mode.review.game
        self.marks = marks
        self.most_rows = most_rows

    def panel(self) -> Panel:
        mode, review = self.mode, self.review
        title = f"Review: move {mode.at} of {len(review.moves)}"
        if mode.point:
            title = point_heading(review, mode.point)
        if mode.point in review.points and len(review.points) > 1:
            title += f" ({review.points.index(mode.point) + 1} of {len(review.points)})"
        buttons = {"p Replay": REPLAY, "Return Play on": PLAY_ON}
        if mode.slip:
            buttons = {"b Better line": BETTER}
        if mode.slip and mode.slip.cost:
            buttons["t Try again"] = f"practice move {mode.at + 1}"
        buttons = {"Space Next": NEXT, **STEP_BUTTONS, **buttons, "Esc Close": CLOSE}
        if mode.replaying:
            buttons = {"p Pause": REPLAY, "- Slower": SLOWER, "+ Faster": FASTER}
        return Panel(title, self.content, buttons, docked=True)

    def content(self, width: int) -> list[Row]:
        """The fullest form that fits: all of the story, its verdict, or only what is on show."""
        mode, review = self.mode, self.review
        body, graph = self.body(width), self.graph(width, height=1)
        verdict = self.text(verdict_text(review), width, "panel_strong")
        forms = [graph + body, body]
        if mode.is_at_end:
            forms = [graph + verdict + body, verdict + body]
        elif mode.point in review.points[:1] and mode.line is None:
            forms.insert(0, graph + verdict + body)
        listed = [self.listed(point, width) for point in review.points]
        story = verdict + listed + [[]] + body
        forms.insert(0, self.graph(width, height=2) + story)
        forms.insert(1, graph + story)
        return next((rows for rows in forms if len(rows) <= self.most_rows), forms[-1])

    def body(self, width: int) -> list[Row]:
        """What is to be said of the position on show."""
        mode, point = self.mode, self.mode.point
        if mode.slip and mode.line is not None:
            return self.text(self.better_text(mode.slip, len(mode.line)), width, "panel_good")
        if point:
            rows = self.text(point.reason, width)
            if mode.slip:
                actions = better_actions(self.review, mode.slip)
                steps = [action_text(self.game, one, brief=True) for one in actions]
                more = ", ..." if len(steps) > ACTIONS_SHOWN else "."
                better = f"Better: {', '.join(steps[:ACTIONS_SHOWN])}{more}"
                rows += self.text(better, width, "panel_good")
            return rows
        if not mode.next_move:
            return self.text(" ".join(afterword_lines(self.review)), width)
        text = f"Next: {describe_move(self.game, mode.position, mode.next_move)}."
        if mode.replaying:
            text += f" Speed {mode.speed + 1} of {len(REPLAY_SECONDS)}."
        return self.text(text, width)

    def better_text(self, slip: Slip, done: int) -> str:
        rest = actions_of(self.game, self.mode.position, slip.better[done:])[:ACTIONS_SHOWN]
        where = f"the better line, {done} of {len(slip.better)} moves"
        return sentence(f"{where}. Next: {plan_text(self.game, rest)}" if rest else where)

    def listed(self, point: TurningPoint, width: int) -> Row:
        """A turning point's row in the list of them."""
        text = point_line(self.review, point).translate(card_speller(self.marks.suits))
        if len(text) > width:
            text = f"{text[: width - len(' ...')].rpartition(' ')[0]} ..."
        role: Role = "panel_strong" if point == self.mode.point else "panel_dim"
        return [Span(text, role, f"{POINT_AT} {self.review.points.index(point)}")]

    def text(self, text: str, width: int, role: Role = "panel") -> list[Row]:
        spelt = text.translate(card_speller(self.marks.suits))
        return paragraph(spelt, width, role) if text else []

    def graph(self, width: int, height: int) -> list[Row]:
        """The graph after the present value. Each column seeks its move, or its turning point."""
        review, at = self.review, self.mode.at
        graph = graph_of(review, max(1, width - VALUE_WIDTH))
        seeks = [f"{SEEK} {graph.index_of(column)}" for column in range(graph.width)]
        rows = []
        for line in graph.rows(height, BLOCK_BARS if self.marks.unicode else LETTER_BARS):
            rows.append([Span(bar, "panel_good", seek) for bar, seek in zip(line, seeks)])
        here = graph.column_of(at)
        for column, (mark, point) in graph.marks().items():
            rows[-1][column] = Span(mark, "panel_bad", f"{POINT_AT} {review.points.index(point)}")
            here = column if point == self.mode.point else here
        if self.mode.point not in review.points:
            rows[-1][here] = rows[-1][here]._replace(text="|")
        rows[-1][here] = rows[-1][here]._replace(role="cursor_key")
        label = ""
        if review.analysis:
            is_known = at not in review.analysis.unsettled
            label = amount_text(review.analysis.prospects[at]) if is_known else "?"
        labels = [""] * (height - 1) + [label]
        return [[Span(f"{one:<{VALUE_WIDTH}}"), *row] for one, row in zip(labels, rows)]
