"""The typing box: its echo, its refusals and its confirm button stay beside it, and in view."""

import pytest
from playwright.sync_api import expect

from tests.browser.games import calling
from tests.browser.latecomer import Latecomer
from tests.browser.player import Player

pytestmark = pytest.mark.full
LARGE_TEXT = """localStorage.setItem(
  "/club/games/pencilgrid:settings", JSON.stringify({ version: 1, text: "large" }))"""
ABOVE_A_KEYBOARD = {"width": 360, "height": 340}


def open_box(player, noun="square"):
    player.unfold(f"Type a {noun}")
    box = player.widget.get_by_role("textbox")
    box.click()
    return box


def expect_echo(player, words):
    expect(player.widget.locator(".pg-echo")).to_contain_text(words)
    expect(player.widget.locator(".pg-typing")).to_be_in_viewport(ratio=0.99)
    expect(player.widget.get_by_role("textbox")).to_be_focused()


@pytest.mark.parametrize("is_large", [True, False], ids=["large text", "above a keyboard"])
def test_only_the_move_that_was_echoed_is_played(new_page, is_large):
    page = new_page(viewport={"width": 320 if is_large else 360, "height": 640})
    if is_large:
        page.add_init_script(LARGE_TEXT)
    player = calling(page)
    expect(page.locator("html")).to_have_attribute("data-pg-text", "large" if is_large else "")
    box = open_box(player)
    if not is_large:
        page.set_viewport_size(ABOVE_A_KEYBOARD)
        expect(box).to_be_in_viewport(ratio=1)
    player.type("g9")
    expect_echo(player, "G9")
    player.type("c4")
    expect_echo(player, "C4")
    expect(box).to_have_value("")
    expect(player.widget.locator(".pg-typing .pg-main")).to_have_text("Call C4")
    player.type("d5")
    expect_echo(player, "D5")
    player.type("")
    expect_echo(player, "Ann called D5")
    expect(player.widget.get_by_text("Ann called C4")).to_have_count(0)


@pytest.mark.parametrize("address", ["games/fleet-search/", "practice/fleet-search/"])
def test_a_refusal_is_in_view_in_examples_and_puzzles(new_page, address):
    page = new_page(viewport=ABOVE_A_KEYBOARD)
    page.goto(address)
    player = Player(page, page.locator("pencil-grid").first)
    open_box(player)
    player.type("g9")
    expect_echo(player, "G9")


def test_a_late_answer_keeps_later_typing_and_a_confirm_never_waits(page):
    player = Latecomer.at(page, "games/four-in-a-row/")
    player.start()
    player.tap("A6")
    player.reopen()
    box = open_box(player, "column")
    page.keyboard.press("Enter")
    player.expect_said("Press that again")
    page.keyboard.type("b\n")
    player.expect_said("Your tap is kept")
    page.keyboard.type("col")
    player.let_the_engine_in()
    expect_echo(player, "Ann chose")
    page.keyboard.type("umn 3")
    expect(box).to_have_value("column 3")
    player.type(" ")
    player.type("")
    player.expect_said("Ann dropped an X to C6")
