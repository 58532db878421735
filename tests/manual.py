"""Reads the manual's code blocks, so that tests can run what it shows."""

import re
from pathlib import Path

MANUAL = Path(__file__).parent.parent / "docs/develop"


def blocks(page, language):
    """The text of each fenced block of one language on a page of the manual."""
    text = (MANUAL / page).read_text("utf-8")
    found = re.findall(rf"^(`{{3,}}){language}\n(.*?)^\1$", text, re.MULTILINE | re.DOTALL)
    assert found, f"{page} has no {language} block"
    return [body for _, body in found]
