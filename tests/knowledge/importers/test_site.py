import gzip
import io
import time

import pytest
from reportlab.pdfgen.canvas import Canvas

from tests.knowledge.importers.sites import served
from threadline.engine.errors import FileError
from threadline.knowledge.importers.syncing import sync_pack


def page(title, content):
    frame = "<nav><a href=/help/>Help</a> <a href=/shop>Shop</a></nav><div>Welcome to the gardens</div>"
    return f"<title>{title} | Gardens</title>{frame}<h1>{title}</h1>{content}<p>Run by the parks trust.</p>"


def leaflet():
    content = io.BytesIO()
    canvas = Canvas(content)
    canvas.drawString(50, 500, "Bonfires are allowed in November only.")
    canvas.save()
    return 200, {"Content-Type": "application/octet-stream"}, content.getvalue()


@pytest.fixture
def site():
    links = "<nav><a href=tools?utm_source=x#top>T</a><a href=staff/pay>S</a><a href=/files/fires.pdf>F</a></nav>"
    pages = {
        "/robots.txt": "User-agent: *\nDisallow: /help/staff\n",
        "/help": (301, {"Location": "/help/"}, b""),
        "/help/": page("Help", f"<p>Ask any warden for help.</p>{links}"),
        "/help/tools": page("Tools", "<h2 id=hire>Hiring</h2>See <a href=../shop>the shop</a> for spades."),
        "/help/water": page("Water", "<h2>Is there a tap?</h2>There is one by each gate."),
        "/help/dogs": page("Dogs", "<p>Dogs stay on a lead.</p>"),
        "/help/staff/pay": page("Pay", "<p>Private.</p>"),
        "/helpers": page("Helpers", "<p>Elsewhere.</p>"),
        "/shop": page("Shop", "<p>Elsewhere.</p>"),
        "/files/fires.pdf": leaflet(),
    }
    with served(pages) as site:
        listed = "".join(
            f"<url><loc>{site.url}{path}</loc></url>" for path in ("/help/water", "/help/dogs", "/helpers")
        )
        pages["/sitemap.xml"] = f"<sitemapindex><sitemap><loc>{site.url}/map.xml.gz</loc></sitemap></sitemapindex>"
        pages["/map.xml.gz"] = 200, {}, gzip.compress(f"<urlset>{listed}</urlset>".encode())
        yield site


def test_the_pages_beneath_an_address_and_their_documents(imported, site):
    pack = imported(f"{site.url}/help")
    assert {d.answers[0].text: d.source for d in pack.destinations.values()} == {
        "Ask any warden for help.": f"Help ({site.url}/help/)",
        f"See [the shop]({site.url}/shop) for spades.": f"Tools / Hiring ({site.url}/help/tools#hire)",
        "There is one by each gate.": f"Water ({site.url}/help/water#:~:text=Is%20there%20a%20tap%3F)",
        "Dogs stay on a lead.": f"Dogs ({site.url}/help/dogs)",
        "Bonfires are allowed in November only.": f"Fires ({site.url}/files/fires.pdf#page=1)",
    }
    assert not {"/help/staff/pay", "/helpers", "/shop"} & {path for path, _ in site.requests}
    assert "staff/pay is closed to robots" in pack.report


def test_it_stays_on_its_host(imported, site):
    with served({}) as other:
        site.pages["/help/dogs"] = 302, {"Location": f"{other.url}/help/dogs"}, b""
        site.pages["/help/water"] = 302, {"Location": "/help/staff/pay"}, b""
        site.pages["/help/tools"] += f"<a href={other.url}/a.pdf>A</a><a href={other.url}/help/b>B</a>"
        site.pages["/robots.txt"] += f"Sitemap: {other.url}/sitemap.xml\nSitemap: /sitemap.xml"
        assert "dogs leads to another host" in imported(f"{site.url}/help").report
        with pytest.raises(FileError, match="leads to another host"):
            imported(f"{site.url}/help/dogs", replace=True)
    assert other.requests == []
    assert "/help/staff/pay" not in dict(site.requests)


def test_limits_and_bad_pages_are_reported(imported, site):
    packed = {"Content-Type": "text/html", "Content-Encoding": "gzip"}
    site.pages["/help/tools"] = 200, packed, gzip.compress(b" " * 6_000_000)
    site.pages["/help/water"] = 302, {"Location": "/help/water"}, b""
    report = imported(f"{site.url}/help").report
    assert "tools is larger than the limit of 5 MB" in report
    assert "water redirects more than 5 times" in report
    assert "after the limit of 2 pages" in imported(f"{site.url}/help", replace=True, pages=2).report


def test_a_crawl_delay_is_kept(imported):
    with served({"/robots.txt": "User-agent: *\nCrawl-delay: 0.2", "/": "<a href=/a>A</a>", "/a": "Open."}) as site:
        started = time.monotonic()
        imported(site.url)
    assert time.monotonic() - started >= 0.2 * (len(site.requests) - 2) > 0


@pytest.mark.parametrize(
    ("path", "robots", "message"),
    [
        ("/none", "", "answers 404"),
        ("/help", "User-agent: *\nDisallow: /", "robots"),
        ("/help", (500, {}, b""), "down"),
    ],
)
def test_a_site_that_cannot_be_read_says_why(imported, site, tmp_path, path, robots, message):
    site.pages["/robots.txt"] = robots
    with pytest.raises(FileError, match=message):
        imported(site.url + path)
    assert not (tmp_path / "pack").exists()


def test_a_sync_fetches_what_changed_and_keeps_a_page_that_fails(imported, site):
    folder = imported(f"{site.url}/help").folder
    site.pages["/help/dogs"] = page("Dogs", "<p>Dogs may run free.</p>")
    site.pages["/help/water"] = 500, {}, b""
    del site.pages["/help/tools"]
    outcome = sync_pack(folder)
    assert "0 new, 1 changed, 1 gone." in outcome.text
    assert f"kept as they were (1):\n  {site.url}/help/water" in outcome.text
    assert "run free" in (folder / "destinations/dogs.yaml").read_text()
    assert (folder / "destinations/is-there-a-tap.yaml").exists()
    assert dict(site.requests)["/files/fires.pdf"] == 304


def test_a_site_under_repair_changes_nothing(imported, site):
    folder = imported(f"{site.url}/help").folder
    before = {path: path.read_bytes() for path in folder.rglob("*.*")}
    site.pages.update(dict.fromkeys(site.pages, "<h1>Back soon</h1>We are working on the site."))
    assert "nearly empty" in sync_pack(folder).failures[0]
    assert {path: path.read_bytes() for path in folder.rglob("*.*")} == before
