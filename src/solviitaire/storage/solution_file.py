"""Plays the solution in a file."""

from __future__ import annotations

from solviitaire.base.errors import Refusal
from solviitaire.games.solutions import solution_steps
from solviitaire.play.history import Play
from solviitaire.storage.files import BadFile, read_file, text_of


def play_solution(play: Play, path: str) -> None:
    """Make a file's moves in a new game, as a helped one. A Refusal names the file."""
    try:
        steps = solution_steps(play.game, play.position, text_of(read_file(path)), play.deal)
    except Refusal as refusal:
        raise BadFile(str(refusal)).about(path) from None
    play.helped = True
    for step in steps:
        for nth, move in enumerate(step):
            play.make(move, joined=nth > 0)
