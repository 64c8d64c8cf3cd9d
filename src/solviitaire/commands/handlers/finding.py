"""Commands that say where cards are."""

from __future__ import annotations

from solviitaire.base.cards import (
    ACE,
    RANK_LABELS,
    RANK_WORDS,
    RANKS,
    Pile,
    card_glyph,
    count_face_down,
    rank_of,
)
from solviitaire.base.errors import Refusal
from solviitaire.commands.replies import Found, Replies, Sighting
from solviitaire.commands.session import Session
from solviitaire.games.game import Game
from solviitaire.games.table import Position

RANK_NAMES = {
    **{name.lower(): rank for rank in RANKS for name in (RANK_LABELS[rank], RANK_WORDS[rank])},
    "1": ACE,
    "t": 10,
}


def findable_cards(game: Game, position: Position, place: int) -> Pile:
    pile, kind = position.piles[place], game.places[place].kind
    if kind == "foundation":
        return pile[-1:] if game.places[place].key else ()
    return pile[-game.fan :] if kind == "waste" else pile[count_face_down(pile) :]


def find_rank(game: Game, position: Position, rank: int) -> Found:
    sightings = []
    for place in range(len(game.places)):
        top_first = reversed(findable_cards(game, position, place))
        for depth, card in enumerate(top_first):
            if rank_of(card) == rank:
                sightings.append(Sighting(card, place, depth))
    return Found(rank, tuple(sightings))


def do_find(session: Session, argument: str) -> Replies:
    if argument.lower() not in RANK_NAMES:
        raise Refusal("/ needs a rank", "/7, /10, /j, /q, /k or /a")
    yield find_rank(session.play.game, session.play.position, RANK_NAMES[argument.lower()])


def top_cards(game: Game, position: Position) -> list[str]:
    """A line for each pile that cards are played from."""
    lines = []
    for place in [*game.places_of("waste"), *game.places_of("cell"), *game.tableau]:
        pile = position.piles[place]
        title = game.places[place].title.removeprefix("the ").capitalize()
        lines.append(f"{title}: {card_glyph(pile[-1]) if pile else 'empty'}")
    return lines
