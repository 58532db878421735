"""Every built page, as a reader meets it: accessible, and never wider than the screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import axe_findings

NARROW = {"viewport": {"width": 320, "height": 640}}
DESKTOP = {"viewport": {"width": 1280, "height": 800}, "is_mobile": False, "has_touch": False}
SAMPLE = ["", "games/neighborhood-search/"]

# A phone zooms out to fit a page that is too wide, so compare with the screen, not the window.
_OVERFLOW = "document.documentElement.scrollWidth - screen.width"
_DOUBLE_TEXT = """() => {
  const root = document.documentElement;
  root.style.fontSize = `${2 * parseFloat(getComputedStyle(root).fontSize)}px`;
}"""


@pytest.fixture(params=["sample", pytest.param("all", marks=pytest.mark.full)])
def addresses(request, site_dir):
    return SAMPLE if request.param == "sample" else every_address(site_dir)


def every_address(site_dir):
    pages = sorted(path.relative_to(site_dir).as_posix() for path in site_dir.rglob("*.html"))
    return [path.removesuffix("index.html") for path in pages]


def findings(page, addresses, check):
    found = {}
    for address in addresses:
        page.goto(f"./{address}")
        found[address] = check(page)
    return {address: finding for address, finding in found.items() if finding}


@pytest.fixture(autouse=True)
def _the_404_page_looks_for_its_root(problems):
    problems.allow(r"404.*:\d+/(assets|manifest|widget|engine)")


@pytest.mark.parametrize(
    ("scheme", "screen"), [("light", NARROW), ("dark", DESKTOP)], ids=["light 320", "dark desktop"]
)
def test_axe_finds_nothing(new_page, addresses, scheme, screen):
    assert findings(new_page(color_scheme=scheme, **screen), addresses, axe_findings) == {}


def test_axe_finds_nothing_with_the_menu_and_search_results_open(page):
    page.goto("search/?q=sighting")
    expect(page.locator(".book-search li").first).to_be_visible()
    assert axe_findings(page) == []
    page.get_by_text("Menu", exact=True).click()
    assert axe_findings(page) == []


def test_nothing_scrolls_sideways_at_320_px_even_with_text_doubled(new_page, addresses):
    def overflow(page):
        plain = page.evaluate(_OVERFLOW)
        page.evaluate(_DOUBLE_TEXT)
        return max(plain, page.evaluate(_OVERFLOW), 0)

    assert findings(new_page(**NARROW), addresses, overflow) == {}
