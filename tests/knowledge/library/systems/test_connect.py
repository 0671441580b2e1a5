"""`threadline check --connect`."""

import socket

import pytest

from tests.knowledge.library.systems.conftest import write_pack
from tests.knowledge.library.systems.koha_server import KEY
from tests.knowledge.library.systems.library import CARD, PIN
from tests.knowledge.library.systems.sip2_server import LOGIN
from tests.support import threadline
from threadline.training.check.connections import check_connections


@pytest.fixture
def check(capsys, monkeypatch):
    monkeypatch.setenv("THREADLINE_TEST_CARD", CARD)
    monkeypatch.setenv("THREADLINE_TEST_PIN", PIN)

    def check(pack, passes, *said):
        passed, printed = check_connections(str(pack)), " ".join(capsys.readouterr().out.split())
        assert passed == passes and all(words in printed for words in said), printed
        assert not any(secret in printed for secret in (CARD, PIN, LOGIN[1], KEY[1]))

    return check


def test_a_system_that_works_is_left_as_it_was(site, check):
    check(site.pack, True, "can sign in", "Loans can be read: the test patron has 3", "Nothing failed")
    assert site.library.changes == []


def test_wrong_credentials(site, check, monkeypatch):
    monkeypatch.setenv("THREADLINE_SIP2_PASSWORD", "wrong")
    monkeypatch.setenv("THREADLINE_KOHA_CLIENT_SECRET", "wrong")
    check(site.pack, False, "refused", "Check THREADLINE_")


def test_a_sip2_server_that_takes_any_pin_or_judges_none(sip2, check):
    sip2.server.verdict = lambda pin: "Y"
    check(sip2.pack, False, "accepts a wrong PIN")
    sip2.server.verdict = lambda pin: None
    check(sip2.pack, False, "send the field CQ")


def test_dates_that_could_be_two(sip2, check):
    sip2.server.date_format = "%d/%m/%Y"
    check(sip2.pack, False, '"04/03/2041" cannot be read for certain', "day first")


def test_a_permission_that_koha_has_not_given(koha, check):
    koha.server.forbidden = {"GET /patrons/{id}/account": {"updatecharges": "remaining_permissions"}}
    check(koha.pack, False, "does not allow reading fines", "updatecharges > remaining_permissions")


def test_a_catalogue(zebra, tmp_path, check):
    check(write_pack(tmp_path, {"catalogue": {"sru": zebra}}), True, "Searching by title works")
    wrong = {"sru": zebra, "indexes": {"author": "dc.nonesuch"}}
    check(write_pack(tmp_path, {"catalogue": wrong}), False, "author does not work", "set it as 'author'")
    check(write_pack(tmp_path, {"catalogue": {"sru": zebra, "system": "alma"}}), False, "Check 'system'")


def test_the_command_goes_on_past_a_system_that_is_down(tmp_path):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        place = f"127.0.0.1:{closed.getsockname()[1]}"
        pack = write_pack(tmp_path, {"catalogue": {"sru": f"http://{place}"}, "accounts": {"sip2": place}})
        done = threadline("check", pack, "--connect")
    assert (done.returncode, done.stdout.count("refused the connection"), done.stderr) == (1, 2, "")


def test_nothing_to_connect_to(check):
    check("library", True, "nothing to connect to")
