"""Walk every route of the console as a stranger and as each role."""

import re

import httpx
import pytest

from tests.console.staffing import Staff, account
from tests.serving import threaded_site
from threadline.engine.staff.members import ROLES
from threadline.knowledge.new import new_pack
from threadline.training.console.sections import SECTIONS
from threadline.training.runtime import Runtime

ENDPOINTS = [endpoint for section in SECTIONS for endpoint in section.endpoints]
GUARDED = [endpoint for endpoint in ENDPOINTS if endpoint.role]
CHANGING = [endpoint for endpoint in GUARDED if endpoint.method == "POST"]
MARKUP = '"><img src=x id=injected>{{7*7}}\0\u202e'
FIELDS = ("q", "name", "text", "id", "key", "number", "page", "from", "to", "before", "message", "subject", "contact")
EMBEDDER = "https://library.example.edu"


def title(endpoint):
    return f"{endpoint.method} {endpoint.path}"


@pytest.fixture(scope="module", params=["own", "built-in"])
def site(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("walk")
    new_pack(folder / "pack", None)
    bot = Runtime(folder / "pack" if request.param == "own" else "library", store=f"sqlite:///{folder}/store.db")
    account(bot.database, "admin")
    with threaded_site(bot, origins=[EMBEDDER], key="sesame") as site:
        site.database = bot.database
        yield site


def send(client, endpoint, junk="", **options):
    path = re.sub(r"\{[^}]*\}", "1", endpoint.path)
    fields = {"data" if endpoint.method == "POST" else "params": dict.fromkeys(FIELDS, junk)} if junk else {}
    return client.request(endpoint.method, path, follow_redirects=False, **fields, **options)


def test_only_signing_in_is_open():
    assert sorted(title(endpoint) for endpoint in ENDPOINTS if not endpoint.role) == [
        "GET provider",
        "GET sign-in",
        "POST sign-in",
    ]


def test_a_stranger_on_loopback_with_the_key_gets_nothing(site):
    headers = {"Authorization": "Bearer sesame", "Cookie": "threadline_staff=guess"}
    with httpx.Client(base_url=f"{site.url}console/", headers=headers, trust_env=False) as stranger:
        for endpoint in GUARDED:
            response = send(stranger, endpoint)
            sent_to_sign_in = response.status_code == 303 and "sign-in" in response.headers["location"]
            assert sent_to_sign_in if endpoint.method == "GET" else response.status_code == 401, title(endpoint)


@pytest.mark.parametrize("role", ROLES)
def test_each_role_reaches_its_own_routes_and_no_others(site, role):
    for endpoint in GUARDED:
        with Staff(site.url, site.database, role) as staff:
            for junk in ("", MARKUP):
                response = send(staff, endpoint, junk)
                assert response.status_code < 500, title(endpoint)
                assert ("This is for an" in response.text) != staff.member.may(endpoint.role), title(endpoint)
                assert response.headers["cache-control"] == "no-store"
                assert "<img src=x" not in response.text or "html" not in response.headers["content-type"]


@pytest.mark.parametrize(
    "headers",
    [{"X-Form-Token": ""}, {"X-Form-Token": "0" * 64}, {"Origin": EMBEDDER}, {"Sec-Fetch-Site": "same-site"}],
    ids=str,
)
def test_nothing_is_changed_from_another_site(site, headers):
    with Staff(site.url, site.database) as staff:
        assert {send(staff, endpoint, headers=headers).status_code for endpoint in CHANGING} == {403}


def test_a_form_past_the_limit_is_refused(site):
    assert Staff(site.url, site.database).post("account", data={"shown": "x" * 300_000}).status_code == 413
