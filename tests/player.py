"""Plays a full-screen program while keeping its own copy of the game, to know where cards are."""

from helpers import make_moves, played, saved
from solviitaire.base.cards import RANK_LABELS, SUIT_SYMBOLS, card_label, rank_of, suit_of
from solviitaire.games.table import DRAW
from solviitaire.screen.layout.sizes import choose_geometry, pile_height
from solviitaire.screen.layout.table import lay_out
from solviitaire.screen.schemes import SCREEN_SCHEMES

UP, DOWN, RIGHT, LEFT = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"
HELD = "ffd75f"  # the paper of a card that is picked up


def box_label(card):
    return f"{SUIT_SYMBOLS[suit_of(card)]}{RANK_LABELS[rank_of(card)]:>2}"


class Player:
    def __init__(self, screen, play, options="", scheme="box"):
        self.scheme = scheme
        self.play = play
        self.game = play.game
        program = "sol" if play.game.name == "patience" else "spider"
        self.terminal = screen(f"{program} {saved(play)} --scheme {scheme} {options}")

    @classmethod
    def at_the_deal(cls, screen, win, scheme="box"):
        return cls(screen, played(win.game, win.deal), scheme=scheme)

    def layout(self):
        tallest = max(map(pile_height, self.game.tableau_piles(self.play.position)))
        geometry = choose_geometry(
            self.game, SCREEN_SCHEMES[self.scheme], 80, range(1, 22), tallest
        )
        return lay_out(self.game, self.play.position, geometry, 80)

    def spot(self, place, depth=1):
        """A cell of that card, checked against the screen; or of the pile's empty place."""
        pile, parts = self.play.position.piles[place], self.layout().piles[place]
        placed = next((p for p in parts if p.segment.first == len(pile) - depth), parts[0])
        y = placed.y + (placed.segment.lines > 1 and self.scheme == "box")
        if pile and pile[-depth] > 0 and self.scheme == "solid":
            label = card_label(pile[-depth], SUIT_SYMBOLS)
            assert self.terminal.rows[y][placed.x : placed.x + 3] == label.rjust(3)
        elif pile and pile[-depth] > 0:
            assert self.terminal.rows[y][placed.x + 1 : placed.x + 4].replace(
                "─", " "
            ) == box_label(pile[-depth])
        return placed.x + 2, y

    def made(self, text):
        """Check that the program has made just this move."""
        make_moves(self.play, text)
        self.unchanged()

    def unchanged(self):
        assert self.terminal.moves == self.play.index, self.terminal.text
        if not self.play.won:
            for place in range(len(self.game.places)):
                self.spot(place)

    def held(self):
        """The labels of the cards that show as picked up."""
        cells = self.terminal.cells()
        text = "".join(cell.data if cell.bg == HELD else " " for row in cells for cell in row)
        return [
            text[at : at + 3]
            for at, char in enumerate(text)
            if char in SUIT_SYMBOLS and text[at - 1] in "│╭"
        ]

    def by_digits(self, move, text):
        fewer = (
            0
            if move == DRAW
            or move.target >= self.game.columns
            or self.play.position.piles[move.target]
            else self.game.movable(self.play.position, move.source) - move.size
        )
        suit = text[3:] if text[3:].isalpha() else ""
        self.terminal.send("\r" if move == DRAW else text[0] + DOWN * fewer + text[1] + suit)

    def keys_to(self, place):
        if place < self.game.columns:
            return "H" + RIGHT * place
        return "Hj" + "l" * (place - self.game.columns)

    def by_cursor(self, move, text):
        if move == DRAW:
            self.terminal.send(self.keys_to(self.game.columns) + " ")
            return
        self.terminal.send(self.keys_to(move.source) + UP * (move.size - 1) + " ")
        if move.target < self.game.columns:
            self.terminal.send(self.keys_to(move.target) + " ")
        else:  # from the pile itself, up would change the count
            self.terminal.send(("L" if move.source == 0 else "H") + "k ")

    def by_mouse(self, move, text):
        if move == DRAW:
            self.terminal.click(self.spot(self.game.columns))
        elif self.play.index % 2:
            self.terminal.drag(self.spot(move.source, move.size), self.spot(move.target))
        else:
            self.terminal.click(self.spot(move.source, move.size))
            self.terminal.click(self.spot(move.target))
