"""Accounts, signing in, and the log of changes."""

import httpx
import pytest
from playwright.sync_api import expect

from tests.console.staffing import PASSWORD, Staff, assert_accessible, words
from tests.serving import threaded_site
from tests.support import threadline
from threadline.engine.errors import ThreadlineError
from threadline.engine.staff import changes, members, sign_ins
from threadline.engine.storage.database import Database
from threadline.training.runtime import Runtime


@pytest.fixture(scope="module")
def site(bot):
    with threaded_site(bot, origins=["https://library.example.edu"], trusted_proxies=["127.0.0.1"]) as site:
        yield site


@pytest.fixture
def name(bot, request):
    return members.add(bot.database, request.node.name[:50], "desk", PASSWORD).name


def sign_in(site, name, password=PASSWORD, wanted="", **headers):
    form = {"name": name, "password": password, "next": wanted}
    return httpx.post(f"{site.url}console/sign-in", data=form, headers=headers, trust_env=False)


def fill(page, first, *others):
    page.keyboard.type(first)
    for text in others:
        page.keyboard.press("Tab")
        page.keyboard.type(text)
    page.keyboard.press("Enter")


def opens(site, token):
    return site.http.get("console/account", headers={"Cookie": f"threadline_staff={token}"}).status_code == 200


def test_the_console_is_closed_until_the_command_makes_an_account(tmp_path):
    store = f"sqlite:///{tmp_path}/store.db"
    with threaded_site(Runtime(store=store)) as site:
        closed = site.http.get("console", follow_redirects=True)
        assert (closed.status_code, "threadline staff add" in words(closed)) == (403, True)
        arguments = ("staff", "add", "Front Desk", "--role", "admin", "--password-stdin", "--store", store)
        assert threadline(*arguments, stdin=f"{PASSWORD}\r\n".encode()).returncode == 0
        assert opens(site, sign_in(site, " front DESK").cookies["threadline_staff"])
    assert "already an account" in threadline(*arguments, stdin=PASSWORD.encode()).stderr
    stored = b"".join(path.read_bytes() for path in tmp_path.glob("store.db*"))
    assert b"$argon2id$" in stored
    assert PASSWORD.encode() not in stored


def test_a_cookie_is_secure_but_on_plain_loopback(site, name):
    local = sign_in(site, name).headers["set-cookie"]
    assert ("HttpOnly" in local, "SameSite=lax" in local, "Secure" in local) == (True, True, False)
    proxied = sign_in(site, name, Host="chat.example.edu", Origin="https://chat.example.edu")
    assert "Secure" in proxied.headers["set-cookie"]
    plain = sign_in(site, name, Host="chat.example.edu", Origin="http://chat.example.edu")
    assert ("https://" in words(plain), "set-cookie" in plain.headers) == (True, False)


def test_guessing_is_throttled_without_locking_the_owner_out(site, name):
    stranger = {"X-Forwarded-For": "192.0.2.7"}
    assert [sign_in(site, name, "a wrong guess", **stranger).status_code for _ in range(6)] == [401] * 5 + [429]
    refused = sign_in(site, name, **stranger)
    assert (refused.status_code, int(refused.headers["retry-after"]) > 800) == (429, True)
    assert sign_in(site, name).status_code == 303


def test_an_unknown_name_is_told_the_same_as_a_wrong_password(site, name):
    assert words(sign_in(site, "nobody\0\u202e")) == words(sign_in(site, name, "a wrong guess"))


@pytest.mark.parametrize("wanted", ["//example.com", "https://example.com", "a/../../x", "a/%2e%2e/x", "\\\\x"])
def test_signing_in_leads_nowhere_but_the_console(site, name, wanted):
    response = sign_in(site, name, wanted=wanted)
    assert str(response.url.join(response.headers["location"])).startswith(f"{site.url}console/")


def test_a_sign_in_expires(site, name, monkeypatch):
    monkeypatch.setattr(sign_ins, "HOURS", 0)
    assert not opens(site, sign_in(site, name).cookies["threadline_staff"])


@pytest.mark.parametrize("act", ["sign-out", "remove", "password"])
def test_an_admin_revokes_a_sign_in_and_it_is_logged(site, bot, name, act):
    token = sign_in(site, name).cookies["threadline_staff"]
    assert opens(site, token)
    Staff(site.url, bot.database).post(f"staff/member/{act}", data={"name": name, "password": "another one"})
    assert not opens(site, token)
    [change] = changes.latest(bot.database, 1)
    assert (change.who, name in change.what) == ("admin", True)


def test_the_last_admin_stays(store):
    database = Database(store)
    members.add(database, "first", "admin", None)
    for attempt in (lambda: members.remove(database, "first"), lambda: members.set_role(database, "first", "desk")):
        with pytest.raises(ThreadlineError, match="only admin"):
            attempt()
    token = sign_ins.start(database, members.add(database, "second", "admin", PASSWORD))
    assert sign_ins.attempt(database, "second", PASSWORD, "::1") == sign_ins.holder(database, token)
    assert sign_ins.attempt(database, "first", "", "::1") is None
    members.remove(database, "second")
    assert sign_ins.holder(database, token) is None


def test_an_admin_adds_and_removes_a_colleague_by_keyboard(site, bot, new_page):
    members.add(bot.database, "head", "admin", PASSWORD)
    page = new_page()
    page.goto(f"{site.url}console/staff")
    assert_accessible(page)
    fill(page, "head", PASSWORD)
    page.get_by_label("Signs in as").focus()
    fill(page, "evening", "<b>Evening</b>", PASSWORD)
    expect(page.get_by_role("status").filter(has_text="<b>Evening</b> can now sign in")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("link", name="<b>Evening</b>").press("Enter")
    page.get_by_role("button", name="Remove account").press("Enter")
    expect(page.get_by_role("button", name="Cancel")).to_be_focused()
    assert_accessible(page)
    fill(page, "", "")
    page.get_by_role("link", name="Who changed what").press("Enter")
    expect(page.get_by_text("Removed the account evening")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("link", name="Your account").press("Enter")
    expect(page.get_by_label("Current password")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("button", name="Sign out", exact=True).press("Enter")
    expect(page.get_by_text("You have signed out.")).to_be_visible()
