"""Line mode's output: lines of at most 72 columns, each flushed at once."""

from __future__ import annotations

import io
import sys
from collections.abc import Iterable, Sequence

from solviitaire.base.cards import SUIT_SYMBOLS
from solviitaire.base.text import plain_spaces, wrap
from solviitaire.commands.settings import Settings
from solviitaire.ed.pictures import ASCII_FACE, IBM_FACE, PAPER_WIDTH, Typeface
from solviitaire.ed.words import ListenersWords, Words

LINE_SCHEMES: dict[str, Typeface | Words] = {"ascii": ASCII_FACE, "ibm": IBM_FACE, "words": Words()}

SPOKEN_WORDS = ListenersWords()
# Code page 437 draws the suits for these bytes, but Python's codec does not know that.
CP437_SUITS = str.maketrans(SUIT_SYMBOLS, "\5\4\3\6")


class Printer:
    """Standard output, with the cards in any text spelled as the present scheme has them."""

    def __init__(self, settings: Settings, scripted: bool) -> None:
        self.scripted = scripted  # a program reads it, and relies on the forms in the manual
        self.settings = settings
        self.cp437 = sys.stdout.encoding == "cp437"
        if isinstance(sys.stdout, io.TextIOWrapper) and not self.cp437:
            sys.stdout.reconfigure(encoding="utf-8")

    @property
    def scheme(self) -> Typeface | Words:
        """The scheme that the settings name, which draws the table and names the cards."""
        return SPOKEN_WORDS if self.speaking else LINE_SCHEMES[self.settings.values["scheme"]]

    @property
    def speaking(self) -> bool:
        """Whether a person is listening, to whom every word costs time."""
        return not self.scripted and self.settings.values["scheme"] == "words"

    def lines(self, lines: Iterable[str]) -> None:
        """Print lines as they are."""
        text = "\n".join(lines)
        print(text.translate(CP437_SUITS) if self.cp437 else text, flush=True)

    def say(self, *texts: str) -> None:
        """Print each text with its cards spelled out, on as many lines as it needs."""
        for text in texts:
            self.lines(wrap(self.scheme.spell(text), PAPER_WIDTH, "  ", overflow=True))

    def say_briefly(self, *wordings: str) -> None:
        """Print the first of these wordings that fits on a line, or else the first of all."""
        self.say(self.first_fitting(wordings) or wordings[0])

    def one_line(self, *wordings: str) -> None:
        """Print what a script expects on exactly one line, however long. A person's may wrap.

        It is the first of the wordings that fits, or else the last. A listener has no margin,
        and gets the first.
        """
        text = self.first_fitting(wordings) or self.scheme.spell(wordings[-1])
        if self.scripted:
            self.lines([plain_spaces(text)])
        else:
            self.say(wordings[0] if self.speaking else text)

    def first_fitting(self, wordings: Sequence[str]) -> str:
        lines = map(self.scheme.spell, wordings)
        return next((line for line in lines if len(line) <= PAPER_WIDTH), "")
