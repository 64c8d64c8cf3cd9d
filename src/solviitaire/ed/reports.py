"""What line mode prints besides the table: a move in one line, the JSON line and the help."""

from __future__ import annotations

import json

from solviitaire.base.cards import SUIT_WORDS, card_code, card_glyph, suit_of
from solviitaire.base.text import wrap
from solviitaire.commands.catalogue import SOLVER_HELP, commands_of
from solviitaire.commands.wording.describe import describe_move, visible_cards
from solviitaire.ed.pictures import PAPER_WIDTH
from solviitaire.ed.printer import SPOKEN_WORDS
from solviitaire.games.effects import Effect
from solviitaire.games.game import Game
from solviitaire.games.table import DRAW, uncovers
from solviitaire.play.history import Play


def side_effects(game: Game, effect: Effect, terse: bool = False) -> list[str]:
    parts = [f"{SUIT_WORDS[suit_of(suit.cards[0])]} finished" for suit in effect.finished]
    for place, card in effect.turned_up:
        where = "" if place == effect.move.source else f" on {game.places[place].key}"
        parts.append(f"{card_glyph(card)} {'up' if terse else 'turns up'}{where}")
    return parts


def move_report(game: Game, effect: Effect, terse: bool = False) -> str:
    """What moved, and what came into view. The terse form is for when that is too long."""
    before, move, after = effect.before, effect.move, effect.after
    parts = [describe_move(game, before, move)]
    drawn = [card for transfer in effect.carried for card in transfer.cards if card > 0]
    if move == DRAW and drawn:
        parts[0] += ": " + (" " if terse else ", ").join(map(card_glyph, drawn))
    elif move.source in game.places_of("waste") and after.piles[move.source]:
        parts.append(f"{card_glyph(after.piles[move.source][-1])} is next")
    text = "; ".join(parts + side_effects(game, effect, terse))
    return text[0].upper() + text[1:]


def spoken_report(game: Game, effect: Effect) -> str:
    """It stands in for the table, so it also names the run and what now lies on top."""
    report, move = move_report(game, effect), effect.move
    if move == DRAW or move.source not in game.tableau:
        return report
    cards, left = effect.carried[0].cards, effect.after.piles[move.source]
    if len(cards) > 1 and cards[0] - cards[-1] == len(cards) - 1:
        run = SPOKEN_WORDS.phrases(list(cards))[0].capitalize()
        report = "; ".join(
            [f"{run} to {game.places[move.target].title}", *side_effects(game, effect)]
        )
    if not left:
        return f"{report}; {game.places[move.source].title} is empty"
    return report if uncovers(effect.before, move) else f"{report}; uncovers {card_glyph(left[-1])}"


def json_line(play: Play) -> str:
    game, piles = play.game, play.position.piles
    table: dict[str, object] = {
        "game": game.name,
        "deal": play.deal,
        "tableau": [
            [card_code(card) for card in pile] for pile in game.tableau_piles(play.position)
        ],
    }
    if game.stock is not None:
        table["stock"] = len(piles[game.stock])
    for place in game.places_of("cell"):
        table[game.places[place].title] = [card_code(card) for card in piles[place]]
    for place in game.places_of("waste"):
        table["waste"] = [card_code(card) for card in visible_cards(game, play.position, place)]
    table["foundations"] = game.foundation_counts(play.position)
    return json.dumps({**table, "score": play.score, "moves": play.index, "won": play.won})


def scoring_lines(game_class: type[Game]) -> list[str]:
    rows = (f"  {name:<12}{points}" for name, points in game_class.scoring_help)
    lines = [line for row in rows for line in wrap(row, PAPER_WIDTH, " " * 14)]
    return ["Points:", *lines, ""] if lines else []


def line_help(game_class: type[Game]) -> list[str]:
    rows = [
        (command.usage, command.word, command.about + command.typed_form)
        for command in commands_of("line")
    ]
    return [
        *wrap(game_class.rules_help, PAPER_WIDTH),
        "",
        "A move is two keys, from and to. Several may share a line.",
        *(
            f"  {keys:<12}{about}"
            for keys, about in (*game_class.moves_help, game_class.suffix_help)
        ),
        "",
        *scoring_lines(game_class),
        "Commands, by letter or by word:",
        *(f"  {usage:<16}{word:<9}{about}" for usage, word, about in rows),
        "",
        *wrap(SOLVER_HELP, PAPER_WIDTH),
    ]
