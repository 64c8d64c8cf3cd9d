"""FreeCell, with Microsoft's deal numbers and the standard notation."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from typing import ClassVar

from solviitaire.base.cards import SUIT_LENGTH, SUITS, WHOLE_DECK, card_glyph, count_face_down
from solviitaire.base.deals import MICROSOFT_PERIOD, next_microsoft_state
from solviitaire.base.errors import IllegalMove
from solviitaire.base.text import plural
from solviitaire.games.alternating import AlternatingGame, why_not_alternating
from solviitaire.games.table import Move, Place, Position, carry, first_card_moved, fitting_size

FIRST_CELL, FIRST_HOME = 8, 12  # the eight piles come first
CELLS = range(FIRST_CELL, FIRST_HOME)
IN_PLAY = range(FIRST_HOME)  # the places that cards can leave


def freecell_rolls(deal: int) -> Iterator[int]:
    """A random number for each card of a deal.

    They are Microsoft's, which would repeat after 2^31 deals. FreeCell Pro goes on to 2^33 by
    setting a sixteenth bit, and then by taking that bit from the generator and adding one.
    """
    state = deal
    for _ in range(len(SUITS) * SUIT_LENGTH):
        state = next_microsoft_state(state)
        if deal < MICROSOFT_PERIOD:
            yield (state >> 16) & 0x7FFF
        elif deal < 2 * MICROSOFT_PERIOD:
            yield (state >> 16) | 0x8000
        else:
            yield (state >> 16) + 1


class FreeCell(AlternatingGame):
    """Eight piles with every card face up, four cells, and a foundation for each suit."""

    name = "freecell"
    title = "FreeCell"
    places = (
        *(Place("tableau", key) for key in "12345678"),
        *(Place("cell", key) for key in "abcd"),
        *(Place("foundation", "h", suit) for suit in SUITS),
    )
    last_deal = 2**33 - 1  # FreeCell Pro's
    # No card comes back from a foundation, so only the other colour counts, as in Microsoft's game.
    own_colour_lag = SUIT_LENGTH
    shortcuts: ClassVar[dict[str, str]] = {"9": "abcd", "0": "h"}
    finish_may_rearrange = False
    usually_autoplays = True
    rules_help = (
        "Build the four foundations up by suit, from ace to king. Piles build down in "
        "alternating colours, and any card starts an empty pile. A cell holds one card. A run "
        "moves in one action if the free cells and empty piles would let it go card by card."
    )
    moves_help = (
        ("35", "pile 3 to pile 5; 0 is the foundations"),
        ("39 95", "pile 3 to a free cell; a cell's card to pile 5"),
        ("33", "pile 3's best move, foundation first"),
    )
    letters_help = (("3a a5 3h", "a to d are the cells, and h the foundations"),)
    own_words: ClassVar[dict[str, str]] = {
        "find": "where the cards of a rank are",
        "hint": "the next few moves of a win, and why",
        "chance": "",
        "review": "which move lost the game, and what wins",
        "status": "deal, moves and time",
        "tutor": "speak up at a move that loses the game",
        "coach": "after each move, say whether you can still win",
        "numbers": "show the clock",
        "Chance": "",
        "peeks": "asks the solver",
        "Peek...": "Solver...",
        "Peeking at the hidden cards": "Asking the solver",
        "peek note": "A win after any of these sets no record.",
        "solver note": "Hints and the review come from the solver. It says winnable only with a "
        "win in hand, lost only with proof, and otherwise unknown.",
    }
    suffix_help = ("35:2", "only two cards, to an empty pile")

    def deal(self, number: int) -> Position:
        cards = list(WHOLE_DECK)
        deck = []
        for roll in freecell_rolls(number):
            chosen = roll % len(cards)
            cards[chosen], cards[-1] = cards[-1], cards[chosen]
            deck.append(cards.pop())
        tableau = [tuple(deck[column :: self.columns]) for column in self.tableau]
        return Position((*tableau, *[() for _ in (*CELLS, *self.foundations)]))

    def renumbered(self, deal: int) -> int:
        return deal % MICROSOFT_PERIOD

    def layout_problem(self, position: Position) -> str:
        if any(map(count_face_down, position.piles)):
            return "FreeCell has no face-down cards"
        return ""

    def movable(self, position: Position, place: int) -> int:
        return super().movable(position, place) if place in IN_PLAY else 0

    def check_lift(self, position: Position, place: int, size: int | None = None) -> int:
        self.check_open(position)
        if place not in IN_PLAY:
            raise IllegalMove("no card comes back from the foundations")
        return super().check_lift(position, place, size)

    def room(self, position: Position, target: int) -> tuple[int, int]:
        """The free cells and the empty piles through which a run could go to a pile."""
        piles = position.piles
        empty_piles = piles[:FIRST_CELL].count(())
        if not piles[target]:
            empty_piles -= 1  # the target itself is no place to park
        return piles[FIRST_CELL:FIRST_HOME].count(()), empty_piles

    def capacity(self, position: Position, target: int) -> int:
        if target >= FIRST_CELL:
            return 1
        free_cells, empty_piles = self.room(position, target)
        return (1 + free_cells) << empty_piles  # each empty pile doubles it

    def capacity_text(self, position: Position) -> str:
        if self.won(position):
            return ""
        limits = [min(self.capacity(position, place), SUIT_LENGTH) for place in self.tableau]
        most, to_empty_pile = max(limits), min(limits)
        return f"{most} ({to_empty_pile} to empty)" if to_empty_pile < most else str(most)

    def card_moves(self, position: Position) -> list[Move]:
        return [move for source in IN_PLAY for move in self.moves_from(position, source)]

    def moves_from(self, position: Position, source: int) -> list[Move]:
        """The legal moves from one place, but for those from one cell to another."""
        pile = position.piles[source]
        if not pile:
            return []
        home = self.home_move(position, source)
        moves = [home] if home else []
        run = self.movable(position, source)
        for target, onto in enumerate(position.piles[:FIRST_CELL]):
            most = min(run, self.capacity(position, target))
            if not onto:
                moves += [Move(source, target, size) for size in range(most, 0, -1)]
                continue
            size = fitting_size(pile, onto)
            if 1 <= size <= most and self.follows(onto[-1], pile[-size]):
                moves.append(Move(source, target, size))
        if source not in CELLS:
            moves += [Move(source, cell, 1) for cell in CELLS if not position.piles[cell]]
        return moves

    def check_target(self, position: Position, move: Move) -> Move:
        if move.target >= FIRST_HOME:
            return self.check_home_move(position, move)
        onto = position.piles[move.target]
        if move.target in CELLS:
            if all(position.piles[FIRST_CELL:FIRST_HOME]):
                raise IllegalMove("no cell is free")
            if onto:
                raise IllegalMove(f"{self.places[move.target].title} holds {card_glyph(onto[-1])}")
            return move
        card = first_card_moved(position, move)
        if onto and not self.follows(onto[-1], card):
            raise why_not_alternating(card, onto[-1])
        capacity = self.capacity(position, move.target)
        if move.size > capacity:
            cells, piles = self.room(position, move.target)
            room = f"{plural(cells, 'free cell')} and {plural(piles, 'spare pile')}"
            raise IllegalMove(f"only {plural(capacity, 'card')} can move, not {move.size}", room)
        return move

    def apply(self, position: Position, move: Move) -> Position:
        return Position(tuple(carry(position, move)))

    def merit(self, position: Position, move: Move) -> tuple[int, ...]:
        goes_home = move.target >= FIRST_HOME
        onto_card = bool(position.piles[move.target])
        # A cell is a cheaper place for one card than an empty pile is.
        fits_room = move.size > 1 or move.target in CELLS
        return goes_home, onto_card, fits_room, move.size

    def progress(self, position: Position) -> tuple[int, ...]:
        pairs = [pair for pile in position.piles[:FIRST_CELL] for pair in zip(pile, pile[1:])]
        out_of_order = len([pair for pair in pairs if not self.follows(*pair)])
        return sum(map(len, position.piles[FIRST_HOME:])), -out_of_order

    def finishing_move(self, position: Position) -> Move | None:
        return self.lowest_home_move(position, IN_PLAY)

    def safe_move(self, position: Position) -> Move | None:
        return self.safe_home_move(position, IN_PLAY)

    def signature(self, position: Position) -> Hashable:
        piles = position.piles
        return (*sorted(piles[:FIRST_CELL]), *sorted(piles[FIRST_CELL:FIRST_HOME]))
