"""Line mode in this process, for a person unless a test says otherwise."""

import contextlib
import io

from helpers import COURSES, SOLVERS, TEACHERS
from solviitaire.base.errors import Refusal
from solviitaire.base.tasks import run_to_end
from solviitaire.commands.handlers.opening import resume_game, start_game
from solviitaire.commands.replies import Busy
from solviitaire.commands.session import Session
from solviitaire.commands.settings import Settings
from solviitaire.ed.remarks import print_pending
from solviitaire.ed.responses import print_reply
from solviitaire.ed.typed_line import interpret_typed
from solviitaire.ed.view import LineView
from solviitaire.storage.saver import FolderSaver, ScriptSaver


class Talker:
    """A session, with `play` on the table; or else with what a start would resume from `store`."""

    def __init__(self, play=None, store=None, person=True, scheme="ascii", seconds=5):
        game_class = type(play.game) if play else store.game_class
        settings = Settings("line", (scheme,), seconds)
        solver, teacher = SOLVERS[game_class.name], TEACHERS[game_class.name]
        course = COURSES[game_class.name]
        self.session = Session(game_class, solver, settings, store, teacher, course)
        settings.values["brief"] = "on"
        self.scripted = self.session.moves_are_helped = not person
        if store:
            saver = FolderSaver(store, self.session.warn) if person else ScriptSaver(store)
            self.session.save_with(saver)
        run_to_end(start_game(self.session, play) if play else resume_game(self.session))

    @property
    def play(self):
        return self.session.play

    def lines(self, line):
        """What a line prints in brief mode."""
        with contextlib.redirect_stdout(io.StringIO()) as output:
            view = LineView(self.session, silent=False, scripted=self.scripted)
            try:
                for reply in interpret_typed(self.session, line):
                    if not isinstance(reply, Busy):
                        print_reply(view, reply)
            except Refusal as refusal:
                view.printer.say(f"? {refusal}")
            print_pending(view)
        return output.getvalue().splitlines()

    def ask(self, *lines):
        """What the last of these lines prints, as one line."""
        printed = [self.lines(line) for line in lines]
        return " ".join(" ".join(printed[-1]).split())

    def quit(self):
        self.session.saver.close()
        assert self.session.saver.losses() == []
