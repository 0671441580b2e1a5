import pytest
from starlette.requests import HTTPConnection
from websockets.exceptions import InvalidStatus

from threadline.engine.channels.web.access import Access
from threadline.engine.channels.web.refusals import RefusedError
from threadline.engine.channels.web.settings import Settings
from threadline.engine.errors import ThreadlineError

FORWARDED = {"X-Forwarded-For": "203.0.113.9"}


def caller(peer, **headers):
    raw = [(name.replace("_", "-").encode(), value.encode()) for name, value in headers.items()]
    return HTTPConnection({"type": "http", "client": (peer, 1), "headers": raw, "query_string": b""})


@pytest.mark.parametrize(
    "headers",
    [
        FORWARDED,
        {"X-Forwarded-For": "127.0.0.1"},
        {"Forwarded": "for=203.0.113.9"},
        {"X-Real-IP": "203.0.113.9"},
        {"Origin": "https://elsewhere.example"},
        {"Host": "elsewhere.example"},
        FORWARDED | {"Authorization": "Bearer wrong"},
    ],
)
def test_the_rest_routes_and_metrics_need_the_key_unless_direct(site, headers):
    assert site.post("a", "hello", headers=headers).status_code == 401
    assert site.http.post("model/parse", json={"text": "hello"}, headers=headers).status_code == 401
    assert site.http.get("metrics", headers=headers).status_code == 401
    assert site.http.get("healthz", headers=headers).status_code == 200


def test_the_key_is_a_bearer_token_or_rasas_parameter(site):
    assert site.post("a", "hello", headers=FORWARDED | {"Authorization": "Bearer sesame"}).status_code == 200
    assert site.post("a", "hello", headers=FORWARDED, params={"token": "sesame"}).status_code == 200


def test_with_no_key_set_no_other_machine_gets_in():
    with pytest.raises(RefusedError, match="key"):
        Access(Settings(key="")).require_key(caller("203.0.113.9", host="localhost", authorization="Bearer "))


def test_a_socket_opens_from_its_own_page_and_listed_sites_only(site):
    for origin in (None, site.url.rstrip("/"), "https://library.example.edu"):
        assert site.visit(origin=origin).token
    for origin in ("null", "http://library.example.edu", "https://library.example.edu.example", "http://127.0.0.1:1"):
        with pytest.raises(InvalidStatus, match="403"):
            site.connect(origin=origin)


def test_a_name_pointed_at_loopback_is_not_this_servers_own():
    page = {"host": "chat.example", "origin": "https://chat.example"}
    assert not Access(Settings()).allows_origin(caller("127.0.0.1", **page))
    assert Access(Settings()).allows_origin(caller("127.0.0.1", x_forwarded_for="203.0.113.9", **page))


@pytest.mark.parametrize(
    ("peer", "forwarded", "address"),
    [
        ("203.0.113.9", "198.51.100.1", "203.0.113.9"),
        ("10.0.0.1", "198.51.100.1, 203.0.113.9", "203.0.113.9"),
        ("::ffff:10.0.0.1", "198.51.100.1, 203.0.113.9:4711, 10.0.0.2", "203.0.113.9"),
        ("10.0.0.1", "unknown", "10.0.0.1"),
        ("10.0.0.1", "[2001:db8::7]:443", "2001:db8::/64"),
    ],
)
def test_a_forwarded_address_counts_only_from_a_trusted_proxy(peer, forwarded, address):
    access = Access(Settings(trusted_proxies=["10.0.0.0/8"]))
    assert access.address(caller(peer, x_forwarded_for=forwarded)) == address


def test_settings_are_read_as_people_write_them():
    settings = Settings(origins=["HTTPS://Library.example.edu:443/, http://localhost:3000"], colour="C03")
    assert settings.origins == ("https://library.example.edu", "http://localhost:3000")
    assert settings.colour == "#cc0033"


@pytest.mark.parametrize(
    ("setting", "flag"),
    [
        ({"origins": ["library.example.edu"]}, "--origin"),
        ({"origins": ["https://a.example;script-src"]}, "--origin"),
        ({"trusted_proxies": ["nginx"]}, "--trusted-proxy"),
        ({"colour": "red;"}, "--colour"),
        ({"port": 70000}, "--port"),
        ({"workers": 0}, "--workers"),
        ({"idle_seconds": float("nan")}, "--idle-seconds"),
    ],
)
def test_a_bad_setting_is_named(setting, flag):
    with pytest.raises(ThreadlineError, match=flag):
        Settings(**setting)
