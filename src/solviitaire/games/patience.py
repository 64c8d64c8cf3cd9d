"""Patience, also called Klondike."""

from __future__ import annotations

from solviitaire.base.cards import (
    KING,
    RANKS,
    SUITS,
    WHOLE_DECK,
    Card,
    Pile,
    card_glyph,
    count_face_down,
    make_card,
    rank_of,
    turn_over,
)
from solviitaire.base.deals import FIRST_LONG_DEAL, shuffled
from solviitaire.base.errors import IllegalMove
from solviitaire.base.text import plural
from solviitaire.games.alternating import AlternatingGame, why_not_alternating
from solviitaire.games.game import Game, Successors
from solviitaire.games.rules import Rule, RuleSet, RuleValue
from solviitaire.games.table import (
    DRAW,
    Move,
    Place,
    Position,
    Transfer,
    carry,
    first_card_moved,
    uncovers,
)

STOCK, WASTE, FOUNDATION = 7, 8, 9  # the foundations follow in the order of SUITS

# Standard scoring
TURN_UP_POINTS = 5
WASTE_TO_PILE_POINTS = 5
FOUNDATION_POINTS = 10
TAKE_DOWN_PENALTY = 15
DRAW_ONE_REDEAL_PENALTY = 100
DRAW_THREE_REDEAL_PENALTY = 20
DRAW_THREE_FREE_REDEALS = 3
# Timed scoring
TIME_PENALTY = 2
TIME_PENALTY_SECONDS = 10  # how often the penalty is charged
TIME_BONUS = 700_000  # for a win, divided by its seconds
NO_BONUS_SECONDS = 30  # a win as quick as this gets none
# Vegas scoring
VEGAS_STAKE = 52
VEGAS_CARD_PRIZE = 5


class Patience(AlternatingGame):
    """Seven piles, a stock that is drawn to a waste, and a foundation for each suit."""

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
        Rule(
            "scoring",
            ("standard", "timed", "vegas", "none"),
            "how points are counted (default standard)",
        ),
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
        self.usual_redeals: RuleValue = "unlimited"
        if self.for_money:
            self.usual_redeals = self.fan - 1  # one pass in draw 1, and three in draw 3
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
        if number < FIRST_LONG_DEAL:  # PySolFC starts from another order for these
            cards = WHOLE_DECK
        else:
            cards = [make_card(suit, rank) for suit in "CSHD" for rank in RANKS]
        deck = shuffled(cards, number)
        # The face-down rows are dealt first, each from right to left, and then the face-up one.
        tableau: list[Pile] = [() for _ in self.tableau]
        for first in range(1, self.columns):
            for column in reversed(range(first, self.columns)):
                tableau[column] += (-deck.pop(),)
        for column in reversed(self.tableau):
            tableau[column] += (deck.pop(),)
        stock = tuple(-card for card in deck)
        waste_and_foundations = [() for _ in self.places[WASTE:]]
        return Position((*tableau, stock, *waste_and_foundations))

    def layout_problem(self, position: Position) -> str:
        for place in self.tableau:
            pile = position.piles[place]
            is_in_order = count_face_down(pile) + self.movable(position, place) == len(pile)
            if not is_in_order:
                if not any(position.piles[STOCK:]):  # then that is the likelier fault
                    return 'it has no stock, such as "Talon: TC 4D"'
                return f"pile {place + 1} is out of order: write a face-down card as <7H>"
        return ""

    def accepts(self, pile: Pile, card: Card) -> bool:
        """Whether a card may be put on a pile of the tableau."""
        return self.follows(pile[-1], card) if pile else rank_of(card) == KING

    def moves_from(self, position: Position, source: int) -> list[Move]:
        """The legal moves from one place, with any to a foundation first."""
        pile = position.piles[source]
        most = self.movable(position, source)
        if not most:
            return []
        home = self.home_move(position, source)
        moves = [home] if home else []
        for target, onto in enumerate(position.piles[:STOCK]):
            wanted_rank = rank_of(onto[-1]) - 1 if onto else KING
            size = wanted_rank - rank_of(pile[-1]) + 1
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
        if move.target >= FOUNDATION:
            return self.check_home_move(position, move)
        card = first_card_moved(position, move)
        onto = position.piles[move.target]
        if self.accepts(onto, card):
            return move
        if not onto:
            raise IllegalMove(f"{card_glyph(card)} cannot start an empty pile", "only a king can")
        raise why_not_alternating(card, onto[-1])

    def apply(self, position: Position, move: Move) -> Position:
        if move == DRAW:
            return self.draw(position)
        points = position.points
        if uncovers(position, move):
            points += TURN_UP_POINTS
        if move.target >= FOUNDATION:
            points += FOUNDATION_POINTS
        elif move.source >= FOUNDATION:
            points = max(0, points - TAKE_DOWN_PENALTY)
        elif move.source == WASTE:
            points += WASTE_TO_PILE_POINTS
        return Position(tuple(carry(position, move)), points, position.passes)

    def draw(self, position: Position) -> Position:
        """The position after a draw, or after a redeal if the stock is empty."""
        piles, points, passes = position
        stock, waste = piles[STOCK], piles[WASTE]
        if stock:
            waste += turn_over(stock[-self.fan :])
            stock = stock[: -self.fan]
        else:
            stock = turn_over(waste)
            waste = ()
            passes += 1
            points = max(0, points - self.redeal_penalty(passes))
        return Position((*piles[:STOCK], stock, waste, *piles[FOUNDATION:]), points, passes)

    def redeal_penalty(self, nth: int) -> int:
        """What the nth redeal of a game costs in standard scoring."""
        if self.fan == 1:
            return DRAW_ONE_REDEAL_PENALTY
        return DRAW_THREE_REDEAL_PENALTY if nth > DRAW_THREE_FREE_REDEALS else 0

    def thriftier_games(self, start: Position, end: Position) -> list[Game]:
        if self.scoring not in ("standard", "timed"):
            return []
        limits = range(start.passes, end.passes)
        saving = [limit for limit in limits if self.redeal_penalty(limit + 1)]  # the next one costs
        return [Patience({**self.rules, "redeals": limit}) for limit in saving]

    def score(self, position: Position, seconds: int) -> int | None:
        if self.scoring == "standard":
            return position.points
        if self.scoring == "timed":
            return self.timed_score(position, seconds)
        if self.scoring == "vegas":
            return VEGAS_CARD_PRIZE * self.cards_home(position) - VEGAS_STAKE
        return None

    def timed_score(self, position: Position, seconds: int) -> int:
        penalty = TIME_PENALTY * (seconds // TIME_PENALTY_SECONDS)
        score = max(0, position.points - penalty)
        if self.won(position) and seconds > NO_BONUS_SECONDS:
            score += TIME_BONUS // seconds
        return score

    def cards_home(self, position: Position) -> int:
        return sum(map(len, position.piles[FOUNDATION:]))

    def stock_left(self, position: Position) -> tuple[str, int | None]:
        if self.redeals is None:
            return "redeal", None
        return "redeal", self.redeals - position.passes

    def draw_transfers(self, position: Position) -> list[Transfer]:
        stock, waste = position.piles[STOCK], position.piles[WASTE]
        if stock:
            return [Transfer(STOCK, WASTE, turn_over(stock[-self.fan :]), turned_over=True)]
        return [Transfer(WASTE, STOCK, turn_over(waste), turned_over=True)]

    def merit(self, position: Position, move: Move) -> tuple[int, ...]:
        pile = position.piles[move.source]
        goes_home = move.target >= FOUNDATION
        hidden_beneath = count_face_down(pile) if uncovers(position, move) else 0
        from_waste = move.source == WASTE
        from_tableau = move.source < STOCK
        empties_pile = from_tableau and len(pile) == move.size
        return goes_home, hidden_beneath, from_waste, empties_pile, from_tableau

    def progress(self, position: Position) -> tuple[int, ...]:
        piles = position.piles
        hidden = sum(map(count_face_down, piles[:STOCK]))
        unplayed = hidden + len(piles[STOCK]) + len(piles[WASTE])
        return -unplayed, self.cards_home(position)

    def finishing_move(self, position: Position) -> Move | None:
        """The lowest card that can go home, or else a draw."""
        move = self.lowest_home_move(position, (WASTE, *self.tableau))
        if move:
            return move
        return None if self.draw_problem(position) else DRAW

    def wins_in_any_order(self, position: Position) -> bool:
        """With unlimited draw 1 any card of the stock can be had, so only the tableau matters."""
        any_card_comes = self.fan == 1 and self.redeals is None
        return any_card_comes and not any(map(count_face_down, self.tableau_piles(position)))

    def safe_move(self, position: Position) -> Move | None:
        sources = list(self.tableau)
        if not self.taking_regroups_waste(position):
            sources.append(WASTE)
        return self.safe_home_move(position, sources)

    def taking_regroups_waste(self, position: Position) -> bool:
        """Whether playing from the waste changes which cards the next pass of draw 3 turns up."""
        has_next_pass = position.passes != self.redeals
        return self.fan > 1 and bool(position.piles[STOCK]) and has_next_pass

    def stock_successors(self, position: Position) -> Successors:
        """A draw decides nothing by itself, so look as far as each card that it lets play."""
        draws: list[Move] = []
        waste_sizes = {len(position.piles[WASTE])}
        while not self.draw_problem(position):
            position = self.draw(position)
            draws.append(DRAW)
            if len(position.piles[WASTE]) in waste_sizes:  # the draws have come full circle
                return
            waste_sizes.add(len(position.piles[WASTE]))
            for move in self.moves_from(position, WASTE):
                yield [*draws, move], self.apply(position, move)
