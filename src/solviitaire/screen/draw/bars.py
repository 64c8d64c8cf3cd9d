"""The status line, the message line and the buttons."""

from __future__ import annotations

from solviitaire.base.text import duration, wrap
from solviitaire.play.history import Standing
from solviitaire.screen.draw.canvas import Canvas, Style, split_cells
from solviitaire.screen.draw.palette import Palette
from solviitaire.screen.layout.buttons import bar_buttons
from solviitaire.screen.schemes import Marks


def status_forms(standing: Standing, marks: Marks) -> list[tuple[str, str, list[tuple[str, str]]]]:
    """The name, the rules and the labelled figures, from the fullest form to the shortest."""
    noun, left = standing.game.stock_left(standing.position)
    figures = [("Score", standing.score, 4)] if standing.score is not None else []
    stock = marks.endless if left is None else left
    counts: list[tuple[str, object, int]] = [*figures, ("Moves", standing.moves, 3)]
    if standing.game.stock is not None:
        counts.append((f"{noun.title()}s", stock, 2))
    # Each figure has room to grow, so that a change to one does not shift the others.
    wordy = [(f" {label} ", f"{value:<{room}}") for label, value, room in counts]
    terse = [(f" {label[0]}:", str(value)) for label, value, _ in counts]
    name, clock = standing.game.name.title() + " ", duration(standing.seconds)
    rules = standing.game.rule_phrases()[:2]
    return [
        (name, f"  {', '.join(rules)}", [*wordy, (" Time ", f"{clock:<5}")]),
        (name, f"  {', '.join(rules)}", [*wordy, (" ", f"{clock:>5}")]),
        (name, f"  {''.join(rules[:1])}", [*wordy, (" ", f"{clock:>5}")]),
        (name, "", [*terse, (" ", clock)]),
        ("", "", [*terse, (" ", clock)]),
    ]


def paint_status(
    canvas: Canvas, palette: Palette, marks: Marks, standing: Standing, span: int
) -> None:
    span, deal = min(canvas.width - 2 * (canvas.width > 40), max(span, 78)), f"#{standing.deal}"
    for name, rules, pairs in status_forms(standing, marks):
        right = sum(len(label + value) for label, value in pairs)
        if len(name + deal + rules) + right <= span:
            break
    canvas.fill(0, palette.bar)
    x = margin = (canvas.width - span) // 2
    for text, style in ((name, palette.bar_strong), (deal, palette.bar), (rules, palette.bar_dim)):
        x = canvas.text(x, 0, text, style)
    x = margin + span - right
    for label, value in pairs:
        x = canvas.text(canvas.text(x, 0, label, palette.bar_dim), 0, value, palette.bar)


def paint_buttons(canvas: Canvas, palette: Palette) -> None:
    canvas.fill(canvas.height - 1, palette.bar if palette.inks else palette.button)
    for x, y, label, key in bar_buttons(canvas.width, canvas.height):
        canvas.text(x, y, label, palette.button)
        if label.startswith(f" {key} "):
            canvas.text(x + 1, y, key, palette.button_key)


def paint_message(canvas: Canvas, text: str, style: Style, reserved: int = 0) -> None:
    """Centred in what `reserved` leaves at the right. A long one grows upwards over the felt."""
    room = canvas.width - reserved
    lines = wrap(text, room)[:3]
    for y, line in enumerate(lines, canvas.height - 1 - len(lines)):
        line = line.center(room) if len(lines) > 1 else line
        width = len(split_cells(line))
        canvas.text(min((canvas.width - width) // 2, room - width), y, line, style)


def paint_prompt(canvas: Canvas, palette: Palette, typed: str) -> None:
    y = canvas.height - 2
    canvas.fill(y, palette.panel)
    line = f":{typed}"[2 - canvas.width :]
    x = canvas.text(min(0, canvas.width - 2 - len(split_cells(line))), y, line, palette.panel)
    canvas.text(x, y, " ", palette.cursor_key)
