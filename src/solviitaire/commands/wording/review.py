"""A game's review in words."""

from __future__ import annotations

from solviitaire.base.text import plural
from solviitaire.commands.wording.describe import describe_move
from solviitaire.games.notation import write_move
from solviitaire.games.table import Move
from solviitaire.play.history import Play
from solviitaire.play.review import Review


def review_lines(play: Play, review: Review) -> list[str]:
    """The review of a game as lines of text. For scripts, the first begins with its kind."""
    if review.kind == "won":
        helped = ", with help" if play.best and play.best.helped else ""
        return [f"won in {plural(play.index, 'move')}{helped}"]
    if review.kind == "winnable":
        return ["winnable - no move so far has lost the game"]
    if review.kind == "lost from the deal":
        return ["lost from the deal - no play could have won it"]
    if review.kind == "unknown" or not review.keeper:
        return unproved_lines(review)
    index = review.winnable  # of the position in which the losing move was made
    return [
        f"lost at move {index + 1}: {written_and_described(play, index, play.moves[index])}",
        f"{written_and_described(play, index, review.keeper)} would have kept the game.",
        blame_text(play, review),
    ]


def unproved_lines(review: Review) -> list[str]:
    """What is known of a game whose losing move, if it has one, has not been found."""
    known = []
    if review.winnable >= 0:
        known.append(f"winnable after {plural(review.winnable, 'move')}")
    if review.lost is not None:
        known.append(f"lost after {review.lost}")
    lines = ["unknown - the solver has no proof of where, or whether, it was lost"]
    if known:
        lines.append(f"It was {' and '.join(known)}.")
    return lines


def blame_text(play: Play, review: Review) -> str:
    """Whether the advice would have avoided the losing move."""
    if review.blame == "mistake":
        return "A mistake: the advice, from the cards then seen, was that move."
    if not review.advised:
        return "Bad luck: from the cards then seen, there was no advice to give."
    if review.advised == play.moves[review.winnable]:
        return "Bad luck: from the cards then seen, the advice was your move too."
    advised = write_move(play.game, play.positions[review.winnable], review.advised)
    if review.blame == "bad luck":
        return f"Bad luck: the advice, {advised}, would have lost as well."
    return f"The solver has no proof whether the advice, {advised}, would have too."


def written_and_described(play: Play, index: int, move: Move) -> str:
    """A move from the position at `index`, such as "35 (9H to pile 5)"."""
    position = play.positions[index]
    return f"{write_move(play.game, position, move)} ({describe_move(play.game, position, move)})"
