"""What the message line says of its own accord."""

from __future__ import annotations

from solviitaire.base.cards import card_glyph
from solviitaire.games.autoplay import worthwhile_moves
from solviitaire.games.notation import write_move
from solviitaire.screen.layout.sizes import choose_fit, cuts_of, size_needed
from solviitaire.screen.state import Question, ScreenState


def opening_tip(state: ScreenState) -> str:
    """Enough for a first move, with an example that is legal now if there is one."""
    game, position = state.game, state.position
    if state.standing.won:
        return ""
    moves = worthwhile_moves(game, position)
    example = write_move(game, position, moves[0])[:2] if moves else "35"
    ending = f"like {example}." + (
        "" if game.draw_problem(position) else f" Return {game.draw_word}s."
    )
    start = "Drag a card, or type" if state.device.mouse else "To move, type"
    tip = f"{start} two pile keys, {ending}"
    return tip if len(tip) <= state.size[0] else f"Type two keys, {ending}"


def scheme_problem(state: ScreenState) -> str:
    cuts = cuts_of(state.scheme, state.device)
    if choose_fit(state.game, cuts, state.size, 0):
        return ""
    width, height = size_needed(state.game, cuts[-1])
    return f"The {state.scheme} scheme needs a window of {width}x{height}."


def too_small_text(state: ScreenState) -> str:
    smallest = (cuts_of(name, state.device)[-1] for name in ("auto", state.scheme))
    width, height = min(size_needed(state.game, cut) for cut in smallest)
    columns, rows = state.size
    return f"Too small: the window is {columns}x{rows}, and needs {width}x{height}. q quits."


def question_text(state: ScreenState, question: Question) -> str:
    offers = (
        f"{number} or {state.game.places[move.source].suit.lower()} for "
        f"{card_glyph(state.position.piles[move.source][-1])}"
        for number, move in enumerate(question.moves, 1)
    )
    return f"Which card? {', '.join(offers)}"
