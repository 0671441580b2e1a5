import shutil

import pytest

from threadline.engine.types.knowledge import Button, Question


def intent(name, phrase, speech, rich=(), response=None, **content):
    messages = [{"type": 0, "lang": "en", "speech": speech}, {"type": 0, "lang": "fr", "speech": "Non"}, *rich]
    return {
        f"intents/{name}.json": {"name": name, "responses": [{"messages": messages, **(response or {})}], **content},
        f"intents/{name}_usersays_en.json": [{"data": [{"text": phrase[:3]}, {"text": phrase[3:]}]}],
    }


SIZE = {"name": "room-size", "required": True, "dataType": "@size", "prompts": [{"lang": "en", "value": "Which size?"}]}
BOOKING = {"parameters": [SIZE], "affectedContexts": [{"name": "Book-followup", "lifespan": 2}]}
CARD = {
    "type": "1",
    "platform": "facebook",
    "buttons": [{"text": "Map", "postback": "https://a.org"}, {"text": "Book"}],
}
AGENT = {
    "agent.json": {"language": "en", "supportedLanguages": ["fr"]},
    "entities/size.json": {"name": "size"},
    "entities/size_entries_en.json": [{"value": "small", "synonyms": ["small", "tiny"]}, {"value": "large"}],
    **intent("Book", "book a room", "A $room-size room is $5. Tea?", response=BOOKING),
    **intent("Book - yes", "yes", "Tea in the #Book-followup.room-size room.", contexts=["book-followup"]),
    **intent("Where", "where are you", ["On Mill Lane.", "By the mill."], [CARD]),
    **intent("Fines", "my fines", [], webhookUsed=True),
    **intent("Old", "old thing", "Gone.", priority=-1),
    **intent("Fallback", "order a pizza", "Pardon?", fallbackIntent=True),
}


@pytest.fixture(params=["folder", "zip"])
def pack(request, imported, write, tmp_path):
    folder = write(AGENT)
    if request.param == "zip":
        shutil.make_archive(tmp_path / "agent", "zip", tmp_path, "source")
    return imported(folder if request.param == "folder" else tmp_path / "agent.zip")


def test_intents_with_their_phrases_and_responses(pack):
    assert pack.texts == {
        "Book": "A {room_size} room is $5. Tea?",
        "Book - yes": "Tea in the {room_size} room.",
        "Where": "On Mill Lane.\n[Map](https://a.org)",
        "Fines": "Sorry, I can't do that yet.",
    }
    assert pack.destinations["Where"].examples == ("where are you",)
    assert pack.destinations["Where"].answers[0].buttons == (Button("Book", "Book"),)


def test_parameters_follow_ups_and_entities(pack):
    size = Question("Which size?", choices=("small", "large"))
    assert pack.destinations["Book"].answers[0].details == {"room_size": size}
    assert pack.destinations["Book - yes"].follows == ("pack/Book",)
    assert pack.knowledge.synonyms == {"tiny": "small"}
    assert pack.knowledge.out_of_scope == ("order a pizza",)


def test_what_is_left_out_is_listed(pack):
    for item in (
        "Other languages (1):\n  fr",
        "switched off (1):\n  Old",
        "Fines: the webhook",
        "comments (1):\n  Where",
    ):
        assert item in pack.report
