import mimetypes

import pytest
from prometheus_client.parser import text_string_to_metric_families

from threadline.engine.channels.console.templates import FRAME
from threadline.engine.channels.web.page import STATIC
from threadline.training.console.sections import SECTIONS


@pytest.mark.parametrize(
    ("path", "kind"), [("", "html"), ("widget.js", "javascript"), ("static/main.js", "javascript")]
)
def test_the_files_come_under_a_strict_policy(site, path, kind):
    response = site.http.get(path)
    policy = response.headers["content-security-policy"]
    assert kind in response.headers["content-type"]
    assert policy.endswith("frame-ancestors 'self' https://library.example.edu")
    assert "unsafe" not in policy
    assert site.http.get(path, headers={"If-None-Match": response.headers["etag"]}).status_code == 304


def test_each_file_has_its_own_media_type_whatever_the_system_says(site, monkeypatch):
    """On Windows, `mimetypes` takes its table from the registry."""
    right = {".js": "text/javascript", ".css": "text/css", ".html": "text/html", ".svg": "image/svg+xml"}
    mimetypes.init()
    for suffix in right:
        monkeypatch.setitem(mimetypes.types_map, suffix, "text/plain")
    assert mimetypes.guess_type("main.js")[0] == "text/plain"

    files = {"": ".html", "widget.js": ".js"} | {f"static/{file.name}": file.suffix for file in STATIC.iterdir()}
    for folder in (FRAME, *(section.folder for section in SECTIONS)):
        files |= {f"console/static/{folder.name}/{file.name}": file.suffix for file in folder.glob("static/*")}
    assert "console/static/frame/console.js" in files
    served = {path: site.http.get(path).headers["content-type"].partition(";")[0] for path in files}
    assert served == {path: right[suffix] for path, suffix in files.items()}


def test_nothing_beside_the_clients_files_is_served(site):
    assert site.http.get("static/%2e%2e/page.py").status_code == 404


def test_the_page_is_told_its_settings(serve, bot):
    config = serve(title="Ask <us>", colour="#800000", privacy_notice="Kept 30 days.").http.get("config.json").json()
    assert config == {
        "title": "Ask <us>",
        "colour": "#800000",
        "privacy_notice": "Kept 30 days.",
        "suggestions": list(bot.agent.knowledge.suggestions),
        "inspector": False,
        "max_length": 2000,
    }


def test_metrics_count_turns_stages_sockets_and_errors(serve):
    site = serve()
    visitor = site.visit()
    for text, id in (("can I print here", "a"), ("can I print here", "a"), ("how much", "b"), ("a" * 3000, "c")):
        visitor.say(text, id)
    families = text_string_to_metric_families(site.http.get("metrics").text)
    samples = {(s.name, *sorted(s.labels.values())): s.value for family in families for s in family.samples}
    assert samples["threadline_turns_total", "answer", "library/printing"] == 2
    assert samples["threadline_stage_seconds_count", "route"] == 2
    assert samples["threadline_errors_total", "too_long"] == 1
    assert samples["threadline_open_sockets",] == 1
