"""The websocket protocol, against a real server."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.properties.strategies import json_values, messages, seeded, texts
from tests.serving import threaded_site

ANSWERS = {"hello": "ready", "message": "reply", "end": "ended", "ping": "pong"}
ids = st.integers() | st.text(min_size=1, max_size=128)
objects = st.fixed_dictionaries(
    {"type": st.sampled_from(["message", "message", *ANSWERS]) | json_values},
    optional={"id": ids | json_values, "text": messages | json_values, "session": texts | json_values},
)
well_formed = st.fixed_dictionaries({"type": st.just("message"), "id": ids, "text": messages})
frames = st.one_of(
    objects.map(json.dumps), well_formed.map(json.dumps), json_values.map(json.dumps), st.text(), st.binary()
)


@pytest.fixture(scope="module")
def site(bot):
    with threaded_site(bot, rate_limit=False) as site:
        yield site


@seeded(40)
@given(st.lists(frames, min_size=1, max_size=8))
def test_every_frame_gets_one_frame_back_and_the_socket_stays_open(site, sent):
    visitor = site.visit()
    with visitor.socket:
        for frame in sent:
            visitor.socket.send(frame)
        for frame in sent:
            answer = visitor.receive()
            if answer["type"] == "error":
                assert answer["code"] in ("bad_request", "no_session", "too_long")
            else:
                assert answer["type"] == ANSWERS[json.loads(frame)["type"]]
        assert visitor.ask(type="message", id="last")["id"] == "last"  # so no frame was left over


@seeded(25)
@given(st.dictionaries(ids, messages.filter(str.isprintable), min_size=1, max_size=3), st.data())
def test_a_message_sent_again_has_no_second_effect(site, said, data):
    visitor = site.visit()
    with visitor.socket:
        replies = {id: visitor.ask(type="message", id=id, text=text) for id, text in said.items()}
    again = site.visit(visitor.token)
    with again.socket:
        stored = {record["id"]: {"type": "reply"} | record for record in again.history}
        assert [(id, record["seq"]) for id, record in stored.items()] == [(id, r["seq"]) for id, r in replies.items()]
        for id in data.draw(st.lists(st.sampled_from(list(said)), min_size=1, max_size=4)):
            assert again.ask(type="message", id=id, text=said[id]) == stored[id]
        assert again.hello(visitor.token).history == [
            {k: v for k, v in r.items() if k != "type"} for r in stored.values()
        ]
