"""SIP2 on the wire, against pysip2's server."""

import ssl
from datetime import date

import pytest
import trustme

from tests.knowledge.library.systems.library import CARD, DUE, PIN, Library
from tests.knowledge.library.systems.sip2_server import Sip2Server
from threadline.engine.outside.faults import OutsideError
from threadline.knowledge.packs.library.accounts.backend import PinWantedError
from threadline.knowledge.packs.library.accounts.settings import AccountSettings
from threadline.knowledge.packs.library.accounts.sip2 import messages
from threadline.knowledge.packs.library.accounts.sip2.values import read_amount, read_date


def visit(server, scheme="tcp", **settings):
    return AccountSettings(sip2=f"{scheme}://127.0.0.1:{server.port}", **settings).backend().visit()


def titles(server, scheme="tcp", **settings):
    with visit(server, scheme, **settings) as system:
        return [loan.title for loan in system.loans(CARD)]


def damaging(code, times=1):
    left = [times]

    def damage(message):
        if not message.startswith(code) or not left[0]:
            return message
        left[0] -= 1
        return message.replace(b"AOTOWN", b"AOGOWN")

    return damage


def test_replies_that_come_in_pieces_and_end_in_a_line_feed(sip2):
    sip2.server.in_pieces, sip2.server.damage_reply = True, lambda reply: reply + b"\n"
    assert titles(sip2.server) == ["Kidnapped", "Thérèse Raquin", "Cranford"]


def test_a_reply_with_a_bad_checksum_is_asked_for_again_and_the_renewal_is_not(sip2):
    sip2.server.damage_reply = damaging(b"30")
    sip2.signed_in()("renew kidnapped", "yes -> is renewed")
    assert [request[:2] for request in sip2.server.received[-2:]] == [b"29", b"97"]
    assert sip2.library.changes == [("renew", 1)]


def test_a_request_that_the_server_could_not_read_is_sent_again(sip2):
    sip2.server.damage_request = damaging(b"29")
    sip2.signed_in()("renew kidnapped", "yes -> is renewed")
    assert sip2.server.received[-1] == sip2.server.received[-2]
    assert sip2.library.changes == [("renew", 1)]


@pytest.mark.parametrize(
    "damage",
    [
        lambda reply: reply.replace(b"CQN", b"CQY"),
        lambda reply: reply.replace(b"CQN", b"CQY")[:-10] + b"\r" if b"CQN" in reply else reply,
        lambda reply: b"HTTP/1.1 400 Bad Request\r\n",
        lambda reply: b"x" * 300_000,
    ],
    ids=["checksum", "checksum cut off", "not SIP2", "endless"],
)
def test_a_damaged_reply_signs_nobody_in(sip2, damage):
    sip2.server.damage_reply = damage
    assert "signed in" not in sip2.chat()("show my loans", CARD, "000000 -> Sorry")


def test_a_server_that_does_not_check_pins_signs_nobody_in(sip2, caplog):
    sip2.server.verdict = lambda pin: None
    sip2.chat()("show my loans", CARD, f"{PIN} -> don't match")
    assert "did not say whether a PIN was right" in caplog.text


@pytest.mark.parametrize("typed", [f"1|AD{PIN}", f"{PIN}|", f"{PIN}\r2900", "12\n34", "12\x0034", "", "9" * 300])
def test_what_a_user_types_never_ends_a_field_or_a_message(sip2, typed):
    with visit(sip2.server) as system:
        assert system.sign_in(CARD, typed) is None
        assert system.sign_in(typed, PIN) is None
    assert sip2.server.received == []
    with pytest.raises(ValueError, match="AA"):
        messages.write("63", "", {"AA": f"{typed}|"}, "utf-8", 0)


def test_a_server_that_wants_the_pin_for_a_change(sip2):
    sip2.server.pin_for, chat = ["changes"], sip2.signed_in("pin")
    chat("renew kidnapped", "yes -> PIN again")
    assert chat.session.masked and not sip2.library.changes
    chat(f"{PIN} -> is renewed", "reserve romola", "yes -> PIN again", f"{PIN} -> is placed")
    assert sip2.library.changes == [("renew", 1), ("place", 6)]
    assert not any(PIN.encode() in path.read_bytes() for path in sip2.pack.parent.glob("store.db*"))


def test_a_server_that_shows_nothing_without_the_pin(sip2):
    sip2.server.pin_for, chat = ["reading", "changes"], sip2.chat()
    chat("renew my books", CARD, f"{PIN} -> Which", "kidnapped -> Renew", "yes -> PIN again", f"{PIN} -> is renewed")
    chat("how much do I owe -> PIN again", f"{PIN} -> $3.50", "list my holds -> PIN again", f"{PIN} -> Erewhon")


def test_a_wrong_pin_when_asked_again_signs_out(sip2):
    sip2.server.pin_for = ["changes"]
    sip2.signed_in()("renew kidnapped", "yes", "000000 -> signed you out", "show my loans -> card number")
    assert not sip2.library.changes


def test_the_setting_that_asks_for_the_pin_first(sip2):
    with visit(sip2.server, ask_pin="for changes") as system, pytest.raises(PinWantedError):
        system.renew(CARD, system.loans(CARD)[0])
    assert not sip2.library.changes


def test_a_date_that_could_be_two_is_not_guessed(sip2):
    sip2.server.date_format = "%d/%m/%Y"
    assert "April" not in sip2.signed_in()("show my loans -> no due date given")
    with visit(sip2.server, dates="day first") as system:
        assert system.loans(CARD)[0].due == DUE


def test_another_encoding_and_no_checksums():
    with Sip2Server(Library(), "cp850", "auto").running() as server:
        assert "Thérèse Raquin" in titles(server, encoding="cp850", checksums=False)
        assert not any(b"|AY" in request for request in server.received)


def test_tls_is_verified(tmp_path, monkeypatch):
    authority, context = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    with Sip2Server(Library()).running(context) as server:
        with pytest.raises(OutsideError, match="does not trust"):
            titles(server, "tls")
        assert server.received == []
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ca.pem"))
        assert "Kidnapped" in titles(server, "tls")


@pytest.mark.parametrize(
    "written",
    ["20410325    235900", "20410325235900", "2041-03-25 23:59:00", "25/03/2041", "3/25/2041,23:59", "25-Mar-2041"],
)
def test_dates(written):
    assert read_date(written, None) == date(2041, 3, 25)


@pytest.mark.parametrize("written", ["", "03/04/2041", "20411325", "never", "March"])
def test_what_is_no_certain_date(written):
    assert read_date(written, None) is None


def test_amounts():
    written = ["1.50", "1,50", "$1,200.00", "1.200,00", "-3", ".5", "USD 12.50", "2.500000"]
    assert [read_amount(text) for text in written] == [1.5, 1.5, 1200, 1200, -3, 0.5, 12.5, 2.5]
    assert read_amount("") is read_amount("none") is read_amount("1,200") is None
