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
from solviitaire.games.autoplay import best_first, series_moves
from solviitaire.games.game import Game
from solviitaire.games.notation import keyed_places, write_run
from solviitaire.games.table import DRAW, Move, Position
from solviitaire.teacher.mask import fair_part, masked

MOVES_FOR_A_LISTENER = 5


def do_print(session: Session, argument: str) -> Replies:
    """`p`: show the table, the pile that the argument names, or each top card."""
    game = session.play.game
    if not argument:
        yield Request("table")
    elif argument.lower() == "tops":
        lines = top_card_lines(game, session.play.position, with_runs=session.listening)
        yield answer("Tops", *lines, about_cards=True)
    elif "," in argument:
        for place in piles_between(game, *argument.split(",", 1)):
            yield Request("table", place)
    else:
        yield Request("table", named_pile(game, argument))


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
    title = labelled_title(play) if session.person else game_title(play)
    yield answer("Status", title, status_text(play))


def do_moves(session: Session, argument: str) -> Replies:
    """`m`: list the legal moves. A listener gets the useful ones, unless they ask for all."""
    game, position = session.play.game, session.play.position
    if argument and not (session.person and argument.lower() == "all"):
        raise Refusal("m takes nothing after it")
    moves = game.legal_moves(position)
    if session.person and moves:
        series = [move for pile in game.tableau for move in series_moves(game, position, pile)]
        moves = sorted(moves + series, key=lambda move: (move == DRAW, move.source))
    shown = useful_moves(game, position, moves) if session.listening and not argument else moves
    lines = [describe_move(game, position, move) for move in shown]
    if not session.settings.on_screen:  # where a move is two keys, and not a word to type
        lines = [f"{write_run(game, position, move):<5} {line}" for move, line in zip(shown, lines)]
    if len(shown) < len(moves):
        lines.append(f"m all lists {len(moves) - len(shown)} more.")
    yield answer("Moves", *(lines or ["No move is legal."]), about_cards=True)


def useful_moves(game: Game, position: Position, moves: list[Move]) -> list[Move]:
    """The few moves that make the most progress, the best first, and then any draw."""
    seen = masked(game, position)

    def progress_after(move: Move) -> tuple[int, ...]:
        series = fair_part(game, seen, game.series_of(seen, move))
        return game.progress(game.after(seen, series))

    card_moves = [move for move in moves if move != DRAW]
    best: dict[tuple[int, int], Move] = {}  # one move for each group of cards
    for move in sorted(best_first(game, seen, card_moves), key=progress_after, reverse=True):
        best.setdefault((move.source, move.size), move)
    useful = [move for move in best.values() if progress_after(move) > game.progress(seen)]
    draw = [DRAW] if DRAW in moves else []
    return (useful or list(best.values()))[:MOVES_FOR_A_LISTENER] + draw
