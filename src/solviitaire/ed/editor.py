"""Line mode's loop: read a line, carry it out, print what came of it."""

from __future__ import annotations

import time

from solviitaire.base.errors import Refusal
from solviitaire.base.text import NO_BREAK
from solviitaire.commands.replies import TABLE_CHANGES, Busy, Moved, Reply, Request
from solviitaire.commands.session import Session
from solviitaire.commands.wording.practice import briefing_of, on_return
from solviitaire.ed.keyboard import Keyboard
from solviitaire.ed.practice import print_task
from solviitaire.ed.remarks import opening_tips, print_pending, remark_on_position, remark_on_puzzle
from solviitaire.ed.responses import print_reply
from solviitaire.ed.typed_line import interpret_typed
from solviitaire.ed.view import LineView

FIRST_PROGRESS_SECONDS = 0.5  # before a long job first says that it is running
LATER_PROGRESS_SECONDS = 5.0  # between its reports of how far it has come


class Editor:
    """Line mode for one session. `silent` and `prompt` are the options -s and -p."""

    def __init__(self, session: Session, silent: bool, prompt: str | None) -> None:
        self.session = session
        self.keyboard = Keyboard()
        self.view = LineView(session, silent, scripted=not self.keyboard.at_terminal)
        self.printer = self.view.printer
        self.prompt = "> " if prompt is None else prompt
        self.prompting = prompt is not None or (self.keyboard.at_terminal and not silent)
        self.explaining = True  # an error gives its reason, and is not a bare "?"
        self.last_error = ""
        self.running = True

    def run(self) -> int:
        """Play until `q` or the end of the input. Returns the exit status: 1 if a script erred."""
        self.greet()
        while self.running:
            self.take_line()
        self.keyboard.discard_unread()
        return 1 if self.last_error and not self.keyboard.at_terminal else 0

    def greet(self) -> None:
        """Print what comes before the first prompt."""
        if not self.view.silent:
            self.view.print_table()
            if self.keyboard.at_terminal and not self.session.attempt:
                self.printer.say(*opening_tips(self.view))
        print_pending(self.view)
        remark_on_position(self.view, self.keyboard)

    def take_line(self) -> None:
        """Read one line and carry it out, or say why that cannot be done."""
        try:
            remark_on_puzzle(self.view, self.keyboard)
            self.execute(self.next_line())
        except Refusal as refusal:
            self.last_error = str(refusal)
            self.printer.one_line(f"?{NO_BREAK}{refusal}" if self.explaining else "?")
        except KeyboardInterrupt:
            if not self.keyboard.at_terminal:
                raise
            self.printer.lines(["", "?"])

    def next_line(self) -> str:
        """The next line of input. Its end means `q`, and at a terminal Return alone means `d`."""
        try:
            line = self.keyboard.read_line(self.prompt if self.prompting else "")
        except EOFError:
            if self.keyboard.at_terminal and self.prompting:
                self.printer.lines([""])  # so that the next prompt has a line of its own
            return "q"
        if line.strip() or not self.keyboard.at_terminal:
            return line
        attempt = self.session.attempt
        if not attempt:
            return line if self.session.game_class.stock is None else "d"
        meant = on_return(briefing_of(attempt), attempt.play.game)
        if isinstance(meant, Refusal):
            raise meant
        return meant

    def execute(self, line: str) -> None:
        """Carry out a line, printing each reply as it comes."""
        changes: list[Reply] = []
        old_scheme = self.printer.scheme
        shows_progress = self.keyboard.at_terminal and not self.view.silent
        progress_due = time.monotonic() + FIRST_PROGRESS_SECONDS
        last_shown = None  # paper keeps it in view, so it is not worth saying again
        try:
            for reply in interpret_typed(self.session, line):
                if isinstance(reply, TABLE_CHANGES):
                    changes.append(reply)
                if self.keyboard.interrupted:
                    raise KeyboardInterrupt
                if not isinstance(reply, Busy):
                    self.show(reply)
                elif shows_progress and reply != last_shown and time.monotonic() > progress_due:
                    self.printer.say(f"{reply.doing}... Ctrl-C stops.")
                    last_shown, progress_due = reply, time.monotonic() + LATER_PROGRESS_SECONDS
        finally:  # the moves before a refused one stand, so show where they led
            self.finish_line(changes, scheme_changed=self.printer.scheme is not old_scheme)

    def show(self, reply: Reply) -> None:
        """Act on a request that is about this loop. Any other reply is printed by responses.py."""
        topic = reply.topic if isinstance(reply, Request) else None
        if topic == "error":
            self.printer.say(self.last_error or "There has been no error.")
        elif topic == "reasons":
            self.explaining = not self.explaining
        elif topic == "prompt":
            self.prompting = not self.prompting
        elif topic == "briefing" and self.session.attempt:
            self.view.last_task = []
            print_task(self.view, self.session.attempt)
        elif topic == "quit":
            self.running = False
        else:
            print_reply(self.view, reply)

    def finish_line(self, changes: list[Reply], scheme_changed: bool) -> None:
        """Print what follows a line's replies: the table if it looks different, and remarks."""
        # A listener has been told what moved, and need not hear the whole table again.
        shows_moves = changes and not self.printer.speaking
        if self.view.reprints_table and (shows_moves or scheme_changed):
            self.view.print_table()
        print_pending(self.view)
        if changes:
            remark_on_position(self.view, self.keyboard, after_move=isinstance(changes[-1], Moved))
