import json

import pytest

from threadline.engine.storage.conversations import conversations
from threadline.engine.storage.sessions import token_key


def test_each_sender_has_a_conversation(site):
    site.post("ann", "can I print here")
    site.post("ben", "will my phone work abroad")
    [message] = site.post("ann", "how much").json()
    assert message.keys() == {"recipient_id", "text"}
    assert message["recipient_id"] == "ann"
    assert "a page" in message["text"]


def test_a_button_is_pressed_by_sending_its_payload(site):
    [question] = site.post("cat", "who painted the Sistine Chapel").json()
    button = question["buttons"][0]
    assert button.keys() == {"title", "payload"}
    assert site.post("cat", button["payload"]).json()[0]["text"] != question["text"]
    with_slot, plain = site.post("dan", '/printing{"colour": "yes"}'), site.post("dee", "/library/printing")
    assert with_slot.json()[0]["text"] == plain.json()[0]["text"]


def test_restart_forgets_the_topic(site):
    site.post("eve", "can I print here")
    assert site.post("eve", "/restart").json() == []
    assert "a page" not in site.post("eve", "how much").json()[0]["text"]


def test_callers_with_no_sender_share_nothing(site):
    first, second = (site.post(None, text).json()[0] for text in ("can I print here", "how much"))
    assert first["recipient_id"] != second["recipient_id"]
    assert "a page" not in second["text"]


def test_a_sender_never_reaches_a_websocket_session(site):
    visitor = site.visit()
    visitor.say("can I print here")
    for sender in (visitor.token, token_key(visitor.token)):
        assert "a page" not in site.post(sender, "how much").json()[0]["text"]
    assert len(site.visit(visitor.token).history) == 1
    site.post("fay", "hello")
    assert site.visit("fay").history == []


def test_streaming_gives_a_message_a_line(site):
    response = site.post(7, "hello", params={"stream": "true"})
    assert [json.loads(line)["recipient_id"] for line in response.text.splitlines()] == ["7"]


def test_parse_names_the_intent_and_stores_nothing(site, bot):
    before = list(conversations(bot.database))
    parsed = site.http.post("model/parse", json={"text": "Can I  print here?", "message_id": "1"}).json()
    assert (parsed["text"], parsed["intent"]["name"]) == ("Can I  print here?", "library/printing")
    assert (parsed["intent_ranking"][0], parsed["entities"]) == (parsed["intent"], [])
    assert list(conversations(bot.database)) == before


@pytest.mark.parametrize("text", ["who won the world cup in 1966", "qwrt zxcv", ""])
def test_parse_falls_back_on_what_is_declined(site, text):
    assert site.http.post("model/parse", json={"text": text}).json()["intent"]["name"] == "nlu_fallback"


@pytest.mark.parametrize(
    "body", [b"", b"\xff", b"[]", b'{"sender": "a"}', b'{"sender": [], "message": "hi", "text": 1}']
)
@pytest.mark.parametrize("path", ["webhooks/rest/webhook", "model/parse"])
def test_a_malformed_request_is_refused(site, path, body):
    response = site.http.post(path, content=body)
    assert (response.status_code, response.json()["status"]) == (400, "failure")
