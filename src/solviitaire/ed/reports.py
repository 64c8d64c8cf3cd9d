"""What line mode prints besides the table: a move in one line, and the line of JSON."""

from __future__ import annotations

import json
from collections.abc import Iterable

from solviitaire.base.cards import SUIT_WORDS, SUITS, Card, card_code, card_glyph, suit_of
from solviitaire.commands.wording.describe import describe_move, visible_cards
from solviitaire.games.effects import Effect, turned_up
from solviitaire.games.game import Game
from solviitaire.games.table import DRAW, Position, uncovers
from solviitaire.play.history import Play
from solviitaire.practice.attempt import Attempt


def foundation_counts(game: Game, position: Position) -> dict[str, int]:
    """How many cards of each suit are home, by its letter. A suit that left whole counts as one."""
    suits = []
    for home in game.foundations:
        pile = position.piles[home]
        suits += [SUITS[suit_of(card)] for card in (pile if game.places[home].suit else pile[:1])]
    return {suit: suits.count(suit) for suit in SUITS}


def side_effects(game: Game, effect: Effect, terse: bool = False) -> list[str]:
    """A phrase for each suit that a move has finished, and each card that it has turned up."""
    phrases = [f"{SUIT_WORDS[suit_of(suit.cards[0])]} finished" for suit in effect.finished]
    verb = "up" if terse else "turns up"
    for place, card in turned_up(game, effect):
        where = "" if place == effect.move.source else f" on {game.places[place].key}"
        phrases.append(f"{card_glyph(card)} {verb}{where}")
    return phrases


def move_report(game: Game, effect: Effect, terse: bool = False) -> str:
    """What moved, and what came into view. The terse form is for when that is too long."""
    move = effect.move
    text = describe_move(game, effect.before, move)
    face_up = [card for transfer in effect.carried for card in transfer.cards if card > 0]
    if move == DRAW and face_up:
        separator = " " if terse else ", "
        text += ": " + separator.join(map(card_glyph, face_up))
    elif move.source in game.places_of("waste") and effect.after.piles[move.source]:
        text += f"; {card_glyph(effect.after.piles[move.source][-1])} is next"
    text = "; ".join([text, *side_effects(game, effect, terse)])
    return text[0].upper() + text[1:]


def spoken_report(game: Game, effect: Effect) -> str:
    """A move for a listener, who gets no table. So it also names what is left on top."""
    move = effect.move
    if move == DRAW and len(effect.carried) > 1:
        dealt = [
            f"{game.places[transfer.target].title}, {card_glyph(transfer.cards[0])}"
            for transfer in effect.carried
        ]
        return f"{game.draw_word.title()}: {'; '.join(dealt + side_effects(game, effect))}"
    report = move_report(game, effect)
    if move == DRAW or move.source not in game.tableau:
        return report
    left_behind = effect.after.piles[move.source]
    if not left_behind:
        return f"{report}; {game.places[move.source].title} is empty"
    if uncovers(effect.before, move):  # the report has named the card that turns up
        return report
    return f"{report}; uncovers {card_glyph(left_behind[-1])}"


def json_line(play: Play, attempt: Attempt | None = None) -> str:
    """The table as one line of JSON. It tells nothing that a player cannot see."""
    game, position = play.game, play.position
    fields: dict[str, object] = {
        "game": game.name,
        "deal": None if play.layout else play.deal,
        "tableau": [card_codes(pile) for pile in game.tableau_piles(position)],
    }
    if game.stock is not None:
        fields["stock"] = len(position.piles[game.stock])
    cells = [card_codes(position.piles[place]) for place in game.places_of("cell")]
    if cells:
        fields["cells"] = [cell[0] if cell else None for cell in cells]
    for place in game.places_of("waste"):
        fields["waste"] = card_codes(visible_cards(game, position, place))
    fields["foundations"] = foundation_counts(game, position)
    fields.update(score=play.score, moves=play.index, won=play.won)
    if attempt:
        puzzle = attempt.puzzle
        fields["puzzle"] = {"goal": puzzle.theme, "par": puzzle.par, "state": attempt.ruling.state}
    return json.dumps(fields)


def card_codes(cards: Iterable[Card]) -> list[str]:
    return [card_code(card) for card in cards]
