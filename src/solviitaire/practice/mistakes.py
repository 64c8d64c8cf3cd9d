"""The player's own mistakes: which of a game's come back, and as what puzzles."""

from __future__ import annotations

import datetime
from typing import NamedTuple

from solviitaire.base.cards import Pile
from solviitaire.base.deals import day_of, shuffled
from solviitaire.base.tasks import Job
from solviitaire.games.game import Game
from solviitaire.games.table import Position
from solviitaire.play.history import Play
from solviitaire.practice.puzzle import Puzzle, choice_puzzle, goal_puzzle
from solviitaire.review.stretches import POINT, Slip
from solviitaire.teacher.course import Course
from solviitaire.teacher.mask import UNSEEN, masked
from solviitaire.teacher.reach import REACH_POSITIONS, SHORT_LINE
from solviitaire.teacher.teacher import Teacher

COSTLY_CHOICE = 10 * POINT


class Mistake(NamedTuple):
    """A position in which the player missed a habit."""

    game: Game
    position: Position
    theme: str  # the habit's name
    due: datetime.date
    solved: int = 0  # times in a row

    def is_like(self, other: Mistake) -> bool:
        return (self.position.piles, self.theme) == (other.position.piles, other.theme)

    @property
    def disguised(self) -> Position:
        """The position, in other suits each time that it has been solved.

        The suits change in pairs, which keeps the two of a colour together.
        """
        change = self.solved and 1 + self.solved % 3
        bits = change << 4  # those of a card's suit

        def recoloured(pile: Pile) -> Pile:
            return tuple(card ^ bits if card > 0 else -(-card ^ bits) for card in pile)

        piles = list(map(recoloured, self.position.piles))
        homes = [home for home in self.game.foundations if self.game.places[home].suit]
        for suit, home in enumerate(homes):
            piles[home] = recoloured(self.position.piles[homes[suit ^ change]])
        return self.position._replace(piles=tuple(piles))


def with_unseen_shuffled(game: Game, position: Position) -> Position:
    """The same cards in view, so that a puzzle gives nothing away of a game that may go on."""
    seen = masked(game, position)
    pairs = [pair for piles in zip(position.piles, seen.piles) for pair in zip(*piles)]
    unseen = shuffled(sorted(card for card, shown in pairs if shown == UNSEEN), deal=1)
    piles = [[unseen.pop() if card == UNSEEN else card for card in pile] for pile in seen.piles]
    return Position(tuple(map(tuple, piles)), passes=position.passes)


def mistake_at(play: Play, slip: Slip) -> Mistake:
    position = with_unseen_shuffled(play.game, play.positions[slip.at])
    return Mistake(play.game, position, slip.habit.name if slip.habit else "", day_of(None))


def comes_back(slip: Slip) -> bool:
    """Whether a slip is a missed goal, or a costly choice."""
    return slip.habit is not None and (not slip.habit.choices or slip.cost >= COSTLY_CHOICE)


def puzzle_of_mistake(mistake: Mistake, teacher: Teacher, course: Course) -> Job[Puzzle | None]:
    """A mistake as a puzzle, unless its habit is no longer taught."""
    game, start = mistake.game, mistake.disguised
    goal_of = course.goals(game).get(mistake.theme)
    if goal_of:
        return (yield from goal_puzzle(game, start, goal_of, SHORT_LINE, REACH_POSITIONS))
    for habit in teacher.habits(game):
        if habit.name == mistake.theme:
            return choice_puzzle(game, start, habit, course.outlook)
    return None
