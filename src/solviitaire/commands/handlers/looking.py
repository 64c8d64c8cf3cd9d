"""Commands that show the game on the table, and change nothing."""

from __future__ import annotations

from solviitaire.base.errors import Refusal
from solviitaire.base.text import excerpt
from solviitaire.commands.replies import Replies, Request, answer
from solviitaire.commands.session import Session
from solviitaire.commands.wording.describe import (
    describe_move,
    game_title,
    labelled_title,
    status_text,
)
from solviitaire.commands.wording.finding import top_card_lines
from solviitaire.games.game import Game
from solviitaire.games.notation import keyed_places, write_move


def do_print(session: Session, argument: str) -> Replies:
    """`p`: show the table, the pile that the argument names, or each top card."""
    game = session.play.game
    if not argument:
        yield Request("table")
    elif argument.lower() == "tops":
        yield answer("Tops", *top_card_lines(game, session.play.position), about_cards=True)
    else:
        yield Request("table", named_pile(game, argument))


def named_pile(game: Game, key: str) -> int:
    """The first place with this key. A tenth pile, whose key is 0, may also be called 10."""
    means_tenth_pile = key == "10" and game.columns == 10
    places = keyed_places(game, "0" if means_tenth_pile else key)
    if not places:
        raise Refusal(f"there is no pile {excerpt(key)}")
    return places[0]


def do_status(session: Session, argument: str) -> Replies:
    """`=`: show the deal, the rules and the figures so far."""
    play = session.play
    title = labelled_title(play) if session.person else game_title(play)
    yield answer("Status", title, status_text(play))


def do_moves(session: Session, argument: str) -> Replies:
    """`m`: list the legal moves, each as it is typed and in words."""
    game, position = session.play.game, session.play.position
    lines = [
        f"{write_move(game, position, move):<5} {describe_move(game, position, move)}"
        for move in game.legal_moves(position)
    ]
    if not lines:
        lines.append("No move is legal.")
    yield answer("Moves", *lines, about_cards=True)
