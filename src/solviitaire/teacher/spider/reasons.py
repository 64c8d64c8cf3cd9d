"""What a Spider slip spoils, and what an unlucky deal has covered."""

from __future__ import annotations

from solviitaire.base.cards import card_glyph, run_glyphs, suit_of
from solviitaire.games.game import Game
from solviitaire.games.table import DRAW, Position
from solviitaire.teacher.achievements import AchievementKind
from solviitaire.teacher.blame import blocking_words, card_from, gain_words, slip_reason
from solviitaire.teacher.reach import count_gaps
from solviitaire.teacher.tracing import TracedLine


def spider_reason(played: TracedLine, better: TracedLine) -> str:
    """The sentences on the slip with which `played` begins."""
    gain = gain_words(played, better, AchievementKind.JOIN_CARDS)
    return slip_reason(played, better, spoiling_words(played, better), gain)


def spoiling_words(played: TracedLine, better: TracedLine) -> str:
    """What the first move of `played` spoils, if that is plain."""
    game, seen, move = played.game, played.start, played.moves[0]
    blocking = blocking_words(better, move)
    if blocking or move == DRAW:
        return blocking
    source, target = seen.piles[move.source], seen.piles[move.target]
    card, left = source[-move.size], source[: -move.size]
    name = card_from(played, played.moved[0])
    if not target and count_gaps(game, played.end) < count_gaps(game, better.end):
        return f"{name} uses up the empty {game.places[move.target].title}"
    if left[-1:] == (card + 1,) != target[-1:]:
        return f"{name} leaves {card_glyph(left[-1])}, of its own suit"
    if target and suit_of(target[-1]) != suit_of(card):
        return f"{name} ties down {card_glyph(target[-1])}, of another suit"
    return ""


def unlucky_deal(game: Game, before: Position, after: Position) -> str:
    """How many of a deal's cards cannot move, and the longest run under one of them."""
    movers = {move.source for move in game.card_moves(after)}
    row = f"dealt a row in which {game.columns - len(movers)} of the cards cannot move."
    covered = [
        place
        for place in game.tableau
        if place not in movers and before.piles[place] and game.movable(after, place) == 1
    ]
    if not covered:
        return row
    place = max(covered, key=lambda place: game.movable(before, place))
    run = run_glyphs(before.piles[place][-game.movable(before, place) :])
    stuck = card_glyph(after.piles[place][-1])
    return f"{row} {stuck} is stuck on {run} in {game.places[place].title}."
