"""The curtain, and taps that were not meant."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player


def started(page, game="fleet-search"):
    player = Player.at_game(page, game)
    player.start()
    return player


def everything_exposed(player):
    player.settle()
    expect(player.widget.locator("[data-delayed][aria-disabled]")).to_have_count(0)
    focus = player.page.evaluate("() => document.activeElement.outerHTML")
    return player.page.content(), player.widget.aria_snapshot(), player.page.url, focus


def test_covered_pages_are_identical_whatever_the_secret(new_page):
    exposed = []
    for route in (("A1", "A2"), ("D4", "C4")):
        player = started(new_page(), "moving-trail")
        player.show("Ann")
        for square in route:
            player.move(square)
        exposed.append(everything_exposed(player))
    assert exposed[0] == exposed[1]


@pytest.mark.parametrize("event", ["blur", pytest.param("pagehide", marks=pytest.mark.full)])
def test_looking_away_draws_the_curtain_and_keeps_the_draft(page, event):
    player = started(page)
    player.show("Ann")
    layout = player.layout()
    covered = page.evaluate(f"() => (dispatchEvent(new Event('{event}')), document.body.innerHTML)")
    assert 'data-screen="curtain 0"' in covered
    assert "ship of" not in player.widget.inner_html()
    if event == "pagehide":
        page.reload()
        player.wait_for_engine()
    player.show("Ann")
    assert player.layout() == layout


def test_a_double_tap_neither_opens_the_curtain_nor_presses_the_next_screen(page):
    player = started(page)
    player.tap_twice(player.button("Hide my fleet for me"))
    assert player.screen == "curtain 1"
    player.tap_twice(player.button("I’m Bo, show me"))
    assert player.said.endswith("Tap a ship to move it.")
    opened_at_once = player.widget.evaluate(
        """widget => new Promise((resolve) => {
          new MutationObserver(() => {
            const show = widget.querySelector('[data-do="show"]');
            show?.click();
            if (show) resolve(show.hasAttribute("data-waiting"));
          }).observe(widget, {attributeFilter: ["data-screen"]});
          dispatchEvent(new Event("blur"));
        })"""
    )
    assert opened_at_once is False


def test_a_bounced_tap_confirms_nothing(page):
    player = started(page)
    player.press("Hide my fleet for me")
    player.press("Hide my fleet for me")
    player.tap_twice(player.square("C6"))
    assert player.said == "Ann chose C6."
    player.tap_twice(player.button("Call C6"))
    player.expect_said("Next: Bo.")


@pytest.mark.full
def test_a_reveal_is_never_kept_for_later(page, server):
    player = started(page)
    server.fault("interpreter", "stall")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.evaluate(
        "async () => Promise.all((await caches.keys()).map((name) => caches.delete(name)))"
    )
    page.reload()
    player.show("Ann")
    player.expect_said("Press that again")
    server.mend()
    player.expect_said("Ready")
    assert player.screen == "curtain 0"
