"""The full screen's loop: draw, wait, handle."""

from __future__ import annotations

from solviitaire.screen.ansi import Display
from solviitaire.screen.controls import Controls
from solviitaire.screen.director import Director
from solviitaire.screen.listener import Listener
from solviitaire.screen.scene import Scene
from solviitaire.screen.terminal import Terminal


def run_loop(scene: Scene, terminal: Terminal, display: Display) -> None:
    director = Director(scene)
    controls, listener = Controls(director), Listener(terminal)
    drawn: object = None  # what can change with no event, as it was last drawn
    while scene.running:
        play = scene.session.play
        ticking = play.clock.running and not scene.device.vt
        state = (scene.message, scene.verdict, scene.finishable, ticking and play.seconds)
        if state != drawn:
            terminal.write(display.update(scene.frame()))
            drawn = state

        waits = [director.wait(), 1.001 - play.clock.seconds % 1 if ticking else None]
        events = listener.read(min((wait for wait in waits if wait is not None), default=None))
        for event in events:
            if event == "suspend":
                suspend(scene, terminal)
            if event in ("suspend", "redraw"):
                if scene.flying is not None:
                    director.interrupt()
                scene.size = terminal.size()
                display.forget()
            elif scene.running:
                controls.handle(event)
        if events:
            drawn = None
        elif director.job:
            director.work()
            drawn = drawn if director.searching else None
        else:
            director.do_chores()


def suspend(scene: Scene, terminal: Terminal) -> None:
    """Time away from the game is not time played."""
    clock = scene.session.play.clock
    running = clock.running
    scene.session.leave()
    clock.run(False)
    terminal.suspend()
    clock.run(running)
