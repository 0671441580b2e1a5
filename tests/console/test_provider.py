"""Signing in through OpenID Connect, against oidc-provider-mock, which checks the client's secret and the nonce."""

import httpx
import pytest
from oidc_provider_mock import run_server_in_thread
from playwright.sync_api import expect

from tests.console.staffing import words
from tests.serving import threaded_site
from threadline.engine.channels.web.settings import Settings
from threadline.engine.errors import ThreadlineError
from threadline.engine.staff import members

ADDRESS = "desk@example.edu"


@pytest.fixture(scope="module")
def issuer():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("AUTHLIB_INSECURE_TRANSPORT", "1")  # The provider's own side, which is on plain loopback.
        with run_server_in_thread(require_nonce=True, require_client_registration=True) as provider:
            yield f"http://localhost:{provider.server_port}"


@pytest.fixture(scope="module")
def site(bot, issuer):
    members.add(bot.database, ADDRESS, "desk", None)
    with threaded_site(bot, oidc_issuer=f"{issuer}/", oidc_client_id="to come") as site:
        client = site.http.post(f"{issuer}/oauth2/clients", json={"redirect_uris": [f"{site.url}console/provider"]})
        site.service.settings.oidc_client_id = client.json()["client_id"]
        site.service.settings.oidc_client_secret = client.json()["client_secret"]
        yield site


@pytest.fixture
def client(site):
    with httpx.Client(base_url=f"{site.url}console/", trust_env=False, timeout=60) as client:
        yield client


def way_back(client, issuer, subject, **claims):
    """Set out, and sign in at the provider."""
    client.put(f"{issuer}/users/{subject}", json=claims).raise_for_status()
    return client.post(client.get("provider?next=account").headers["location"], data={"sub": subject}).headers[
        "location"
    ]


def test_a_known_address_signs_in_in_a_browser(site, issuer, new_page):
    site.http.put(f"{issuer}/users/first", json={"email": ADDRESS.title(), "email_verified": True})
    page = new_page()
    page.route(lambda url: not url.startswith((site.url, issuer)), lambda route: route.abort())
    page.goto(f"{site.url}console/account")
    page.get_by_role("link", name="organisation's account").click()
    page.locator("input[name=sub]").first.fill("first")
    page.keyboard.press("Enter")
    expect(page.get_by_text(f"You sign in as {ADDRESS}")).to_be_visible()


@pytest.mark.parametrize(
    ("subject", "claims", "told"),
    [
        ("stranger", {"email": "stranger@example.edu"}, "no account here"),
        ("unconfirmed", {"email": ADDRESS, "email_verified": False}, "no confirmed"),
        ("nameless", {"name": "No address"}, "no confirmed"),
        ("successor", {"email": ADDRESS}, "no account here"),
    ],
)
def test_nobody_else_gets_in(client, issuer, subject, claims, told):
    assert client.get(way_back(client, issuer, "first", email=ADDRESS)).headers["location"] == "./account"
    client.cookies.clear()
    assert told in words(client.get(way_back(client, issuer, subject, **claims)))
    assert "threadline_staff" not in client.cookies


def test_the_way_back_works_only_in_the_browser_that_set_out(client, issuer):
    address = way_back(client, issuer, "first", email=ADDRESS)
    client.get("provider")
    assert "not begun in this browser" in words(client.get(address))
    client.cookies.clear()
    assert "not begun in this browser" in words(client.get(address))


def test_a_token_for_another_sign_in_is_refused(client, issuer):
    address = way_back(client, issuer, "first", email=ADDRESS)
    kept = client.cookies["threadline_provider"].replace("nonce=", "nonce=another")
    client.cookies.clear()
    refused = client.get(address, headers={"Cookie": f"threadline_provider={kept}"})
    assert (refused.status_code, "threadline_staff" in client.cookies) == (502, False)


@pytest.mark.parametrize(
    "settings", [{"oidc_issuer": "https://id.example.edu"}, {"oidc_issuer": "http://id.example.edu"}]
)
def test_half_a_setting_is_refused(settings):
    with pytest.raises(ThreadlineError, match="--oidc-issuer"):
        Settings(**settings)
