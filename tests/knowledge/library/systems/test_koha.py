"""What is particular to Koha. The `koha` fixture fails any test in which a request or a reply breaks the contract."""

import httpx

from tests.knowledge.library.systems.koha_server import BASIC, KEY
from tests.knowledge.library.systems.library import CARD, PATRON, PIN, barcode
from threadline.knowledge.packs.library.accounts.koha.accounts import Koha
from threadline.knowledge.packs.library.catalogue.records import Copy, Record


def test_the_contract_can_be_broken(koha):
    url = f"http://127.0.0.1:{koha.server.port}/api/v1/holds?nonsense=1"
    assert httpx.post(url, json={"patron_id": "17"}, headers={"Authorization": BASIC}).status_code == 400
    assert len(koha.server.breaches) == 3
    koha.server.reset()


def test_an_older_koha(koha):
    koha.server.older = True
    chat = koha.chat()
    chat("show my loans", CARD, "000000 -> don't match", CARD, f"{PIN} -> 3 loans & Kidnapped")
    chat("renew kidnapped", "yes -> is renewed")
    assert ("POST /auth/password/validation", {"userid": "tester", "password": PIN}) in koha.server.received


def test_a_wrong_pin_counts_once_towards_kohas_lockout(koha):
    koha.chat()("show my loans", CARD, "000000 -> don't match")
    assert koha.server.wrong_pins == 1


def test_a_user_and_password_in_place_of_a_key(koha, monkeypatch):
    monkeypatch.delenv("THREADLINE_KOHA_CLIENT_ID")
    monkeypatch.setenv("THREADLINE_KOHA_USER", KEY[0])
    monkeypatch.setenv("THREADLINE_KOHA_PASSWORD", KEY[1])
    koha.signed_in()


def test_a_token_that_is_withdrawn_is_replaced(koha):
    chat = koha.signed_in()
    koha.server.token += "-new"
    chat("list my holds -> 2 holds", "how much do I owe -> $4.50: Villette (overdue) & -$1.00: credit")
    assert [name for name, _ in koha.server.received[1:]].count("POST /oauth/token") == 1


def test_a_hold_is_placed_by_kohas_own_number_at_the_patrons_branch(koha):
    koha.signed_in()("reserve romola", "yes -> is placed", "reserve cranford", "yes -> you have it on loan")
    assert ("POST /holds", {"patron_id": PATRON, "biblio_id": 6, "pickup_library_id": "TOWN"}) in koha.server.received


def test_a_record_without_kohas_number_is_found_by_barcode_and_never_by_its_own_id(koha):
    with Koha(f"http://127.0.0.1:{koha.server.port}/api/v1/").visit() as visit:
        assert "cannot tell" in visit.place_hold(str(PATRON), Record("row:6", "Another book"))
        visit.place_hold(str(PATRON), Record(":2", "Romola", copies=(Copy(barcode=barcode(6)),)))
    assert koha.library.changes == [("place", 6)]


def test_staff_are_asked_to_cancel_a_hold_that_is_waiting(koha):
    koha.signed_in()("cancel my hold on lorna doone", "yes -> asked staff")


def test_availability_is_live_and_falls_back_on_the_loaded_record(koha):
    chat = koha.chat()
    chat("do you have kidnapped -> It is on loan, due back 4 March 2041 & Town Library, AF & FIC 1")
    chat("do you have lorna doone -> It is unavailable", "do you have romola -> It is available")
    koha.library.down = True
    chat("do you have kidnapped -> As of & was available & Town Library")
    koha.library.hanging = True
    chat("do you have romola -> As of & was available")


def test_a_missing_permission_is_not_told_as_the_librarys_rule(koha, caplog):
    koha.server.forbidden = {"POST /holds": {"reserveforothers": "1"}}
    koha.signed_in()("reserve romola", "yes -> Sorry & was not placed")
    assert "the permission reserveforothers" in caplog.text
