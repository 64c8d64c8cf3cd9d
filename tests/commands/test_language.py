import contextlib

from hypothesis import given, settings
from hypothesis import strategies as st

import solviitaire.entry.main  # noqa: F401 - it adds line mode's commands
from solviitaire.base.errors import Refusal
from solviitaire.commands.catalogue import COMMANDS
from solviitaire.commands.handlers.opening import deal_game
from solviitaire.commands.session import Session
from solviitaire.commands.settings import Settings
from solviitaire.ed.typed_line import interpret_typed
from solviitaire.games.patience import Patience
from solviitaire.solvers.patience import solve_patience

WORDS = [word for command in COMMANDS for word in command[:2]]
PIECES = st.sampled_from(
    [*WORDS, *" 0123456789d:#~'\0²", "draw", "redeals", "coach", "on", "9" * 5000]
)
LINES = st.lists(PIECES | st.text(max_size=3).filter(lambda text: "/" not in text), max_size=6)


@settings(max_examples=500)
@given(st.lists(st.builds(str.join, st.sampled_from(["", " "]), LINES), max_size=6))
def test_the_command_reader_raises_only_its_own_error(lines):
    session = Session(Patience, solve_patience, Settings("line", ("ascii",), 0.01), None)
    list(deal_game(session, Patience({}), 24))
    for line in lines:
        with contextlib.suppress(Refusal):
            list(interpret_typed(session, line))
    assert sum(map(len, session.play.position.piles)) == 52
