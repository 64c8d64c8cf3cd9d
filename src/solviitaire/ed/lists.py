"""Lists on paper: of moves, and of stored games."""

from __future__ import annotations

from solviitaire.base.text import listing, plural
from solviitaire.commands.replies import GameList, MoveList
from solviitaire.commands.wording.describe import NO_GAMES_TEXTS, NO_MOVES_TEXT, describe_move
from solviitaire.ed.view import LineView
from solviitaire.games.autoplay import best_first
from solviitaire.games.game import Game
from solviitaire.games.notation import write_move
from solviitaire.games.table import DRAW, Move, Position
from solviitaire.teacher.mask import fair_part, masked

MOVES_FOR_A_LISTENER = 5


def print_games(view: LineView, games: GameList) -> None:
    lines = []
    for row in games.rows:
        lines.append(listing(row.text, plural(row.attempts, "attempt") if row.attempts > 1 else ""))
    repeated = [row for row in games.rows if row.attempts > 1]
    if repeated:
        lines.append(f"{repeated[0].command} all lists that game's attempts.")
    if games.has_more:
        lines.append(f"{games.command} page {games.page + 1} lists more.")
    view.printer.say(*(lines or [NO_GAMES_TEXTS[games.command]]))


def print_moves(view: LineView, listed: MoveList) -> None:
    """Each move as it is typed, and in words. A listener gets the useful ones, unless they ask."""
    game, position = view.session.play.game, view.session.play.position
    moves = list(listed.moves)
    if view.printer.speaking and not listed.wants_all:
        moves = useful_moves(game, position, moves)
    lines = [
        f"{write_move(game, position, move):<5} {describe_move(game, position, move)}"
        for move in moves
    ]
    if len(moves) < len(listed.moves):
        lines.append(f"m all lists {len(listed.moves) - len(moves)} more.")
    view.printer.say(*(lines or [NO_MOVES_TEXT]))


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
