"""The full screen's loop: draw, wait, handle."""

from __future__ import annotations

from solviitaire.base.errors import Refusal
from solviitaire.commands.confirmation import QUITTING
from solviitaire.commands.session import Session
from solviitaire.screen.draw.frame import draw_frame
from solviitaire.screen.owner import Screen
from solviitaire.screen.terminal.display import Display
from solviitaire.screen.terminal.interface import Terminal


def run_loop(screen: Screen, terminal: Terminal) -> None:
    """Draw, wait and handle events, until the player quits."""
    display = Display(screen.state.device)
    drawn = None
    while screen.running:
        if screen.ticking or screen.state is not drawn:
            screen.read_clock()
        if screen.state is not drawn:
            drawn = screen.state
            terminal.write(display.update(draw_frame(drawn)))
            screen.mark_drawn()
        events = terminal.read(screen.wait())
        for event in events:
            if event == "suspend":
                suspend(screen.session, terminal)
            if event in ("suspend", "redraw"):
                screen.resize(terminal.size())
                display.forget()
            elif event == "interrupt":
                interrupt(screen)
            elif screen.running:
                screen.handle(event)
        if not events:
            screen.work()
        screen.hold_clock()


def interrupt(screen: Screen) -> None:
    """Ctrl-C ends the game. Like `q`, it is held back once if the game is not saved."""
    try:
        screen.session.hold_if_unsaved(QUITTING)
    except Refusal as refusal:
        screen.act(refusal)
    else:
        raise KeyboardInterrupt


def suspend(session: Session, terminal: Terminal) -> None:
    """Hand the terminal to the shell. Time away from the game is not time played."""
    session.saver.save_time()
    session.play.clock.hold(True)
    terminal.suspend()
