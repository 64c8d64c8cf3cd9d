"""The review's box, under the table: a turning point, a better line, a move, or the end."""

from __future__ import annotations

from solviitaire.commands.wording.advice import action_text
from solviitaire.commands.wording.chance import amount_text
from solviitaire.commands.wording.describe import describe_move
from solviitaire.commands.wording.graph import graph_of
from solviitaire.commands.wording.review import (
    afterword_lines,
    point_heading,
    point_line,
    point_mark,
)
from solviitaire.commands.wording.verdict import verdict_text
from solviitaire.review.review import TurningPoint
from solviitaire.review.slips import Slip
from solviitaire.screen.modes import REPLAY_SECONDS, Reviewing
from solviitaire.screen.panel import CLOSE, CardNamer, Panel, Role, Row, Span, paragraph
from solviitaire.teacher.actions import actions_of

# These stand in place of commands. The first four are followed by a number.
SEEK, STEP, POINT_AT, SPEED = "seek", "step", "point", "speed"
NEXT, BETTER, PLAY_ON = "next point", "better", "play on"
REPLAY, FASTER, SLOWER = "replay", "speed 1", "speed -1"

STEP_BUTTONS = {"<": f"{STEP} -1", ">": f"{STEP} 1"}
BLOCK_BARS, LETTER_BARS = " ▁▂▃▄▅▆▇█", " .:#"
VALUE_WIDTH = len("100% ")
ACTIONS_SHOWN = 3  # of a better line


def review_panel(
    mode: Reviewing, name_cards: CardNamer, unicode: bool, most_rows: int, spare_rows: int
) -> Panel:
    """The box for one state of a review, in at most so many rows."""
    review, point = mode.review, mode.point
    title = f"Review: move {mode.at} of {len(review.moves)}"
    if point:
        title = point_heading(review, point)
    if point in review.points and len(review.points) > 1:
        title += f" ({review.points.index(point) + 1} of {len(review.points)})"
    bars = BLOCK_BARS if unicode else LETTER_BARS

    def content(width: int) -> list[Row]:
        """The fullest form that fits: all of the story, its verdict, or only what is on show."""
        body: list[Row] = []
        for text, role in remarks_on(mode):
            body += paragraph(name_cards(text), width, role) if text else []
        verdict = paragraph(name_cards(verdict_text(review)), width, "panel_strong")
        listed = [listed_point(mode, one, name_cards, width) for one in review.points]
        story = verdict + listed + [[]] + body
        graph = graph_rows(mode, bars, width, height=1)
        forms = [graph_rows(mode, bars, width, height=2) + story, graph + story]
        forms = [rows for rows in forms if len(rows) <= spare_rows]  # a list may hide no card
        if mode.is_at_end:
            body = verdict + body
        elif point in review.points[:1] and mode.line is None:
            forms += [graph + verdict + body, verdict + body]
        return next((rows for rows in [*forms, graph + body] if len(rows) <= most_rows), body)

    return Panel(title, content, review_buttons(mode), docked=True)


def review_buttons(mode: Reviewing) -> dict[str, str]:
    if mode.replaying:
        return {"p Pause": REPLAY, "- Slower": SLOWER, "+ Faster": FASTER}
    buttons = {"p Replay": REPLAY, "Return Play on": PLAY_ON}
    if mode.slip:
        buttons = {"b Better line": BETTER}
    if mode.slip and mode.slip.cost:
        buttons["t Try again"] = f"practice move {mode.at + 1}"
    return {"Space Next": NEXT, **STEP_BUTTONS, **buttons, "Esc Close": CLOSE}


def remarks_on(mode: Reviewing) -> list[tuple[str, Role]]:
    """The paragraphs about the position on show."""
    game = mode.review.game
    if mode.slip:
        return [(mode.slip.reason, "panel"), (better_text(mode, mode.slip), "panel_good")]
    if mode.point:
        text = mode.point.reason
    elif mode.next_move:
        text = f"Next: {describe_move(game, mode.position, mode.next_move)}."
        if mode.replaying:
            text += f" Speed {mode.speed + 1} of {len(REPLAY_SECONDS)}."
    else:
        text = " ".join(afterword_lines(mode.review))
    return [(text, "panel")]


def better_text(mode: Reviewing, slip: Slip) -> str:
    """What comes next in a slip's better line."""
    game, done = mode.review.game, mode.line or ()
    seen = game.after(mode.review.seen_at(slip.at), done)
    rest = actions_of(game, seen, slip.better[len(done) :])
    if not rest:
        return "That is the end of the better line."
    steps = ", ".join(action_text(game, action, brief=True) for action in rest[:ACTIONS_SHOWN])
    more = ", ..." if len(rest) > ACTIONS_SHOWN else "."
    return f"{'The better line goes on' if done else 'Better'}: {steps}{more}"


def listed_point(mode: Reviewing, point: TurningPoint, name_cards: CardNamer, width: int) -> Row:
    """A turning point's row in the list of them."""
    text = name_cards(point_line(mode.review, point))
    if len(text) > width:
        text = f"{text[: width - len(' ...')].rpartition(' ')[0]} ..."
    role: Role = "panel_strong" if point == mode.point else "panel_dim"
    return [Span(text, role, f"{POINT_AT} {mode.review.points.index(point)}")]


def graph_rows(mode: Reviewing, bars: str, width: int, height: int) -> list[Row]:
    """The present value, and the graph. A click on a column shows its move or turning point."""
    review = mode.review
    graph = graph_of(review, max(1, width - VALUE_WIDTH))
    *upper, foot = [
        [Span(bar, "panel_good", f"{SEEK} {graph.index_of(x)}") for x, bar in enumerate(line)]
        for line in graph.rows(height, bars)
    ]
    here, cursor = graph.column_of(mode.at), "|"
    for column, point in graph.marks().items():
        mark = point_mark(review, point)
        foot[column] = Span(mark, "panel_bad", f"{POINT_AT} {review.points.index(point)}")
        if point == mode.point:
            here, cursor = column, mark
    foot[here] = foot[here]._replace(text=cursor, role="cursor_key")
    value = ""
    if review.analysis:
        is_known = mode.at not in review.analysis.unsettled
        value = amount_text(review.analysis.prospects[mode.at]) if is_known else "?"
    rows = [[Span(" " * VALUE_WIDTH), *row] for row in upper]
    return [*rows, [Span(value.ljust(VALUE_WIDTH)), *foot]]
