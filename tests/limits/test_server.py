"""The server's limits that take many turns to reach. Each scene runs this file in a capped process."""

import resource
import sys
import threading
import time

import pytest

from tests.limits.capped import capped
from tests.serving import eventually, threaded_site
from threadline.engine.channels.web import line
from threadline.training.runtime import Runtime


def history(bot, site):
    visitor = site.visit()
    for _ in range(501):
        visitor.say("hello")
    assert [record["seq"] for record in site.visit(visitor.token).history] == list(range(2, 502))


def waiting_turns(bot, site):
    begun, released, respond = [], threading.Event(), bot.respond

    def held(state, text):
        begun.append(text)
        released.wait()
        return respond(state, text)

    visitors = [site.visit() for _ in range(257)]
    bot.respond = held
    line.LATEST_START_SECONDS = 60
    try:
        for number, visitor in enumerate(visitors):
            eventually(lambda number=number: len(begun) >= number - 8)  # All at once would be refused as a rush.
            visitor.send(type="message", id="a", text="hello")
        eventually(lambda: len(begun) >= 256)
        time.sleep(0.3)
        assert len(begun) == 256
    finally:
        released.set()
    assert [visitor.receive().get("destination") for visitor in visitors] == ["common/greeting"] * 257


@pytest.mark.parametrize("scene", ["history", "waiting_turns"])
def test_a_limit_of_the_server(scene):
    Runtime()  # Training would not fit under the caps.
    done = capped("-m", "tests.limits.test_server", scene, megabytes=1500, seconds=60)
    assert done.returncode == 0, done.stderr


if __name__ == "__main__":
    threading.stack_size(512 * 1024)  # The cap counts stacks whole, used or not.
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    loaded = Runtime()
    with threaded_site(loaded, rate_limit=False) as served:
        globals()[sys.argv[1]](loaded, served)
