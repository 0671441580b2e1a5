from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import datetime, timedelta
from decimal import Decimal

import pytest

from tests.postgresql import postgresql, postgresql_socket, store  # noqa: F401
from threadline.engine.storage.database import Database
from threadline.knowledge.facts import resolve
from threadline.knowledge.pack import locate, read_pack
from threadline.knowledge.packs.telecom.builtin import demonstration, rules
from threadline.knowledge.packs.telecom.builtin.books import Books
from threadline.knowledge.packs.telecom.builtin.system import BuiltInSystem
from threadline.knowledge.packs.telecom.systems.interface import RefusedError

SOLO, FAMILY, PREPAID = demonstration.SAMPLES
PHONE, TABLET, CARD = "555-0101", "555-0102", f"{SOLO}-0"
NOW = datetime(2031, 3, 3, 10, 30)


@pytest.fixture
def system(store):  # noqa: F811
    database = Database(store)
    yield BuiltInSystem(database, NOW)
    database.close()


def test_the_balance_is_the_latest_bill_and_dates_stay_current(system):
    for now in (NOW, NOW + timedelta(400)):
        later = replace(system, now=now)
        account, bills = later.account(SOLO), later.bills(SOLO)
        assert account.balance == bills[0].total == Decimal("125.44")
        assert bills[1].issued < bills[0].issued < now.date() < account.due
        assert later.visit(FAMILY).slot.starts > now
        assert later.outages("55502")[0].expected > now


def test_a_change_lasts_until_the_account_starts_afresh_and_its_key_longer(system):
    reference = system.pay(SOLO, Decimal(25), CARD, key="a")
    assert replace(system, now=NOW + timedelta(hours=23)).account(SOLO).balance == Decimal("100.44")
    later = replace(system, now=NOW + timedelta(hours=25))
    assert later.pay(SOLO, Decimal(25), CARD, key="a") == reference
    assert later.account(SOLO).balance == Decimal("125.44")


def test_one_key_from_many_threads_pays_once(system):
    with ThreadPoolExecutor(6) as pool:
        references = set(pool.map(lambda _: system.pay(SOLO, Decimal("10.10"), CARD, key="a"), range(6)))
    assert references == {payment.reference for payment in system.payments(SOLO) if payment.day == NOW.date()}
    assert (len(references), system.account(SOLO).balance) == (1, Decimal("115.34"))


def test_a_change_that_fails_midway_leaves_nothing_and_can_be_tried_again(system, monkeypatch):
    before = system.account(SOLO), system.payments(SOLO)
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(Books, "_set", lambda *_, **__: 1 / 0)
        system.pay(SOLO, Decimal(5), CARD, key="a")
    assert (system.account(SOLO), system.payments(SOLO)) == before
    system.pay(SOLO, Decimal(5), CARD, key="a")
    assert system.account(SOLO).balance == Decimal("120.44")


def test_what_the_rules_forbid_and_what_is_anothers_is_refused(system):
    visit = system.visit(FAMILY)
    before = [system.account(number) for number in (SOLO, FAMILY)]
    for change, *details in [
        (system.pay, Decimal(126), CARD),
        (system.pay, Decimal(-1), CARD),
        (system.pay, Decimal(5), f"{FAMILY}-0"),
        (system.top_up, TABLET, Decimal(9), CARD),
        (system.top_up, PHONE, Decimal(20), CARD),
        (system.set_autopay, f"{FAMILY}-0"),
        (system.change_plan, TABLET, "Plus"),
        (system.change_plan, PHONE, "Plus"),
        (system.set_feature, PHONE, "teleport", True),
        (system.set_suspended, "555-0111", True),
        (system.book_visit, visit.slot, "a fault"),
        (system.move_visit, visit.reference, system.slots(SOLO)[0]),
        (system.cancel_visit, visit.reference),
    ]:
        with pytest.raises(RefusedError):
            change(SOLO, *details, key="a")
    assert [system.account(number) for number in (SOLO, FAMILY)] == before
    assert system.visit(FAMILY) == visit


def test_a_bigger_plan_starts_at_once_and_a_smaller_with_the_next_bill(system):
    assert system.quote(SOLO, PHONE, "Unlimited").extra == Decimal(14)
    system.change_plan(SOLO, PHONE, "Unlimited", key="a")
    system.change_plan(FAMILY, "555-0111", "Plus", key="a")
    assert system.account(SOLO).lines[0].plan.name == "Unlimited"
    assert system.bills(SOLO)[0].total == Decimal("125.44")
    line = system.account(FAMILY).lines[0]
    assert (line.plan.name, line.next_plan.name) == ("Unlimited", "Plus")
    with pytest.raises(RefusedError, match="once each billing month"):
        system.change_plan(SOLO, PHONE, "Starter", key="b")


def test_a_visit_holds_its_slot_until_it_is_moved_or_cancelled(system):
    first, second, *_ = system.slots(SOLO)
    reference = system.book_visit(SOLO, first, "a fault", key="a")
    assert first not in system.slots(PREPAID)
    system.move_visit(SOLO, reference, second, key="b")
    assert (system.visit(SOLO).slot, system.slots(PREPAID)[0]) == (second, first)
    system.cancel_visit(SOLO, reference, key="c")
    assert system.visit(SOLO) is None


def test_prices_and_rules_agree_with_the_facts():
    facts = resolve(read_pack(locate("telecom")).facts)
    for plan in rules.PLANS.values():
        data = f"{plan.data_gb} GB, " if plan.data_gb else ""
        assert f"{plan.name} ({data}${plan.price} a month)" in facts["plans_summary"]
    internet, router = demonstration.HOME
    for fact, text in {
        "topup_amounts": f"from ${rules.LEAST_TOP_UP} to ${rules.MOST_TOP_UP}",
        "balance_due_rule": f"{rules.DAYS_TO_PAY} days",
        "technician_window": f"{rules.SLOT_LENGTH.seconds // 3600} hours",
        "plans_home_prices": f"${internet.amount} a month for internet",
        "explain_equipment_fee": f"${router.amount} a month",
        "paperless_paper_fee": f"${demonstration.PAPER.amount} a month",
        "autopay_discount": f"${-demonstration.FAMILY[-1].amount} a month",
        "roaming_pass_price": f"${demonstration.TRAVEL.amount / 3} a day in Canada",
    }.items():
        assert text in facts[fact]
