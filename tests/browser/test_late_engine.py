"""The main flows as they go on poor wifi: begun before the engine, and reopened half-way."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.latecomer import Latecomer
from tests.browser.player import LEAD

pytestmark = pytest.mark.full
FRIEND = "With a friend on this phone"


def test_a_game_between_friends(page):
    player = Latecomer.at(page, "games/fleet-search/")
    player.start()
    player.place("Ann")
    player.reopen()
    layout = player.place("Bo")
    player.tap(layout[0])
    player.reopen()
    player.press(f"Call {layout[0]}")
    player.expect_said(f"Ann called {layout[0]}")


def test_a_game_against_the_computer(page):
    player = Latecomer.at(page, "games/four-in-a-row/")
    player.start("Against the computer", ["Ann"])
    player.move("D6")
    player.reopen()
    player.press("Hint")
    player.tap("A1")
    player.press(re.compile("^Drop X to A"))
    player.expect_said("The computer dropped")


def test_a_game_against_paper(page):
    player = Latecomer.at(page, "games/fleet-search/")
    player.start("Against someone with paper", fields={LEAD: "Me"})
    player.press("Hide my fleet for me")
    player.reopen()
    player.tap("A1")
    player.press("Miss")
    player.expect_said("A1")


@pytest.mark.parametrize("size", [(360, 520), (740, 360)], ids=["short", "sideways"])
def test_progress_is_in_view_before_any_tap_has_to_wait(new_page, size):
    page = new_page(viewport={"width": size[0], "height": size[1]})
    player = Latecomer.at(page, "games/four-in-a-row/#play")
    bar = player.widget.get_by_role("progressbar", name="Getting ready")
    player.press(FRIEND)
    expect(bar).to_be_in_viewport(ratio=0.75)
    player.press("Start")
    player.move("D6")
    player.reopen()
    expect(bar).to_be_in_viewport(ratio=0.75)


def test_every_kept_tap_is_answered_in_order(page):
    puzzle = page.locator("pencil-grid").first
    player = Latecomer.at(page, "practice/neighborhood-search/", puzzle)
    player.tap("A3")
    for square in ("C3", "B2", "B4"):
        player.activate(player.square(square))
        player.expect_said("Your tap is kept")
    expect(puzzle.locator("[data-waiting]")).to_have_count(3)
    player.let_the_engine_in()
    player.expect_said(re.compile("B4.*That is all of them"))
    player.expect_in_view()


def test_set_up_names_outlast_back_and_closing_and_may_be_mended_while_waiting(page):
    player = Latecomer.at(page, "games/four-in-a-row/")
    player.press(FRIEND)
    page.get_by_label("Player 1", exact=True).fill("An")
    player.press("Back")
    player.press(FRIEND)
    page.get_by_label("Player 2", exact=True).fill("Bo")
    player.reopen()
    expect(page.get_by_label("Player 2", exact=True)).to_have_value("Bo")
    player.activate(player.button("Start"))
    player.expect_said("Your tap is kept")
    page.get_by_label("Player 1", exact=True).press("End")
    page.keyboard.type("n")
    player.expect_said("press “Start” again")
    player.let_the_engine_in()
    player.wait_for_answer()
    page.keyboard.type("ie")
    player.press("Start")
    player.move("A6")
    player.expect_said("Annie dropped an X to A6. Next: Bo.")


def test_the_reminder_to_press_again_leaves_with_its_form(page):
    player = Latecomer.at(page, "games/four-in-a-row/#play")
    player.press(FRIEND)
    player.activate(player.button("Start"))
    player.expect_said("Your tap is kept")
    player.activate(page.get_by_label("Player 1", exact=True))
    notice = player.widget.locator(".pg-notice")
    expect(notice).to_contain_text("Take your time")
    player.press("Back")
    expect(player.button(FRIEND)).to_be_visible()
    expect(notice).not_to_contain_text("Take your time")


@pytest.mark.parametrize("size", [(360, 520), (640, 360)], ids=["short", "sideways"])
def test_the_rules_are_in_view_during_the_wait_and_stay_until_they_are_read(new_page, size):
    page = new_page(viewport={"width": size[0], "height": size[1]})
    player = Latecomer.at(page, "games/four-in-a-row/#play")
    player.press(FRIEND)
    player.activate(player.button("Start"))
    player.expect_said("Your tap is kept")
    summary = player.widget.get_by_text("The rules in brief")
    box, notice = summary.bounding_box(), player.widget.locator(".pg-notice").bounding_box()
    assert box["y"] + box["height"] <= notice["y"] + 1
    player.activate(summary)
    player.let_the_engine_in()
    player.wait_for_answer()
    expect(player.widget.locator("[data-fold=rules] li").first).to_be_in_viewport(ratio=1)
    reminder = player.widget.locator(".pg-notice")
    expect(reminder).to_have_text("Take your time, then press “Start” again.")
    expect(reminder).to_be_in_viewport()
    player.press("Start")
    expect(reminder).to_be_hidden()
    player.move("A6")


@pytest.mark.parametrize(
    ("address", "presses", "label", "words", "submit", "shown"),
    [
        ("hosting/poster/", [], "Club name", ("Old", "Maple", " Street"), "Make my poster", ""),
        (
            "hosting/house-rules/",
            ["Fleet search"],
            "Your own customs",
            ("Old", "Tea", " first"),
            "Use these rules",
            "",
        ),
        (
            "checker/",
            ["Moving trail", "Paste a record"],
            "What the sheets say",
            ("route: D4", "route: A2", " B3"),
            "Check",
            "B3",
        ),
    ],
    ids=["poster", "house rules", "checker"],
)
def test_a_reopened_form_keeps_what_is_typed(page, address, presses, label, words, submit, shown):
    old, new, more = words
    player = Latecomer.at(page, address)
    for name in presses:
        player.press(name)
    field = page.get_by_label(label)
    field.fill(old)
    field.blur()
    player.let_the_engine_in()
    is_saved = "text => Object.values(localStorage).some((v) => v.includes(text) && /html/.test(v))"
    page.wait_for_function(is_saved, arg=old)

    player.reopen()
    field.fill(new[:-1])
    player.reopen()
    expect(field).to_have_value(new[:-1])
    field.press("Control+End")
    page.keyboard.type(new[-1])
    player.widget.evaluate("widget => widget.querySelector('form').dataset.cached = ''")
    player.let_the_engine_in()
    expect(player.widget.locator("[data-cached]")).to_have_count(0)
    page.keyboard.type(more)
    expect(field).to_have_value(new + more)
    player.press(submit)
    expect(player.widget.locator(".pg-screen")).to_contain_text(shown or new + more)
