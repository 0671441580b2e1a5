"""A visitor whose client takes pushed frames, and a member of staff at the desk."""

import itertools
import json

from tests.console.staffing import Staff
from tests.serving import PATIENCE, eventually
from tests.support import ROOT

PACK = ROOT / "tests/web/pack"
PERSON = "I want to talk to a human"
_ids = itertools.count()


class Guest:
    """Keeps every live message that it is sent, so that one sent twice shows."""

    def __init__(self, site, token=None):
        self.socket = site.connect().socket
        self.live, self.messages = {"state": "bot"}, []
        ready = self.ask(type="hello", session=token, push=True)
        self.token, self.history = ready["session"], ready["history"]
        self._hear(ready.get("live"))

    @property
    def texts(self):
        return [message["text"] for message in self.messages]

    def ask(self, **frame):
        self.socket.send(json.dumps(frame))
        while (answer := self.receive())["type"] == "live":
            pass
        return answer

    def say(self, text, id=None):
        return self.ask(type="message", id=id or f"g{next(_ids)}", text=text)

    def until(self, condition):
        while not condition():
            assert self.receive()["type"] == "live"

    def hears(self, words):
        self.until(lambda: any(words in text for text in self.texts))
        return next(message for message in self.messages if words in message["text"])

    def receive(self):
        frame = json.loads(self.socket.recv(PATIENCE))
        self._hear(frame if frame["type"] in ("live", "left") else None)
        return frame

    def _hear(self, live):
        if live:
            self.messages += live["messages"]
            self.live = {name: live[name] for name in ("state", "place", "name")}


class Clerk(Staff):
    def __init__(self, url, database, name, role="desk", available=True):
        super().__init__(url, database, role, name)
        self.headers["Accept"] = "application/json"
        self.switch(available)

    def switch(self, available):
        return self.post("live/availability", data={"available": json.dumps(available)}).raise_for_status().json()

    def desk(self, **known):
        return self.post("live/news", data=known).raise_for_status().json()

    def waiting(self):
        return [chat["number"] for chat in self.desk()["chats"] if chat["state"] == "waiting"]

    def do(self, what, number, **fields):
        return self.post(f"live/chats/{number}/{what}", data=fields)

    def take(self):
        number = eventually(self.waiting)[0]
        self.do("take", number).raise_for_status()
        return number

    def say(self, number, text, id=None):
        return self.do("say", number, text=text, id=id or f"c{next(_ids)}")

    def chat(self, number):
        return self.get(f"live/chats/{number}").raise_for_status().json()

    def lines(self, number):
        return [(line["author"], line["text"]) for line in self.chat(number)["lines"]]
