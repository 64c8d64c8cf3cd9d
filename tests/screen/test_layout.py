import random

import pytest

from helpers import PATIENCE_WIN, known
from solviitaire.screen.device import Device
from solviitaire.screen.layout.sizes import choose_geometry, designs_of, size_needed
from solviitaire.screen.layout.table import lay_out
from solviitaire.screen.schemes import SCREEN_SCHEMES
from solviitaire.screen.selection import PileView


@pytest.mark.parametrize("scheme", SCREEN_SCHEMES)
@pytest.mark.parametrize("game", [PATIENCE_WIN, *known("spider-tall")], ids=repr)
def test_every_layout_fits_and_accounts_for_every_card(game, scheme):
    play, chance = game.play(), random.Random(0)
    for position in play.positions[::3]:
        designs = designs_of(scheme, Device())
        width, height = (
            need + chance.choice([0, 0, 1, 5, 30]) for need in size_needed(play.game, designs[-1])
        )
        place = max(range(play.game.columns), key=lambda place: len(position.piles[place]))
        focus = chance.randrange(len(position.piles[place]))
        view = chance.choice([None, PileView(place, focus)])
        geometry = choose_geometry(play.game, designs, width, range(1, height - 2), 0)
        layout = lay_out(play.game, position, geometry, width, view=view)
        assert not view or layout.holder_of(place, focus).segment.kind in ("card", "backs")
        for pile, parts in zip(position.piles[: play.game.columns], layout.piles):
            assert sum(placed.segment.cards for placed in parts) == len(pile)
        for placed in (placed for parts in layout.piles for placed in parts):
            right, bottom = placed.x + placed.width - 1, placed.y + placed.segment.lines - 1
            assert 0 <= placed.x <= right < width and 1 <= placed.y <= bottom < height - 2
            assert (
                layout.segment_at(placed.x, placed.y) == layout.segment_at(right, bottom) == placed
            )
