"""A keyboard, a mouse and a finger, the same in Chromium and in Firefox.

Playwright drives only its own build of Firefox, so Debian's is driven over WebDriver BiDi.
"""

import json
import subprocess
import time
from contextlib import ExitStack
from itertools import count

from websockets.sync.client import connect

WIDTH, HEIGHT = 500, 420
KEYS = {"Control": "\ue009", "Shift": "\ue008", "\n": "\ue006"}
PATIENCE_SECONDS = 60


class Tab:
    def wait(self, condition):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (value := self.ask(condition)):
            assert time.monotonic() < deadline, f"{condition}\n{self.ask('document.body.innerText')}"
            time.sleep(0.03)
        return value

    def wait_for_chat(self):
        self.wait("document.querySelector('#log[aria-live=polite]') !== null")

    def say(self, text):
        replies = "document.querySelectorAll('.answer').length"
        before = self.ask(replies)
        self.type(f"{text}\n")
        self.wait(f"{replies} > {before}")

    def place_of(self, title):
        """A point near the left edge of the last button with this title, once it can be pressed."""
        found = f"[...document.querySelectorAll('button')].findLast((button) => button.textContent === '{title}')"
        self.wait(f"{found}?.disabled === false")
        return self.ask(
            f"(({{left, top}}) => [Math.round(left + 25), Math.round(top + 18)])({found}.getBoundingClientRect())"
        )


class ChromiumTab(Tab):
    def __init__(self, page):
        self.page = page

    def go(self, url):
        self.page.goto(url)

    def back(self):
        self.page.go_back()

    def ask(self, expression):
        return self.page.evaluate(expression)

    def type(self, text):
        self.page.keyboard.type(text)

    def chord(self, *keys):
        self.page.keyboard.press("+".join(keys))

    def press(self, place, pointer="mouse"):
        (self.page.touchscreen.tap if pointer == "touch" else self.page.mouse.click)(*place)

    def duplicate(self):
        with self.page.expect_popup() as opened:
            self.page.evaluate("open(location.href)")
        return ChromiumTab(opened.value)


class Firefox:
    def __init__(self, program, profile):
        command = [program, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"]
        (profile / "user.js").write_text('user_pref("dom.disable_open_during_load", false);\n')
        self._process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        self._ids, announced = count(), profile / "WebDriverBiDiServer.json"
        deadline = time.monotonic() + 2 * PATIENCE_SECONDS
        while not (announced.exists() and announced.read_text()):
            assert self._process.poll() is None and time.monotonic() < deadline, "Firefox did not start"
            time.sleep(0.1)
        port = json.loads(announced.read_text())["ws_port"]
        self._open = ExitStack()
        self._socket = self._open.enter_context(connect(f"ws://127.0.0.1:{port}/session", proxy=None))
        self.call("session.new", capabilities={})

    def call(self, method, **params):
        self._socket.send(json.dumps({"id": (sent := next(self._ids)), "method": method, "params": params}))
        while (answer := json.loads(self._socket.recv(PATIENCE_SECONDS))).get("id") != sent:
            pass
        assert answer["type"] == "success", answer
        return answer["result"]

    def contexts(self):
        return {found["context"] for found in self.call("browsingContext.getTree", maxDepth=0)["contexts"]}

    def new_tab(self):
        context = self.call("browsingContext.create", type="tab")["context"]
        self.call("browsingContext.setViewport", context=context, viewport={"width": WIDTH, "height": HEIGHT})
        return FirefoxTab(self, context)

    def close(self):
        self._open.close()
        self._process.terminate()
        self._process.wait()


class FirefoxTab(Tab):
    def __init__(self, firefox, context):
        self._firefox, self._context = firefox, context

    def go(self, url):
        self._firefox.call("browsingContext.navigate", context=self._context, url=url, wait="complete")

    def back(self):
        self._firefox.call("browsingContext.traverseHistory", context=self._context, delta=-1)

    def ask(self, expression):
        target, expression = {"context": self._context}, f"JSON.stringify(({expression}) ?? null)"
        answer = self._firefox.call("script.evaluate", expression=expression, target=target, awaitPromise=False)
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def type(self, text):
        strokes = [{"type": way, "value": KEYS.get(key, key)} for key in text for way in ("keyDown", "keyUp")]
        self._perform({"type": "key", "id": "keys", "actions": strokes})

    def chord(self, *keys):
        strokes = [{"type": way, "value": KEYS.get(key, key)} for way in ("keyDown", "keyUp") for key in keys]
        self._perform({"type": "key", "id": "keys", "actions": strokes})

    def press(self, place, pointer="mouse"):
        steps = [{"type": "pointerMove", "x": place[0], "y": place[1]}]
        steps += [{"type": way, "button": 0} for way in ("pointerDown", "pointerUp")]
        self._perform({"type": "pointer", "id": pointer, "parameters": {"pointerType": pointer}, "actions": steps})

    def duplicate(self):
        before = self._firefox.contexts()
        self.ask("void open(location.href)")
        (opened,) = self._firefox.contexts() - before
        self._firefox.call("browsingContext.activate", context=self._context)
        return FirefoxTab(self._firefox, opened)

    def _perform(self, source):
        self._firefox.call("input.performActions", context=self._context, actions=[source])
