import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from tests.support import ROOT
from tests.web.driving import Chat, Line, Server

NOTICE = "Chats are kept for <b>30</b> days. [Privacy](https://example.edu/privacy)"
HOST_PAGE = """<!doctype html><html lang="en"><title>{name}</title>
<meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,">
<style>html {{ font-size: 10px }} button, div, iframe {{ display: none }}</style>
<main><h1>{name}</h1><a href="/news.html">News</a></main>
{tag}"""


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """A library's own site, and its folder. To a browser, localhost and 127.0.0.1 are different sites."""
    folder = tmp_path_factory.mktemp("site")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=folder)) as httpd:
        threading.Thread(target=httpd.serve_forever, daemon=True).start()
        yield f"http://localhost:{httpd.server_port}", folder
        httpd.shutdown()


@pytest.fixture(scope="session")
def server(browser, site, cache, tmp_path_factory):
    home = tmp_path_factory.mktemp("served")
    (home / "cache").symlink_to(cache)
    origins = ["--origin", site[0], "--origin", site[0].replace("localhost", "127.0.0.1")]
    server = Server(home, *origins, "--colour", "#7a1f2b", "--privacy-notice", NOTICE, "--inspector")
    server.start()
    yield server
    server.kill()


@pytest.fixture(scope="session")
def host(site, server):
    """The address of a site whose pages have the manual's script tag."""
    address, folder = site
    manual = (ROOT / "docs" / "web.md").read_text()
    tag = next(line for line in manual.splitlines() if line.startswith("<script"))
    for name in ("index", "news"):
        page = HOST_PAGE.format(name=name, tag=tag.replace("https://chat.example.edu/", server.url))
        (folder / f"{name}.html").write_text(page)
    return address


@pytest.fixture
def visit(new_page, server):
    """Opens the chat page. `settings` stand in for those of the one shared server."""

    def open_chat(settings=None, line=False, **options):
        chat = Chat(page := new_page(**options))
        if settings:
            page.route("**/config.json", lambda route: route.fulfill(json=route.fetch().json() | settings))
        if line:
            chat.line = Line(page)
        page.goto(server.url)
        expect(chat.log).to_have_attribute("aria-live", "polite")
        return chat

    return open_chat


@pytest.fixture
def chat(visit):
    return visit()
