"""The status line, the message line and the buttons."""

from __future__ import annotations

from typing import NamedTuple

from solviitaire.base.text import duration, wrap
from solviitaire.games.autoplay import worthwhile_moves
from solviitaire.games.notation import write_move
from solviitaire.play.history import Play
from solviitaire.screen.canvas import Canvas, Style
from solviitaire.screen.device import Device
from solviitaire.screen.palette import Palette
from solviitaire.screen.schemes import Marks

BUTTONS = {
    "u": "Undo",
    "r": "Redo",
    "t": "Hint",
    "n": "New",
    "o": "Options",
    "?": "Help",
    "q": "Quit",
}


class Hotspot(NamedTuple):
    """Cells that run a command line when clicked."""

    x: int
    y: int
    width: int
    command: str

    def holds(self, x: int, y: int) -> bool:
        return y == self.y and 0 <= x - self.x < self.width


def status_forms(play: Play, marks: Marks) -> list[tuple[str, str, list[tuple[str, str]]]]:
    """The name, the rules and the labelled figures, from the fullest form to the shortest."""
    noun, left = play.game.stock_left(play.position)
    figures = [("Score", play.score, 4)] if play.score is not None else []
    stock = marks.endless if left is None else left
    counts = [*figures, ("Moves", play.index, 3), (f"{noun.title()}s", stock, 2)]
    # Each figure has room to grow, so that a change to one does not shift the others.
    wordy = [(f" {label} ", f"{value:<{room}}") for label, value, room in counts]
    terse = [(f" {label[0]}:", str(value)) for label, value, _ in counts]
    name, clock = play.game.name.title() + " ", duration(play.seconds)
    rules = play.game.describe_rules().split(", ")[:2]
    return [
        (name, f"  {', '.join(rules)}", [*wordy, (" Time ", f"{clock:<5}")]),
        (name, f"  {', '.join(rules)}", [*wordy, (" ", f"{clock:>5}")]),
        (name, f"  {rules[0]}", [*wordy, (" ", f"{clock:>5}")]),
        (name, "", [*terse, (" ", clock)]),
        ("", "", [*terse, (" ", clock)]),
    ]


def paint_status(canvas: Canvas, palette: Palette, marks: Marks, play: Play, span: int) -> None:
    span, deal = min(canvas.width - 2 * (canvas.width > 40), max(span, 78)), f"#{play.deal}"
    for name, rules, pairs in status_forms(play, marks):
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


def paint_buttons(canvas: Canvas, palette: Palette) -> list[Hotspot]:
    """They name their keys too, where there is room."""
    y, keyed = canvas.height - 1, canvas.width >= 66
    labels = {key: f" {key} {word} " if keyed else word for key, word in BUTTONS.items()}
    gap = 2 if canvas.width >= 76 or 48 <= canvas.width < 66 else 1
    x = (canvas.width - sum(len(label) + gap for label in labels.values()) + gap) // 2
    canvas.fill(y, palette.bar if palette.inks else palette.button)
    spots = []
    for key, label in labels.items():
        canvas.text(x, y, label, palette.button)
        if keyed:
            canvas.text(x + 1, y, key, palette.button_key)
        spots.append(Hotspot(x, y, len(label), key))
        x += len(label) + gap
    return spots


def opening_tip(play: Play, device: Device, width: int) -> str:
    """Enough for a first move, with an example that is legal now if there is one."""
    if play.won:
        return ""
    moves = worthwhile_moves(play.game, play.position)
    example = write_move(play.game, play.position, moves[0])[:2] if moves else "35"
    ending = f"like {example}. Return {play.game.draw_word}s."
    tip = f"{'Drag a card, or type' if device.mouse else 'To move, type'} two pile keys, {ending}"
    return tip if len(tip) <= width else f"Type two keys, {ending}"


def paint_message(canvas: Canvas, text: str, style: Style, reserved: int = 0) -> None:
    """Centred in what `reserved` leaves at the right. A long one grows upwards over the felt."""
    room = canvas.width - reserved
    lines = wrap(text, room)[:3]
    for y, line in enumerate(lines, canvas.height - 1 - len(lines)):
        line = line.center(room) if len(lines) > 1 else line
        canvas.text(min((canvas.width - len(line)) // 2, room - len(line)), y, line, style)


def paint_prompt(canvas: Canvas, palette: Palette, typed: str) -> None:
    y = canvas.height - 2
    canvas.fill(y, palette.panel)
    x = canvas.text(0, y, f":{typed}"[2 - canvas.width :], palette.panel)
    canvas.text(x, y, " ", palette.cursor_key)
