import re

import pytest
from playwright.sync_api import expect

from tests.browser.games import duel, misses, trail
from tests.browser.player import LEAD, Player

SHORT = {"Fleet": "Short: 2 and 1"}
EQUAL = {"Ending": "Equal turns"}
FULL = pytest.mark.full


@pytest.mark.parametrize(
    ("game", "options", "missed", "ending"),
    [
        ("neighborhood-search", {}, (0, 0), "It is a draw"),
        pytest.param("neighborhood-search", {}, (0, 1), "Ann won in 6 searches", marks=FULL),
        pytest.param("neighborhood-search", {}, (1, 0), "Bo won in 6 searches", marks=FULL),
        pytest.param("fleet-search", {}, (0, 0), "Ann won in 6 calls", marks=FULL),
        pytest.param("fleet-search", SHORT, (1, 0), "Bo won in 3 calls", marks=FULL),
        pytest.param("fleet-search", SHORT | EQUAL, (0, 0), "It is a shared win", marks=FULL),
        pytest.param("fleet-search", EQUAL, (0, 1), "Ann won in 6 calls", marks=FULL),
        pytest.param("fleet-search", EQUAL, (1, 0), "Bo won in 6 calls", marks=FULL),
    ],
    ids=str,
)
def test_a_duel_to_each_result(page, game, options, missed, ending):
    player = Player.at_game(page, game)
    player.start(fields=options)
    duel(player, ann_misses=missed[0], bo_misses=missed[1])
    player.expect_said(ending)
    expect(player.status).to_be_in_viewport(ratio=1)
    expect(player.widget.get_by_role("img")).to_have_count(2)
    player.press("See the replay")
    player.press("Next")
    player.expect_said(re.compile("^Ann (searched|called)"))
    player.press("Close")
    player.press("Rematch")
    player.expect_said("Pass the phone to Bo.")


@pytest.mark.parametrize(
    ("missed", "ending"),
    [
        pytest.param(12, "Bo found every square in 18 calls and won", marks=FULL),
        pytest.param(13, "5 of 6 squares", marks=FULL),
    ],
)
def test_the_cooperative_game_to_each_result(page, missed, ending):
    player = Player.at_game(page, "fleet-search")
    player.start(fields={"Ending": "Cooperative, 18 calls", "Who hides": "Player 1"})
    layout = player.place("Ann")
    for square in (misses(layout)[:missed] + layout)[:18]:
        player.move(square)
    player.expect_said(ending)


@FULL
@pytest.mark.parametrize(
    ("route", "guesses", "ending"),
    [
        ("A2 A1 B1 B2 C2", "D4 C3 A4 C2", "Ann won with a catch in round 4"),
        ("A2 A1 B1 B2 C2 C3 C4", "D4 C3 A4 B2 A1 A1", "Bo won: the token got away"),
    ],
)
def test_the_trail_to_each_result(page, route, guesses, ending):
    player = Player.at_game(page, "moving-trail")
    player.start(fields={LEAD: "Player 2"})
    trail(player, route, guesses, hider="Bo")
    player.expect_said(ending)
    player.press("Rematch")
    player.expect_said("Pass the phone to Ann.")


@pytest.mark.full
def test_editing_peeking_slashing_and_stopping(page):
    player = Player.at_game(page, "neighborhood-search")
    player.start()
    player.show("Ann")
    dealt = player.layout()
    player.tap(dealt[-1])
    player.tap(dealt[0])
    player.expect_said("never overlap")
    expect(player.button("Keep this layout")).to_be_disabled()
    player.press("Shuffle")
    layout = player.layout()
    player.press("Keep this layout")
    player.press("Hide my targets for me")
    player.tap("D4")
    player.press("Slash")
    expect(player.square("D4")).to_have_accessible_name("D4, slashed")
    player.more("Ann: see my targets")
    player.show("Ann")
    expect(player.square(layout[0])).to_have_accessible_name(f"{layout[0]}, group of three")
    player.press("Hide and go back")
    player.more("Stop this game")
    player.press("Yes, stop")
    player.expect_said("unfinished")


def test_status_grid_and_main_button_fit_between_the_browser_bars(new_page):
    player = Player.at_game(new_page(viewport={"width": 360, "height": 520}), "fleet-search")
    player.start()
    player.press("Hide my fleet for me")
    player.press("Hide my fleet for me")
    player.tap("C4")
    for part in (player.status, player.widget.get_by_role("table"), player.button("Call C4")):
        expect(part).to_be_in_viewport(ratio=1)
    assert min(player.square("C4").bounding_box()[side] for side in ("width", "height")) >= 44
    on_top = player.page.evaluate("() => document.elementFromPoint(180, 20).closest('pencil-grid')")
    assert on_top is not None, "the header covers the status line"
