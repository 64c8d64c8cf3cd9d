"""The menu, the chooser, themes, and windows of every size."""

import random
import re

import pytest

from helpers import FREECELL_WIN, LOST_GAMES, NAMED, PATIENCE_WIN, SPIDER_WIN, played, staged
from screen.driver import Driver
from solviitaire.commands.handlers.choosing import DealOrder
from solviitaire.commands.handlers.options import current_options
from solviitaire.commands.settings import ALL_LEVELS, THEME_NAMES
from solviitaire.ed.help import line_help
from solviitaire.ed.reports import foundation_counts
from solviitaire.games.freecell import FreeCell
from solviitaire.games.patience import FOUNDATION, STOCK, WASTE, Patience
from solviitaire.games.spider import Spider
from solviitaire.play.history import Play
from solviitaire.screen.canvas import Size, Style
from solviitaire.screen.device import Device
from solviitaire.screen.draw import themes
from solviitaire.screen.draw.frame import draw_frame
from solviitaire.screen.draw.themes import DARK_THEME
from solviitaire.screen.input.intent import Intent
from solviitaire.screen.input.router import intent_of
from solviitaire.screen.keymap import KEY_LABELS
from solviitaire.screen.layout.panel import lay_out_panel
from solviitaire.screen.layout.window import box_layout, table_layout, window_geometry
from solviitaire.screen.panels.answers import win_panel
from solviitaire.screen.panels.chooser import Chooser
from solviitaire.screen.panels.menu import MENU
from solviitaire.screen.panels.options import option_rows
from solviitaire.screen.terminal.interface import Mouse
from solviitaire.storage.daily import DailyStanding
from solviitaire.storage.store import GameStore
from solviitaire.teacher.patience import PATIENCE_TEACHER


@pytest.fixture
def deal_24():
    return Driver(played(Patience({}), 24))


def test_the_bar_names_the_menus_key_and_the_menu_each_items(deal_24):
    assert "Tab Menu" in deal_24.rows[-1]
    deal_24.press("\t")
    for items in MENU.values():
        for command, label in items.items():
            assert KEY_LABELS[command]
            assert f"{KEY_LABELS[command]} {label}" in deal_24.text
    deal_24.click(deal_24.find("Peek")).click(deal_24.find("Can this game"))
    assert "winnable" in deal_24.text


def test_the_help_starts_with_a_first_game(deal_24):
    rows = [row.strip("│ ") for row in deal_24.press("?").rows[2:8]]
    assert [row.split()[0] for row in rows] == ["Your", "3", "Return", "u", "i", "Tab"]


def test_each_option_says_what_it_does_and_winnable_is_a_level(deal_24):
    options = current_options(deal_24.session)
    rows = option_rows(deal_24.play.game, options, 76)
    assert len([row for row in rows if row[-1].role == "panel_dim"]) >= len(options)
    assert "winnable" not in [rule.name for rule, _ in options]
    deal_24.press("o").click(deal_24.find("winnable  "))
    assert deal_24.session.settings.values["level"] == "winnable"


def test_the_chooser_changes_nothing_until_start(deal_24):
    deal_24.press("N").click(deal_24.find("vegas"))
    assert deal_24.press("escape").play.game.scoring == "standard"
    deal_24.press("N").click(deal_24.find("vegas")).press("7", "8", "back", "return")
    assert (deal_24.play.deal, deal_24.play.game.scoring) == (7, "vegas")


def test_the_chooser_deals_a_level_and_the_next_deal_is_found_ahead(deal_24):
    deal_24.click(deal_24.find("New")).click(deal_24.find("easy")).click(deal_24.find("Start"))
    (ready,) = deal_24.session.ready_deals.values()
    assert "easy" in deal_24.rows[0]
    deal_24.screen.handle("n")
    while deal_24.screen.runner:
        deal_24.step()
    assert (deal_24.play.deal, deal_24.play.level) == (ready, "easy")


def test_the_chooser_has_the_daily(deal_24):
    assert "daily" in deal_24.press("N").click(deal_24.find("the daily")).press("return").rows[0]


@pytest.mark.parametrize("size", [(45, 30), (80, 24)])
@pytest.mark.parametrize("game", [Patience({}), Spider({}), FreeCell({})], ids=type)
def test_one_note_tells_the_levels_apart_and_moves_no_choice(game, size):
    driver = Driver(played(game, 24), size).press("N")
    notes, spots = set(), set()
    for _ in ALL_LEVELS:
        box = box_layout(driver.state)
        notes.add(" ".join(span.text.strip() for row in box.rows[-2:] for span in row).strip())
        spots.add((box.x, box.y, box.width, box.height))
        assert driver.text.count("%") <= (game.name != "freecell")
        driver.press("right")
    assert (len(notes), len(spots)) == (len(ALL_LEVELS), 1)
    assert all(note.endswith(".") for note in notes)


@pytest.mark.parametrize("closing", ["escape", "o", "return"])
def test_what_an_arrow_puts_on_show_in_the_options_is_kept(state, closing):
    driver = Driver(played(Patience({}), 24), store=GameStore(Patience, str(state)))
    assert driver.press("o", "right").cells[1][0][1].bg == DARK_THEME[256].felt.bg
    assert driver.press(closing, "escape").cells[1][0][1].bg == DARK_THEME[256].felt.bg
    assert '"theme": "dark"' in (state / "patience/options.json").read_text()


@pytest.mark.parametrize(
    ("name", "says"), [("draw", "starts a new game"), ("coach", "sets no record")]
)
def test_an_option_that_cannot_be_taken_back_waits_for_return_and_says_so(deal_24, name, says):
    def arrow_to_it():
        deal_24.press("o")
        while not box_layout(deal_24.state).panel.focus.startswith(f"o {name}"):
            deal_24.press("down")
        return deal_24.press("right")

    before = current_options(deal_24.session)
    assert says in arrow_to_it().text
    assert current_options(deal_24.press("escape").session) == before
    assert (deal_24.play.deal, deal_24.play.helped) == (24, False)
    assert current_options(arrow_to_it().press("return").session) != before


def test_the_terminal_theme_keeps_its_background_and_has_a_cursor_of_its_own(deal_24):
    x, y = deal_24.run("o theme terminal").spot(0)
    bar, cursor = deal_24.cells[y][x - 2]
    assert (bar, cursor.bg) == ("▐", "")
    assert contrast(cursor._replace(bg=deal_24.paper(0))) > 1.5


def test_the_menu_undoes_and_redoes(deal_24):
    for label, moves in (("u Undo", 0), ("r Redo", 1)):
        deal_24.press(*"d" * (1 - moves), "\t")
        spot = next(one for one in box_layout(deal_24.state).hotspots() if label in one.label)
        assert deal_24.click((spot.x, spot.y)).play.index == moves


def test_freecell_speaks_of_nothing_hidden_and_offers_no_chance():
    driver, lines = Driver(played(FreeCell({}), 1)), line_help(FreeCell)
    for key in "?P\toN":
        box = box_layout(driver.press("escape", key).state)
        lines += [box.panel.title, *("".join(span.text for span in row) for row in box.rows)]
    assert not re.findall("(?i)hidden|face-|luck|peek|chance|score|%", " ".join(lines))
    assert "Safe moves" not in Driver(played(Spider({}), 1)).press("\t").text


@pytest.mark.parametrize("size", [(36, 12), (45, 30), (80, 24), (81, 25)])
def test_news_moves_no_button_of_the_win_box(size):
    def buttons(*news):
        box = lay_out_panel(win_panel(PATIENCE_WIN.play().snapshot, news), Size(*size))
        return [spot for spot in box.hotspots() if spot.command]

    news = ["New record: fewest moves, was 179", "New record: time, " * 3, "Streak: 2", "Daily"]
    assert all(buttons(*news[:count]) == buttons() for count in range(1, 5))


# xterm's first sixteen colours
BASIC_COLOURS = (
    "000000 cd0000 00cd00 cdcd00 0000ee cd00cd 00cdcd e5e5e5 "
    "7f7f7f ff0000 00ff00 ffff00 5c5cff ff00ff 00ffff ffffff"
)
PAPERS = ("paper", "buried", "held", "target", "hinted", "mistaken")
DECORATIONS = ("outline", "cursor", "pattern", "stripes")  # lines, and not letters


def channels(parameters):
    number = int(parameters.split(";")[-1])
    if not re.match("[34]8;5;", parameters):
        return bytes.fromhex(BASIC_COLOURS.split()[number % 10 + (8 if number >= 90 else 0)])
    if number >= 232:
        return [8 + 10 * (number - 232)] * 3
    return [(0, 95, 135, 175, 215, 255)[(number - 16) // step % 6] for step in (36, 6, 1)]


def contrast(style):
    """The ratio that the Web Content Accessibility Guidelines define, from 1 to 21."""

    def luminance(parameters):
        shares = [value / 255 for value in channels(parameters)]
        linear = [x / 12.92 if x <= 0.04045 else ((x + 0.055) / 1.055) ** 2.4 for x in shares]
        return sum(weight * x for weight, x in zip((0.2126, 0.7152, 0.0722), linear))

    darker, lighter = sorted(map(luminance, (style.fg, style.bg)))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("four_colour", [False, True])
@pytest.mark.parametrize("colours", [256, 16])
@pytest.mark.parametrize("theme", THEME_NAMES)
def test_every_pair_of_colours_can_be_read(theme, colours, four_colour):
    palette = themes.choose_palette(theme, colours, four_colour)
    weak = []
    for role, style in palette._asdict().items():
        if role in PAPERS:
            pairs = [style._replace(fg=ink) for ink in palette.inks]
            weak += [(role, pair, contrast(pair)) for pair in pairs if contrast(pair) < 3]
        elif isinstance(style, Style) and style.fg and style.bg:
            least = 1.3 if role in DECORATIONS else 4.5
            weak += [(role, contrast(style))] if contrast(style) < least else []
    assert weak == []


def test_the_mirror_swaps_the_sides_and_keeps_the_keys(deal_24):
    origins = table_layout(deal_24.run("o mirror on").state).origins
    assert origins[FOUNDATION + 3] < origins[WASTE] < origins[STOCK]
    assert deal_24.click(deal_24.spot(STOCK)).press(*"30").play.written == ["d", "30"]


@pytest.mark.parametrize("game", [Patience({"scoring": "vegas"}), Spider({})], ids=type)
def test_a_phone_gets_words_tall_cards_and_tall_buttons(game):
    driver = Driver(played(game, 24, "d"), (45, 30)).settle()
    assert re.search(r"(Score|Balance) -?\d+ .*Moves 1", driver.rows[1])
    assert window_geometry(driver.state).design.height >= 4
    x, y = driver.find("Undo")
    assert driver.click((x, y - 1)).play.index == 0


def test_spiders_status_and_empty_stock_read_cleanly():
    driver = Driver(next(game for game in LOST_GAMES if game.deal == 401).play(135))
    assert "Moves 135  Deals 0" in driver.rows[0]
    assert not re.search(r"\b[xd]\b", "".join(driver.rows[1:4]))


@pytest.mark.parametrize("colours", [256, 16, 0])
@pytest.mark.parametrize("scheme", ["solid", "box", "ascii"])
@pytest.mark.parametrize("theme", THEME_NAMES)
def test_a_mixed_run_looks_free_and_is_marked_only_while_it_can_move(theme, scheme, colours):
    def head_of_run(*others):
        """The paper of the run's first card, and the characters beside its name."""
        play = staged(Spider({"suits": 4}), "KD 8C 7S", *[*others, *["KC"] * 9][:9])
        state = Driver(play, device=Device(colours=colours)).state
        state = state._replace(scheme=scheme, theme=theme)
        _, _, x, y, width = table_layout(state).holder_of(0, 1)
        cells = draw_frame(state).rows[y][x : x + width]
        return cells[0][1], {char for char, _ in cells[1:-1]}

    (free, marked), (buried, unmarked) = head_of_run("9C", ""), head_of_run("9C")
    assert (free.bg, free.attrs) != (buried.bg, buried.attrs)
    assert marked - unmarked - {"│"} == {"*" if scheme == "ascii" else "+"}


def every_view(game):
    """The state in each mode, and with each panel or box."""
    yield Driver(game.play(), motion=True).press("escape").state
    for keys in [*"?o\tNPms=gp:/i%", "1", ":s reset", ":wins", ":3p"]:
        driver = Driver(game.play(20), store=GameStore(type(game.game), "state"), seconds=0.01)
        yield (driver.run(keys[1:]) if len(keys) > 1 else driver.press(keys)).state
    driver = Driver(played(game.game, 5, "d" if game.game.stock else ""), seconds=0.01)
    for key in ["v", "1", "b", "t", "escape", "p"]:
        yield driver.press(key).state


@pytest.mark.parametrize("game", [PATIENCE_WIN, SPIDER_WIN, FREECELL_WIN], ids=repr)
def test_no_size_from_1x1_up_crashes_any_panel_or_mode(game):
    chance = random.Random(0)
    for state in every_view(game):
        sizes = [(1, 1), (5, 24), (19, 24), (36, 12), (45, 30), (80, 1)]
        for _ in range(8):
            sizes.append((chance.randint(1, 70), chance.randint(1, 34)))
        for size in sizes:
            small = state._replace(
                size=Size(*size), scheme=chance.choice(["auto", "glyph", "small"])
            )
            assert [len(row) for row in draw_frame(small).rows] == [size[0]] * size[1]
            for event in (
                "down",
                "page down",
                "return",
                Mouse("press", size[0] // 2, size[1] // 2),
            ):
                assert isinstance(intent_of(small, event, 0), Intent)


@pytest.mark.parametrize("way", ["keys", "double click", "tap"])
def test_finishing_a_suit_comes_first(way):
    driver = Driver(NAMED["suit"].play(), tap=way == "tap")
    if way == "keys":
        driver.press(*"22")
    else:
        spot = driver.spot(1)
        for action in ("press", "release", "press", "release"):
            driver.screen.handle(Mouse(action, *spot))
    assert foundation_counts(driver.settle().play.game, driver.play.position)["S"] == 1


def test_the_cursor_follows_a_card_to_its_foundation():
    driver = Driver(played(Patience({"draw": 3}), 3))
    for move in ("50", "30"):
        assert driver.press(*move).state.selection.cursor == driver.play.moves[-1].target


def test_the_statistics_panel_resets_only_when_confirmed(state):
    driver = Driver(played(Patience({}), 24), store=GameStore(Patience, str(state)))
    driver.press("d", "s").click(driver.find("Reset")).click(driver.find("Cancel"))
    assert re.search("Played +1", driver.press("s").text)
    driver.click(driver.find("Reset")).click(driver.find("Reset"))
    assert "Played" not in driver.press("s").text
    assert "Played" in driver.click(driver.find("Restore")).press("s").text


def test_freecell_by_keys_and_mouse():
    driver = Driver(Play(FreeCell({}), 1)).press(*"19", *"29")
    driver.drag(driver.spot(2), driver.spot(11))
    assert driver.play.written == ["1a", "2b", "3d"]
    assert driver.press(*"9a").state.selection.held.sources == (8,)


def test_the_chooser_changes_a_level_that_the_new_rules_lack():
    order = DealOrder(Patience({}), "expert")
    assert (
        Chooser(order, PATIENCE_TEACHER, DailyStanding()).changed("scoring vegas").level == "hard"
    )


def test_a_mirrored_fan_does_not_run_into_the_stock():
    layout = table_layout(Driver(played(Patience({"draw": 3}), 24, "d"), mirror=True).state)
    top_of_waste = layout.piles[WASTE][-1]
    assert top_of_waste.x + top_of_waste.width < layout.piles[STOCK][0].x


@pytest.mark.parametrize("size", [(45, 30), (80, 24)])
def test_freecell_shows_the_most_cards_that_a_move_can_take(size):
    run = "KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H"
    for empties, cells, shown in [(0, "", "5 "), (0, "19 29 ", "3 "), (1, "19", "8 (4 to empty)")]:
        piles = [run, run.replace("S", "C").replace("H", "D"), *["KH"] * (6 - empties)]
        driver = Driver(staged(FreeCell({}), *piles), size).type_ahead(cells.replace(" ", ""))
        assert f"Can move {shown}" in driver.text
    assert driver.type_ahead("28").play.moves[-1].size == 4
