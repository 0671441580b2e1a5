"""Fixtures for Chromium."""

import shutil

import pytest

from tests.support import require


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import expect, sync_playwright

    chromium = shutil.which("chromium")
    require(chromium, "needs Chromium")
    expect.set_options(timeout=15_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])


@pytest.fixture
def new_page(browser):
    """Makes pages with nothing stored. An uncaught error or a dialog in any of them fails the test."""
    pages, faults = [], []

    def make(**options):
        pages.append(page := browser.new_context(**options).new_page())
        page.on("pageerror", lambda error: faults.append(error.message))
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        page.on("console", lambda line: line.text.count("Content Security Policy") and faults.append(line.text))
        return page

    yield make
    for page in pages:
        page.context.close()
    assert not [fault for fault in faults if "frame-ancestors" not in fault]
