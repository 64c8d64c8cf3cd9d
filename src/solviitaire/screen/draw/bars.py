"""The status line, the message line and the buttons."""

from __future__ import annotations

from solviitaire.base.text import duration, wrap
from solviitaire.screen.canvas import Canvas, Style, split_cells
from solviitaire.screen.draw.palette import Palette
from solviitaire.screen.keymap import KEY_LABELS
from solviitaire.screen.layout.buttons import bar_buttons
from solviitaire.screen.schemes import Marks
from solviitaire.screen.state import ScreenState


def status_forms(state: ScreenState, marks: Marks) -> list[tuple[str, str, list[tuple[str, str]]]]:
    """The name, the rules and the labelled figures, from the fullest form to the shortest."""
    standing, numbers = state.standing, "numbers" in state.switches
    noun, left = standing.game.stock_left(standing.position)
    figures = [("Score", standing.score, 4)] if numbers and standing.score is not None else []
    if numbers and state.balance is not None:
        figures.append(("Balance", state.balance + (standing.score or 0) * standing.begun, 4))
    stock = marks.endless if left is None else left
    counts: list[tuple[str, object, int]] = [*figures, ("Moves", standing.moves, 3)]
    if standing.game.stock is not None:
        counts.append((f"{noun.title()}s", stock, 2))
    # Each figure has room to grow, so that a change to one does not shift the others.
    wordy = [(f" {label} ", f"{value:<{room}}") for label, value, room in counts]
    terse = [(f" {label[0]}:", str(value)) for label, value, _ in counts]
    name, rules = standing.game.name.title() + " ", standing.game.rule_phrases()[:2]
    rules[:0] = [standing.label] * bool(standing.label)
    clock = [duration(standing.seconds)] * numbers
    short_clock = [(" ", f"{time:>5}") for time in clock]
    terse += [(" ", time) for time in clock]
    return [
        (name, f"  {', '.join(rules)}", wordy + [(" Time ", f"{time:<5}") for time in clock]),
        (name, f"  {', '.join(rules)}", wordy + short_clock),
        (name, f"  {', '.join(rules[:2])}", wordy + short_clock),
        (name, f"  {''.join(rules[:1])}", wordy + short_clock),
        (name, f" {standing.label}".rstrip(), terse if standing.label else wordy + short_clock),
        (name, "", terse),
        ("", "", terse),
    ]


def paint_status(
    canvas: Canvas, palette: Palette, marks: Marks, state: ScreenState, span: int
) -> None:
    standing = state.standing
    span, deal = min(canvas.width - 2 * (canvas.width > 40), max(span, 78)), f"#{standing.deal}"
    for name, rules, pairs in status_forms(state, marks):
        name = "NOT SAVED " if state.unsaved else name
        right = sum(len(label + value) for label, value in pairs)
        if len(name + deal + rules) + right <= span:
            break
    canvas.fill(0, palette.bar)
    x = margin = (canvas.width - span) // 2
    strong = palette.cursor_key if state.unsaved else palette.bar_strong
    for text, style in ((name, strong), (deal, palette.bar), (rules, palette.bar_dim)):
        x = canvas.text(x, 0, text, style)
    x = margin + span - right
    for label, value in pairs:
        x = canvas.text(canvas.text(x, 0, label, palette.bar_dim), 0, value, palette.bar)


def paint_buttons(canvas: Canvas, palette: Palette) -> None:
    canvas.fill(canvas.height - 1, palette.bar if palette.inks else palette.button)
    for x, y, label, line in bar_buttons(canvas.width, canvas.height):
        key, boxed = KEY_LABELS[line], label.startswith(" ") or not palette.inks
        canvas.text(x, y, label, palette.button if boxed else palette.bar)
        if label.lstrip().startswith(f"{key} "):
            canvas.text(
                x + label.index(key), y, key, palette.button_key if boxed else palette.bar_strong
            )


def paint_message(canvas: Canvas, bottom: int, text: str, style: Style, reserved: int = 0) -> None:
    """Centred in what `reserved` leaves at the right. A long one grows upwards over the felt."""
    room = canvas.width - reserved
    lines = wrap(text, room)[:3]
    for y, line in enumerate(lines, bottom + 1 - len(lines)):
        line = line.center(room) if len(lines) > 1 else line
        width = len(split_cells(line))
        canvas.text(min((canvas.width - width) // 2, room - width), y, line, style)


def paint_prompt(canvas: Canvas, palette: Palette, typed: str) -> None:
    y = canvas.height - 2
    canvas.fill(y, palette.panel)
    line = f":{typed}"[2 - canvas.width :]
    x = canvas.text(min(0, canvas.width - 2 - len(split_cells(line))), y, line, palette.panel)
    canvas.text(x, y, " ", palette.cursor_key)
