"""FreeCell's layouts in which blanks keep a place, turned into the common text.

Those are Freecell Solver's cells, and any table that is written as it lies. A line keeps its
number, so that a slip in it can be named: what replaces it goes at the end.
"""

from __future__ import annotations

import re

from solviitaire.formats.cards import CARD_WORD, HOME_WORD, BadLayout
from solviitaire.formats.lines import LABELS, LAYOUT_WORD, split_label

CELL_WIDTH = 4  # as Freecell Solver writes one
# Freecell Solver's rule above the piles, or their numbers.
TABLE_HEAD = re.compile(r"\s*(--\s+){7}--\s*|\W*1\W+2\W+3\W+4\W+5\W+6\W+7\W+8\W*")


def from_table(text: str, columns: int) -> str:
    """A layout with a word for each cell and a line for each pile."""
    kept, added = [], []
    for line in text.splitlines():
        label, rest = split_label(line)
        home = HOME_WORD.search(rest)
        if LABELS.get(label or "") == "cell":
            line = cells_line(rest)
        elif label is None and home and len(HOME_WORD.findall(rest)) > 1:
            added.append(f"Foundations: {rest[home.start() :]}")
            line = cells_line(" " + rest[: home.start()])
        kept.append(line)
    return "".join(f"{line}\n" for line in rows_as_piles(kept, columns) + added)


def cells_line(text: str) -> str:
    """If the cards stand at the right of equal fields, a blank field is an empty cell."""
    cards = list(LAYOUT_WORD.finditer(text))
    if cards and not any(card.end() % CELL_WIDTH for card in cards):
        fields = range(0, cards[-1].end(), CELL_WIDTH)
        text = " ".join(text[start : start + CELL_WIDTH].strip() or "-" for start in fields)
    return f"Cells: {text}"


def spaced_words(line: str) -> list[re.Match[str]]:
    """The words of a line, where a spreadsheet would show them."""
    return list(LAYOUT_WORD.finditer(re.sub("[,;]", "\t", line.partition("#")[0]).expandtabs()))


def is_row(line: str) -> bool:
    words = [word[0] for word in spaced_words(line)]
    return bool(words) and ":" not in line and all(map(CARD_WORD.fullmatch, words))


def columns_of(row: list[re.Match[str]], ruler: list[re.Match[str]]) -> list[int]:
    """The pile under which each card of a row stands, given a line with a word for every pile."""
    pitch = (ruler[-1].end() - ruler[0].end()) / (len(ruler) - 1)
    columns = []
    column, end = -1, ruler[0].end() - pitch
    for card in row:
        # Counting on from the card before forgives the extra width of a 10.
        column += max(1, round((card.end() - end) / pitch))
        end = card.end()
        columns.append(column)
    return columns


def rows_as_piles(lines: list[str], count: int) -> list[str]:
    """The lines with piles in place of rows, if they can only be rows."""
    heads = [spaced_words(line) for line in lines if TABLE_HEAD.fullmatch(line)]
    rows = [spaced_words(line) for line in lines if is_row(line)]
    rulers = [line for line in (*rows[:1], *heads) if len(line) == count]
    if not rulers or any(len(row) > count for row in rows):
        return lines
    all_piles = list(range(count))
    placed = [all_piles if len(row) == count else columns_of(row, rulers[0]) for row in rows]
    if not all(set(row) <= set(above) for above, row in zip([all_piles, *placed], placed)):
        if heads:
            raise BadLayout(
                "a row has a card that stands under no card",
                "line the piles up, or write each on a line",
            )
        return lines
    has_gap = any(row != all_piles[: len(row)] for row in placed)
    is_full = all(row == all_piles for row in placed[:-1])
    if not (heads or has_gap or is_full or len(rows) > count):
        return lines
    piles = [":" for _ in all_piles]
    for row, columns in zip(rows, placed):
        for card, column in zip(row, columns):
            piles[column] += f" {card[0]}"
    return ["" if is_row(line) else line for line in lines] + piles
