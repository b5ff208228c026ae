"""Real headless Chromium, in which every request that leaves this machine is blocked and recorded."""

import shutil
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

PATIENCE_MS = 120_000
expect.set_options(timeout=PATIENCE_MS)


@contextmanager
def chromium():
    program = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    if not program:
        pytest.skip("needs Chromium on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


def new_page(browser, **options):
    """A page with two lists: `blocked` addresses, and script `errors`."""

    def is_outside(url):
        return urlsplit(url).scheme != "file" and urlsplit(url).hostname != "127.0.0.1"

    def block(route):
        page.blocked.append(route.request.url)
        route.abort()

    context = browser.new_context(**options)
    context.set_default_timeout(PATIENCE_MS)
    context.route(is_outside, block)
    page = context.new_page()
    page.blocked, page.errors = [], []
    page.on("websocket", lambda socket: is_outside(socket.url) and page.blocked.append(socket.url))
    page.on("pageerror", lambda error: page.errors.append(str(error)))
    return page
