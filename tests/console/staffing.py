"""Members of staff at a real server, over HTTP or in a browser. The accounts are made up for the tests."""

import re
from functools import cache

import httpx

from threadline.engine.staff import members, sign_ins

PASSWORD = "quiet reading room"
LOOKS = [(1280, "light"), (1280, "dark"), (390, "light")]


def account(database, role, name=None):
    """The account of this name, by default the role's, made if need be."""
    name = name or role
    known = {member.name: member for member in members.listed(database)}
    return known.get(name) or members.add(database, name, role, None, name.capitalize())


class Staff(httpx.Client):
    """Signed in already. Paths are beneath /console/, and redirects are followed."""

    def __init__(self, url, database, role="admin", name=None):
        self.member = account(database, role, name)
        self.token = sign_ins.start(database, self.member)
        super().__init__(
            base_url=f"{url}console/",
            headers={"X-Form-Token": sign_ins.form_token(self.token)},
            cookies={"threadline_staff": self.token},
            follow_redirects=True,
            trust_env=False,
            timeout=120,
        )


def signed_in(page, url, database, role="admin", name=None, path=""):
    """A browser's page, signed in and opened at a path beneath /console/."""
    token = sign_ins.start(database, account(database, role, name))
    page.context.add_cookies([{"name": "threadline_staff", "value": token, "url": f"{url}console/"}])
    page.goto(f"{url}console/{path}")
    return page


def words(response):
    """What a reader sees of a page, roughly."""
    from selectolax.lexbor import LexborHTMLParser

    return re.sub(r"\s+", " ", LexborHTMLParser(response.text).css_first("main").text(separator=" ")).strip()


def assert_accessible(page):
    """Axe finds nothing at WCAG AA, and nothing scrolls sideways: wide and narrow, light and dark."""
    size = page.viewport_size
    options = {"runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"], "resultTypes": ["violations"]}
    for width, scheme in LOOKS:
        page.set_viewport_size({"width": width, "height": 800})
        page.emulate_media(color_scheme=scheme)
        results = _axe().run(page, options=options)
        assert not results.violations_count, results.generate_report()
        assert page.evaluate("document.documentElement.scrollWidth") <= width
    page.set_viewport_size(size)


@cache
def _axe():
    from axe_playwright_python.sync_playwright import Axe

    return Axe()
