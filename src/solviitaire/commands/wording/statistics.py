"""The statistics as plain lines, and the records that a win has broken."""

from __future__ import annotations

from solviitaire.base.text import duration, listing, plural
from solviitaire.play.result import Best
from solviitaire.storage.stats import Statistics, Tally


def played_tallies(statistics: Statistics) -> list[tuple[str, Tally]]:
    """Each set of rules that has been played, in words, with its figures. They are in order."""
    return [(rules, tally) for rules, tally in sorted(statistics.tallies.items()) if tally.played]


def wins_text(tally: Tally) -> str:
    """The games won and their share of those played, such as "3 (60%)"."""
    return f"{tally.won} ({round(100 * tally.won / tally.played)}%)"


def tally_lines(tally: Tally) -> list[str]:
    lines = [
        f"played {tally.played}, won {wins_text(tally)}",
        f"streak {tally.streak}, longest {tally.longest}",
    ]
    if tally.best:
        lines.append(f"best time {duration(tally.best.seconds)}, fewest moves {tally.best.moves}")
        if tally.best.score is not None:
            lines.append(f"best score {tally.best.score}")
    if tally.balance is not None:
        lines.append(f"balance {tally.balance}")
    return lines


def statistics_lines(title: str, statistics: Statistics) -> list[str]:
    """The statistics as a script gets them: a heading and a few lines for each set of rules."""
    lines = []
    for rules, tally in played_tallies(statistics):
        lines.append(listing(title, rules))
        lines += [f"  {line}" for line in tally_lines(tally)]
    if not lines:
        lines.append("No games played yet.")
    return lines + unreadable_lines(statistics)


def unreadable_lines(statistics: Statistics) -> list[str]:
    """A line about the files that could not be counted, or none if all were."""
    if not statistics.unreadable:
        return []
    return [f"Left out: {plural(statistics.unreadable, 'file')} that could not be read."]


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
