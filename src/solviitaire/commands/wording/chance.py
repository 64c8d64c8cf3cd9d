"""The chance in words, or where a game is played for money, the balance."""

from __future__ import annotations

from solviitaire.teacher.prospect import CERTAIN, POINT, Prospect


def in_points(chance: int) -> int:
    """A chance, or a change in one, in per cent. Only what is certain reads as 0 or 100."""
    points = round(chance / POINT)
    if 0 < chance < CERTAIN:
        return min(max(points, 1), 99)
    return points


def amount_text(prospect: Prospect) -> str:
    """What is played for, or a loss of it, such as "62%" or "-$12"."""
    if prospect.score is None:
        return f"{in_points(prospect.chance)}%"
    dollars = round(prospect.score)
    return f"-${-dollars}" if dollars < 0 else f"${dollars}"


def chance_text(prospect: Prospect) -> str:
    """The answer to `%`."""
    text = f"{in_points(prospect.chance)}% chance that the advice wins from here"
    if prospect.score is None:
        return text
    return f"{text}; expected balance {round(prospect.score):+}"
