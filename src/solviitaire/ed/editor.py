"""Line mode's loop: read a line, carry it out, print what came of it."""

from __future__ import annotations

import time

from solviitaire.base.errors import Refusal
from solviitaire.base.tasks import Task
from solviitaire.commands.catalogue import SHARED_COMMANDS
from solviitaire.commands.describe import STUCK_TEXT, game_title, named_pile, status_text, win_text
from solviitaire.commands.language import Command, interpret
from solviitaire.commands.replies import Replies, Reply
from solviitaire.commands.session import Session
from solviitaire.commands.solving import check_position
from solviitaire.ed.keyboard import Keyboard
from solviitaire.ed.printer import Printer
from solviitaire.ed.reports import json_line, line_help, move_report
from solviitaire.solvers.forward import way_forward

FIRST_PROGRESS, PROGRESS_EVERY = 0.5, 5.0  # seconds
UNASKED_WAIT = 0.1  # the longest that a search nobody asked for may hold up the player


class Editor:
    def __init__(self, session: Session, silent: bool, brief: bool, prompt: str | None) -> None:
        self.session = session
        self.keyboard = Keyboard()
        self.printer = Printer(session.settings)
        self.silent = silent
        self.brief = brief or not self.keyboard.at_terminal
        self.chatty = not self.brief and not silent
        self.prompt = "> " if prompt is None else prompt
        self.prompting = prompt is not None or (self.keyboard.at_terminal and not silent)
        self.explaining = True
        self.last_error = ""
        self.running = True
        self.commands = (
            *SHARED_COMMANDS,
            Command("p", "print", self.do_print, "N"),
            Command("j", "json", self.do_json),
            Command("h", "", self.do_error),
            Command("H", "", self.do_reasons),
            Command("P", "", self.do_prompt),
            Command("?", "help", self.do_help),
            Command("q", "quit", self.do_quit),
        )

    def run(self) -> int:
        """Returns the exit status."""
        if not self.silent:
            self.print_table()
            if self.keyboard.at_terminal:
                draw = self.session.game_class.draw_word
                self.printer.say(f"Type two pile keys to move, like 35. Return {draw}s; ? helps.")
        self.conclude(changed=True)
        while self.running:
            try:
                line = self.keyboard.read_line(self.prompt if self.prompting else "")
                self.execute("d" if self.keyboard.at_terminal and not line.strip() else line)
            except Refusal as refusal:
                self.last_error = str(refusal)
                self.printer.one_line(f"? {refusal}" if self.explaining else "?")
            except KeyboardInterrupt:
                if not self.keyboard.at_terminal:
                    raise
                self.printer.lines(["", "?"])
            except EOFError:
                if self.keyboard.at_terminal and self.prompting:
                    self.printer.lines([""])
                break
        return 1 if self.last_error and not self.keyboard.at_terminal else 0

    def execute(self, line: str) -> None:
        changed = False
        scheme = self.printer.scheme
        due = time.monotonic() + FIRST_PROGRESS
        try:
            for reply in interpret(self.session, self.commands, line):
                changed |= reply.kind in ("moved", "stepped", "dealt")
                if self.keyboard.interrupted:
                    raise KeyboardInterrupt
                if reply.kind != "busy":
                    self.show(reply)
                elif self.keyboard.at_terminal and not self.silent and time.monotonic() > due:
                    self.printer.say(f"{reply.text}... Ctrl-C stops.")
                    due += PROGRESS_EVERY
        finally:  # the moves before a refused one stand, so show where they led
            if self.chatty and (changed or scheme is not self.printer.scheme):
                self.print_table()
            self.conclude(changed)

    def show(self, reply: Reply) -> None:
        if reply.kind == "hint":
            self.printer.one_line(reply.text)
        elif reply.kind == "answer":
            self.printer.say(reply.text)
        elif self.silent:
            return
        elif reply.kind == "dealt":
            if self.brief:
                self.print_table()
        elif reply.kind == "moved":
            self.printer.say(move_report(self.session.play))
        else:
            self.printer.say(reply.text)

    def conclude(self, changed: bool) -> None:
        """What follows a line: warnings, then word of a win, a dead end or the coach's verdict."""
        session, play = self.session, self.session.play
        while session.warnings:
            self.printer.one_line(f"! {session.warnings.pop(0)}")
        if not changed:
            return
        if play.won:
            if not self.silent:
                self.printer.say(win_text(play))
            return
        if session.settings.coach:
            self.printer.say(f"Coach: {self.coach()}")
        if self.chatty and self.is_stuck():
            self.printer.say(STUCK_TEXT)

    def is_stuck(self) -> bool:
        play, deadline = self.session.play, time.monotonic() + UNASKED_WAIT
        search = Task(way_forward(play.game, play.position))
        while search.step():
            if time.monotonic() > deadline:
                return False
        return search.outcome is None

    def coach(self) -> str:
        """The search gives way to the next line typed."""
        search, patient_until = Task(check_position(self.session)), time.monotonic() + UNASKED_WAIT
        while search.step():
            waiting = time.monotonic() > patient_until and self.keyboard.line_waiting()
            if waiting or self.keyboard.interrupted:
                return "unknown"
        return search.outcome

    def print_table(self) -> None:
        play = self.session.play
        self.printer.say(f"{game_title(play)}\n{status_text(play)}")
        self.printer.lines(["", *self.printer.scheme.table(play.game, play.position), ""])

    def do_print(self, session: Session, argument: str) -> Replies:
        game, position = session.play.game, session.play.position
        if argument:
            self.printer.lines(self.printer.scheme.pile(game, position, named_pile(game, argument)))
        else:
            self.print_table()
        return iter(())

    def do_json(self, session: Session, argument: str) -> Replies:
        self.printer.lines([json_line(session.play)])
        return iter(())

    def do_error(self, session: Session, argument: str) -> Replies:
        yield Reply("answer", self.last_error or "There has been no error.")

    def do_reasons(self, session: Session, argument: str) -> Replies:
        self.explaining = not self.explaining
        return iter(())

    def do_prompt(self, session: Session, argument: str) -> Replies:
        self.prompting = not self.prompting
        return iter(())

    def do_help(self, session: Session, argument: str) -> Replies:
        self.printer.lines(line_help(session.game_class))
        return iter(())

    def do_quit(self, session: Session, argument: str) -> Replies:
        self.running = False
        return iter(())
