"""The one owner of the screen's state. Events, replies and the passing of time change it here."""

from __future__ import annotations

import time
from collections.abc import Iterable

from solviitaire.base.errors import Refusal
from solviitaire.base.text import sentence
from solviitaire.commands.handlers.teacher import THINKING
from solviitaire.commands.replies import (
    LOOKING,
    TABLE_CHANGES,
    WEIGHING,
    Busy,
    Dealt,
    Moved,
    Note,
    Recounted,
    Reply,
    Request,
)
from solviitaire.commands.session import Session
from solviitaire.commands.wording.describe import win_text
from solviitaire.screen.device import Device
from solviitaire.screen.draw.cascade import advance_cascade, start_cascade
from solviitaire.screen.input.intent import Action, Intent, is_deliberate
from solviitaire.screen.input.router import intent_of
from solviitaire.screen.messages import newcomers_tip, opening_tip, scheme_problem
from solviitaire.screen.modes import REPLAY_SECONDS, AtTable, Celebration, Reviewing
from solviitaire.screen.motion import Motion
from solviitaire.screen.panels.answers import dead_end_panel
from solviitaire.screen.responses import with_reply
from solviitaire.screen.runner import SLICE, CommandRunner, Ended, Report, replies_to
from solviitaire.screen.selection import Selection
from solviitaire.screen.state import Message, ScreenState
from solviitaire.screen.terminal.interface import Event
from solviitaire.screen.updates import (
    after_input,
    dismissed,
    replayed_on,
    with_finding,
    with_glides,
    with_message,
    with_position,
    without_objection,
)
from solviitaire.screen.watcher import (
    Findings,
    do_chores,
    judge_ahead,
    watch_balance,
    watch_position,
    watch_win,
)

FRAME_PACE = 0.035  # seconds between frames of the cascade
SLOW_FRAME_PACE = 0.14  # on a DEC terminal's line
GLIDE_PACE = 0.02
HURRIED_GLIDE_PACE = 0.01
LONG_QUEUE = 3  # glides; with more than these waiting, they hurry
TICK = 1.001  # seconds; a little over one, so that the clock has moved on
DOTS_A_SECOND = 3
RETRY_PACE = 2.0  # between tries to save a game that is unsaved


class Screen:
    """The full screen for one session: its state, and the jobs that are under way."""

    def __init__(self, session: Session, device: Device, size: tuple[int, int]) -> None:
        self.session = session
        self.running = True
        self.runner: CommandRunner | None = None
        self.watcher: Findings | None = None
        self.balance_job: Findings | None = None  # works out the balance
        self.chores: Findings | None = None  # they wait for the watcher
        self.judging: Findings | None = None  # and this for all else
        # The latest action, and where the cards were in the air if it was to drop them.
        self.drop: tuple[Action | None, tuple[int, int] | None] = (None, None)
        # Jobs that have been dropped. Freeing a long search takes time, so the frame goes first.
        self.to_free: list[object] = []
        self.frame_due = self.retry_due = self.replay_due = 0.0
        self.warning_seen = False
        play, scheme = session.play, session.settings.values["scheme"]
        cursor = Selection(play.game.tableau[0])
        state = ScreenState(device, size, scheme, frozenset(), play.snapshot, cursor)
        tip = "" if session.attempt else opening_tip(state)
        if tip and session.is_first_run:
            tip = f"{newcomers_tip(state)}\n{tip}"
        self.state = with_message(state, scheme_problem(state) or tip, "tip")
        self.catch_up()
        self.count_balance()
        self.chores = do_chores(session)
        self.show_warnings()

    # Events

    def handle(self, event: Event) -> None:
        """Act on a key, the mouse, a paste or a change of focus."""
        if event in ("focus in", "focus out"):
            self.state = self.state._replace(focused=event == "focus in")
            return
        celebrating = isinstance(self.state.mode, Celebration) and not self.state.motion
        if is_deliberate(event) and self.warning_seen:
            self.state = self.state._replace(warning="")
        if is_deliberate(event):
            self.interrupt(event)
        if isinstance(self.state.mode, Celebration) and not celebrating:
            self.state = self.state._replace(mode=AtTable())  # this key was typed before the win
        intent = intent_of(self.state, event, time.monotonic())
        if is_deliberate(event):
            self.state = after_input(self.state, intent)._replace(focused=True)
        if event == "escape" and isinstance(self.state.mode, AtTable):
            self.state = dismissed(self.state)
        self.adopt(intent)
        self.hold_clock()

    def resize(self, size: tuple[int, int]) -> None:
        """Take the window's new size, which ends a celebration."""
        mode = AtTable() if isinstance(self.state.mode, Celebration) else self.state.mode
        self.state = self.state._replace(size=size, mode=mode)

    def adopt(self, intent: Intent) -> None:
        """Make the changes that an intent asks for, and start its action."""
        self.drop = intent.action, self.state.gesture.drag
        self.state = self.state._replace(
            selection=intent.selection or self.state.selection,
            gesture=intent.gesture or self.state.gesture,
            mode=intent.mode or self.state.mode,
        )
        if intent.mode and self.state.gesture.button is None:
            self.state = without_objection(self.state)
        if intent.action is not None:
            self.act(intent.action)

    def act(self, action: Action) -> None:
        self.state = without_objection(self.state)
        if isinstance(action, Message):
            self.state = self.state._replace(message=action)
        elif isinstance(action, Refusal):
            self.show([action])
        else:
            self.runner = CommandRunner(replies_to(self.session, action))
            self.show(self.runner.run_slice())

    # Commands

    def interrupt(self, event: Event) -> None:
        """Moves under way are made at once, and a search stops, unless the key needs its result."""
        if self.runner:
            awaited = (
                [LOOKING, WEIGHING, THINKING] if event in (" ", "i", "F") else [LOOKING, WEIGHING]
            )
            self.show(self.runner.hurry(awaited))
        if self.runner:
            search = self.runner.searching
            starts_again = (search, event) == (THINKING, "i")
            if search and not self.runner.is_tutoring and not starts_again:
                doing, _, _ = search.doing.partition(":")
                self.session.warn(f"stopped {doing.lower()}")  # a message would not outlast the key
                self.state = with_message(self.state, "")
            self.to_free.append(self.runner)
            self.runner = None
            self.show_warnings()
        if self.state.motion:
            self.state = self.state._replace(motion=None)

    def show(self, reports: Iterable[Report]) -> None:
        """Bring the state up to date with a command's reports."""
        for report in reports:
            if isinstance(report, Ended):
                self.conclude(report)
            elif isinstance(report, Busy):
                dots = "." * (1 + int(DOTS_A_SECOND * time.monotonic()) % 3)
                text = f"{report.doing}{dots:<3} Any key stops."
                self.state = with_message(self.state, text, "busy")
            elif isinstance(report, Request) and report.topic == "quit":
                self.running = False
            else:
                self.show_reply(report)

    def show_reply(self, reply: Reply | Refusal) -> None:
        if isinstance(reply, (*TABLE_CHANGES, Note)):
            self.catch_up(onward=isinstance(reply, Moved))
        if isinstance(reply, TABLE_CHANGES):
            self.start_gliding(reply)
        if isinstance(reply, (Dealt, Recounted)):
            self.count_balance()
        if isinstance(reply, Dealt):
            self.chores = do_chores(self.session)
        self.state = with_reply(self.state, self.session, reply)

    def start_gliding(self, reply: Reply) -> None:
        if not self.state.motion:
            self.frame_due = time.monotonic() + GLIDE_PACE
        action, corner = self.drop
        dropped = isinstance(reply, Moved) and reply.effect.move == action
        self.state = with_glides(self.state, self.session.play, reply, corner if dropped else None)

    def count_balance(self) -> None:
        is_for_money = self.state.game.for_money and not self.session.attempt
        self.balance_job = watch_balance(self.session) if is_for_money else None

    def catch_up(self, onward: bool = False) -> None:
        """Show the game as it now stands, and watch its new position."""
        self.state = with_position(self.state, self.session, onward)
        self.to_free.append(self.watcher)
        is_game_on = not (self.session.play.won or self.session.attempt)
        self.watcher = watch_position(self.session) if is_game_on else None
        self.judging = judge_ahead(self.session) if is_game_on else None

    def conclude(self, ended: Ended) -> None:
        """After a command: celebrate if it has won, and show any warnings."""
        self.runner = None
        if self.state.message.kind == "busy":
            self.state = with_message(self.state, "")
        if self.state.stuck and self.state.notice:  # it may have found that there is no way back
            self.state = self.state._replace(notice=dead_end_panel(self.session.play.snapshot))
        has_won = ended.played and self.session.play.won and not self.session.attempt
        if has_won and not isinstance(self.state.mode, Reviewing):
            self.chores = do_chores(self.session)
            self.state = with_message(self.state, win_text(self.session.play), "win")
            self.watcher = watch_win(self.session)
            self.state = self.state._replace(mode=start_cascade(self.state) or AtTable())
        self.show_warnings()

    def show_warnings(self) -> None:
        if self.session.warnings:
            text = " ".join([self.state.warning, *map(sentence, self.session.warnings)]).strip()
            self.state = self.state._replace(warning=text)
            self.warning_seen = False
            self.session.warnings.clear()
        if self.session.saver.at_risk != self.state.unsaved:
            self.state = self.state._replace(unsaved=self.session.saver.at_risk)
        self.retry_due = time.monotonic() + RETRY_PACE

    def mark_drawn(self) -> None:
        """Note that the state has been drawn, so that the next key may clear its warning."""
        self.warning_seen = True

    def retry_saving(self) -> None:
        self.session.saver.save_time()
        if not self.session.saver.at_risk:
            self.state = with_message(self.state._replace(warning=""), "The game is saved again.")
        self.show_warnings()

    # Time

    def animate(self, frame: Celebration | None) -> None:
        self.state = self.state._replace(mode=frame or AtTable())
        pace = SLOW_FRAME_PACE if self.state.device.vt else FRAME_PACE
        self.frame_due = time.monotonic() + pace

    def glide(self, motion: Motion) -> None:
        self.state = self.state._replace(motion=motion.advanced())
        pace = HURRIED_GLIDE_PACE if len(motion.glides) > LONG_QUEUE else GLIDE_PACE
        self.frame_due = time.monotonic() + pace

    def hold_clock(self) -> None:
        """Stop the game's clock if the player is away from the cards, and otherwise let it run."""
        self.session.play.clock.hold(self.state.holds_clock)

    @property
    def ticking(self) -> bool:
        """Whether a running clock is on show, so that each second needs a frame."""
        shown = "numbers" in self.state.switches and not self.state.device.vt
        return shown and self.session.play.clock.since is not None

    @property
    def is_watching(self) -> bool:
        """Whether any work that nobody has asked for is left."""
        return bool(self.watcher or self.balance_job or self.chores or self.judging)

    @property
    def replay(self) -> Reviewing | None:
        """The review, if it is replaying its game."""
        mode = self.state.mode
        return mode if isinstance(mode, Reviewing) and mode.replaying else None

    def wait(self) -> float | None:
        """The seconds until `work` has something to do, or None if only an event will bring any."""
        now = time.monotonic()
        waits = []
        if self.ticking:
            waits.append(TICK - self.session.play.clock.seconds % 1)
        if self.state.motion or isinstance(self.state.mode, Celebration):
            waits.append(self.frame_due - now)
        if self.replay and not self.state.motion:
            waits.append(self.replay_due - now)
        if self.state.unsaved:
            waits.append(self.retry_due - now)
        if self.runner or ((self.is_watching or self.to_free) and not self.state.motion):
            waits.append(0)
        return max(0, min(waits)) if waits else None

    def work(self) -> None:
        """Do one slice of whatever is due."""
        mode, motion = self.state.mode, self.state.motion
        if motion and time.monotonic() >= self.frame_due:
            self.glide(motion)
        elif isinstance(mode, Celebration) and not motion and time.monotonic() >= self.frame_due:
            self.animate(advance_cascade(mode))
        elif self.replay and not motion and time.monotonic() >= self.replay_due:
            self.replay_due = time.monotonic() + REPLAY_SECONDS[self.replay.speed]
            self.frame_due = time.monotonic() + GLIDE_PACE
            self.state = replayed_on(self.state, self.replay)
        elif self.state.unsaved and time.monotonic() >= self.retry_due:
            self.retry_saving()
        elif self.runner:
            self.show(self.runner.run_slice())
        elif not motion:
            self.to_free.clear()
            self.balance_job = self.watch(self.balance_job)
            if self.watcher:
                self.watcher = self.watch(self.watcher)
            elif self.chores:
                self.chores = self.watch(self.chores)
            else:
                self.judging = self.watch(self.judging)

    def watch(self, findings: Findings | None) -> Findings | None:
        """Run a watcher for one slice, and return it unless it has ended."""
        share = SLICE / 2 if self.balance_job else SLICE  # two jobs share one slice
        end = time.monotonic() + share
        for finding in findings or ():
            if finding:
                self.state = with_finding(self.state, finding)
            if time.monotonic() > end:
                return findings
        return None

    def read_clock(self) -> None:
        """Bring the time on show up to date."""
        if self.session.play.seconds != self.state.snapshot.seconds:
            self.state = self.state._replace(snapshot=self.session.play.snapshot)
