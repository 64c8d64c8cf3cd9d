"""Runs the command that the player means, in slices, so that keys are answered while it works."""

from __future__ import annotations

import time
from collections.abc import Iterator, Sequence
from typing import NamedTuple, Union

from solviitaire.base.errors import Refusal
from solviitaire.commands.handlers.choosing import DealOrder, deal_to_order
from solviitaire.commands.handlers.playing import make_move, make_moves_in_one
from solviitaire.commands.handlers.review import play_on_from
from solviitaire.commands.handlers.teacher import give_advice
from solviitaire.commands.parser import interpret
from solviitaire.commands.replies import WATCHING, WEIGHING, Busy, Moved, Replies, Reply, Stepped
from solviitaire.commands.session import Session
from solviitaire.games.table import Move
from solviitaire.screen.input.intent import Action, Branch, NextAdvice, PlayAdvice

SLICE = 0.002  # seconds of work between looks at the keyboard
QUIET_SEARCH = 0.08  # a search shorter than this is not announced
AWAITED_SEARCH = 0.5  # how long a key may wait for a search whose result it needs


class Ended(NamedTuple):
    """The last report of every command."""

    played: bool  # the command made or took back moves


Report = Union[Reply, Refusal, Ended]


def replies_to(session: Session, action: Action) -> Replies:
    """The command that carries out an action."""
    if isinstance(action, Move):
        return make_move(session, action)
    if isinstance(action, PlayAdvice):
        return make_moves_in_one(session, action.moves)
    if isinstance(action, NextAdvice):
        return give_advice(session, action.nth)
    if isinstance(action, Branch):
        return play_on_from(session, action.at)
    if isinstance(action, DealOrder):
        return deal_to_order(session, action)
    return interpret(session, str(action))


class CommandRunner:
    """One command under way. Its replies, and any refusal, come out as reports."""

    def __init__(self, replies: Replies) -> None:
        self.reports = self.watch(replies)
        self.began = time.monotonic()
        self.searching: Busy | None = None
        self.ended = False

    def watch(self, replies: Replies) -> Iterator[Report]:
        played = False
        try:
            for reply in replies:
                if isinstance(reply, (Moved, Stepped)):
                    played = True
                yield reply
        except Refusal as refusal:
            yield refusal
        yield Ended(played)

    @property
    def is_tutoring(self) -> bool:
        """Whether the work under way is the tutor's, which the player has not asked for."""
        return self.searching in (WEIGHING, WATCHING)

    def step(self) -> Report:
        report = next(self.reports)
        self.searching = report if isinstance(report, Busy) else None
        self.ended = isinstance(report, Ended)
        return report

    def run_slice(self) -> Iterator[Report]:
        """The reports of at most one slice of work."""
        end = time.monotonic() + SLICE
        while not self.ended and time.monotonic() < end:
            report = self.step()
            is_quiet = self.is_tutoring or time.monotonic() < self.began + QUIET_SEARCH
            if not self.searching or not is_quiet:
                yield report

    def hurry(self, awaited: Sequence[Busy]) -> Iterator[Report]:
        """All the rest at once, or as far as a search. One that is awaited gets a moment."""
        while not self.ended:
            has_time = time.monotonic() < self.began + AWAITED_SEARCH or self.searching == WEIGHING
            if self.searching and not (self.searching in awaited and has_time):
                return
            yield self.step()
