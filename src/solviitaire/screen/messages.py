"""What the message line says of its own accord."""

from __future__ import annotations

from solviitaire.games.autoplay import worthwhile_moves
from solviitaire.games.notation import write_move
from solviitaire.screen.layout.sizes import choose_fit, cuts_of, size_needed
from solviitaire.screen.state import ScreenState


def opening_tip(state: ScreenState) -> str:
    """Enough for a first move, with an example that is legal now if there is one."""
    game, position = state.game, state.position
    if state.standing.won:
        return ""
    moves = worthwhile_moves(game, position)
    example = write_move(game, position, moves[0])[:2] if moves else "35"
    ending = f"like {example}."
    if not game.draw_problem(position):
        ending += f" Return {game.draw_word}s."
    start = "Drag a card, or type" if state.device.mouse else "To move, type"
    tip = f"{start} two pile keys, {ending}"
    return tip if len(tip) <= state.width else f"Type two keys, {ending}"


def scheme_problem(state: ScreenState) -> str:
    """Why the chosen scheme is not in use, or nothing if it is."""
    cuts = cuts_of(state.scheme, state.device)
    if choose_fit(state.game, cuts, state.size, 0):
        return ""
    width, height = size_needed(state.game, cuts[-1])
    return f"The {state.scheme} scheme needs a window of {width}x{height}."
