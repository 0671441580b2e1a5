import json
import logging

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
