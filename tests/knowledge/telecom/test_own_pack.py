"""A company's pack that extends the built-in one, and the examples in docs/telecom.md."""

import re

import pytest
from ruamel.yaml import YAML

import threadline
from tests.support import ROOT
from threadline.knowledge.pack import locate

MANUAL = (ROOT / "docs/telecom.md").read_text() + (ROOT / "docs/own-systems.md").read_text().partition("## A billing")[
    2
]
SYSTEM = """
from datetime import date
from decimal import Decimal
from pathlib import Path

from threadline import telecom


class AcmeBilling:
    def __init__(self, log):
        self.log = Path(log)

    def verify(self, number, pin):
        return "ada" if (number, pin) == ("77001234", "9090") else None

    def account(self, account):
        methods = (telecom.PaymentMethod("m", "card ending 0005"),)
        return telecom.Account("EC1", Decimal(31), date(2099, 1, 1), (), methods)

    def outages(self, area):
        return []

    def bills(self, account):
        raise ConnectionError

    def pay(self, account, amount, method, *, key):
        self.log.write_text(f"{account} {amount} {method} {bool(key)}")
        return "ACME-1"
"""


def example(language):
    return re.search(rf"```{language}\n(.*?)```", MANUAL, re.DOTALL)[1]


@pytest.fixture
def pack(tmp_path):
    """It states the built-in pack's facts as its own, and so shares that pack's trained model."""
    folder = tmp_path / "acme"
    folder.mkdir()
    (folder / "facts.yaml").write_text((locate("telecom") / "facts.yaml").read_text())
    YAML().dump({"extends": "telecom", "settings": {"billing_url": str(tmp_path / "log")}}, folder / "pack.yaml")
    return folder


@pytest.fixture
def connected(pack):
    (pack / "acme_billing.py").write_text(SYSTEM)
    (pack / "handlers.py").write_text(example("python"))
    return pack


def test_the_manuals_conversation(arrive):
    customer = arrive()
    for message, reply in re.findall(r"> (.*)\n(.*)", example("text")):
        customer.says(message, reply)


def test_with_no_system_every_task_gets_its_written_answer(arrive, pack, tmp_path):
    customer = arrive(pack=pack)
    for request in ["what's my balance", "pay my bill", "add call forwarding", "suspend my line", "change my plan"]:
        turn = customer.says(request, "telecom.example.com/account")
        assert (turn.action, "demonstration" in turn.reply) == ("answer", False)
    assert "Sampleford" not in customer.says("is there an outage in 55502", "/status").reply
    assert "signed in" not in customer.says("5550001001 246810").reply
    assert not (tmp_path / "telecom.db").exists()


def test_a_companys_own_system_takes_the_place_of_the_demonstration(arrive, connected, tmp_path):
    customer = arrive(pack=connected)
    assert "demonstration" not in customer.says("pay my bill", "top right of your bill").reply
    customer.signs_in("don't match")
    customer.says("77001234")
    customer.says("9090", "Pay your balance of $31")
    customer.says("yes", "ACME-1")
    assert (tmp_path / "log").read_text() == "ada 31 m True"
    customer.says("break down my bill", "Sorry")
    customer.says("what's my balance", "$31")


def test_a_companys_own_guide_is_followed_and_checked(arrive, connected):
    guide = connected / "troubleshooting/internet.yaml"
    guide.parent.mkdir()
    guide.write_text(example("yaml"))
    customer = arrive(pack=connected)
    assert "demonstration" not in customer.says("my internet is down", "ZIP code").reply
    customer.says("55502", "Unplug the router")
    customer.says("no", "light green?")
    customer.says("it's red", "needs a technician")
    guide.write_text(example("yaml").replace("no: light", "no: lihgt"))
    with pytest.raises(threadline.ThreadlineError, match=r"internet.yaml:10: there is no step 'lihgt'"):
        threadline.load(connected)
