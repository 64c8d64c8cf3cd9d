"""What a game may add to the forms that all games read."""

from __future__ import annotations

from solviitaire.base.cards import card_speller
from solviitaire.base.errors import Refusal
from solviitaire.games.game import Game
from solviitaire.games.notation import Written, resolve_move
from solviitaire.games.table import Move, Position

Steps = list[list[Move]]  # for each written move, the moves that it stands for


class WrongMove(Refusal):
    """The move at which a solution fails, counted from 1, and why."""

    def __init__(self, number: int, written: Written, refusal: Refusal) -> None:
        move = f"move {number} ({written.posted_as or written})"
        super().__init__(move, str(refusal).translate(card_speller()))
        self.number = number


class Dialect:
    """How other programs write one game. This one adds nothing."""

    def plain_layout(self, text: str) -> str:
        """A layout in the common text, if it is in a form that only this game has."""
        return text

    def plain_move(self, word: str) -> str:
        """A word in the usual notation, if it is a move in another."""
        return word

    def steps(self, game: Game, position: Position, moves: list[Written]) -> Steps:
        """What the moves stand for, as far as a win. Raises WrongMove."""
        steps = []
        for number, written in enumerate(moves, 1):
            try:
                steps.append(game.series_of(position, resolve_move(game, position, written)))
            except Refusal as refusal:
                raise WrongMove(number, written, refusal) from None
            position = game.after(position, steps[-1])
            if game.won(position):
                break
        return steps


DIALECTS: dict[type[Game], Dialect] = {}  # entry/main.py enters them


def dialect_of(game: Game) -> Dialect:
    return DIALECTS.get(type(game), Dialect())
