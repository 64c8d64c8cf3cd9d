"""What line mode prints besides the table: a move in one line, the JSON line and the help."""

from __future__ import annotations

import json

from solviitaire.base.cards import SUIT_WORDS, card_code, card_glyph, count_face_down, suit_of
from solviitaire.base.text import wrap
from solviitaire.commands.catalogue import SHARED_COMMANDS, SOLVER_HELP
from solviitaire.commands.describe import describe_move, visible_cards
from solviitaire.ed.pictures import PAPER_WIDTH
from solviitaire.games.game import Game
from solviitaire.games.table import DRAW
from solviitaire.play.history import Play

LINE_COMMANDS = (
    ("p Np", "print", "the table, or pile N"),
    ("j", "json", "the table as one line of JSON"),
    ("h", "", "repeat the last error"),
    ("H", "", "switch the reasons for errors off or on"),
    ("P", "", "switch the prompt off or on"),
    ("?", "help", "this text"),
    ("q Q", "quit", "leave"),
)


def move_report(play: Play) -> str:
    """The latest move: what moved, and what came into view."""
    game, move = play.game, play.moves[play.index - 1]
    before, after = play.positions[play.index - 1 : play.index + 1]
    parts = [describe_move(game, before, move)]
    wastes = game.places_of("waste")
    if move == DRAW and before.piles[game.columns]:
        drawn = before.piles[game.columns][len(after.piles[game.columns]) :]
        parts[0] += ": " + ", ".join(card_glyph(-card) for card in reversed(drawn))
    elif move.source in wastes and after.piles[move.source]:
        parts.append(f"{card_glyph(after.piles[move.source][-1])} is next")
    for home in game.places_of("foundation"):
        if home != move.target and len(after.piles[home]) > len(before.piles[home]):
            parts.append(f"{SUIT_WORDS[suit_of(after.piles[home][0])]} finished")
    for place in range(game.columns):
        if count_face_down(after.piles[place]) < count_face_down(before.piles[place]):
            where = "" if place == move.source else f" on {game.places[place].key}"
            parts.append(f"{card_glyph(after.piles[place][-1])} turns up{where}")
    text = "; ".join(parts)
    return text[0].upper() + text[1:]


def json_line(play: Play) -> str:
    game, piles = play.game, play.position.piles
    table: dict[str, object] = {
        "game": game.name,
        "deal": play.deal,
        "tableau": [[card_code(card) for card in pile] for pile in piles[: game.columns]],
        "stock": len(piles[game.columns]),
    }
    for place in game.places_of("waste"):
        table["waste"] = [card_code(card) for card in visible_cards(game, play.position, place)]
    table["foundations"] = game.foundation_counts(play.position)
    return json.dumps({**table, "score": play.score, "moves": play.index, "won": play.won})


def line_help(game_class: type[Game]) -> list[str]:
    rows = [(command.usage, command.word, command.about) for command in SHARED_COMMANDS]
    return [
        *wrap(game_class.rules_help, PAPER_WIDTH),
        "",
        "A move is two keys, from and to. Several may share a line.",
        *(
            f"  {keys:<12}{about}"
            for keys, about in (*game_class.moves_help, game_class.suffix_help)
        ),
        "",
        "Commands, by letter or by word:",
        *(f"  {usage:<16}{word:<9}{about}" for usage, word, about in (*rows, *LINE_COMMANDS)),
        "",
        *wrap(SOLVER_HELP, PAPER_WIDTH),
    ]
