import select
import socket
import sys
from contextlib import ExitStack

import pytest

from tests.support import require
from threadline.engine.channels.web.running import listen, listeners
from threadline.engine.channels.web.settings import Settings
from threadline.engine.errors import ThreadlineError


def test_a_burst_of_connections_reaches_every_worker():
    require(sys.platform == "linux", "needs Linux to deal out connections")
    with listeners(Settings(port=0, workers=2)) as sockets, ExitStack() as clients:
        for _ in range(40):
            clients.enter_context(socket.create_connection(sockets[0].getsockname()))
        assert len({listener.fileno() for listener in select.select(sockets, [], [], 5)[0]}) == 2


def test_the_port_of_several_workers_is_in_use():
    with listeners(Settings(port=0, workers=2)) as sockets, pytest.raises(ThreadlineError, match="Cannot listen"):
        listen(Settings(port=sockets[0].getsockname()[1], workers=2))
