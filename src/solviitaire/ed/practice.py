"""A puzzle on paper."""

from __future__ import annotations

from solviitaire.commands.wording.practice import briefing_of
from solviitaire.ed.view import LineView
from solviitaire.practice.attempt import Attempt

PUZZLE_OFFERS = {
    "solved": "Return goes on, and practice stop goes back to your game.",
    "long": "F shows the short way, and Return goes on.",
    "failed": "Return tries again, i shows the answer, and practice goes on.",
    "done": "practice gives five more, and practice stop goes back to your game.",
}
RETRY_OFFERS = {
    "solved": "Return goes back to the review.",
    "failed": "Return tries again, i shows the answer, and v goes back to the review.",
}


def print_task(view: LineView, attempt: Attempt) -> None:
    """Say what to do now in a puzzle, or how it has come out, unless that has just been said."""
    briefing = briefing_of(attempt)
    if briefing.call != view.last_task:
        view.last_task = briefing.call
        view.printer.say(*briefing.call)
        offers = RETRY_OFFERS if briefing.is_retry else PUZZLE_OFFERS
        if briefing.state in offers and not view.scripted:
            view.printer.say(offers[briefing.state])
