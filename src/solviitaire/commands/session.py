"""All that lasts from one command to the next: the live game, its files and the options."""

from __future__ import annotations

import collections

from solviitaire.base.cards import Pile
from solviitaire.base.errors import Refusal
from solviitaire.base.tasks import AnyJob, Outcome, relay
from solviitaire.commands.confirmation import QUITTING, Confirmation
from solviitaire.commands.replies import SEARCHING, Busy, BusyJob, Moved
from solviitaire.commands.settings import Settings
from solviitaire.games.effects import effect_of
from solviitaire.games.game import Game
from solviitaire.games.table import Move, Position
from solviitaire.play.history import Play
from solviitaire.play.verdicts import KnownVerdicts
from solviitaire.practice.attempt import Attempt
from solviitaire.practice.course import Course
from solviitaire.practice.mistakes import Mistake, mistakes_of
from solviitaire.review.analysis import GameAnalysis
from solviitaire.review.judge import Judge
from solviitaire.solvers.search import Solver
from solviitaire.storage.lists import StoredGames
from solviitaire.storage.progress_file import ProgressFile
from solviitaire.storage.record import record_of
from solviitaire.storage.saver import Saver
from solviitaire.storage.store import GameStore
from solviitaire.teacher.grading import nearest_level
from solviitaire.teacher.plans import Plan
from solviitaire.teacher.teacher import PLAIN_TEACHER, Teacher
from solviitaire.teacher.tracing import positions_along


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
        teacher: Teacher = PLAIN_TEACHER,
        course: Course | None = None,
    ) -> None:
        self.game_class = game_class
        self.solver = solver
        self.teacher = teacher
        self.course = course
        self.settings = settings
        self.store = store  # None: the state folder is not even read
        self.saver = Saver()  # until `save_with`
        self.moves_are_helped = False  # as a script's are
        self.warnings: list[str] = []  # for the interface to take and show
        self.confirmation = Confirmation()
        self.copies: list[str] = []  # files that the game was read from or written to, in order
        self.lists: dict[str, StoredGames] = {}  # as `g` and `wins` last showed them
        self.left_a_game = False  # the game before this one is unfinished, and `g` lists it
        # By rules: the scores of the games that have left no file.
        self.winnings: collections.Counter[str] = collections.Counter()
        self.ready_deals: dict[tuple[str, str], int] = {}  # found ahead, by rules and level
        self.is_first_run = False
        self.progress = ProgressFile(store, self.warn)
        self.attempt: Attempt | None = None  # at a puzzle, whose `Play` is then on the table
        self.play = Play(game_class({}), 1)
        self.begin(self.play)

    def save_with(self, saver: Saver) -> None:
        """Hand each game to this saver from now on."""
        self.saver = saver
        self.progress.saves = bool(saver.store)
        saver.begin(self.play)

    def warn(self, text: str) -> None:
        """Keep a warning for the interface to show."""
        self.warnings.append(text)

    def require_store(self) -> GameStore:
        """The store, for a command that is refused without one."""
        if not self.store:
            raise Refusal("the state folder is not in use")
        return self.store

    @property
    def way_back(self) -> str:
        """A phrase that tells how to take back a restart or a new game, or ""."""
        if self.attempt:
            return ""
        if self.play.attempt_end:
            return "r redoes your moves"
        if self.left_a_game:
            return "g 1 goes back to the last game"
        return ""

    def changed(self) -> None:
        """Save the game. Whatever changes it calls this."""
        self.confirmation.drop()
        self.saver.save()

    def hold_if_unsaved(self, request: object) -> None:
        """Refuse, the first time, a request that would put unsaved moves out of reach."""
        if self.saver.at_risk:
            self.saver.save()
        if self.saver.at_risk and not self.confirmation.is_repeat(request):
            again = "q again leaves" if request == QUITTING else "ask again to leave it unsaved"
            raise Refusal("this game is not saved", f"w FILE saves a copy; {again}")

    def make(self, *moves: Move) -> list[Moved]:
        """Make moves as one step for undo, and return a reply for each.

        All are made before any is reported, so that an interruption cannot leave a run in pieces.
        """
        play = self.play
        if self.is_assisted or self.saver.was_helped():
            play.helped = True
        earlier_attempt = play.earlier_attempt()
        if earlier_attempt:
            self.hold_if_unsaved(moves[0])
        replies: list[Moved] = []
        try:
            for move in moves:
                before = play.position
                play.make(move, joined=bool(replies), hinted=self.is_hinted(before, move))
                replies.append(Moved(effect_of(play.game, before, move)))
        finally:  # those before a refused one stand
            if replies:
                self.save_new_line(earlier_attempt)
        return replies

    def save_new_line(self, earlier_attempt: Play | None) -> None:
        if earlier_attempt:
            self.play.other_attempts = earlier_attempt.result
            self.saver.set_aside(earlier_attempt)
            self.left_a_game = bool(self.saver.store) and not earlier_attempt.won
        if earlier_attempt or self.play.won:
            self.lists.clear()
        self.changed()
        store = self.saver.store
        if earlier_attempt and store and self.saver.live_file:  # another program may have made more
            self.play.other_attempts = store.other_attempts(record_of(self.play))

    @property
    def is_assisted(self) -> bool:
        """Whether any move that is made now counts as helped."""
        return self.moves_are_helped or self.settings.is_on("coach") or self.settings.is_on("tutor")

    def note_dead_end(self) -> None:
        """Record that the game is lost, since no useful move is left."""
        if not self.play.proved_lost:
            self.play.note_loss(self.play.index)
            self.saver.save_notes()

    @property
    def may_set_record(self) -> bool:
        """Whether a win of the game could still set a record."""
        return bool(self.saver.store) and not (self.play.helped or self.play.layout)

    def note_help(self) -> None:
        """Mark the game as helped, and any other of its cards, so that no later win is a record."""
        self.play.helped = True
        self.saver.note_help(self.play)
        self.saver.save_notes()

    def note_hint(self, moves: Plan) -> None:
        """Remember a hint's moves, which will say nothing of the player's habits."""
        positions = positions_along(self.play.game, self.play.position, moves)
        self.hints.update((before.piles, move) for before, move in zip(positions, moves))

    def is_hinted(self, position: Position, move: Move) -> bool:
        return (position.piles, move) in self.hints

    def level_for(self, game: Game) -> str:
        """The chosen level, or the nearest that these rules have. It may be any or winnable."""
        return nearest_level(self.settings.values["level"], self.teacher.levels(game))

    def run_as_help(self, job: AnyJob[Outcome], busy: Busy = SEARCHING) -> BusyJob[Outcome]:
        """Run a job whose answer helps the player, yielding `busy` at its pauses.

        If it finishes, the game is marked as helped. That, and any loss it proved, is saved.
        """
        outcome = yield from relay(job, busy)
        self.note_help()
        return outcome

    def verdicts_for(self, game: Game) -> KnownVerdicts:
        """A new store of verdicts for these rules, with the time that the solver is allowed."""
        return KnownVerdicts(game, self.solver, self.settings.seconds)

    def judge_for(self, game: Game) -> Judge:
        """The judge of these rules. That of the game in hand knows most already."""
        if game is self.judge.game:
            return self.judge
        return Judge(self.teacher, self.verdicts_for(game))

    def keep_analysis(self, play: Play, analysis: GameAnalysis) -> None:
        """Have a game's mistakes come back in practice, and give it its accuracy and habits.

        The habits are the sign that the mistakes are saved, so they wait until that is so.
        """
        made = mistakes_of(play, analysis.slips)
        are_saved = self.progress.change(lambda progress: progress.with_mistakes(made))
        if 0 < len(analysis.judgements) == len(play.moves):  # so not while some are undone
            if play.accuracy is None:
                play.accuracy = analysis.accuracy
            if are_saved:
                play.habits = analysis.habits

    def set_puzzle(self, attempt: Attempt | None) -> None:
        """Put a puzzle on the table, or the game in hand back. The saver keeps to that game."""
        self.saver.save_time()
        self.attempt = attempt
        if attempt:
            self.play = attempt.play
            self.in_hand.clock.run(False)
        else:
            self.play = self.in_hand
            self.play.resume()

    def begin(
        self, play: Play, verdicts: KnownVerdicts | None = None, source: str | None = None
    ) -> None:
        """Put a game on the table and start its clock.

        `verdicts` may know its deal already, and `source` is the file that it was loaded from.
        """
        if not self.saver.store and self.play.started:
            self.winnings[self.play.game.describe_rules()] += self.play.result.score
        self.play = self.in_hand = play
        self.copies = []
        self.reviewed_slips: dict[str, Mistake] = {}  # of its latest review, as in "move 12"
        self.hints: set[tuple[tuple[Pile, ...], Move]] = set()  # each with the piles before it
        self.lists.pop("g", None)
        self.verdicts = verdicts or self.verdicts_for(play.game)
        self.judge = Judge(self.teacher, self.verdicts)
        self.confirmation.drop()
        self.saver.begin(play, source)
        play.resume()
