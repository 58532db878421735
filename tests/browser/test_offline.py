"""Saving the site, using it with the server gone, and moving to a new version."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.deploys import NEWS, next_version
from tests.browser.player import Player
from tests.browser.server import SiteServer

READY = "Ready offline."
STOPPED = "Saving stopped before the end"
CACHES = "async () => (await caches.keys()).filter((name) => name.includes('pencilgrid'))"
# Resolves to "installed" or "redundant".
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker.state === "installing") {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve));
  }
  return worker.state;
}"""


def button(page):
    return page.get_by_role("button", name="Save for offline")


def status(page):
    return page.locator("pencil-grid-offline").get_by_role("status")


def save(page, address="./"):
    page.goto(address)
    button(page).click()
    expect(status(page)).to_have_text(READY)
    page.wait_for_function("() => navigator.serviceWorker.controller")


def unplug(page, server):
    server.is_down = True
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def test_everything_works_with_the_server_gone(page, server, site_dir, problems):
    page.goto("./")
    promised = float(re.search(r"([\d.]+)\sMB", button(page).inner_text())[1]) * 1e6
    save(page)
    assert 0.85 * promised < server.bytes_served() < 1.05 * promised
    unplug(page, server)

    files = [*site_dir.rglob("index.html"), *site_dir.rglob("*.pdf"), *site_dir.rglob("*.bin")]
    sizes = {str(file.relative_to(site_dir)): file.stat().st_size for file in files}
    fetch_all = """(paths) => Promise.all(paths.map(
        async (path) => (await (await fetch(path)).arrayBuffer()).byteLength))"""
    assert page.evaluate(fetch_all, list(sizes)) == list(sizes.values())

    # Built without its address, the 404 page looks at the top of the host and then searches.
    problems.allow(r":\d+/(assets|manifest)|/no/")
    page.goto("no/such/page/")
    way_out = page.get_by_role("main").get_by_role("link", name="Choose a game")
    expect(way_out).to_have_js_property("href", server.url)
    page.goto("games/four-in-a-row?fbclid=abc#play")
    expect(status(page)).to_have_text(READY)
    player = Player(page)
    player.start("Against the computer", names=())
    player.press("Hint")
    expect(player.button("Hint")).to_have_count(0)


def test_it_is_installable(page, site_url):
    page.goto("games/fleet-search/")
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["scope"] == manifest["manifest"]["startUrl"] == site_url
    icons = json.loads(manifest["data"])["icons"]
    assert {icon["sizes"] for icon in icons} == {"192x192", "512x512"}
    assert all(page.request.get(icon["src"]).body().startswith(b"\x89PNG") for icon in icons)


@pytest.mark.parametrize(
    ("file", "fault"),
    [
        ("joining/", "html"),
        pytest.param("interpreter-", "cut off", marks=pytest.mark.full),
        pytest.param("library-", "html", marks=pytest.mark.full),
        pytest.param(r"\.pdf", "404", marks=pytest.mark.full),
        pytest.param("library-", "stall", marks=pytest.mark.full),
        pytest.param(r"pencilgrid-offline\.js", "404", marks=pytest.mark.full),
        pytest.param(r"pencilgrid-offline\.js", "html", marks=pytest.mark.full),
    ],
)
def test_a_spoiled_save_keeps_nothing_and_can_be_tried_again(page, server, problems, file, fault):
    problems.allow("fetching the script|MIME type|Failed to load")
    page.goto("./")
    server.fault(file, fault)
    button(page).click()
    if fault == "stall":
        page.wait_for_function("() => document.querySelector('pencil-grid-offline progress').value")
    expect(status(page)).to_contain_text(STOPPED, timeout=90_000)
    assert page.evaluate(CACHES) == []
    server.mend()
    button(page).click()
    expect(status(page)).to_have_text(READY)


@pytest.mark.full
def test_a_full_phone_is_told_so(page, server):
    page.goto("./")
    quota = {"origin": server.origin, "quotaSize": 1_000_000}
    page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    button(page).click()
    expect(status(page)).to_contain_text("not enough room")


@pytest.mark.parametrize(
    "script",
    [
        "delete Navigator.prototype.serviceWorker",
        """Object.defineProperty(Navigator.prototype, "serviceWorker", {
             get() { throw new DOMException("blocked", "SecurityError") } })""",
    ],
    ids=["absent", "blocked"],
)
def test_without_a_service_worker_the_button_says_so(page, script):
    page.add_init_script(script)
    page.goto("./")
    button(page).click()
    expect(status(page)).to_contain_text("can’t save the site")
    expect(status(page)).to_be_focused()


@pytest.mark.full
def test_ready_is_said_only_of_a_whole_copy(page, server):
    save(page)
    page.evaluate(
        """async () => {
          const cache = await caches.open((await caches.keys())[0]);
          await cache.delete((await cache.keys()).find(({ url }) => url.includes("library-")));
          document.dispatchEvent(new Event("visibilitychange"));
        }"""
    )
    expect(status(page)).to_be_empty()
    button(page).click()
    expect(status(page)).to_have_text(READY)
    unplug(page, server)
    Player.at_game(page, "fleet-search")


@pytest.mark.full
def test_a_new_version_waits_for_the_game_and_keeps_it(page, server, site_dir, tmp_path):
    save(page)
    page.evaluate("caches.open('/club/other/pencilgrid:offline:1')")
    player = Player.at_game(page, "four-in-a-row")
    player.start()
    server.folder = next_version(site_dir, tmp_path / "next", new_code=True)
    server.served.clear()
    assert page.evaluate(UPDATE) == "installed"
    assert server.bytes_served("interpreter-|library|pyodide") == 0

    # Neither another tab nor a reload may bring the switch about.
    other = page.context.new_page()
    other.goto("./")
    page.reload()
    player.wait_for_engine()
    player.tap("A6")
    player.use(player.widget.locator("[data-do=confirm]"))
    other.reload()
    expect(other.get_by_text(NEWS)).to_have_count(0)

    page.goto("joining/")
    registration = page.evaluate_handle("navigator.serviceWorker.getRegistration()")
    page.wait_for_function("registration => !registration.waiting", arg=registration)
    unplug(page, server)
    player = Player.at_game(page, "four-in-a-row")
    expect(page.get_by_text(NEWS)).to_be_attached()
    player.more("All moves so far")
    expect(player.widget.get_by_role("listitem")).to_have_count(1)
    assert "/club/other/pencilgrid:offline:1" in page.evaluate(CACHES)


@pytest.mark.full
def test_half_a_deploy_leaves_the_old_version_whole(page, server, site_dir, tmp_path):
    save(page)
    before = page.evaluate(CACHES)
    server.folder = next_version(site_dir, tmp_path / "next", new_code=False)
    stale = "joining/index.html"
    (server.folder / stale).write_bytes((site_dir / stale).read_bytes())
    assert page.evaluate(UPDATE) == "redundant"
    assert page.evaluate(CACHES) == before
    unplug(page, server)
    page.reload()
    expect(status(page)).to_have_text(READY)
    expect(page.get_by_text(NEWS)).to_have_count(0)


@pytest.mark.full
def test_it_saves_at_the_top_of_a_host_too(page, site_dir):
    with SiteServer(site_dir, base="/") as server:
        save(page, server.url)
        unplug(page, server)
        page.goto(f"{server.url}games/moving-trail/index.html")
        expect(status(page)).to_have_text(READY)
