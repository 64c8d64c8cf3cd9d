"""The moves of Patience on the sets of masks.py, with none left out that a win could need.

A card comes down from the foundations only as part of a move that needs it as a parent. That
loses nothing. Until it is used, such a card only takes up a place, so any win can put off
bringing it down until then. In draw 1 with no limit on redeals, talon cards are always within
reach and the same holds for them: they are all *at hand*, and are fetched only when needed.
"""

from __future__ import annotations

from operator import itemgetter

from solviitaire.base.cards import count_face_down
from solviitaire.games.patience import STOCK
from solviitaire.games.table import Position
from solviitaire.solvers.patience.masks import (
    BITS,
    DECK,
    ONE_RANK,
    SUIT_MASKS,
    children_of,
    count_cards,
    each_bit,
    lowest_card,
    next_home,
    open_pairs,
    pairs_of,
    parents_of,
    safe_cards,
    successors_of,
    turn_up,
)
from solviitaire.solvers.patience.node import Node
from solviitaire.solvers.patience.reading import as_base, stock_and_root
from solviitaire.solvers.patience.relaxation import sticks_in_easier_game

CardSets = tuple[int, int, int]  # home, talon and face up, part of the way through a move
RankedNodes = list[tuple[int, Node]]  # each with the merit of the move to it

# The merits of moves, which decide only the order in which they are tried.
TURN_MERIT = 100  # a base moves off a face-down card
HOME_TURN_MERIT = 102  # a base goes home
DEPTH_MERIT = 4  # for each face-down card under that base
EMPTYING_MERIT = 20  # a base leaves its pile empty
HOME_MERIT = 40  # any other card of the tableau goes home
TALON_SAFE_MERIT = 90
TALON_HOME_MERIT = 45
TALON_PARENT_MERIT = 80  # a talon card is laid that a base can go on
TALON_LAY_MERIT = 42
COMING_DOWN_COST = 50  # the move needs a card from the foundations
DRAW_COST = 8
LIMITED_DRAW_COST = 30


class PatienceTree:
    """The nodes that can be reached from a position in which every card is known."""

    def __init__(self, position: Position, draw_size: int, redeals: int | None) -> None:
        self.stock, self.root = stock_and_root(position, draw_size, redeals)
        # For each card that is or will be a base: the card under it, and how many there are.
        self.beneath: dict[int, int] = {}
        self.depth: dict[int, int] = {}
        for pile in position.piles[:STOCK]:
            below = 0
            for depth, card in enumerate(pile[: count_face_down(pile) + 1]):
                bit = BITS[abs(card)]
                if as_base(bit, depth):
                    self.beneath[bit] = below
                    self.depth[bit] = depth
                below = bit

    def at_hand(self, talon: int) -> int:
        """The talon cards that can be had whenever a move needs them."""
        return talon if self.stock.all_at_hand else 0

    def is_won(self, node: Node) -> bool:
        """Whether every card is face up or at hand, so that the lowest can always go home."""
        all_turned = (node.home | node.talon | node.up) == DECK
        return all_turned and self.at_hand(node.talon) == node.talon

    def is_hopeless(self, node: Node) -> bool:
        """Whether the node is lost even in the easier game of relaxation.py."""
        return sticks_in_easier_game(node, self.beneath, self.stock)

    def moves(self, node: Node) -> list[Node]:
        """The nodes one move away, the most promising last."""
        opened = open_pairs(node.up, node.bases)
        forced = self.forced_move(node, opened)
        if forced:
            return [forced]
        openable = self.openable_pairs(node, opened)
        ranked = self.talon_moves(node, opened, openable)
        ranked += self.base_moves(node, openable)
        ranked += self.home_moves(node, openable)
        ranked.sort(key=itemgetter(0))
        return [after for _, after in ranked]

    def forced_move(self, node: Node, opened: int) -> Node | None:
        """The node after a safe card has gone home, if one can.

        A safe card in the talon is forced only if taking it cannot change what draws reach.
        """
        free = node.up & opened | self.at_hand(node.talon)
        card = lowest_card(safe_cards(node.home) & free)
        if not card:
            return None
        return self.after_move(card, node.home | card, node.talon & ~card, node.up & ~card, node)

    def openable_pairs(self, node: Node, opened: int) -> int:
        """The pairs that are open, or that cards brought to the tableau might open.

        This only saves hopeless calls of `ways_to_open`.
        """
        can_be_brought = pairs_of(node.home | self.at_hand(node.talon))
        openable = 0
        while opened:  # a card brought onto an open pair opens its own, and so on down the ranks
            openable |= opened
            opened = children_of(opened) & can_be_brought
        return openable

    def base_moves(self, node: Node, openable: int) -> RankedNodes:
        """The moves of a base to another pile."""
        ranked = []
        start = node.home, node.talon, node.up
        for card in each_bit(node.bases & children_of(openable)):
            depth = self.depth[card]
            merit = TURN_MERIT + DEPTH_MERIT * depth if depth else EMPTYING_MERIT
            for home, talon, up in self.ways_to_open(parents_of(card), start, node.bases):
                cost = count_cards(up ^ node.up)  # the cards brought to the tableau
                if home != node.home:
                    cost += COMING_DOWN_COST
                ranked.append((merit - cost, self.after_move(card, home, talon, up, node)))
        return ranked

    def home_moves(self, node: Node, openable: int) -> RankedNodes:
        """The moves home from the tableau, each after any lower cards that are at hand."""
        ranked = []
        start = node.home, node.talon, node.up
        not_at_hand = ~(node.home | self.at_hand(node.talon))
        for suit in SUIT_MASKS:
            card = lowest_card(suit & not_at_hand)
            if not card & node.up & openable:
                continue
            run = suit_up_to(suit, card)  # all of these will be at home
            merit = HOME_MERIT
            if card & node.bases:
                merit = HOME_TURN_MERIT + DEPTH_MERIT * self.depth[card]
            for home, talon, up in self.ways_to_open(pairs_of(card), start, node.bases):
                cost = count_cards(talon & run)  # the cards fetched
                if home != node.home:
                    cost += COMING_DOWN_COST
                after = self.after_move(card, home | run, talon & ~run, up ^ card, node)
                ranked.append((merit - cost, after))
        return ranked

    def talon_moves(self, node: Node, opened: int, openable: int) -> RankedNodes:
        """The moves of each card at which drawing can stop. Cards at hand need none."""
        if self.stock.all_at_hand:
            return []
        home, talon, up, bases = node.home, node.talon, node.up, node.bases
        going_home = next_home(home)
        layable = children_of(openable)
        draw_cost = LIMITED_DRAW_COST if self.stock.limited else DRAW_COST
        row = self.stock.row(talon)
        ranked = []
        for index, draws, redeals in self.stock.stops(node):
            card = row[index]
            waste = index  # the cards before it stay in the waste
            if card & going_home:
                merit = TALON_SAFE_MERIT if card & safe_cards(home) else TALON_HOME_MERIT
                after = Node(home | card, talon ^ card, up, bases, waste, redeals, node)
                ranked.append((merit - draws * draw_cost, after))
            if card & layable:
                merit = TALON_PARENT_MERIT if card & parents_of(bases) else TALON_LAY_MERIT
                ways = [(home, talon, up)]
                if not card << ONE_RANK & opened:  # neither of its parents has room
                    ways = self.ways_to_open(parents_of(card), (home, talon, up), bases)
                for new_home, _, new_up in ways:
                    cost = draws * draw_cost + (0 if new_home == home else COMING_DOWN_COST)
                    after = Node(new_home, talon ^ card, new_up | card, bases, waste, redeals, node)
                    ranked.append((merit - cost, after))
        return ranked

    def ways_to_open(self, pair: int, sets: CardSets, bases: int) -> list[CardSets]:
        """The sets after each least way to open a pair, by bringing either twin to the tableau."""
        home, talon, up = sets
        if open_pairs(up, bases) & pair:
            return [sets]
        at_hand = pair & (home | self.at_hand(talon))
        return [way for card in each_bit(at_hand) for way in self.ways_to_bring(card, sets, bases)]

    def ways_to_bring(self, card: int, sets: CardSets, bases: int) -> list[CardSets]:
        """The sets after each way to lay a card from the talon or from home.

        At home, those above it must come down first. Then one of its parents must have room.
        """
        at_home, _, _ = sets
        above = successors_of(card) & at_home
        starts = self.ways_to_bring(above, sets, bases) if above else [sets]
        return [
            (home & ~card, talon & ~card, up | card)
            for start in starts
            for home, talon, up in self.ways_to_open(parents_of(card), start, bases)
        ]

    def after_move(self, card: int, home: int, talon: int, up: int, node: Node) -> Node:
        """The next node, with these sets, once what was beneath the card has turned up."""
        up, bases = turn_up(card, up, node.bases, self.beneath)
        return node.then(home, talon, up, bases)


def suit_up_to(suit: int, card: int) -> int:
    """The cards of a suit from its ace to this one."""
    return suit & (card | card - 1)  # the card's bit, and all the lower ones
