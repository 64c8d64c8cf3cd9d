"""Judges the stretches of a game, finds the words for their falls, and remembers its answers."""

from __future__ import annotations

from typing import NamedTuple

from solviitaire.base.tasks import Job
from solviitaire.games.table import DRAW, Position
from solviitaire.play.history import Play
from solviitaire.play.verdicts import KnownVerdicts
from solviitaire.review.moves import Judgement, Stretch, judge_moves
from solviitaire.review.slips import BAD_LUCK_COST, SLIP_COST, BadLuck, Slip, is_heavy
from solviitaire.teacher.advisor import last_new_card
from solviitaire.teacher.blame import Miss
from solviitaire.teacher.forecast import Forecast
from solviitaire.teacher.habits import Habit, Occasion
from solviitaire.teacher.luck import unlucky_turn
from solviitaire.teacher.mask import masked
from solviitaire.teacher.teacher import Teacher

Occasions = list[tuple[Habit, Occasion]]


class JudgedStretch(NamedTuple):
    judgements: list[Judgement]
    occasions: Occasions
    slips: list[Slip]


class Judge:
    """The judge of games under one set of rules. It goes by the cards in view."""

    def __init__(self, teacher: Teacher, verdicts: KnownVerdicts) -> None:
        self.teacher = teacher
        self.game = verdicts.game
        self.verdicts = verdicts
        self.advisor = teacher.advisor(verdicts)
        self.forecaster = teacher.forecaster(verdicts)
        self.proof_sought: Position | None = None  # the end of the game that was last reviewed
        self.stretches: dict[Stretch, JudgedStretch] = {}

    def forecast(self, play: Play) -> Job[Forecast]:
        """What the position on the table promises: the end of the game's graph."""
        if self.teacher.hides_nothing:
            # What is known of the positions before and after may settle it.
            yield from self.verdicts.check(play, play.index, 0)
            return (yield from self.forecaster.by_advice(play.position))
        first = last_new_card(play, play.index)
        seen, moves = masked(self.game, play.positions[first]), play.moves[first : play.index]
        return (yield from self.forecaster.along(seen, tuple(moves)))[-1]

    def judge_stretch(self, stretch: Stretch) -> Job[JudgedStretch]:
        """A stretch's moves with their costs, its occasions of each habit, and its slips."""
        if stretch in self.stretches:
            return self.stretches[stretch]
        judgements = yield from judge_moves(self.forecaster, stretch)
        occasions = yield from self.occasions_in(stretch)
        slips = []
        for judgement in judgements:
            if judgement.cost >= SLIP_COST and not judgement.before.unsettled:
                slips.append((yield from self.slip_of(judgement, stretch, occasions)))
        judged = JudgedStretch(judgements, occasions, slips)
        if not self.teacher.hides_nothing:  # where the solver may yet come to know more
            self.stretches[stretch] = judged
        return judged

    def occasions_in(self, stretch: Stretch) -> Job[Occasions]:
        occasions = []
        for habit in self.teacher.habits(self.game):
            found = yield from habit.test(self.game, stretch.seen, stretch.moves)
            occasions += [(habit, occasion) for occasion in found]
        return occasions

    def slip_of(self, judgement: Judgement, stretch: Stretch, occasions: Occasions) -> Job[Slip]:
        at, seen, move, _, _, cost = judgement
        misses = [
            Miss(habit, occasion.better)
            for habit, occasion in occasions
            if occasion.better and stretch.first + occasion.step == at
        ]
        blame = yield from self.teacher.blame(self.forecaster, seen, move, cost, misses)
        return Slip(at, judgement.loss, (move,), *blame)

    def bad_luck_of(self, judgement: Judgement, after: Position) -> Job[BadLuck | None]:
        """The bad luck in the cards that a move showed, if there was much. `after` is masked."""
        at, seen, move, before, chosen, cost = judgement
        left = yield from self.forecaster.by_advice(after)
        loss = chosen.prospect.fall_to(left.prospect)
        fall = loss.value
        if cost < SLIP_COST:  # then the whole of the graph's fall needs a name
            fall += max(0, before.value - chosen.value)
        if loss.value <= 0 or not is_heavy(fall, BAD_LUCK_COST, chosen.prospect):
            return None
        if move == DRAW:
            words = self.teacher.draw_words(self.game, seen, after)
        else:
            words = yield from unlucky_turn(self.forecaster, seen, after, move.source)
        ending = "" if left.chance else " The hints then see no way to win."
        return BadLuck(at, loss, f"Move {at + 1} {words}{ending}")
