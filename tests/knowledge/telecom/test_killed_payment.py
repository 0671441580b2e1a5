"""The bot's process is killed while a company's billing system, reached over HTTP, takes a payment."""

import json
import shutil
import signal
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

import threadline
from tests.support import ROOT
from threadline.knowledge.pack import locate

HANDLERS = """
from datetime import date
from decimal import Decimal

import httpx

from threadline import setup, telecom


class Billing:
    def __init__(self, url):
        self.client = httpx.Client(base_url=url, trust_env=False)

    def verify(self, number, pin):
        return "ada" if (number, pin) == ("7700123400", "9090") else None

    def account(self, account):
        balance = Decimal(self.client.get("/").json())
        return telecom.Account("EC1", balance, date(2099, 1, 1), (), (telecom.PaymentMethod("m", "card"),))

    def pay(self, account, amount, method, *, key):
        return self.client.post("/", json={"amount": int(amount), "key": key}).json()


@setup
def billing_system(pack):
    return Billing(pack.settings["url"])
"""
OWED = 100


class Bank(HTTPServer):
    """Pays once for each key. It can kill its caller, with or without having paid."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Teller)
        self.payments, self.victim, self.pays_first = {}, None, False


class Teller(BaseHTTPRequestHandler):
    def do_GET(self):
        self.answer(OWED - sum(self.server.payments.values()))

    def do_POST(self):
        bank, payment = self.server, json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        victim, bank.victim = bank.victim, None
        if not victim or bank.pays_first:
            bank.payments.setdefault(payment["key"], payment["amount"])
        if victim:
            victim.kill()
            victim.wait()
        else:
            self.answer("BANK-1")

    def answer(self, value):
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps(value).encode())


@pytest.fixture
def bank():
    with Bank() as bank:
        threading.Thread(target=bank.serve_forever, daemon=True).start()
        yield bank
        bank.shutdown()


@pytest.fixture
def pack(tmp_path, bank):
    """It states the built-in pack's facts as its own, and so shares that pack's trained model."""
    folder = tmp_path / "acme"
    folder.mkdir()
    shutil.copy(locate("telecom") / "facts.yaml", folder)
    (folder / "pack.yaml").write_text(f"extends: telecom\nsettings: {{url: 'http://127.0.0.1:{bank.server_port}'}}\n")
    (folder / "handlers.py").write_text(HANDLERS)
    return folder


def kill_in_payment(pack, bank, request):
    """Returns a function that gives the reply to a message, from the store as the killed process left it."""
    path = pack.parent / "store.db"
    command = [sys.executable, ROOT / "cli.py", "chat", pack, "--session", "ada", "--store", f"sqlite:///{path}"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as chat:
        bank.victim = chat
        screen, _ = chat.communicate(f"{request}\n7700123400\n9090\nyes\n", timeout=300)
    assert chat.returncode == -signal.SIGKILL and "Paid" not in screen

    def reply_to(*texts):
        copy = pack.parent / f"{len(list(pack.parent.glob('*.db')))}.db"
        with closing(sqlite3.connect(path)) as left, closing(sqlite3.connect(copy)) as fresh:
            left.backup(fresh)
        session = threadline.load(pack, store=f"sqlite:///{copy}").session("ada")
        first, *_ = [session.say(text).reply for text in texts]
        return first

    return reply_to


@pytest.mark.parametrize(("request_", "amount"), [("pay $30", 30), ("pay my bill", OWED)])
def test_a_payment_that_went_through_is_not_made_again(pack, bank, request_, amount):
    bank.pays_first = True
    reply_to = kill_in_payment(pack, bank, request_)
    assert reply_to("yes", "yes").startswith(f"Paid ${amount} with your card.")
    for words in ("no", "no, make it $20"):
        assert "may already have gone through" in reply_to(words, "yes")
    assert list(bank.payments.values()) == [amount]


def test_a_payment_that_never_arrived_is_made_once_or_not_at_all(pack, bank):
    reply_to = kill_in_payment(pack, bank, "pay $30")
    assert "Paid" not in reply_to("no", "yes")
    assert bank.payments == {}
    assert "That leaves $70 to pay" in reply_to("yes", "yes")
    assert list(bank.payments.values()) == [30]
