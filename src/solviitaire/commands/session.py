"""All that lasts from one command to the next: the live game, its files and the options."""

from __future__ import annotations

from collections.abc import Generator

from solviitaire.base.errors import Refusal
from solviitaire.base.tasks import Outcome, relay
from solviitaire.commands.replies import SEARCHING, Busy, Moved
from solviitaire.commands.settings import Settings
from solviitaire.games.effects import effect_of
from solviitaire.games.game import Game
from solviitaire.games.table import Move
from solviitaire.play.advisor import Advisor
from solviitaire.play.history import Play
from solviitaire.play.oracle import Oracle
from solviitaire.solvers.search import Solver
from solviitaire.storage.saver import Saver
from solviitaire.storage.store import GameStore
from solviitaire.teacher.grading import nearest_level
from solviitaire.teacher.method import LEVELS, Teacher
from solviitaire.teacher.plain import PLAIN_TEACHER


class Session:
    """A function of opening.py must run first, to put a game on the table."""

    def __init__(
        self,
        game_class: type[Game],
        solver: Solver,
        settings: Settings,
        store: GameStore | None,
        person: bool,
        teacher: Teacher = PLAIN_TEACHER,
    ) -> None:
        self.game_class = game_class
        self.solver = solver
        self.teacher = teacher
        self.settings = settings
        self.store = store  # None: the state folder is not even read
        self.person = person  # False for a script, which saves nothing and gets no comforts
        self.warnings: list[str] = []  # for the interface to take and show
        self.saver = Saver(store, self.warnings.append) if store and person else None
        self.homeless = False  # games should be saved, but there is no state folder to try
        self.file_name: str | None = None  # where `w` writes
        self.refused_write: str | None = None  # repeating this `w` forces it
        self.listed: list[str] = []  # the files behind the numbers that `g` last showed
        self.left_a_game = False  # the one before this is unfinished, and `g` has it
        self.listed_wins: list[str] = []  # likewise for `wins`
        self.winnings: dict[str, int] = {}  # by rules: the scores of games that left no file
        self.play = Play(game_class({}), 1)
        self.begin(self.play)

    def warn(self, text: str) -> None:
        self.warnings.append(text)

    def require_store(self) -> GameStore:
        if not self.store:
            raise Refusal("the state folder is not in use")
        return self.store

    @property
    def live_file(self) -> str | None:
        return self.saver.live.path if self.saver else None

    @property
    def unsaved(self) -> bool:
        return bool(self.saver.unsaved if self.saver else self.homeless and self.play.started)

    @property
    def way_back(self) -> str:
        """For a person, how to take back a restart or a new game."""
        if self.person and self.play.attempt_end:
            return "r redoes your moves"
        return "g 1 goes back to the last game" if self.left_a_game else ""

    def changed(self) -> None:
        self.refused_write = None
        if self.saver:
            self.saver.save()

    def save_time(self) -> None:
        if self.saver:
            self.saver.save_time()

    def close(self) -> list[str]:
        """Returns a line for each game that could not be saved."""
        if self.saver:
            return self.saver.close()
        return [f"not saved: deal {self.play.deal} (there is no home folder)"] * self.unsaved

    def remember(self, name: str, value: str | bool) -> None:
        if self.saver:
            with self.saver.storing():
                self.saver.store.remember(name, value)

    def make(self, *moves: Move) -> list[Moved]:
        """As one step for undo. All are made before any is reported, so that an interruption
        cannot leave a run in pieces."""
        play, earlier, made = self.play, self.play.earlier_attempt(), []
        play.helped |= not self.person or self.settings.switches["coach"]
        for nth, move in enumerate(moves):
            made.append(Moved(effect_of(play.game, play.position, move)))
            play.make(move, joined=nth > 0)
        if earlier and self.saver:
            self.saver.set_aside(earlier)
            self.listed, self.left_a_game = [], not earlier.won
        self.changed()
        return made

    def note_dead_end(self) -> None:
        if not self.play.proved_lost:
            self.play.note_loss(self.play.index)
            self.changed()

    def level_for(self, game: Game) -> str:
        """The chosen level, or the nearest that these rules have. Empty if any deal will do."""
        offered = self.teacher.levels(game)
        return (
            nearest_level(self.settings.level, offered)
            if offered and self.settings.level in LEVELS
            else ""
        )

    def helping(
        self, job: Generator[object, None, Outcome], busy: Busy = SEARCHING
    ) -> Generator[Busy, None, Outcome]:
        """Run a job whose answer helps the player. That, and any loss that it proves, is saved."""
        play = self.play
        before = play.helped, play.proved_lost
        outcome = yield from relay(job, busy)
        play.helped = True
        if before != (play.helped, play.proved_lost):
            self.changed()
        return outcome

    def oracle_for(self, game: Game) -> Oracle:
        return Oracle(game, self.solver, self.settings.seconds)

    def begin(self, play: Play, oracle: Oracle | None = None) -> None:
        if not self.saver and self.play.started:
            rules = self.play.game.describe_rules()
            self.winnings[rules] = self.winnings.get(rules, 0) + (self.play.score or 0)
        self.play, self.file_name, self.listed = play, None, []
        self.oracle = oracle or self.oracle_for(play.game)
        self.advisor = Advisor(play.game, self.teacher)
        if self.saver:
            self.saver.begin(play)
        play.resume()
