"""Runs the command that the player means, in slices, so that keys are answered while it works."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator, Sequence

from solviitaire.commands.handlers.choosing import DealOrder, deal_to_order
from solviitaire.commands.handlers.playing import make_move, make_moves_in_one
from solviitaire.commands.handlers.review import play_on_from
from solviitaire.commands.handlers.teacher import give_advice
from solviitaire.commands.parser import interpret
from solviitaire.commands.replies import WATCHING, WEIGHING, Busy, Moved, Replies, Reply, Stepped
from solviitaire.commands.session import Session
from solviitaire.games.table import Move
from solviitaire.screen.input.intent import Action, PlayAdvice, PlayOnFrom

SLICE = 0.002  # seconds of work between looks at the keyboard
QUIET_SEARCH = 0.08  # a search shorter than this is not announced
AWAITED_SEARCH = 0.5  # how long a key may wait for a search whose result it needs


def replies_to(session: Session, action: Action, hints_shown: int) -> Replies:
    """The command that carries out an action. Each `i` in a row offers the next best move."""
    if action == "i" and hints_shown:
        return give_advice(session, hints_shown)
    if isinstance(action, Move):
        return make_move(session, action)
    if isinstance(action, PlayAdvice):
        return make_moves_in_one(session, action.moves)
    if isinstance(action, PlayOnFrom):
        return play_on_from(session, action.at)
    if isinstance(action, DealOrder):
        return deal_to_order(session, action)
    return interpret(session, str(action))


class CommandRunner:
    """One command under way. Its methods run it further, and raise any Refusal that it does."""

    def __init__(self, replies: Replies) -> None:
        self.replies = replies
        self.began = time.monotonic()
        self.searching: Busy | None = None
        self.played = False  # it has made or taken back moves
        self.ended = False

    @property
    def is_tutoring(self) -> bool:
        """Whether the work under way is the tutor's, which the player has not asked for."""
        return self.searching in (WEIGHING, WATCHING)

    def run_slice(self) -> Iterator[Reply]:
        """The replies of at most one slice of work."""
        end = time.monotonic() + SLICE
        return self.run_while(lambda: time.monotonic() < end)

    def hurry(self, awaited: Sequence[Busy]) -> Iterator[Reply]:
        """All the rest at once, or as far as a search. One that is awaited gets a moment."""

        def goes_on() -> bool:
            has_time = time.monotonic() < self.began + AWAITED_SEARCH
            return self.searching in (None, WEIGHING) or (self.searching in awaited and has_time)

        return self.run_while(goes_on)

    def run_while(self, goes_on: Callable[[], bool]) -> Iterator[Reply]:
        """At least one step, so that a key's frame shows its move however busy the machine is."""
        for reply in self.replies:
            self.searching = reply if isinstance(reply, Busy) else None
            self.played |= isinstance(reply, (Moved, Stepped))
            is_quiet = self.is_tutoring or time.monotonic() < self.began + QUIET_SEARCH
            if not (self.searching and is_quiet):
                yield reply
            if not goes_on():
                return
        self.ended = True
