"""Commands that ask the solver."""

from __future__ import annotations

from solviitaire.base.errors import Refusal
from solviitaire.commands.handlers.dead_end import NEVER_WINNABLE, what_next
from solviitaire.commands.replies import BusyJob, Hinted, Replies, Stepped, answer
from solviitaire.commands.session import Session
from solviitaire.games.table import DRAW
from solviitaire.play.proof import find_proof
from solviitaire.solvers.search import VerdictKind
from solviitaire.teacher.achievements import AchievementKind, reason_for, up_to_achievement
from solviitaire.teacher.mask import fair_part, masked
from solviitaire.teacher.plans import Plan

HINT_SIGHT = 6  # how many moves of the winning line are searched for a hint's reason


def check_position(session: Session) -> BusyJob[VerdictKind]:
    """The solver's verdict on the position on the table. Asking for it counts as help."""
    play, verdicts = session.play, session.verdicts
    verdict = yield from session.run_as_help(verdicts.check(play, play.index, verdicts.seconds))
    play.asked_solver = True
    return verdict


def do_tell(session: Session, argument: str) -> Replies:
    """`t`: suggest the next move of a win, or else the teacher's, as a guess."""
    play = session.play
    play.game.check_open(play.position)
    forfeits = session.may_set_record
    if (yield from check_position(session)) == "winnable":
        line = session.verdicts.win_from(play.position)
        session.note_hint(line[:1])
        yield Hinted(line[0], "winnable", hint_reason(session, line), forfeits_record=forfeits)
        return
    advice = yield from session.run_as_help(session.judge.advisor.advise(play, play.index))
    verdict = session.verdicts.known(play.position)  # the teacher may have found a win
    if advice:
        session.note_hint((advice.move,))
        yield Hinted(advice.move, verdict, advice.reason, forfeits_record=forfeits)
    else:
        where = "left" if verdict == "lost" else "in sight"
        remark = yield from what_next(session)
        yield answer("Hint", f"No useful move is {where}; {remark}.")


def hint_reason(session: Session, line: Plan) -> str:
    """Why the first move of a win is good, in terms of the cards that the player has seen."""
    game = session.play.game
    seen = masked(game, session.play.position)
    in_sight = fair_part(game, seen, line[:HINT_SIGHT])
    start = up_to_achievement(game, seen, in_sight, AchievementKind.JOIN_CARDS)
    return reason_for(game, seen, start) if any(move != DRAW for move in start) else ""


def do_check(session: Session, argument: str) -> Replies:
    """`c`: say whether the game can still be won, and what to do next."""
    play = session.play
    verdict = yield from check_position(session)
    if verdict == "winnable":
        remark = "the game is won" if play.won else "t shows the way"
    elif verdict == "lost":
        remark = yield from what_next(session)
    else:
        remark = f"no win and no proof in {session.settings.seconds:g} s"
    yield answer("Check", f"{verdict} - {remark}")


def do_back(session: Session, argument: str) -> Replies:
    """`b`: undo to the last position that is known to be winnable."""
    play = session.play
    proof = yield from session.run_as_help(
        find_proof(play, session.verdicts, session.verdicts.seconds)
    )
    play.asked_solver = True
    index = proof.winnable
    if proof.kind == "lost from the deal":
        raise Refusal(NEVER_WINNABLE)
    if index < 0:
        raise Refusal("no earlier position could be shown winnable in time")
    if index == play.index:
        yield answer("Back", "This position is winnable: there is no need to go back.")
        return
    start = play.index
    play.go_back(index)
    session.changed()
    proved = proof.kind == "lost at move"
    goal = "the last winnable position" if proved else "a position known to be winnable"
    yield Stepped(start, index, goal, blamed=proved)
