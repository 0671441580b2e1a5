"""Real servers on loopback, and clients for them."""

import itertools
import json
import subprocess
import sys
import threading
import time
from contextlib import ExitStack, contextmanager

import httpx
from websockets.sync.client import connect

from tests.support import ROOT
from threadline import server
from threadline.engine.channels.web.running import Worker, listen
from threadline.engine.channels.web.service import Service
from threadline.engine.channels.web.settings import Settings

PATIENCE = 120  # A first start may have to train.
_ids = itertools.count()


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return value


class Visitor:
    def __init__(self, socket):
        self.socket, self.token = socket, None

    def send(self, **frame):
        self.socket.send(json.dumps(frame))

    def receive(self):
        return json.loads(self.socket.recv(PATIENCE))

    def ask(self, **frame):
        self.send(**frame)
        return self.receive()

    def hello(self, token=None):
        ready = self.ask(type="hello", session=token)
        self.token, self.history = ready["session"], ready["history"]
        return self

    def say(self, text, id=None):
        return self.ask(type="message", id=id or f"m{next(_ids)}", text=text)


class Site(ExitStack):
    def __init__(self, url, **http_options):
        super().__init__()
        self.url = url
        self.http = self.enter_context(
            httpx.Client(base_url=url, timeout=PATIENCE, trust_env=False, **({"verify": False} | http_options))
        )

    def connect(self, **options):
        url = f"ws{self.url.removeprefix('http')}ws"
        return Visitor(self.enter_context(connect(url, proxy=None, close_timeout=0.1, **options)))

    def visit(self, token=None, **options):
        return self.connect(**options).hello(token)

    def post(self, sender, message, **options):
        return self.http.post("webhooks/rest/webhook", json={"sender": sender, "message": message}, **options)


@contextmanager
def threaded_site(bot, **settings):
    """A server in this process, which is quick to start."""
    service = Service(bot, Settings(port=0, reload=False, **settings))
    worker = Worker(server.create_app(service), service)
    with listen(service.settings) as listener:
        thread = threading.Thread(target=worker.run, args=[[listener]])
        thread.start()
        try:
            with Site(f"http://127.0.0.1:{listener.getsockname()[1]}/") as site:
                site.service = service
                yield site
        finally:
            worker.should_exit = True
            thread.join()


@contextmanager
def command_site(log, *arguments):
    """`threadline serve`, with `process`, and `events(name)` from its log."""

    def events(name):
        lines = [json.loads(line) for line in log.read_text().split("\n")[:-1] if line.startswith("{")]
        return [line for line in lines if line["event"] == name]

    command = [sys.executable, ROOT / "cli.py", "serve", "--port=0", *arguments]
    with log.open("w") as errors, subprocess.Popen(command, stderr=errors) as process:
        try:
            eventually(lambda: events("serving") or process.poll() is not None)
            assert process.poll() is None, log.read_text()
            with Site(events("serving")[0]["url"]) as site:
                site.process, site.events = process, events
                yield site
        finally:
            process.terminate()
