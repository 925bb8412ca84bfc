"""Real Chromium, driven by Playwright. Import the fixtures into a conftest.py."""

import os
import shutil
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest

PHONE = (360, 740)
TABLET = (820, 1180)
DESKTOP = (1280, 800)
PROJECTOR = (1920, 1080)

_PROGRAMS = ("chromium", "chromium-browser", "google-chrome", "chrome")
_QUIET = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-domain-reliability",
    "--disable-sync",
    "--no-pings",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
)


def _lacking(reason):
    if os.environ.get("SLOVO_REQUIRE_BROWSER") == "1":
        pytest.fail(f"{reason}, and SLOVO_REQUIRE_BROWSER is set")
    pytest.skip(reason)


@contextmanager
def launched():
    program = next(filter(None, map(shutil.which, _PROGRAMS)), None)
    if program is None:
        _lacking("there is no chromium on PATH")
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        _lacking("playwright is not installed")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=_QUIET)
        yield browser
        browser.close()


@pytest.fixture(scope="module")
def chromium():
    # Not for the session: while Playwright runs, no other test could start an event loop.
    with launched() as browser:
        yield browser


def lift_finger(page):
    """The next tap or Enter is not half of a double one. Any key says so, with no waiting."""
    page.keyboard.press("Shift")


def _on_its_own(gesture):
    """Playwright scrolls each control to the same spot, faster than a person could tap twice."""

    def lifted_first(locator, *keys, **options):
        if "/games" in locator.page.url and not options.get("trial"):
            lift_finger(locator.page)
        return gesture(locator, *keys, **options)

    return lifted_first


@pytest.fixture
def open_page(chromium, monkeypatch):
    """`open_page(url)` is a new device. A script error or a request to outside fails the test."""
    from playwright.sync_api import Locator, expect

    for gesture in ("click", "tap", "check", "press"):
        monkeypatch.setattr(Locator, gesture, _on_its_own(getattr(Locator, gesture)))
    expect.set_options(timeout=20_000)
    contexts, faults = [], []

    def note_request(request):
        if urlsplit(request.url).hostname not in ("127.0.0.1", None):
            faults.append(f"a request to outside: {request.url}")

    def note_console(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def open_device(url, *, size=PHONE, language="en", javascript=True, dark=False):
        context = chromium.new_context(
            viewport={"width": size[0], "height": size[1]},
            locale=language,
            has_touch=size in (PHONE, TABLET),
            java_script_enabled=javascript,
            color_scheme="dark" if dark else "light",
        )
        contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("request", note_request)
        page.on("console", note_console)
        page.goto(url)
        return page

    yield open_device
    for context in contexts:
        context.close()
    assert not faults


def fits_the_screen(page):
    """Whether the page needs no scrolling sideways."""
    return page.evaluate("document.documentElement.scrollWidth <= window.innerWidth")
