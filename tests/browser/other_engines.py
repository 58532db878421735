"""Firefox and WebKit, driven by Selenium."""

import contextlib
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from selenium import webdriver


def _program(*names):
    """In CI a missing browser is a failure, and elsewhere a reason to skip."""
    if path := next(filter(None, map(shutil.which, names)), None):
        return path
    reason = f"{names[0]} is not on PATH; .ci/run installs it"
    return pytest.fail(reason) if os.environ.get("CI") else pytest.skip(reason)


@contextlib.contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr", "firefox")
    options.add_argument("--headless")
    # Firefox calls home at start-up. This leaves it only the loopback address.
    options.set_preference("network.dns.disabled", True)
    service = webdriver.FirefoxService(_program("geckodriver"))
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextlib.contextmanager
def webkit():
    driver_path = _program("WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    with _virtual_screen() as display:
        environment = os.environ | {"DISPLAY": display, "NO_AT_BRIDGE": "1"}
        service = webdriver.WebKitGTKService(driver_path, env=environment)
        with webdriver.WebKitGTK(options=options, service=service) as driver:
            yield driver


@contextlib.contextmanager
def _virtual_screen():
    command = [_program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()
