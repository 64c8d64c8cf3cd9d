"""Patience, also called Klondike."""

from __future__ import annotations

from collections.abc import Iterator

from solviitaire.base.cards import (
    ACE,
    KING,
    RANKS,
    SUITS,
    Card,
    Pile,
    card_glyph,
    count_face_down,
    is_red,
    make_card,
    rank_of,
    suit_of,
    turn_over,
)
from solviitaire.base.deals import FIRST_LONG_DEAL, shuffled
from solviitaire.base.errors import IllegalMove
from solviitaire.base.text import plural
from solviitaire.games.game import Game
from solviitaire.games.rules import Rule, RuleSet, RuleValue
from solviitaire.games.table import DRAW, Move, Place, Position, Transfer, carry, misfit, uncovers

STOCK, WASTE, FOUNDATION = 7, 8, 9  # the foundations follow in the order of SUITS


class Patience(Game):
    name = "patience"
    options = (
        Rule("draw", (1, 3), "cards turned by a draw (default 1)"),
        Rule(
            "redeals",
            (0, 1, 2, 3, "unlimited"),
            "how often the waste may be turned over (default unlimited; "
            "with vegas, 0 in draw 1 and 2 in draw 3)",
            any_number=True,
        ),
        Rule("scoring", ("standard", "timed", "vegas", "none"), "default standard"),
    )
    places = (
        *(Place("tableau", key) for key in "1234567"),
        Place("stock", "8"),
        Place("waste", "9"),
        *(Place("foundation", "0", suit) for suit in SUITS),
    )
    rules_help = (
        "Build the four foundations up by suit, from ace to king. Piles build down in "
        "alternating colours, and any face-up card moves with the cards on it. Only a king "
        "starts an empty pile. Draw from the stock to play the top card of the waste."
    )
    moves_help = (
        ("35", "pile 3 to pile 5; 9 is the waste, 0 the foundations"),
        ("33", "pile 3's best move, foundation first"),
        ("Return d 8", "draw, or turn the waste over"),
    )
    scoring_help = (
        (
            "standard",
            "+5 from the waste to a pile, +5 for a card turned up, +10 to a foundation, -15 from "
            "one; a redeal costs 100, or in draw 3 costs 20 from the fourth on",
        ),
        ("timed", "standard, less 2 for each 10 seconds; a win in over 30 adds 700000 / seconds"),
        ("vegas", "-52, and +5 for each card on the foundations"),
    )
    suffix_help = ("03:h", "the heart from the foundations, when two cards fit")

    def __init__(self, named: RuleSet) -> None:
        self.fan = int(named.get("draw", 1))
        self.scoring = named.get("scoring", "standard")
        self.for_money = self.scoring == "vegas"
        self.usual_redeals: RuleValue = self.fan - 1 if self.for_money else "unlimited"
        redeals = named.get("redeals", self.usual_redeals)
        self.redeals = redeals if isinstance(redeals, int) else None
        self.rules = {"draw": self.fan, "redeals": redeals, "scoring": self.scoring}

    def with_rule(self, name: str, value: RuleValue) -> Game:
        named = dict(self.rules)
        if named["redeals"] == self.usual_redeals:
            del named["redeals"]  # so that it follows the scoring
        return Patience({**named, name: value})

    def rule_phrases(self) -> list[str]:
        parts = [f"draw {self.fan}", "no score" if self.scoring == "none" else str(self.scoring)]
        if self.redeals is not None:
            parts.append(plural(self.redeals, "redeal"))
        elif self.for_money:
            parts.append("unlimited")
        return parts

    def deal(self, number: int) -> Position:
        if number < FIRST_LONG_DEAL:
            cards = [make_card(suit, rank) for rank in RANKS for suit in "CDHS"]
        else:
            cards = [make_card(suit, rank) for suit in "CSHD" for rank in RANKS]
        deck = shuffled(cards, number)
        tableau: list[Pile] = [()] * 7
        for first in range(1, 7):
            for column in reversed(range(first, 7)):
                tableau[column] += (-deck.pop(),)
        for column in reversed(range(7)):
            tableau[column] += (deck.pop(),)
        return Position((*tableau, tuple(-card for card in deck), (), (), (), (), ()))

    def follows(self, below: Card, card: Card) -> bool:
        return rank_of(below) == rank_of(card) + 1 and is_red(below) != is_red(card)

    def accepts(self, pile: Pile, card: Card) -> bool:
        return self.follows(pile[-1], card) if pile else rank_of(card) == KING

    def home_move(self, position: Position, source: int) -> Move | None:
        pile = position.piles[source]
        if pile:
            home = FOUNDATION + suit_of(pile[-1])
            if len(position.piles[home]) + 1 == rank_of(pile[-1]):
                return Move(source, home, 1)
        return None

    def moves_from(self, position: Position, source: int) -> list[Move]:
        pile, most = position.piles[source], self.movable(position, source)
        if not most:
            return []
        home = self.home_move(position, source)
        moves = [home] if home else []
        for target, onto in enumerate(position.piles[:STOCK]):
            size = (rank_of(onto[-1]) if onto else KING + 1) - rank_of(pile[-1])
            if 1 <= size <= most and self.accepts(onto, pile[-size]):
                moves.append(Move(source, target, size))
        return moves

    def card_moves(self, position: Position) -> list[Move]:
        sources = range(len(self.places))
        return [move for source in sources for move in self.moves_from(position, source)]

    def draw_problem(self, position: Position) -> IllegalMove | None:
        if position.piles[STOCK]:
            return None
        if not position.piles[WASTE]:
            return IllegalMove("the stock and the waste are empty")
        if position.passes == self.redeals:
            return IllegalMove("the stock is empty and no redeal is left")
        return None

    def check_target(self, position: Position, move: Move) -> Move:
        card, onto = position.piles[move.source][-move.size], position.piles[move.target]
        name = card_glyph(card)
        if move.target >= FOUNDATION:
            if move.source >= FOUNDATION:
                raise IllegalMove(f"{name} is on its foundation already")
            if move.size > 1:
                raise IllegalMove("cards go to the foundations one at a time")
            home = self.home_move(position, move.source)
            if home:
                return home
            built = len(position.piles[FOUNDATION + suit_of(card)])
            wanted = card_glyph(card - rank_of(card) + built + 1)
            raise IllegalMove(f"{name} cannot go up yet", f"{wanted} comes first")
        if self.accepts(onto, card):
            return move
        if not onto:
            raise IllegalMove(f"{name} cannot start an empty pile", "only a king can")
        raise misfit(card, onto[-1], "black" if is_red(card) else "red")

    def apply(self, position: Position, move: Move) -> Position:
        if move == DRAW:
            return self.draw(position)
        points = position.points + 5 * uncovers(position, move)
        if move.target >= FOUNDATION:
            points += 10
        elif move.source >= FOUNDATION:
            points = max(0, points - 15)
        elif move.source == WASTE:
            points += 5
        return Position(tuple(carry(position, move)), points, position.passes)

    def draw(self, position: Position) -> Position:
        piles, points, passes = position
        stock, waste = piles[STOCK], piles[WASTE]
        if stock:
            stock, waste = stock[: -self.fan], waste + turn_over(stock[-self.fan :])
        else:
            stock, waste, passes = turn_over(waste), (), passes + 1
            points = max(0, points - (100 if self.fan == 1 else 20 if passes > 3 else 0))
        return Position((*piles[:STOCK], stock, waste, *piles[FOUNDATION:]), points, passes)

    def score(self, position: Position, seconds: int) -> int | None:
        if self.scoring == "vegas":
            return -52 + 5 * sum(map(len, position.piles[FOUNDATION:]))
        if self.scoring == "timed":
            bonus = 700_000 // seconds if seconds > 30 and self.won(position) else 0
            return max(0, position.points - 2 * (seconds // 10)) + bonus
        return position.points if self.scoring == "standard" else None

    def stock_left(self, position: Position) -> tuple[str, int | None]:
        return "redeal", None if self.redeals is None else self.redeals - position.passes

    def draw_transfers(self, position: Position) -> list[Transfer]:
        stock, waste = position.piles[STOCK], position.piles[WASTE]
        if stock:
            return [Transfer(STOCK, WASTE, turn_over(stock[-self.fan :]), turned_over=True)]
        return [Transfer(WASTE, STOCK, turn_over(waste), turned_over=True)]

    def merit(self, position: Position, move: Move) -> tuple[int, ...]:
        pile = position.piles[move.source]
        freed = count_face_down(pile) if uncovers(position, move) else 0
        clears = move.source < STOCK and len(pile) == move.size
        return move.target >= FOUNDATION, freed, move.source == WASTE, clears, move.source < STOCK

    def progress(self, position: Position) -> tuple[int, ...]:
        piles = position.piles
        unplayed = sum(map(count_face_down, piles[:STOCK])) + len(piles[STOCK] + piles[WASTE])
        return -unplayed, sum(map(len, piles[FOUNDATION:]))

    def finishing_move(self, position: Position) -> Move | None:
        homes = (self.home_move(position, source) for source in (WASTE, *range(STOCK)))
        lowest = min(
            filter(None, homes), key=lambda move: len(position.piles[move.target]), default=None
        )
        return lowest or (None if self.draw_problem(position) else DRAW)

    def safe_move(self, position: Position) -> Move | None:
        # In draw 3, taking a card from the waste changes which cards the next pass turns up.
        regroups = self.fan > 1 and position.piles[STOCK] and position.passes != self.redeals
        for source in range(STOCK) if regroups else (*range(STOCK), WASTE):
            move = self.home_move(position, source)
            if move and is_spare(position.piles[source][-1], position.piles[FOUNDATION:]):
                return move
        return None

    def stock_successors(self, position: Position) -> Iterator[tuple[list[Move], Position]]:
        """A draw decides nothing by itself, so look as far as each card that it lets play."""
        draws: list[Move] = []
        seen = {len(position.piles[WASTE])}
        while not self.draw_problem(position):
            position = self.draw(position)
            draws.append(DRAW)
            if len(position.piles[WASTE]) in seen:
                return
            seen.add(len(position.piles[WASTE]))
            for move in self.moves_from(position, WASTE):
                yield [*draws, move], self.apply(position, move)


def is_spare(card: Card, foundations: tuple[Pile, ...]) -> bool:
    """Whether no card will need to lie on this one, even by coming back from the foundations."""
    rank = rank_of(card)
    return rank <= ACE + 1 or all(
        len(pile) >= rank - (3 if is_red(make_card(suit, ACE)) == is_red(card) else 1)
        for suit, pile in zip(SUITS, foundations)
    )
