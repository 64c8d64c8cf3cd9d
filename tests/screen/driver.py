"""The full screen in this process, with no terminal, where a test decides when time passes."""

import solviitaire.entry.main  # noqa: F401 - it gives Spider its painter
from helpers import COURSES, SOLVERS, TEACHERS
from solviitaire.commands.session import Session
from solviitaire.commands.settings import Settings
from solviitaire.screen.canvas import Size
from solviitaire.screen.device import Device
from solviitaire.screen.draw.frame import draw_frame
from solviitaire.screen.layout.sizes import usable_schemes
from solviitaire.screen.layout.window import table_layout
from solviitaire.screen.owner import Screen
from solviitaire.screen.terminal.interface import Mouse
from solviitaire.storage.saver import FolderSaver


class Driver:
    def __init__(self, play, size=(80, 24), device=None, store=None, seconds=5, **switches):
        device, name = device or Device(), play.game.name
        settings = Settings("screen", usable_schemes(device), seconds)
        for switch, is_on in {"motion": False, **switches}.items():
            settings.values[switch] = "on" if is_on else "off"
        self.session = Session(
            type(play.game), SOLVERS[name], settings, store, TEACHERS[name], COURSES[name]
        )
        if store:
            self.session.save_with(FolderSaver(store, self.session.warn))
        self.session.begin(play)
        self.screen = Screen(self.session, device, Size(*size))

    @property
    def play(self):
        return self.session.play

    @property
    def state(self):
        return self.screen.state

    def step(self):
        self.screen.last_frame = 0
        self.screen.work()

    def settle(self, judging=False):
        """Do all that is due. Judging the moves ahead of a review shows nothing, and takes time."""
        screen = self.screen
        while screen.runner or screen.jobs or self.state.motion:
            if not judging:
                screen.jobs.pop("judging", None)
            self.step()
        return self

    def press(self, *events):
        for event in events:
            self.screen.handle(event)
            self.settle()
        return self

    def type_ahead(self, keys):
        """Keys so quick that no idle job runs between them."""
        for key in keys:
            self.screen.handle(key)
        return self

    def run(self, line):
        return self.press(":", *line, "return")

    def click(self, spot):
        return self.press(Mouse("press", *spot), Mouse("release", *spot))

    def drag(self, start, end):
        return self.press(Mouse("press", *start), Mouse("drag", *end), Mouse("release", *end))

    @property
    def cells(self):
        return draw_frame(self.state).rows

    @property
    def rows(self):
        return ["".join(char for char, _ in row) for row in self.cells]

    @property
    def text(self):
        return "\n".join(self.rows)

    def find(self, text):
        spots = [(row.find(text), y) for y, row in enumerate(self.rows) if text in row]
        assert spots, f"no {text!r} in\n{self.text}"
        return spots[-1]

    def spot(self, place, depth=1):
        x, y = table_layout(self.state).corner_of(
            place, len(self.play.position.piles[place]) - depth
        )
        return x + 1, y

    def paper(self, place, depth=1):
        x, y = self.spot(place, depth)
        return self.cells[y][x][1].bg

    def column(self, place):
        """The names down a pile."""
        x, top = table_layout(self.state).origins[place]
        return [row[x : x + 3].strip() for row in self.rows[top:-2]]
