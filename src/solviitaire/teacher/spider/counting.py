"""What a player can tell about the unseen cards by counting those in view."""

from __future__ import annotations

from solviitaire.base.cards import ACE, KING, RANKS, SUITS, make_card, rank_of, suit_of
from solviitaire.games.spider import FINISHED, SPIDER_STOCK
from solviitaire.games.table import Position

CARDS_OF_A_RANK = 8  # in two decks
SPIDER_CARDS = CARDS_OF_A_RANK * len(RANKS)
RANK_SLOTS = KING + 2  # a list by rank has room for one below the ace and one above the king
CARD_SLOTS = make_card(SUITS[-1], KING) + 1


class CardCount:
    """How many cards of each kind are still unseen, and what follows from that."""

    def __init__(self, position: Position, suits: int) -> None:
        shown = [card for pile in position.piles[:SPIDER_STOCK] for card in pile if card > 0]
        gone = [card for pile in position.piles[FINISHED:] for card in pile]
        self.unseen = max(1, SPIDER_CARDS - len(shown) - len(gone))  # never 0, as it divides
        copies = CARDS_OF_A_RANK // suits
        # By card. Only the entries for the suits in play mean anything.
        self.unseen_of_card = [
            copies if rank_of(card) in RANKS else 0 for card in range(CARD_SLOTS)
        ]
        self.unseen_of_rank = [
            CARDS_OF_A_RANK if rank in RANKS else 0 for rank in range(RANK_SLOTS)
        ]
        for card in shown + gone:
            self.unseen_of_card[card] -= 1
            self.unseen_of_rank[rank_of(card)] -= 1
        # By how many the cards of each rank in view outnumber their parents.
        self.surplus = [0] * RANK_SLOTS
        for rank in range(ACE, KING):
            self.surplus[rank] = self.unseen_of_rank[rank + 1] - self.unseen_of_rank[rank]
        # For each suit: 1 when all its ranks are in view, 1/2 when one is missing, and so on.
        missing = [len(RANKS)] * len(SUITS)
        for card in set(shown):
            missing[suit_of(card)] -= 1
        self.ripeness = [1 / (1 + ranks) for ranks in missing]
