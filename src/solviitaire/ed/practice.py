"""A puzzle on paper."""

from __future__ import annotations

from solviitaire.commands.wording.practice import briefing_of
from solviitaire.ed.view import LineView
from solviitaire.practice.attempt import Attempt

PUZZLE_OFFERS = {
    "solved": "Return gives the next, and practice stop goes back to your game.",
    "failed": "Return tries again, i shows the answer, and practice gives the next.",
}
RETURN_IN_PUZZLES = {"solved": "practice", "failed": "R"}


def print_call(view: LineView, attempt: Attempt) -> None:
    """Say what to do now in a puzzle, or how it has come out, unless that has just been said."""
    briefing = briefing_of(attempt)
    if briefing.call != view.last_call:
        view.last_call = briefing.call
        view.printer.say(*briefing.call)
        if briefing.state != "open" and not view.scripted:
            view.printer.say(PUZZLE_OFFERS[briefing.state])
