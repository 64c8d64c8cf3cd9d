"""The judges of a game in which nothing is hidden. All that they say rests on the oracle."""

from __future__ import annotations

from collections.abc import Generator

from solviitaire.base.tasks import Job, relay
from solviitaire.base.text import plural
from solviitaire.games.table import Position
from solviitaire.play.history import Play
from solviitaire.play.oracle import Oracle
from solviitaire.play.proof import Proof, find_proof
from solviitaire.review.account import GameAnalysis, accuracy_of, count_habits
from solviitaire.review.judges import Judges
from solviitaire.review.review import Review
from solviitaire.review.slips import habits_met, slip_at
from solviitaire.review.stretches import Judgement, Slip, Stretch, judge_stretch
from solviitaire.review.tutor import can_be_reversed
from solviitaire.teacher.advisor import Advice, Advisor
from solviitaire.teacher.commentary import Commentary
from solviitaire.teacher.detours import straightened
from solviitaire.teacher.forecast import Forecast, Forecaster
from solviitaire.teacher.plans import Plan, Planning
from solviitaire.teacher.prospect import CERTAIN, Prospect
from solviitaire.teacher.teacher import Teacher

UNBLAMED = "The search cannot tell which move, if any, is to blame."


class OpenAdvisor(Advisor):
    """Advises a win that the oracle knows, or else a guess."""

    def __init__(self, commentary: Commentary, teacher: Teacher, oracle: Oracle) -> None:
        super().__init__(oracle.game, teacher)
        self.commentary = commentary
        self.oracle = oracle

    def plans(self, seen: Position) -> Planning:
        """The oracle's win or a shorter one, which it then keeps; or else the teacher's guess."""
        game, oracle = self.game, self.oracle
        verdict = yield from oracle.settle(seen)
        if verdict.kind == "lost":
            return []
        plans = yield from self.commentary.short_plans(game, seen)
        wins = [plan for plan in (verdict.moves, *plans) if game.won(game.after(seen, plan))]
        if not wins:
            return plans
        oracle.keep(seen, straightened(game, seen, min(wins, key=len)))
        return [oracle.win_from(seen)]

    def advise(self, play: Play, index: int, nth: int = 0) -> Job[Advice | None]:
        game, position = self.game, play.positions[index]
        # This needs no search, which would hold up a guess that is under way.
        if (yield from self.oracle.check(play, index, 0)) == "lost":
            return None
        advice = yield from super().advise(play, index, nth)
        if not advice:
            return None
        end = game.after(position, advice.moves)
        if self.oracle.known(end) != "winnable":
            return advice._replace(is_guess=True)
        win = advice.moves + self.oracle.win_from(end)
        return advice._replace(assurance=self.commentary.assure(game, position, advice.moves, win))

    def why_silent(self, position: Position) -> str:
        if self.oracle.known(position) == "lost":
            return "the game is lost, and b looks for the way back"
        return "the search found no win, and cannot tell whether there is one"


class OpenForecaster(Forecaster):
    """A chance is all or nothing. Only the oracle remembers, since it may come to know more."""

    def __init__(self, advisor: OpenAdvisor) -> None:
        super().__init__(advisor.game, advisor.teacher)
        self.available = True
        self.advisor = advisor

    def by_advice(self, seen: Position) -> Job[Forecast]:
        plans = yield from self.advisor.plans(seen)
        verdict = self.advisor.oracle.known(seen)
        prospect = Prospect(0 if verdict == "lost" else CERTAIN)
        return Forecast(plans[0] if plans else (), prospect, unsettled=verdict == "unknown")

    def sure_win(self, position: Position) -> Job[Plan]:
        """The moves that are known to win a position, or none."""
        forecast = yield from self.by_advice(position)
        return () if forecast.unsettled else forecast.moves


class OpenJudges(Judges):
    """A move is blamed only if the game is proved winnable before it, and lost after it."""

    forecaster: OpenForecaster

    def __init__(self, commentary: Commentary, teacher: Teacher, oracle: Oracle) -> None:
        self.commentary = commentary
        self.oracle = oracle
        self.advisor = OpenAdvisor(commentary, teacher, oracle)
        self.forecaster = OpenForecaster(self.advisor)

    def account(self, play: Play, moves: Plan) -> Generator[int, None, GameAnalysis]:
        return relay(self.verdict_account(play, moves), 0)

    def verdict_account(self, play: Play, moves: Plan) -> Job[GameAnalysis]:
        """The game counts as in hand until it is proved lost."""
        forecaster, positions = self.forecaster, play.positions[: len(moves) + 1]
        whole = Stretch(0, positions[0], moves)
        met = {whole: (yield from habits_met(forecaster, whole))}
        counts = count_habits(forecaster.teacher.habits(play.game), met, play.hinted)
        winnable, lost = yield from self.oracle.narrow(positions, self.oracle.seconds)
        chances = tuple(CERTAIN if index < lost else 0 for index in range(len(positions)))
        unsettled = range(winnable + 1, lost)
        if winnable < 0 or lost == len(positions):
            return GameAnalysis(chances, 0, chances[-1] - chances[0], 100, (), counts, unsettled)
        losing = Stretch(winnable, positions[winnable], moves[winnable:lost])
        judgement = yield from judge_stretch(forecaster, losing)
        slips = () if unsettled else ((yield from self.losing_slip(judgement)),)
        return GameAnalysis(
            chances, -CERTAIN, 0, accuracy_of([judgement]), slips, counts, unsettled
        )

    def losing_slip(self, judgement: Judgement) -> Job[Slip]:
        _, position, moves = judgement.stretch
        job = self.commentary.blame(self.oracle.game, position, moves[0], self.forecaster.sure_win)
        line, habit, reason = yield from job
        return slip_at(judgement, 0, judgement.advised._replace(moves=line), habit, reason)

    def review(self, play: Play, proof_seconds: float) -> Generator[int, None, Review]:
        positions, moves = tuple(play.positions[: play.index + 1]), tuple(play.moves[: play.index])
        account = yield from self.account(play, moves)
        # The account has searched, and the proof must say the same.
        proof = yield from relay(find_proof(play, self.oracle, 0), len(moves))
        detours = yield from relay(self.detours(play), len(moves))
        helped = play.best is not None and play.best.helped
        story = win_story(len(moves), helped, detours) if play.won else proof_story(proof)
        habits = self.forecaster.teacher.habits(play.game)
        return Review(play.game, positions, moves, account, proof, helped, habits, story, detours)

    def detours(self, play: Play) -> Job[tuple[Slip, ...]]:
        """Where the game wasted moves, if it is won."""
        if not play.won:
            return ()
        job = self.commentary.shortcuts(play.game, play.positions[0], tuple(play.moves))
        sure = Prospect(CERTAIN)
        return tuple(
            Slip(first, 0, Forecast(played, sure), Forecast(better, sure), None, reason)
            for first, played, better, reason in (yield from job)
        )

    def objection(self, play: Play, index: int, moves: Plan) -> Job[Slip | None]:
        position = play.positions[index]
        if can_be_reversed(play.game, position, moves):
            return None
        judgement = yield from judge_stretch(self.forecaster, Stretch(index, position, moves))
        if not judgement.cost or judgement.advised.unsettled:
            return None
        if (yield from self.advisor.would_advise(play, index, moves)):
            return None
        return (yield from self.losing_slip(judgement))


def win_story(moves: int, helped: bool, detours: tuple[Slip, ...]) -> str:
    wasted = sum(len(slip.played.moves) - len(slip.better.moves) for slip in detours)
    waste = f"At least {wasted} moves were wasted." if wasted else "No detour stands out."
    return f"You won in {plural(moves, 'move')}{', with help' if helped else ''}. {waste}"


def proof_story(proof: Proof) -> str:
    """What is known of a game that has not been won."""
    kind, winnable, lost = proof
    when = f"after move {winnable}" if winnable else "from the deal"
    until = f"The game could be won {when}. " if winnable >= 0 else ""
    return {
        "winnable": "No move has lost the game: it can still be won.",
        "lost at move": f"The game could be won until move {lost}, which lost it.",
        "lost by move": f"{until}It is lost after move {lost}. {UNBLAMED}",
        "lost from the deal": "This deal could never be won.",
        "unknown": f"{until}The search cannot tell whether it can be won now.",
    }[kind]
