"""Commands that show the game on the table, and change nothing."""

from __future__ import annotations

from solviitaire.base.errors import Refusal
from solviitaire.base.text import excerpt
from solviitaire.commands.replies import MoveList, Replies, Request, answer
from solviitaire.commands.session import Session
from solviitaire.commands.wording.describe import game_title, status_text
from solviitaire.games.game import Game
from solviitaire.games.notation import keyed_places
from solviitaire.games.table import DRAW


def do_print(session: Session, argument: str) -> Replies:
    """`p`: show the table, the pile that the argument names, or each top card."""
    game = session.play.game
    if not argument:
        yield Request("table")
    elif argument.lower() == "tops":
        yield Request("tops")
    elif "," in argument:
        yield Request("table", piles_between(game, *argument.split(",", 1)))
    else:
        yield Request("table", [named_pile(game, argument)])


def named_pile(game: Game, key: str) -> int:
    """The first place with this key. A tenth pile, whose key is 0, may also be called 10."""
    means_tenth_pile = key == "10" and game.columns == 10
    places = keyed_places(game, "0" if means_tenth_pile else key)
    if not places:
        raise Refusal(f"there is no pile {excerpt(key)}")
    return places[0]


def piles_between(game: Game, first: str, last: str) -> list[int]:
    """The piles of a range such as 2,5. As in ed, `$` is the last."""
    start = named_pile(game, first.strip())
    end = game.tableau[-1] if last.strip() == "$" else named_pile(game, last.strip())
    if start not in game.tableau or end not in game.tableau or start > end:
        raise Refusal("a range runs from one pile of the tableau to a later one, as in 2,5p")
    return [place for place in game.tableau if start <= place <= end]


def do_status(session: Session, argument: str) -> Replies:
    """`=`: show the deal, the rules and the figures so far."""
    play = session.play
    yield answer("Status", game_title(play), status_text(play))


def do_moves(session: Session, argument: str) -> Replies:
    """`m`: list the legal moves, and the runs that take a series of them."""
    game, position = session.play.game, session.play.position
    if argument.lower() not in ("", "all"):
        raise Refusal("m takes only all after it")
    moves = game.legal_moves(position)
    if moves:
        moves += [move for pile in game.tableau for move in game.series_moves(position, pile)]
    moves.sort(key=lambda move: (move == DRAW, move.source))
    yield MoveList(tuple(moves), wants_all=bool(argument))
