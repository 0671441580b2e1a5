"""The threads that handlers run on."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextvars import ContextVar

import pytest

from threadline.engine.storage.handler_threads import IDLE, MOST_IDLE
from threadline.engine.storage.work import Work


def perform(job, seconds=30):
    return Work(rehearsal=False).perform(job, seconds)


def test_one_thread_serves_handler_after_handler_and_keeps_no_context():
    visitor = ContextVar("visitor", default="nobody")
    first = perform(lambda: visitor.set("Ada") and threading.current_thread())
    assert perform(lambda: (threading.current_thread(), visitor.get())) == (first, "nobody")


def test_a_hung_handler_times_out_and_holds_up_no_other():
    release = threading.Event()
    with pytest.raises(TimeoutError):
        perform(release.wait, seconds=0.01)
    assert perform(lambda: "served") == "served"
    release.set()


def test_only_a_few_threads_outlast_a_rush():
    rush = threading.Barrier(3 * MOST_IDLE)

    def meet():
        rush.wait(30)
        return threading.current_thread()

    with ThreadPoolExecutor(rush.parties) as callers:
        threads = set(callers.map(perform, [meet] * rush.parties))
    for thread in threads:
        thread.join(0.2)
    left = [thread.name for thread in threads if thread.is_alive()]
    assert len(threads) == rush.parties
    assert set(left) == {IDLE} and len(left) <= MOST_IDLE
