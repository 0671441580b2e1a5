"""Live chat across real processes, on each kind of database."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx
import psutil
from websockets.exceptions import ConnectionClosed

from tests.live.chatting import PACK, PERSON, Clerk, Guest
from tests.serving import command_site, eventually
from threadline.engine.storage.database import Database

COUNT = 20


def kill(site):
    server = psutil.Process(site.process.pid)
    for process in [server, *server.children(recursive=True)]:
        process.kill()


def of(author, messages):
    return [message["text"] for message in messages if message["author"] == author]


def test_a_chat_crosses_servers_and_outlives_one(store, tmp_path):
    database, options = Database(store), [PACK, f"--store={store}", "--no-rate-limit"]
    questions, answers = [f"question {i}" for i in range(COUNT)], [f"answer {i}" for i in range(COUNT)]
    with (
        command_site(tmp_path / "1", *options, "--workers=2") as doomed,
        command_site(tmp_path / "2", *options) as spared,
    ):
        clerks = [Clerk(site.url, database, name) for site, name in ((doomed, "ann"), (spared, "bob"))]

        # Two members reach for each chat at once, and one gets it.
        with ThreadPoolExecutor() as pool:
            for _ in range(5):
                guest = Guest(doomed)
                guest.say(PERSON)
                (number,) = clerks[0].waiting()
                codes = [taken.status_code for taken in pool.map(Clerk.do, clerks, ["take"] * 2, [number] * 2)]
                assert sorted(codes) == [200, 409]
        name = clerks[codes.index(200)].member.name
        here, there = Clerk(doomed.url, database, name), Clerk(spared.url, database, name)
        there.say(number, "from the other server")
        guest.hears("from the other server")

        # Both write without a pause until the server dies under them.
        def staff_write(clerk):
            with suppress(httpx.TransportError):
                for text in answers:
                    clerk.say(number, text, id=text).raise_for_status()

        with ThreadPoolExecutor() as pool:
            writing = pool.submit(staff_write, here)
            for text in questions:
                guest.socket.send(json.dumps({"type": "message", "id": text, "text": text}))
            with suppress(ConnectionClosed):
                while "answer 3" not in guest.texts:
                    guest.receive()
            kill(doomed)
            writing.result()

        # Neither knows what arrived, so both send everything again.
        resumed = Guest(spared, guest.token)
        assert resumed.live == {"state": "talking", "place": None, "name": name.capitalize()}
        assert resumed.messages[: len(guest.messages)] == guest.messages
        with ThreadPoolExecutor() as pool:
            writing = pool.submit(staff_write, there)
            assert {resumed.say(text, id=text)["type"] for text in questions} == {"sent"}
            writing.result()
        resumed.until(lambda: {questions[-1], answers[-1]} <= set(resumed.texts))
        assert of("visitor", resumed.messages) == questions
        assert of("staff", resumed.messages) == ["from the other server", *answers]
        assert [text for _, text in there.lines(number)][2:] == resumed.texts

        # A call for news does not hold up a stop.
        with ThreadPoolExecutor() as pool:
            revision = there.desk()["revision"]
            waiting = pool.submit(there.post, "live/news", data={"revision": revision + 1000})
            there.desk()
            spared.process.terminate()
            with suppress(httpx.TransportError):
                assert waiting.result().status_code == 503
        eventually(lambda: spared.process.poll() is not None)
    database.close()
