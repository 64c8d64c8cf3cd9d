import itertools
import random
import re

import pytest
from driver import Driver

from helpers import FREECELL_WIN, PATIENCE_WIN, SPIDER_WIN, known, played, run_of, staged
from solviitaire.base.cards import SUIT_SYMBOLS, card_label
from solviitaire.games.patience import Patience
from solviitaire.games.spider import Spider
from solviitaire.screen.canvas import SGR_UNDERLINE, Size
from solviitaire.screen.device import Device
from solviitaire.screen.draw.frame import draw_frame
from solviitaire.screen.draw.palette import RICH_PALETTE
from solviitaire.screen.draw.solid import sprites_for
from solviitaire.screen.layout.bars import BAR, bar_buttons
from solviitaire.screen.layout.window import table_layout, window_geometry
from solviitaire.screen.motion import GLIDE_FRAMES
from solviitaire.screen.panels.menu import MENU
from solviitaire.screen.schemes import SCREEN_SCHEMES
from solviitaire.screen.terminal.display import Display
from solviitaire.screen.terminal.interface import Mouse

MIDGAMES = known("spider-midgame")
SPIDER = Spider({"suits": 4})


def names(pile):
    return [card_label(card, SUIT_SYMBOLS) for card in pile if card > 0]


@pytest.mark.parametrize("colours", [256, 16, 0])
@pytest.mark.parametrize("size", [(80, 24), (120, 36), (160, 50)])
@pytest.mark.parametrize("game", [*MIDGAMES, *known("patience-tall")], ids=repr)
def test_every_card_of_a_mid_game_shows_at_one_pitch(game, size, colours):
    driver, pitches = Driver(game.play(), size, Device(colours=colours)), set()
    for place in game.game.tableau:
        column = [text.strip("│") for text in driver.column(place)]
        wanted, rows = names(driver.play.position.piles[place]), []
        for name in wanted:
            rows.append(column.index(name, rows[-1] + 1 if rows else 0))
        pitches |= {below - above for above, below in zip(rows, rows[1:])}
    assert len(pitches) == 1


def test_seventeen_face_up_cards_show_at_80x24():
    pile = f"-2C -3C -4C -5C -6C {run_of('H', 12)} {run_of('S', 9, 5)}"
    driver = Driver(staged(SPIDER, pile, *["KC"] * 9))
    assert driver.column(0)[-17:] == names(driver.play.position.piles[0])


def test_at_the_deal_no_pile_is_shorter_than_the_one_before():
    for size in [(40, 15), (80, 24), (120, 36), (160, 50)]:
        piles = table_layout(Driver(played(Patience({}), 24), size).state).piles[:7]
        feet = [parts[-1].y + parts[-1].segment.lines for parts in piles]
        assert feet == sorted(feet)


def test_cards_shrink_rather_than_hide_and_do_not_grow_back_at_once():
    tall = f"{run_of('C', 13, 2)} {run_of('H', 13, 2)}"
    driver = Driver(staged(Patience({}), tall, "3S"), (120, 36))
    assert window_geometry(driver.state).design.height == 7
    driver = Driver(staged(Patience({}), f"AS {tall}", "3S"), (120, 36))
    small = window_geometry(driver.state).design
    assert (small.height, table_layout(driver.state).hides_cards(0)) == (5, False)
    assert driver.press(*"12").play.index == 1
    assert window_geometry(driver.state).design == small


@pytest.mark.parametrize("size", [(120, 36), (160, 50)])
def test_a_large_card_has_as_many_pips_as_its_rank_and_a_court_has_a_picture(size):
    for rank in range(2, 14):
        driver = Driver(staged(Patience({}), run_of("H", rank, rank)), size)
        x, y = table_layout(driver.state).origins[0]
        design = window_geometry(driver.state).design
        middle = "".join(
            row[x : x + design.width] for row in driver.rows[y + 1 : y + design.height - 1]
        )
        assert middle.count("♥") == (rank if rank <= 10 else 0)
        assert ("▀" in middle) == (rank > 10)


def test_a_fan_reads_as_three_cards():
    driver = Driver(played(Patience({"draw": 3}), 24, "d"))
    assert re.search(r"\w+[♣♦♥♠]│ ?\w+[♣♦♥♠]│ ?\w+[♣♦♥♠]", driver.rows[2])


def test_buried_cards_are_dimmed_and_a_target_of_the_same_suit_looks_best():
    driver = Driver(staged(SPIDER, "KD 8C 6H 5H", "7H", "7S", "2C", *["KC"] * 6))
    free = driver.paper(3)
    assert [driver.paper(0, depth) == free for depth in (1, 2, 3, 4)] == [True, True, False, False]
    driver.press("1")
    assert (driver.paper(1), driver.paper(2)) == (RICH_PALETTE.target.bg, free)
    keys = [driver.cells[y][x][1] for x, y in map(driver.find, ("▼2", "▼3"))]
    assert keys == [RICH_PALETTE.target_key, RICH_PALETTE.good]


@pytest.mark.parametrize("size", [(45, 30), (80, 24), (120, 36)])
@pytest.mark.parametrize("play", [MIDGAMES[1].play(), PATIENCE_WIN.play(40), FREECELL_WIN.play(20)])
def test_every_covered_card_has_an_edge_and_one_of_two_tones(play, size):
    driver = Driver(play, size)
    cells, tones = driver.cells, set()
    for parts in table_layout(driver.state).piles[: play.game.columns]:
        for _, segment, x, y, width in parts[:-1]:
            if segment.kind == "card":
                foot = [style for _, style in cells[y + segment.lines - 1][x : x + width]]
                assert sum(SGR_UNDERLINE in style.attrs for style in foot) > width / 2
                tones |= {style.bg for style in foot}
    assert tones and tones <= {RICH_PALETTE.paper.bg, RICH_PALETTE.buried.bg}


@pytest.mark.parametrize("mirror", [False, True])
def test_spiders_stock_shows_a_back_for_each_deal_and_any_of_them_deals(mirror):
    driver = Driver(played(SPIDER, 1), mirror=mirror)
    for deals in range(5, 0, -1):
        assert driver.rows[1].count("▌") == deals and "[d]" in driver.rows[2]
        driver.click((driver.rows[1].index("▌"), 1))
    assert driver.play.written == ["d"] * 5


@pytest.mark.parametrize("scheme", ["solid", "ascii"])
@pytest.mark.parametrize(("size", "is_whole"), [((45, 30), 0), ((80, 24), 0), ((120, 36), 1)])
def test_spiders_upper_row_keeps_its_height_however_tall_a_pile_grows(size, is_whole, scheme):
    state = Driver(played(SPIDER, 1), size).state._replace(scheme=scheme)
    geometries = [window_geometry(state._replace(tallest=rows)) for rows in range(1, 70)]
    ((lines, _),) = {(one.upper_lines, one.tableau_y) for one in geometries}
    assert lines == (geometries[0].design.height if is_whole else 2)


@pytest.mark.parametrize("game", [Patience({}), FREECELL_WIN.game], ids=type)
def test_the_foundations_key_shows_once_and_is_marked_for_any_of_them(game):
    driver = Driver(staged(game, "AS", "KH"))
    assert re.findall(".0.", driver.rows[1]) == ["[0]"]
    assert re.findall(".0.", driver.press("1").rows[1]) == ["▼0▼"]


def test_the_bar_offers_practice_at_any_width_and_the_menu_what_it_lacks():
    assert set(BAR) - {"menu"} <= {line for items in MENU.values() for line in items}
    for width in range(36, 130):
        spots = bar_buttons(Size(width, 24))
        assert {"practice", "menu"} <= {spot.command for spot in spots}
        assert spots[0].x >= 0 and spots[-1].x + len(spots[-1].label) <= width


@pytest.mark.parametrize("size", [(40, 15), (45, 30), (80, 24), (120, 36), (160, 50)])
def test_freecells_rows_are_in_line_and_parted_and_clear_of_the_edge(size):
    layout = table_layout(Driver(FREECELL_WIN.play(20), size).state)
    lefts = [x for x, _ in layout.origins]
    assert lefts[:8] == lefts[8:]
    assert lefts[4] - lefts[3] > lefts[3] - lefts[2]
    assert lefts[0] > 0 and lefts[7] + layout.design.width < size[0]


@pytest.mark.parametrize("height", [24, 36, 50])
@pytest.mark.parametrize("game", [Patience({"draw": 3}), SPIDER, FREECELL_WIN.game], ids=type)
def test_from_64_columns_up_the_cursor_has_room_beside_the_outer_piles(game, height):
    state = Driver(played(game, 1)).state
    for width in range(64, 200):
        layout = table_layout(state._replace(size=Size(width, height)))
        lefts = [x for x, _ in layout.origins]
        assert min(lefts) > 0 and max(lefts) + layout.design.width < width


def test_on_a_phone_the_first_tip_is_to_drag():
    assert "Drag a card" in Driver(played(FREECELL_WIN.game, 2002), (45, 30)).text


def test_on_a_phone_a_mixed_run_is_marked_below_its_name():
    driver = Driver(staged(SPIDER, "KD 8C 7S", "9C", "", *["KC"] * 7), (45, 30))
    assert driver.column(0)[:5] == ["K♦", "", "8♣", "+", "7♠"]


@pytest.mark.parametrize("scheme", SCREEN_SCHEMES)
def test_a_stock_is_as_wide_as_a_card_whatever_its_count(scheme):
    for design in SCREEN_SCHEMES[scheme]:
        sprites = sprites_for(design, RICH_PALETTE)
        for lines, count in itertools.product({1, min(2, design.height), design.height}, (2, 24)):
            assert [len(row) for row in sprites.back(lines, f"{count:^3}")] == [
                design.width
            ] * lines


def test_without_colour_a_pile_is_no_barcode():
    driver = Driver(known("patience-tall")[0].play(), device=Device(colours=0))
    spots = [driver.spot(6, depth) for depth in range(1, 14)]
    styles = [driver.cells[y][x][1] for x, y in spots]
    assert {"7" in style.attrs for style in styles} == {True}
    assert all(one != other for one, other in zip(styles, styles[1:]))  # red still differs


def frames_of(driver, *keys):
    for key in keys:
        driver.screen.handle(key)
    frames = []
    while driver.screen.runner or driver.state.motion:
        frames.append(driver.cells)
        driver.step()
    return frames


@pytest.mark.parametrize(
    ("play", "keys"),
    [
        (played(Patience({}), 24), "30"),
        (played(Patience({}), 24), "d"),
        (played(Patience({}), 24, "30"), "u"),
        (played(Patience({}), 24), "n"),
        (played(SPIDER, 1), "d"),
    ],
)
def test_cards_glide_through_five_frames_and_end_where_they_would_be(play, keys):
    driver = Driver(play, motion=True)
    frames = frames_of(driver, *keys)
    assert len({str(frame[1:]) for frame in frames}) >= 5
    assert driver.press("H").cells[1:-2] == Driver(driver.play).cells[1:-2]


def test_a_finished_suit_glides_after_the_move_that_finished_it():
    driver = Driver(staged(SPIDER, run_of("S", 13, 2), "AS", *["KC"] * 8), motion=True)
    assert len(frames_of(driver, "2", "1")) >= 2 * GLIDE_FRAMES


def test_a_dropped_card_glides_on_from_where_it_was_let_go():
    driver = Driver(played(Patience({}), 24), motion=True)
    start, end = driver.spot(4), (driver.spot(3)[0], 17)
    for event in (Mouse("press", *start), Mouse("drag", *end), Mouse("release", *end)):
        driver.screen.handle(event)
    assert driver.play.written == ["54"]
    assert driver.find("7♦")[1] > 17


def test_a_key_ends_the_motion_and_is_played():
    driver = Driver(played(Patience({}), 24), motion=True)
    for key in "305":
        driver.screen.handle(key)
    assert (driver.play.index, driver.state.motion) == (1, None)
    assert driver.state.selection.held.sources == (4,)


def test_nothing_glides_on_a_vt220():
    driver = Driver(played(Patience({}), 24), device=Device(vt=True, unicode=False), motion=True)
    driver.screen.handle("d")
    assert (driver.play.index, driver.state.motion) == (1, None)


def test_a_move_of_one_card_glides_in_under_4_kb():
    driver = Driver(played(PATIENCE_WIN.game, PATIENCE_WIN.deal), motion=True)
    display = Display(Device())
    display.update(draw_frame(driver.state))
    for move in PATIENCE_WIN.play(-1).moves:
        driver.screen.act(move)
        sent = ""
        while driver.state.motion:
            sent += display.update(draw_frame(driver.state))
            driver.step()
        sent += display.update(draw_frame(driver.state))
        assert move.size > 1 or len(sent.encode()) < 4096


EVENTS = [
    *"0123456789" * 2,
    *"hjklHMLJ  urdm=?osRa/+ip\tNPF%bt",
    "return",
    "escape",
    "home",
    "focus out",
]


@pytest.mark.parametrize("seed", range(16))
def test_any_input_at_any_size_can_be_drawn(seed):
    chance = random.Random(seed)
    game = [PATIENCE_WIN, SPIDER_WIN, known("spider-tall")[0], FREECELL_WIN, PATIENCE_WIN][seed % 5]
    driver = Driver(
        game.play(-30), device=Device(colours=[256, 0][seed % 2]), seconds=0.01, motion=True
    )
    driver.run(f"o scheme {['auto', *SCREEN_SCHEMES][seed // 2]}")
    for _ in range(250):
        width, height = driver.state.size
        action = chance.choice(["press", "release", "drag", "right", "wheel up"])
        mouse = Mouse(action, chance.randrange(width), chance.randrange(height))
        driver.screen.handle(chance.choice([*EVENTS, "v"]) if chance.random() < 0.6 else mouse)
        if seed >= 5:  # once for each game is enough for the judging, which shows nothing
            driver.screen.jobs.pop("judging", None)
        for _ in range(chance.choice([0, 1, 30])):
            driver.step()
        if chance.random() < 0.1:
            driver.screen.resize(Size(chance.randint(30, 170), chance.randint(10, 50)))
        assert {len(row) for row in driver.cells} == {driver.state.size[0]}
