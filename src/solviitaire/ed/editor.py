"""Line mode's loop: read a line, carry it out, print what came of it."""

from __future__ import annotations

import contextlib
import time
from collections.abc import Generator

from solviitaire.base.errors import Refusal
from solviitaire.base.tasks import Outcome, Task
from solviitaire.base.text import sentence
from solviitaire.commands.handlers.options import current_options
from solviitaire.commands.handlers.solver import check_position
from solviitaire.commands.handlers.statistics import win_news
from solviitaire.commands.parser import interpret
from solviitaire.commands.replies import (
    TABLE_CHANGES,
    Answer,
    Busy,
    Counted,
    Dealt,
    Found,
    GameList,
    Hinted,
    Moved,
    Note,
    Reply,
    Request,
    Reviewed,
    Stepped,
)
from solviitaire.commands.session import Session
from solviitaire.commands.wording.describe import (
    STUCK_TEXT,
    dealt_text,
    game_title,
    hint_text,
    labelled_title,
    status_text,
    steps_text,
    win_text,
)
from solviitaire.commands.wording.finding import found_lines
from solviitaire.commands.wording.options import option_line
from solviitaire.commands.wording.review import review_lines
from solviitaire.commands.wording.scoreboard import scoreboard_lines, spoken_scoreboard
from solviitaire.ed.keyboard import Keyboard
from solviitaire.ed.pictures import PAPER_WIDTH
from solviitaire.ed.printer import Printer
from solviitaire.ed.reports import json_line, line_help, move_report, spoken_report
from solviitaire.solvers.forward import way_forward

FIRST_PROGRESS, PROGRESS_EVERY = 0.5, 5.0  # seconds
NEWS_WAIT = 2.0  # for the statistics, after a win
UNASKED_WAIT = 0.1  # the longest that a search nobody asked for may hold up the player


def briefly(job: Generator[object, None, Outcome], seconds: float, default: Outcome) -> Outcome:
    """The outcome of a job that nobody asked for, unless it takes too long."""
    task, deadline = Task(job), time.monotonic() + seconds
    with contextlib.suppress(Refusal):
        while task.step():
            if time.monotonic() > deadline:
                return default
        return task.outcome
    return default


class Editor:
    def __init__(self, session: Session, silent: bool, brief: bool, prompt: str | None) -> None:
        self.session = session
        self.keyboard = Keyboard()
        self.printer = Printer(session.settings, session.person)
        self.silent = silent
        self.brief = brief or not self.keyboard.at_terminal
        self.chatty = not self.brief and not silent
        self.prompt = "> " if prompt is None else prompt
        self.prompting = prompt is not None or (self.keyboard.at_terminal and not silent)
        self.explaining = True
        self.last_error = ""
        self.running = True
        self.afterword = ""  # to follow the table

    def run(self) -> int:
        """Returns the exit status."""
        if not self.silent:
            self.print_table()
            if self.keyboard.at_terminal:
                game = self.session.play.game
                draw = "" if game.stock is None else f"Return {game.draw_word}s; "
                self.printer.say(f"Type two pile keys to move, like 35. {draw}? helps.")
        self.conclude(changed=True)
        while self.running:
            try:
                line = self.keyboard.read_line(self.prompt if self.prompting else "")
                draws = self.keyboard.at_terminal and self.session.game_class.stock is not None
                self.execute("d" if draws and not line.strip() else line)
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
        self.keyboard.discard_unread()
        return 1 if self.last_error and not self.keyboard.at_terminal else 0

    def execute(self, line: str) -> None:
        changed = False
        scheme = self.printer.scheme
        due = time.monotonic() + FIRST_PROGRESS
        try:
            for reply in interpret(self.session, line):
                changed |= isinstance(reply, TABLE_CHANGES)
                if self.keyboard.interrupted:
                    raise KeyboardInterrupt
                if not isinstance(reply, Busy):
                    self.show(reply)
                elif self.keyboard.at_terminal and not self.silent and time.monotonic() > due:
                    self.printer.say(f"{reply.doing}... Ctrl-C stops.")
                    due += PROGRESS_EVERY
        finally:  # the moves before a refused one stand, so show where they led
            reprint = changed and not self.printer.speaking
            if self.chatty and (reprint or scheme is not self.printer.scheme):
                self.print_table()
            self.conclude(changed)

    def show(self, reply: Reply) -> None:
        play, printer = self.session.play, self.printer
        if isinstance(reply, Request):
            self.serve(reply)
        elif isinstance(reply, Hinted):
            printer.one_line(hint_text(play, reply), hint_text(play, reply, terse=True))
        elif isinstance(reply, Reviewed):
            printer.say(*review_lines(play, reply.review))
        elif isinstance(reply, Counted) and printer.speaking:
            printer.say(*spoken_scoreboard(reply.statistics))
        elif isinstance(reply, Counted):
            printer.lines(scoreboard_lines(reply.statistics, PAPER_WIDTH))
        elif isinstance(reply, (Answer, GameList)):
            printer.say(*reply.lines)
        elif isinstance(reply, Found):
            printer.say(*found_lines(play.game, reply))
        elif self.silent:
            return
        elif isinstance(reply, Dealt):
            if self.brief or printer.speaking:
                self.print_table()
            self.afterword = dealt_text(reply, self.session.way_back)
        elif isinstance(reply, Moved) and printer.speaking:
            printer.say(spoken_report(play.game, reply.effect))
        elif isinstance(reply, Moved):
            forms = (move_report(play.game, reply.effect, terse) for terse in (False, True))
            printer.say_briefly(*forms)
        elif isinstance(reply, Stepped):
            printer.say(steps_text(play, reply))
        elif isinstance(reply, Note):
            printer.say(reply.text)

    def serve(self, request: Request) -> None:
        play, printer, topic = self.session.play, self.printer, request.topic
        if request.place is not None:
            printer.lines(printer.scheme.pile(play.game, play.position, request.place))
        elif topic == "table":
            self.print_table()
        elif topic == "options":
            printer.say(*(option_line(*option) for option in current_options(self.session)))
        elif topic == "json":
            printer.lines([json_line(play)])
        elif topic == "help":
            printer.lines(line_help(self.session.game_class))
        elif topic == "error":
            printer.say(self.last_error or "There has been no error.")
        elif topic == "reasons":
            self.explaining = not self.explaining
        elif topic == "prompt":
            self.prompting = not self.prompting
        elif topic == "quit":
            self.running = False

    def conclude(self, changed: bool) -> None:
        """What follows a line: warnings, then word of a win, a dead end or the coach's verdict."""
        session, play = self.session, self.session.play
        if self.afterword:
            self.printer.say(self.afterword)
            self.afterword = ""
        while session.warnings:
            self.printer.one_line(f"! {session.warnings.pop(0)}")
        if not changed:
            return
        if play.won:
            if not self.silent:
                self.printer.say(win_text(play))
                if session.person:
                    news = briefly(win_news(session), NEWS_WAIT, [])
                    self.printer.say(*map(sentence, news), "v reviews the game.")
            return
        if session.settings.switches["coach"]:
            self.printer.say(f"Coach: {self.coach()}")
        if self.chatty and briefly(way_forward(play.game, play.position), UNASKED_WAIT, []) is None:
            session.note_dead_end()
            self.printer.say(STUCK_TEXT, "v reviews the game.")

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
        status = status_text(play, self.session.settings.switches["numbers"])
        title = labelled_title(play) if self.session.person else game_title(play)
        self.printer.say(title, status + ", NOT SAVED" * self.session.unsaved)
        self.printer.lines(["", *self.printer.scheme.table(play.game, play.position), ""])
