import multiprocessing
import os
import signal

import pytest

from threadline.engine.channels.web.limits import Limits
from threadline.engine.channels.web.refusals import RefusedError
from threadline.engine.channels.web.settings import Settings
from threadline.engine.channels.web.tally import WAYS, Table, Tally


def test_a_full_table_forgets_its_smallest_numbers():
    table = Table(rows=1)
    for number in range(1, WAYS + 3):
        table[str(number)] = number
    assert [table[str(number)] for number in range(1, WAYS + 3)] == [0, 0, *range(3, WAYS + 3)]


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_limits_hold_across_workers_and_one_that_is_killed(monkeypatch):
    monkeypatch.setattr(Tally, "inherited", None)
    tally = Tally(2)
    limits = Limits(Settings(session_rate=1, address_connections=1), tally)

    def other_worker():
        tally.adopt(1)
        limits.spend("ann", "campus")
        with limits.socket("campus"), tally.locked():
            os.kill(os.getpid(), signal.SIGKILL)

    worker = multiprocessing.get_context("fork").Process(target=other_worker)
    worker.start()
    worker.join()
    with pytest.raises(RefusedError, match="too many connections"), limits.socket("campus"):
        pass
    tally.adopt(1)  # as its successor does
    with limits.socket("campus"), pytest.raises(RefusedError, match="too quickly"):
        limits.spend("ann", "campus")
