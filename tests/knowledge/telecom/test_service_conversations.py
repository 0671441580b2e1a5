import pytest

from tests.postgresql import postgresql, postgresql_socket  # noqa: F401
from threadline.knowledge.packs.telecom.service.wording import day


def test_asking_about_adding_and_removing_a_feature_are_told_apart(arrive, books):
    customer = arrive("single")
    customer.says("do I have call forwarding", "does not have call forwarding")
    customer.says("add it", "Add call forwarding to your phone")
    assert "call-forwarding" not in books.account("single").lines[0].features
    customer.says("yes", "*72")
    customer.says("get rid of my voicemail", "Remove voicemail", "deleted")
    customer.says("yes", "removed")
    customer.says("turn on caller ID", "already has")
    assert books.account("single").lines[0].features == {"call-forwarding", "caller-id"}


def test_the_lost_one_of_two_phones_is_suspended_and_restored(arrive, books):
    customer = arrive("family")
    customer.says("my phone was stolen, please suspend it", "555-0111", "555-0112")
    customer.says("the one ending 0112", "Suspend your phone 555-0112?")
    customer.says("yes", "now suspended")
    assert [line.suspended for line in books.account("family").lines] == [False, True]
    customer.says("I found my phone", "Restore service on your phone 555-0112?")
    customer.says("yes", "restored")
    assert not any(line.suspended for line in books.account("family").lines)


def test_outages_are_by_area_and_need_no_sign_in(arrive):
    customer = arrive()
    customer.says("is there an outage near me", "ZIP code")
    customer.says("55502", "Sampleford", "fixed by")
    customer.says("what caused it", "roadworks")
    customer.says("is there an outage in 55501", "no known outage in 55501")


class TestOnEachDatabase:
    @pytest.fixture
    def url(self, request, tmp_path):
        return request.getfixturevalue("postgresql") if request.param else f"sqlite:///{tmp_path}/telecom.db"

    @pytest.mark.parametrize("url", [False, True], ids=["sqlite", "postgresql"], indirect=True)
    def test_a_technician_is_booked_moved_and_cancelled(self, arrive, books):
        customer, slots = arrive("single"), books.slots("single")
        customer.says("I need a technician", "Which day")
        customer.says("the first one", "Morning")
        customer.says("afternoon", "Book a technician for")
        customer.says("yes", "is booked")
        assert books.visit("single").slot == slots[1]
        customer.says(f"can you move my appointment to {slots[2].starts:%A} morning", "Move your visit")
        customer.says("yes", day(slots[2].starts))
        assert books.visit("single").slot == slots[2]
        customer.says("cancel my technician", "Cancel your technician's visit")
        customer.says("yes", "cancelled")
        assert books.visit("single") is None


def test_troubleshooting_stops_at_an_outage(arrive, books):
    customer, visit = arrive("family"), books.visit("family")
    assert customer.says("my internet is down", "outage", "Sampleford").action == "answer"
    assert books.visit("family") == visit


def test_troubleshooting_ends_in_a_fix(arrive, books):
    customer = arrive()
    customer.says("my internet is down", "outage first", "ZIP code")
    customer.says("55501", "no known internet outage", "lights")
    customer.says("yes", "Unplug the router")
    customer.says("still not working", "cable")
    customer.says("it works now", "glad")
    assert books.visit("single") is None


def test_troubleshooting_ends_in_an_appointment(arrive, books):
    customer = arrive()
    customer.says("no internet at home since Monday", "ZIP code")
    customer.says("55501", "lights")
    customer.says("no", "power cable")
    customer.says("how much is a technician visit", "$75", "power cable")
    customer.says("nothing", "needs a technician")
    customer.says("yes", "account number")
    customer.signs_in("Which day")
    customer.says("the earliest", "Morning")
    customer.says("morning", "Book a technician")
    customer.says("yes", "is booked")
    assert books.visit("single").problem == "a home internet fault"
