"""The limits on what a handler waits for. Each scene runs this file in a capped process."""

import sys
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from tests.limits.capped import capped
from threadline.engine.outside.faults import OutsideError
from threadline.engine.storage.work import Work
from threadline.knowledge.packs.library.catalogue.records import Query
from threadline.knowledge.packs.library.catalogue.sru import SruCatalogue


def hanging_handlers():
    never = threading.Event()
    for _ in range(64):
        with pytest.raises(TimeoutError, match="no reply"):
            Work(rehearsal=False).perform(never.wait, seconds=0.001)
    with pytest.raises(TimeoutError, match="too many earlier calls"):
        Work(rehearsal=False).perform(str, seconds=5)


class Flood(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.end_headers()
        with suppress(ConnectionError):
            self.wfile.write(b" " * 10_000_001)


def large_sru_reply():
    with HTTPServer(("127.0.0.1", 0), Flood) as server:
        threading.Thread(target=server.handle_request, daemon=True).start()
        with pytest.raises(OutsideError, match="more than 10 MB"):
            SruCatalogue(f"http://127.0.0.1:{server.server_port}/", seconds=60).search(Query(title="dracula"))


@pytest.mark.parametrize("scene", ["hanging_handlers", "large_sru_reply"])
def test_a_limit_of_handlers(scene):
    done = capped("-m", "tests.limits.test_handlers", scene)
    assert done.returncode == 0, done.stderr


if __name__ == "__main__":
    threading.stack_size(512 * 1024)  # The cap counts stacks whole, used or not.
    globals()[sys.argv[1]]()
