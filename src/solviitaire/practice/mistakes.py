"""The player's own mistakes: which of a game's come back, and as what puzzles."""

from __future__ import annotations

import datetime
from typing import NamedTuple

from solviitaire.base.cards import Pile
from solviitaire.base.deals import LAYOUT_DEAL, day_of, shuffled
from solviitaire.base.tasks import Job
from solviitaire.games.game import Game
from solviitaire.games.table import Move, Position
from solviitaire.play.history import Play
from solviitaire.practice.puzzle import Puzzle
from solviitaire.review.judge import Judge
from solviitaire.review.retry import judge_retry
from solviitaire.review.review import TURNING_COST
from solviitaire.review.slips import Slip
from solviitaire.teacher.actions import actions_of
from solviitaire.teacher.mask import UNSEEN, masked
from solviitaire.teacher.plans import Plan

MISTAKES_A_GAME = 3


class Mistake(NamedTuple):
    """A position in which the player slipped. Format 1 kept nothing after `solved`."""

    game: Game
    position: Position
    habit: str  # the name of the one that the slip broke, if any
    due: datetime.date
    solved: int = 0  # times in a row
    move: Move | None = None
    cost: int = TURNING_COST
    deal: int = LAYOUT_DEAL  # of the game that it comes from
    started: int = 0  # and that game's start
    better: Plan = ()  # the line that the review has just shown; it is not stored

    def is_like(self, other: Mistake) -> bool:
        return self.position.piles == other.position.piles

    def is_from(self, play: Play) -> bool:
        """Whether a game has the cards of the mistake's. With no deal, its positions must tell."""
        if self.deal != LAYOUT_DEAL:
            return play.deal == self.deal
        seen = masked(self.game, self.position).piles
        return any(masked(play.game, position).piles == seen for position in play.positions)

    @property
    def disguised(self) -> Mistake:
        """The same in other suits, for each time that it has been solved.

        The suits change in pairs, which keeps the two of a colour together.
        """
        change = 1 + self.solved % 3 if self.solved else 0
        bits = change << 4  # those of a card's suit

        def recoloured(pile: Pile) -> Pile:
            return tuple(card ^ bits if card > 0 else -(-card ^ bits) for card in pile)

        homes = [home for home in self.game.foundations if self.game.places[home].suit]
        swapped = {home: homes[suit ^ change] for suit, home in enumerate(homes)}
        old, move = self.position.piles, self.move
        piles = tuple(recoloured(old[swapped.get(place, place)]) for place in range(len(old)))
        if move:
            source, target, size = move
            move = Move(swapped.get(source, source), swapped.get(target, target), size)
        return self._replace(position=self.position._replace(piles=piles), move=move)


def with_unseen_shuffled(game: Game, position: Position) -> Position:
    """The same cards in view, so that a puzzle gives nothing away of a game that may go on."""
    seen = masked(game, position)
    pairs = [pair for piles in zip(position.piles, seen.piles) for pair in zip(*piles)]
    unseen = shuffled(sorted(card for card, shown in pairs if shown == UNSEEN), deal=1)
    piles = [[unseen.pop() if card == UNSEEN else card for card in pile] for pile in seen.piles]
    return Position(tuple(map(tuple, piles)), passes=position.passes)


def mistake_at(play: Play, slip: Slip) -> Mistake:
    position = with_unseen_shuffled(play.game, play.positions[slip.at])
    habit, move = slip.habit.name if slip.habit else "", play.moves[slip.at]
    return Mistake(
        play.game, position, habit, day_of(None), 0, move, slip.cost, play.deal, play.started or 0
    )


def mistakes_of(play: Play, slips: list[Slip]) -> list[Mistake]:
    """Those of a game's slips that are to come back: the few that cost most, if that was much."""
    worst = sorted(slips, key=lambda slip: slip.cost, reverse=True)[:MISTAKES_A_GAME]
    return [mistake_at(play, slip) for slip in worst if slip.cost >= TURNING_COST]


def puzzle_of_mistake(mistake: Mistake, judge: Judge) -> Job[Puzzle | None]:
    """A mistake as a puzzle that the hints answer, unless today's judge has nothing against it."""
    game, start, habit, _, _, move, cost, *_ = mistake.disguised
    seen = masked(game, start)
    if move and (yield from judge_retry(judge, seen, cost, (move,))).is_answer:
        return None
    line = mistake.better or (yield from judge.forecaster.by_advice(seen)).moves
    answer: Plan = ()
    for action in actions_of(game, seen, line):
        answer += action.moves
        if (yield from judge_retry(judge, seen, cost, answer)).is_over:
            break
    return Puzzle(game, start, habit or "slip", answer) if answer else None
