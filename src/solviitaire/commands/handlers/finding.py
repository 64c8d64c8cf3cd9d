"""The command that finds the cards of a rank."""

from __future__ import annotations

from solviitaire.base.cards import (
    ACE,
    RANK_LABELS,
    RANK_WORDS,
    RANKS,
    Pile,
    count_face_down,
    rank_of,
)
from solviitaire.base.errors import Refusal
from solviitaire.commands.replies import Found, Replies, Sighting
from solviitaire.commands.session import Session
from solviitaire.games.game import Game
from solviitaire.games.table import Position

# Each way to type a rank, in small letters.
RANK_NAMES = {
    **{RANK_LABELS[rank].lower(): rank for rank in RANKS},
    **{RANK_WORDS[rank]: rank for rank in RANKS},
    "1": ACE,
    "t": 10,
}


def findable_cards(game: Game, position: Position, place: int) -> Pile:
    """The cards of a pile whose faces show. Foundations that have no key are out of play."""
    pile = position.piles[place]
    kind = game.places[place].kind
    if kind == "foundation":
        return pile[-1:] if game.places[place].key else ()
    if kind == "waste":
        return pile[-game.fan :]
    return pile[count_face_down(pile) :]


def do_find(session: Session, argument: str) -> Replies:
    """`/`: say where the face-up cards of a rank are."""
    name = argument.lower().removesuffix("/")  # as ed ends a pattern
    if name not in RANK_NAMES:
        raise Refusal("/ needs a rank", "/7, /10, /j, /q, /k or /a")
    game, position, rank = session.play.game, session.play.position, RANK_NAMES[name]
    sightings = [
        Sighting(card, place, depth)
        for place in range(len(game.places))
        for depth, card in enumerate(reversed(findable_cards(game, position, place)))
        if rank_of(card) == rank
    ]
    yield Found(rank, sightings)
