"""The server, the chat as a visitor sees it, and a line between them that can be cut."""

import json
import os
import socket
import subprocess
import sys
import time
from pathlib import Path

import httpx
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support import ROOT

OPEN = "We are open from nine to five."
PIN = "731942"
PHONE = {"viewport": {"width": 320, "height": 568}, "has_touch": True, "is_mobile": True}
RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]


class Server:
    def __init__(self, home, *options):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        self.url = f"http://127.0.0.1:{port}/"
        self._home = home
        self._arguments = ["serve", Path(__file__).with_name("pack"), "--port", str(port), *options]

    def start(self):
        log = self._home / "server.log"
        with log.open("a") as output:
            command, environment = [sys.executable, ROOT / "cli.py"], os.environ | {"THREADLINE_HOME": str(self._home)}
            self._process = subprocess.Popen(command + self._arguments, env=environment, stdout=output, stderr=output)
        while not self._healthy():
            assert self._process.poll() is None, log.read_text()
            time.sleep(0.1)

    def kill(self):
        self._process.kill()
        self._process.wait()

    def _healthy(self):
        try:
            return httpx.get(f"{self.url}healthz", trust_env=False).is_success
        except httpx.TransportError:
            return False


class Chat:
    """`root` is the page, or the widget's frame in it."""

    def __init__(self, page, root=None):
        self.page, self.root = page, root or page
        self.field = self.root.get_by_label("Your message")
        self.pin = self.root.get_by_label("Your PIN")
        self.status = self.root.get_by_role("status")
        self.log = self.root.get_by_role("log", include_hidden=True)
        self.typing = self.root.get_by_label("The assistant is typing")
        self.said = self.log.locator(".said")
        self.replies = self.log.locator(".answer .bubble")

    def button(self, name):
        return self.root.get_by_role("button", name=name, exact=True)

    def send(self, *texts):
        for text in texts:
            self.field.fill(text)
            self.field.press("Enter")

    def say(self, text):
        """Send it and wait for the reply."""
        before = self.replies.count()
        self.send(text)
        expect(self.replies).to_have_count(before + 1)
        return self.replies.last

    def shows(self, *texts):
        """Exactly these messages, in this order, and a reply to each."""
        expect(self.said).to_have_text(list(texts))
        expect(self.replies).to_have_count(len(texts))

    def storage(self):
        return self.root.locator("html").evaluate(
            "() => JSON.stringify([sessionStorage, localStorage, document.cookie])"
        )


class Line:
    """Passes frames between a page and the real server, and loses them on demand."""

    def __init__(self, page):
        self.down = False
        self.lost = []  # replies, while `lose_replies` is set
        self.lose_replies = False
        self.errors = []  # codes with which the next messages are answered in the server's place
        self.sent = []
        self._page, self._sockets = page, []
        page.route_web_socket("**/ws", self._connect)

    def cut(self):
        self.down = True
        while self._sockets:
            self._sockets.pop().close()

    def mend(self):
        self.down = self.lose_replies = False

    def wait_for_loss(self):
        for _ in range(200):
            if self.lost:
                return
            self._page.wait_for_timeout(25)
        raise AssertionError("the server sent no reply")

    def release(self):
        self.lose_replies = False
        self._sockets[-1].send(self.lost.pop())

    def _connect(self, client):
        server = None if self.down else client.connect_to_server()

        def from_client(text):
            if not server:
                return client.close()
            self.sent.append(frame := json.loads(text))
            if frame["type"] == "message" and self.errors:
                code = self.errors.pop(0)
                return client.send(json.dumps({"type": "error", "id": frame["id"], "code": code, "message": code}))
            return server.send(text)

        def from_server(text):
            (self.lost.append if self.lose_replies and json.loads(text)["type"] == "reply" else client.send)(text)

        client.on_message(from_client)
        if server:
            server.on_message(from_server)
            self._sockets.append(client)


def violations(page):
    found = Axe().run(page, options={"runOnly": RULES}).response["violations"]
    return [(rule["id"], node["target"], node["failureSummary"]) for rule in found for node in rule["nodes"]]
