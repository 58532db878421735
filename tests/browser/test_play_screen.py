"""The play screen fits, is quick to reach, and keeps the screen awake."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player

pytestmark = pytest.mark.full

SIZES = [(740, 360), (1280, 800), (360, 520)]
STATUS, BOARD, BUTTON = "[role=status]", ".pg-stage tbody", ".pg-controls button:last-child"
_UNSEEN = """(widget, parts) => parts.filter((part) => {
  const element = widget.querySelector(part);
  const { left, top, right, bottom } = element.getBoundingClientRect();
  const header = document.querySelector("header");
  const isUnderHeader = header.contains(document.elementFromPoint((left + right) / 2, top + 2));
  return top < -1 || bottom > innerHeight + 1 || left < 0 || right > innerWidth || isUnderHeader;
})"""
_COUNT_TAPS = "addEventListener('click', () => sessionStorage.taps = -~sessionStorage.taps, true)"
_WAKE_LOCK = """Object.defineProperty(navigator, "wakeLock", { value: { async request() {
  window.awake = true;
  return { release: async () => { window.awake = false; } };
} } })"""


def unseen(player, parts=(STATUS, BOARD, BUTTON)):
    return player.widget.evaluate(_UNSEEN, list(parts))


def cut_names(player):
    cut = "(all) => all.filter((n) => n.scrollWidth > n.clientWidth).map((n) => n.textContent)"
    return player.widget.locator(".pg-scores bdi").evaluate_all(cut)


def at_each_size(page):
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("() => new Promise(requestAnimationFrame)")
        yield width, height


def from_home(page, name):
    page.add_init_script(_COUNT_TAPS)
    page.goto("")
    page.get_by_role("link", name=f"Play {name}").click()
    player = Player(page)
    player.wait_for_engine()
    return player


def taps(page):
    return int(page.evaluate("() => sessionStorage.taps"))


def expect_play_to_fit(player, squares):
    """At each size: a move, then a choice, under which the board must not shift."""
    for size, (move, choice) in zip(at_each_size(player.page), squares, strict=True):
        player.move(move)
        before = player.widget.locator(BOARD).first.bounding_box()
        player.tap(choice)
        assert unseen(player) == [], size
        assert player.widget.locator(BOARD).first.bounding_box() == pytest.approx(before, abs=1)
        player.press("Clear")


def test_four_in_a_row_takes_five_taps_and_fits(new_page):
    page = new_page(is_mobile=False)
    page.add_init_script(_WAKE_LOCK)
    player = from_home(page, "Four in a row")
    player.press("Against the computer")
    player.press("Start")
    player.move("D6")
    player.expect_said("You dropped an X to D6")
    assert taps(page) <= 5
    page.wait_for_function("() => window.awake")

    for size in at_each_size(page):
        for _ in range(2):
            player.press(re.compile("^(Hint|More help)$"))
        player.press(re.compile("^Drop X"))
        assert unseen(player) == [], size
        if player.screen == "reveal":
            player.press("Rematch")
        if size == (1280, 800):
            assert player.widget.locator(BOARD).bounding_box()["width"] > 500
            assert page.evaluate("() => !!document.elementFromPoint(640, 20).closest('header')")

    player.more("Settings")
    page.get_by_label("Large text").check()
    page.get_by_label("One-tap moves").check()
    page.get_by_role("button", name="Done").click()
    expect(page.locator("dialog")).to_have_count(0)
    assert unseen(player) == []
    player.tap("G1")
    player.expect_said("You dropped")
    # Of two taps at once, the second was not made on the board that it would land on.
    player.widget.evaluate(
        "w => ['A1', 'B1'].forEach((s) => w.querySelector(`[data-do='tap ${s}']`).click())"
    )
    player.expect_said("You chose B")

    player.more("Stop this game")
    player.press("Yes, stop")
    page.wait_for_function("() => window.awake === false")


def test_neighborhood_search_takes_seven_taps_fits_and_remembers_the_names(new_page):
    page = new_page(is_mobile=False)
    player = from_home(page, "Neighborhood search")
    player.start()
    for _ in range(2):
        player.press("Hide my targets for me")
    player.move("A1")
    player.expect_said("Ann searched A1")
    assert taps(page) <= 7
    # A change of turn replaces no square, or late moves would cost more than early ones.
    squares = player.widget.locator(".pg-stage .pg-square")
    squares.evaluate_all("(all) => all.forEach((square) => { square.wasThere = true; })")
    expect_play_to_fit(player, [("B1", "F6"), ("C1", "F6"), ("D1", "F6")])
    assert squares.evaluate_all("(all) => all.filter((square) => square.wasThere).length") == 72
    assert squares.evaluate_all("(all) => all.filter((square) => square.dataset.do).length") == 36
    assert squares.evaluate_all("(all) => all.filter((square) => !square.tabIndex).length") == 1

    page.goto("games/dots-and-boxes/")
    player.press("With friends on this phone")
    player.press("2")
    expect(player.widget.get_by_label("Player 2", exact=True)).to_have_value("Bo")


@pytest.mark.parametrize("game", ["neighborhood-search", "four-in-a-row", "dots-and-boxes"])
def test_an_example_fits_and_with_large_text_its_sentence_and_next_do(new_page, game):
    page = new_page(is_mobile=False)
    page.route("**/worker.js", lambda route: route.fulfill(body="", content_type="text/javascript"))
    page.goto(f"games/{game}/")
    player = Player(page, page.locator("pencil-grid:has([data-do=next])").first)
    for size in at_each_size(page):
        player.press("Next")
        assert unseen(player) == [], size
    player.more("Settings")
    page.get_by_label("Large text").check()
    page.get_by_role("button", name="Done").click()
    player.press("Back")
    assert unseen(player, (STATUS, BUTTON)) == []


def test_a_puzzle_fits(new_page):
    page = new_page(is_mobile=False)
    page.goto("practice/four-in-a-row/")
    player = Player(page, page.locator("pencil-grid").first)
    for size in at_each_size(page):
        player.tap("A1")
        assert unseen(player) == [], size


def test_a_game_is_whole_after_continue_a_turn_of_the_phone_and_the_settings(new_page):
    page = new_page(viewport={"width": 360, "height": 520})
    player = Player.at_game(page, "neighborhood-search")
    player.start("Against the computer", names=())
    player.use(player.widget.locator(".pg-controls .pg-main"))
    player.move("A1")

    def expect_whole():
        page.wait_for_function(
            f"([widget, parts]) => ({_UNSEEN})(widget, parts).length === 0",
            arg=[player.widget.element_handle(), [STATUS, BOARD, BUTTON]],
        )

    for address in ("./", "games/neighborhood-search/"):
        page.goto("about:blank")
        page.goto(address)
        page.get_by_role("link", name=re.compile("^Continue")).click()
        page.wait_for_url(re.compile("#play"))
        expect_whole()
    # Browsers put a reopened page back only roughly.
    page.evaluate("() => scrollBy({ top: -25, behavior: 'instant' })")
    page.reload()
    page.wait_for_function(
        "(widget) => Math.abs(widget.getBoundingClientRect().top) < 1",
        arg=player.widget.element_handle(),
    )
    for _ in at_each_size(page):
        expect_whole()
    player.more("Settings")
    page.get_by_role("button", name="Done").click()
    expect_whole()


@pytest.mark.parametrize("size", [(360, 520), (740, 360)])
def test_start_is_in_view(new_page, size):
    page = new_page(viewport={"width": size[0], "height": size[1]})
    for game, presses in {
        "fleet-search": ["Against the computer"],
        "neighborhood-search": ["With a friend on this phone"],
        "dots-and-boxes": ["With friends on this phone", "3"],
    }.items():
        player = Player.at_game(page, game)
        for name in presses:
            player.press(name)
        assert unseen(player, (STATUS, "[data-do=start]")) == [], game


def test_an_arrow_key_shows_the_grid_that_has_the_focus(page):
    player = Player.at_game(page, "fleet-search")
    player.start()
    for _ in range(2):
        player.press("Hide my fleet for me")
    player.move("A1")
    opacity = "(layer) => getComputedStyle(layer).opacity"
    layer = player.widget.locator("[data-layer=arriving]")
    layer.evaluate(
        "(layer) => layer.getAnimations().forEach((a) => { a.pause(); a.currentTime = 0; })"
    )
    assert layer.evaluate(opacity) == "0"
    page.keyboard.press("ArrowRight")
    assert layer.evaluate(opacity) == "1"

    page.keyboard.press("Enter")
    player.expect_said("Bo chose B1")
    player.settle()
    player.button("Call B1").press("Enter")
    player.expect_said("Bo called B1")
    assert layer.evaluate(opacity) == "1"


def test_the_focus_keeps_its_place_on_a_grid_that_stays_in_use(page):
    player = Player.at_game(page, "neighborhood-search")
    player.start("Against the computer", names=())
    player.use(player.widget.locator(".pg-controls .pg-main"))
    player.move("C3")
    expect(player.square("C3")).to_be_focused()
    player.use(player.widget.locator("[data-do=note]"))
    player.tap("E5")
    player.expect_said("E5 slashed")
    expect(player.square("E5")).to_be_focused()
    expect(player.widget.locator(".pg-square[tabindex='0']")).to_have_count(1)


def test_the_strip_cuts_no_name_that_there_is_room_for(new_page):
    player = Player.at_game(new_page(), "dots-and-boxes")
    player.press("With friends on this phone")
    player.start("3", names=("Margaret", "Mary", "Bartholomew"))
    assert cut_names(player) == []

    player = Player.at_game(new_page(viewport={"width": 740, "height": 360}), "fleet-search")
    player.start(names=("Margaret", "Dorothy"))
    for _ in range(2):
        player.press("Hide my fleet for me")
    player.more("Settings")
    player.page.get_by_label("Large text").check()
    player.page.get_by_role("button", name="Done").click()
    assert cut_names(player) == []


def test_the_strip_names_the_computer_whole_sideways_and_in_large_text(new_page):
    player = Player.at_game(new_page(viewport={"width": 640, "height": 360}), "fleet-search")
    player.start("Against the computer", names=())
    player.press("Keep this layout")
    assert cut_names(player) == []
    player.page.set_viewport_size({"width": 360, "height": 640})
    player.more("Settings")
    player.page.get_by_label("Large text").check()
    player.page.get_by_role("button", name="Done").click()
    assert cut_names(player) == []
    expect(player.widget.locator(".pg-scores bdi")).to_have_text(["You", "Computer"])


def test_a_fold_opens_in_view_and_gives_the_board_back(page):
    player = Player.at_game(page, "four-in-a-row")
    player.start()
    for size in at_each_size(page):
        for fold, first in (("more", "button"), ("type", "input")):
            summary = f"[data-fold={fold}] > summary"
            player.activate(player.widget.locator(summary))
            assert unseen(player, [summary, f"[data-fold={fold}] {first}"]) == [], size
            player.activate(player.widget.locator(summary))
            assert unseen(player) == [], size


def test_a_bounce_presses_nothing_in_the_menu_that_opens_under_it(page):
    player = Player.at_game(page, "four-in-a-row")
    player.start()
    player.move("D6")
    said = player.said
    player.tap_twice(player.widget.locator("[data-fold=more] > summary"))
    expect(player.button("Stop this game")).to_be_in_viewport()
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert player.said == said
