"""The records that a win has broken, in words."""

from __future__ import annotations

from solviitaire.base.text import duration
from solviitaire.play.result import Best


def record_lines(win: Best, this_game: Best, other_games: Best | None) -> list[str]:
    """A line for each record that a win has taken from the other games under its rules.

    `this_game` is the best of all the wins of this game, `win` among them. A figure counts only
    if it is that best, so that winning the game again, less well, claims nothing.
    """
    if not other_games:
        is_best = win == Best(this_game.seconds, this_game.moves, this_game.score)
        return ["First record for these rules"] if is_best else []
    records = []
    if win.seconds == this_game.seconds and win.seconds < other_games.seconds:
        records.append(f"best time, was {duration(other_games.seconds)}")
    if win.moves == this_game.moves and win.moves < other_games.moves:
        records.append(f"fewest moves, was {other_games.moves}")
    if win.score == this_game.score and is_higher_score(win.score, other_games.score):
        records.append(f"best score, was {other_games.score}")
    return [f"New record: {record}" for record in records]


def is_higher_score(score: int | None, other: int | None) -> bool:
    return score is not None and other is not None and score > other
