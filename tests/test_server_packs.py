"""The server with a pack of its operator's own: edits, slow handlers, and the commands that share its store."""

import json
import re
import shutil
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed

from tests import support
from tests.serving import command_site, eventually, threaded_site
from threadline.engine.errors import FileError
from threadline.training.runtime import Runtime

HANDLERS = """
import time
from threadline import handler

@handler
def bake(call):
    (call.pack.folder / "baking").touch()
    time.sleep(1)
    return "Baked."
"""
DESTINATIONS = {
    "bread": "examples: [do you sell bread, I want a loaf, is there any sourdough, fresh rolls please]\n"
    "answers: {instruction: 'Bread is {price}. Ring 555-0100.'}",
    "cake": "examples: [bake me a cake, I need a birthday cake, can you make a sponge, order a cake]\n"
    "answers: {instruction: {text: Ask us., handler: bake}}",
}


@pytest.fixture
def bakery(tmp_path):
    folder = tmp_path / "bakery"
    (folder / "destinations").mkdir(parents=True)
    (folder / "pack.yaml").write_text("format: 1")
    (folder / "facts.yaml").write_text("price: $3")
    (folder / "handlers.py").write_text(HANDLERS)
    for name, text in DESTINATIONS.items():
        (folder / f"destinations/{name}.yaml").write_text(text)
    return folder


def test_edits_reload_and_sigterm_finishes_the_turn_under_way(bakery, tmp_path):
    with command_site(tmp_path / "log", bakery) as site:
        visitor = site.visit()
        assert "$3" in visitor.say("do you sell bread")["reply"]

        (bakery / "facts.yaml").write_text("price: [")
        assert re.search(
            r"facts.yaml:\d: not valid YAML", eventually(lambda: site.events("reload_failed"))[0]["reason"]
        )
        assert "$3" in visitor.say("do you sell bread")["reply"]

        (bakery / "facts.yaml").write_text("price: $4")
        (bakery / "handlers.py").write_text(HANDLERS.replace("Baked", "Iced"))
        eventually(lambda: site.events("reloaded"))
        assert "$4" in visitor.say("do you sell bread")["reply"]

        visitor.send(type="message", id="a", text="bake me a cake")
        eventually((bakery / "baking").exists)
        site.process.terminate()
        assert visitor.receive()["reply"] == "Iced."
        with pytest.raises(ConnectionClosed, match="1012"):
            visitor.receive()
        assert site.process.wait() == 0


def test_a_session_outlives_the_destination_that_it_was_about(bakery):
    bot = Runtime(bakery)
    session = bot.session("ann")
    assert session.say("do you sell bread").destination == "bakery/bread"
    (bakery / "destinations/bread.yaml").unlink()
    bot.reload()
    assert session.say("how much is it").destination != "bakery/bread"


def test_a_single_pack_of_ones_own_has_rasas_intent_names(bakery):
    with threaded_site(Runtime(bakery)) as site:
        assert site.http.post("model/parse", json={"text": "do you sell bread"}).json()["intent"]["name"] == "bread"


def test_the_packs_own_number_stays_whole_when_a_user_types_it(bakery):
    with threaded_site(Runtime(bakery)) as site:
        visitor = site.visit()
        visitor.say("is 555 0100 your number")
        visitor.say("/bread")
        first, second = site.visit(visitor.token).history
    assert (first["text"], second["reply"]) == ("is [number] your number", "Bread is $3. Ring 555-0100.")


def test_a_stored_session_is_resumed_and_reset():
    bot = Runtime()
    bot.session("ann").say("can I print here")
    assert bot.session("ann").say("how much").destination == "library/printing"
    bot.session("ann").reset()
    assert bot.session("ann").say("how much").action != "answer"


def test_the_commands_share_the_servers_store():
    with threaded_site(Runtime()) as site:
        visitor = site.visit()
        visitor.say("can I print here")
        resumed = support.threadline("chat", "--json", "--session", visitor.token, stdin=b"how much")
        assert json.loads(resumed.stdout)["destination"] == "library/printing"
        exported = json.loads(support.threadline("sessions", "export", visitor.token).stdout)
        assert [turn["text"] for turn in exported["turns"]] == ["can I print here", "how much"]
        assert len(json.loads(support.threadline("export").stdout)["turns"]) == 4
        assert "Turns deleted: 2" in support.threadline("sessions", "erase", visitor.token).stdout
        assert visitor.say("and scanning")["code"] == "no_session"


@pytest.mark.parametrize("hang", ["while True: pass", "time.sleep(600)"])
def test_handlers_that_hang_are_reported_and_the_next_edit_loads(bakery, monkeypatch, hang):
    bot = Runtime(bakery)
    (bakery / "handlers.py").write_text(f"{HANDLERS}{hang}\n")
    with ThreadPoolExecutor(1) as watcher:
        with monkeypatch.context() as patch, pytest.raises(FileError, match=r"handlers.py:10: .* did not finish"):
            patch.setattr("threadline.training.runtime.HANDLERS_SECONDS", 2)
            watcher.submit(bot.reload).result()
        (bakery / "handlers.py").write_text(HANDLERS.replace("Baked", "Iced").replace("sleep(1)", "sleep(0)"))
        watcher.submit(bot.reload).result()
    assert bot.session().say("bake me a cake").reply == "Iced."


def test_workers_train_once_for_an_edit_and_follow_a_link_that_is_moved(bakery, tmp_path):
    (link := tmp_path / "current").symlink_to(bakery)
    with command_site(tmp_path / "log", link, "--workers=2") as site:
        newer = shutil.copytree(bakery, tmp_path / "next/bakery")
        (newer / "facts.yaml").write_text(price := f"price: ${time.time_ns()}")  # new to the cache
        (tmp_path / "link").symlink_to(newer)
        (tmp_path / "link").replace(link)
        eventually(lambda: len(site.events("reloaded")) >= 2)
        assert price.removeprefix("price: ") in site.visit().say("do you sell bread")["reply"]
        lines = [line for line in (tmp_path / "log").read_text().splitlines() if line.startswith("{")]
        assert sum("Learning" in line for line in lines) == 1
