"""All that lasts from one command to the next: the live game, its files and the options."""

from __future__ import annotations

from collections.abc import Generator

from solviitaire.base.deals import deal_name
from solviitaire.base.errors import Refusal
from solviitaire.base.tasks import Outcome, relay
from solviitaire.commands.replies import SEARCHING, Busy, Moved
from solviitaire.commands.settings import Settings
from solviitaire.games.effects import effect_of
from solviitaire.games.game import Game
from solviitaire.games.table import Move, Position
from solviitaire.play.advisor import Advisor
from solviitaire.play.chance import Forecaster
from solviitaire.play.history import Play
from solviitaire.play.oracle import Oracle
from solviitaire.solvers.search import Solver
from solviitaire.storage.autosave import Autosave
from solviitaire.storage.saver import Saver
from solviitaire.storage.store import GameStore
from solviitaire.teacher.grading import nearest_level
from solviitaire.teacher.method import LEVELS, Teacher
from solviitaire.teacher.plain import PLAIN_TEACHER


class Session:
    """What commands act on: the game on the table, with its solver, teacher, files and options.

    It starts with a stand-in for a game. A function of handlers/opening.py puts a real one there.
    """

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
        self.reset_asked = False  # repeating `s reset` carries it out
        self.held_move: tuple[Position, Move] | None = None  # by the tutor; repeating it makes it
        self.refused_write: str | None = None  # repeating this `w` forces it
        self.listed_games: list[str] = []  # the files behind the numbers that `g` last showed
        self.listed_wins: list[str] = []  # likewise for `wins`
        self.left_a_game = False  # the game before this one is unfinished, and `g` lists it
        self.winnings: dict[str, int] = {}  # by rules: the scores of games that left no file
        self.ready_deals: dict[tuple[str, str], int] = {}  # found ahead, by rules and level
        self.unjudged: list[tuple[Autosave, Forecaster]] = []  # games left with no accuracy
        self.play = Play(game_class({}), 1)
        self.begin(self.play)

    def warn(self, text: str) -> None:
        """Keep a warning for the interface to show."""
        self.warnings.append(text)

    def require_store(self) -> GameStore:
        """The store, for a command that is refused without one."""
        if not self.store:
            raise Refusal("the state folder is not in use")
        return self.store

    @property
    def live_file(self) -> str | None:
        """The file in the state folder that holds the game on the table, if it has one."""
        return self.saver.live.path if self.saver else None

    @property
    def unsaved(self) -> bool:
        """Whether a game that should have been saved has not been."""
        if self.saver:
            return bool(self.saver.unsaved)
        return self.homeless and bool(self.play.started)

    @property
    def way_back(self) -> str:
        """A phrase that tells a person how to take back a restart or a new game, or ""."""
        if self.person and self.play.attempt_end:
            return "r redoes your moves"
        if self.left_a_game:
            return "g 1 goes back to the last game"
        return ""

    def changed(self) -> None:
        """Save the game. Whatever changes it calls this."""
        self.refused_write = None
        self.held_move = None
        if self.saver:
            self.saver.save()

    def save_notes(self) -> None:
        """Save what has been learnt about the game. Unlike a move, that never makes it count."""
        if self.saver:
            self.saver.save_notes(self.saver.live)

    def save_time(self) -> None:
        """Save the time that has passed on the game's clock."""
        if self.saver:
            self.saver.save_time()

    def close(self) -> list[str]:
        """Save for the last time, and return a line for each game that could not be saved."""
        if self.saver:
            return self.saver.close()
        if self.unsaved:
            return [f"not saved: {deal_name(self.play.deal)} (there is no home folder)"]
        return []

    def remember(self, name: str, value: str | int) -> None:
        """Store a person's choice of an option, for later runs."""
        if self.saver:
            with self.saver.storing():
                self.saver.store.remember(name, value)

    def make(self, *moves: Move) -> list[Moved]:
        """Make legal moves as one step for undo, and return a reply for each.

        All are made before any is reported, so that an interruption cannot leave a run in pieces.
        """
        play = self.play
        earlier_attempt = play.earlier_attempt()
        if not self.person or self.settings.switches["coach"] or self.settings.switches["tutor"]:
            self.note_help()
        replies = []
        for nth, move in enumerate(moves):
            effect = effect_of(play.game, play.position, move)
            if self.saver and play.game.won(effect.after):
                self.saver.store.help_marks.pick_up(play)
            replies.append(Moved(effect))
            play.make(move, joined=nth > 0)
        if earlier_attempt:
            play.other_attempts = earlier_attempt.result
        if earlier_attempt and self.saver:
            self.saver.set_aside(earlier_attempt)
            self.listed_games = []
            self.left_a_game = not earlier_attempt.won
        self.changed()
        if play.won:
            self.judge_later()
        return replies

    def note_dead_end(self) -> None:
        """Record that the game is lost, since no useful move is left."""
        if not self.play.proved_lost:
            self.play.note_loss(self.play.index)
            self.save_notes()

    def note_help(self) -> None:
        """Mark the game as helped, so that no later win of it sets a record."""
        if self.saver and not self.play.helped:
            self.saver.note_help()
        self.play.helped = True

    @property
    def listening(self) -> bool:
        """Whether a person is playing by ear, to whom every word costs time."""
        return self.person and self.settings.scheme == "words"

    def judge_later(self) -> None:
        """Have the live game's accuracy worked out when there is time, if it has been played."""
        if self.saver and self.live_file and self.play.accuracy is None:
            self.unjudged.append((self.saver.live, self.forecaster))

    def level_for(self, game: Game) -> str:
        """The chosen level, or the nearest that these rules have. Empty if any deal will do."""
        offered = self.teacher.levels(game)
        if not offered or self.settings.level not in LEVELS:
            return ""
        return nearest_level(self.settings.level, offered)

    def run_as_help(
        self, job: Generator[object, None, Outcome], busy: Busy = SEARCHING
    ) -> Generator[Busy, None, Outcome]:
        """Run a job whose answer helps the player, yielding `busy` at its pauses.

        If it finishes, the game is marked as helped. That, and any loss it proved, is saved.
        """
        play = self.play
        before = (play.helped, play.proved_lost)
        outcome = yield from relay(job, busy)
        self.note_help()
        if before != (play.helped, play.proved_lost):
            self.save_notes()
        return outcome

    def oracle_for(self, game: Game) -> Oracle:
        """A new oracle for these rules, with the time that the solver is allowed."""
        return Oracle(game, self.solver, self.settings.seconds)

    def begin(self, play: Play, oracle: Oracle | None = None) -> None:
        """Put a game on the table and start its clock. `oracle` may know its deal already."""
        if not self.saver and self.play.started:
            rules = self.play.game.describe_rules()
            self.winnings[rules] = self.winnings.get(rules, 0) + self.play.result.score
        self.play = play
        self.file_name = None
        self.listed_games = []
        self.oracle = oracle or self.oracle_for(play.game)
        self.advisor = Advisor(play.game, self.teacher, self.oracle)
        self.forecaster = Forecaster(play.game, self.teacher, self.oracle)
        self.held_move = None
        if self.saver:
            self.saver.begin(play)
        play.resume()
