"""The poster's landing page and the practice ladders."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.budgets import ENGINE
from tests.browser.player import Player, axe_findings

SCREEN_WITH_BARS = {"width": 360, "height": 520}
LADDERS = ("neighborhood-search", "fleet-search", "moving-trail")


def puzzle_on(page, address, number=0):
    page.goto(address)
    return Player(page, page.locator("pencil-grid").nth(number))


def test_the_landing_page_answers_every_tap_with_the_server_gone(page, server, problems):
    problems.allow("Failed to load|fetching the script")
    player = puzzle_on(page, "try/")
    page.wait_for_load_state("networkidle")
    server.is_down = True
    for square in (f"{column}{row}" for row in "123456" for column in "ABCDEF"):
        player.tap(square)
        player.expect_said(square)
    expect(player.widget.locator(".pg-notice")).to_be_empty()


@pytest.mark.full
def test_the_download_starts_at_the_first_tap_and_not_before(page, server):
    player = puzzle_on(page, "try/")
    player.square("D3").hover()
    player.square("D3").focus()
    page.wait_for_load_state("networkidle")
    assert server.bytes_served(ENGINE) == 0
    player.tap("D3")
    player.wait_for_engine()
    expect(player.widget.locator(".pg-notice")).to_be_empty()


def test_the_landing_page_fits_a_phone_and_then_offers_the_game(new_page):
    page = new_page(viewport=SCREEN_WITH_BARS)
    player = puzzle_on(page, "try/")
    expect(player.status).to_be_in_viewport(ratio=1)
    expect(player.square("F6")).to_be_in_viewport(ratio=1)
    place = player.square("E5").bounding_box()
    player.tap("D3")
    player.expect_said("Not that one. D3 is empty: it is diagonal to the hit on E4")
    player.tap("E5")
    player.expect_said("E5, hit. Group complete, length two")
    assert player.square("E5").bounding_box() == place
    assert axe_findings(page) == []
    expect(player.widget.get_by_role("link", name="Read the rules")).to_be_in_viewport(ratio=0.9)
    player.activate(player.widget.get_by_role("link", name="Play a game"))
    expect(page).to_have_url(re.compile("games/neighborhood-search/#play$"))


def test_without_scripts_a_puzzle_is_a_picture_with_its_answer(new_page):
    page = new_page(java_script_enabled=False)
    page.goto("try/")
    expect(page.get_by_role("img", name=re.compile("E4: hit"))).to_be_visible()
    answer = page.locator("pencil-grid .pg-fallback details")
    answer.locator("summary").click()
    assert answer.inner_text().split() == ["Answer", "E5."]
    page.emulate_media(media="print")
    expect(answer).to_be_hidden()


@pytest.mark.full
def test_a_puzzle_is_solved_by_keyboard_and_typing(page):
    player = puzzle_on(page, "practice/moving-trail/", 1)
    player.square("A1").focus()
    for key in ["ArrowDown", "ArrowDown", "End", "Enter"]:
        page.keyboard.press(key)
    player.expect_said("Yes! The token can go from D4 to D3. One more to find.")
    expect(player.square("D3")).to_be_focused()
    player.wait_for_engine()
    player.unfold("Type a square")
    player.widget.get_by_role("textbox").fill("see for")
    page.keyboard.press("Enter")
    player.expect_said("C4 chosen.")
    player.type("")
    player.expect_said("That is all of them.")
    assert axe_findings(page) == []


@pytest.mark.full
@pytest.mark.parametrize("game", LADDERS)
def test_every_rung_can_be_solved_with_the_answer_on_its_page(page, repository, game):
    answers = re.findall(
        "answer: (.*)", (repository / f"docs/practice/{game}.md").read_text("utf-8")
    )
    page.goto(f"practice/{game}/")
    assert len(answers) == 6
    for widget, answer in zip(page.locator("pencil-grid").all(), answers, strict=True):
        player = Player(page, widget)
        for square in answer.split():
            player.tap(square)
            player.expect_said("Yes!")
        player.press("Start over")
        player.press("Show me")
        player.expect_said("The answer is")
