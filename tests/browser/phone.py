"""Chromium, set up as a small phone that can reach nothing but this machine."""

import os
import shutil

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
_QUIET = [
    "--disable-quic",
    "--disable-background-networking",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


def launch_options(*flags):
    """Use $CHROMIUM, or the Chromium on PATH, or else the one that Playwright installed."""
    found = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None)
    return {"executable_path": found, "args": [*_QUIET, *flags]}
