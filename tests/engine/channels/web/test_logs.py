import json
import logging
import subprocess
import sys

from tests.support import ROOT
from threadline.engine.channels.web.logs import JsonLines


def test_an_event_is_a_name_and_a_sentence_goes_beside_it(capfd):
    handler = JsonLines()
    for name, message, arguments in [
        ("threadline.server", "store_failed", ()),
        ("threadline.handlers", "The handler %s failed: %s", ("renew", "no ann@example.org")),
        ("uvicorn.error", "invalid", ()),
        ("a_pack", "%d", ("not a number",)),
    ]:
        handler.emit(logging.LogRecord(name, logging.ERROR, "", 0, message, arguments, None))
    handler.close()
    lines = [json.loads(line) for line in capfd.readouterr().err.splitlines()]
    assert [(line["event"], line.get("source"), line.get("message")) for line in lines] == [
        ("store_failed", None, None),
        ("message", "threadline.handlers", "The handler renew failed: no [email]"),
        ("message", "uvicorn.error", "invalid"),
        ("message", "a_pack", "%d"),
    ]


def test_a_warning_and_a_threads_traceback_are_lines_of_the_log_too():
    program = """
import threading, warnings
from threadline.engine.channels.web.logs import json_logs
with json_logs():
    warnings.warn("no ann@example.org")
    thread = threading.Thread(target=int, args=["ann@example.org"])
    thread.start()
    thread.join()
"""
    done = subprocess.run([sys.executable, "-c", program], cwd=ROOT, capture_output=True, text=True, check=True)
    warning, failure = map(json.loads, done.stderr.splitlines())
    assert (warning["event"], failure["event"]) == ("message", "thread_failed")
    assert "UserWarning: no [email]" in warning["message"]
    assert "ValueError" in failure["traceback"]
    assert "ann@" not in done.stderr
