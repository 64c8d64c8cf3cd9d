"""What moves and commands do while a puzzle is on the table."""

from __future__ import annotations

import re

from solviitaire.base.cards import card_glyph, turn_over
from solviitaire.base.errors import Refusal
from solviitaire.base.tasks import relay
from solviitaire.commands.handlers.history import do_restart, do_undo
from solviitaire.commands.handlers.practice import keep_try, settle
from solviitaire.commands.replies import WEIGHING, Moved, Replies, Request, answer
from solviitaire.commands.session import Session
from solviitaire.commands.wording.practice import briefing_of, stock_lines
from solviitaire.formats.cards import parse_card
from solviitaire.games.effects import effect_of
from solviitaire.practice.attempt import CARD_HINT, MOVE_HINT, NO_HINT, Attempt
from solviitaire.teacher.mask import masked
from solviitaire.teacher.plans import Plan
from solviitaire.teacher.reach import known_draws

TYPED_CARD = re.compile(r"(10|[2-9ATJQK])[CDHS]", re.I | re.ASCII)


def make_puzzle_moves(session: Session, attempt: Attempt, moves: Plan) -> Replies:
    """Make moves in a puzzle, with no autoplay and no tutor."""
    play, first = attempt.play, attempt.play.index
    yield from relay(attempt.make(moves), WEIGHING)
    attempt.news, attempt.summary = "", []
    if attempt.ruling.state == "open":
        keep_try(session, attempt)
    else:
        settle(session, attempt, attempt.result)
    for index in range(first, play.index):
        yield Moved(effect_of(play.game, play.positions[index], play.moves[index]))


def draw_to_card(attempt: Attempt, session: Session, word: str) -> Replies:
    """Draw, as one step, until a card of the known stock is on top of the waste."""
    game, card = attempt.play.game, parse_card(word, "")
    seen, (waste,) = masked(game, attempt.play.position), game.places_of("waste")
    name = card_glyph(card)
    if seen.piles[waste][-1:] == (card,):
        raise Refusal(f"{name} is on top of the waste", f"{game.places[waste].key} plays it")
    for draws, after in known_draws(game, seen):
        if after.piles[waste][-1:] == (card,):
            return make_puzzle_moves(session, attempt, draws)
    if card in seen.piles[waste] + turn_over(game.stock_pile(seen)):
        raise Refusal(f"drawing does not bring {name} to the top of the waste")
    raise Refusal(f"{name} is not in the stock that you have seen")


def spoil_first_try(session: Session, attempt: Attempt, cause: str) -> None:
    """Count the first try as a miss, if it is still to come out, and say why."""
    attempt.news, attempt.summary = "", []
    if attempt.counts and not attempt.puzzle.is_guided:
        settle(session, attempt, "miss")
        attempt.news = f"{cause} counts as a miss. {attempt.news}".strip()
    keep_try(session, attempt)


def give_puzzle_hint(attempt: Attempt, session: Session, argument: str) -> Replies:
    """`i`: show the card to start with, then its move, and then make the moves one by one."""
    if attempt.hint == MOVE_HINT and attempt.step:
        yield from make_puzzle_moves(session, attempt, attempt.step.moves)
        return
    spoil_first_try(session, attempt, "A hint")
    attempt.hint = MOVE_HINT if attempt.hint or attempt.ruling.state != "open" else CARD_HINT
    if attempt.ruling.rest:
        yield Request("briefing")
    else:
        yield from do_restart(session, "")


def give_answer(attempt: Attempt, session: Session, argument: str) -> Replies:
    """`F`: play the answer from the start."""
    spoil_first_try(session, attempt, "Seeing it")
    news, attempt.hint = attempt.news, MOVE_HINT
    if attempt.play.index:
        yield from do_restart(session, "")
    for reply in make_puzzle_moves(session, attempt, attempt.puzzle.answer):
        attempt.news = news
        yield reply


def take_back(attempt: Attempt, session: Session, argument: str) -> Replies:
    """`u`: undo, which a first try cannot."""
    stepped = next(do_undo(session, argument))
    spoil_first_try(session, attempt, "An undo")
    yield stepped


def try_again(attempt: Attempt, session: Session, argument: str) -> Replies:
    """`R`: go back to the start, with the answer hidden again."""
    attempt.hint = MOVE_HINT if attempt.puzzle.is_guided else NO_HINT
    if attempt.play.index:
        spoil_first_try(session, attempt, "A restart")
    return do_restart(session, "")


def show_briefing(attempt: Attempt, session: Session, argument: str) -> Replies:
    briefing = briefing_of(attempt)
    lines = [*briefing.call, *stock_lines(briefing), *briefing.notes]
    yield answer(briefing.title, *lines, about_cards=True)


# By their words: the commands that do otherwise in a puzzle, those that would only be help, and
# those that go back to the game in hand first.
PUZZLE_HANDLERS = {
    "hint": give_puzzle_hint,
    "follow": give_answer,
    "undo": take_back,
    "restart": try_again,
    "status": show_briefing,
}
NOT_IN_PUZZLES = ("auto", "chance", "review", "peek", "tell", "check", "back")
ABOUT_GAMES = ("choose", "new", "daily", "games", "wins", "write", "wq", "edit")
