from datetime import UTC, datetime
from types import SimpleNamespace

import pytest

from threadline.engine.channels.web.rasa_entities import rasa_entities

SATURDAY_NOON = datetime(2026, 12, 26, 12, tzinfo=UTC)


def read(agent, text):
    found = rasa_entities(agent, text, SATURDAY_NOON)
    return [(entity["entity"], entity["value"], text[entity["start"] : entity["end"]]) for entity in found]


def moment(day_and_time, said):
    return "time", f"{day_and_time}:00.000+00:00", said


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a room for 4 tomorrow at 3pm", [("number", 4, "4"), moment("2026-12-27T15:00", "tomorrow at 3pm")]),
        ("pay $45.50 on Friday", [("amount-of-money", 45.5, "$45.50"), moment("2027-01-01T00:00", "Friday")]),
        ("9:30 am", [moment("2026-12-27T09:30", "9:30 am")]),
        ("between 2pm and 4pm", [moment("2026-12-26T14:00", "2pm"), moment("2026-12-26T16:00", "4pm")]),
        ("not Tuesday, Thursday please", [moment("2026-12-31T00:00", "Thursday")]),
        (" mail \n ann@example.org", [("email", "ann@example.org", "ann@example.org")]),
        ("call +44 20 7946 0958", [("phone-number", "+442079460958", "+44 20 7946 0958")]),
        ("it cost 1000000 dollars", [("amount-of-money", 1_000_000, "1000000 dollars")]),
        ("my card is 21000000000001 and pin 2468, pay $5", [("amount-of-money", 5, "$5")]),
        ('/printing{"copies": "2"}', [("copies", "2", '{"copies": "2"}')]),
        ("which one is it", []),
    ],
)
def test_values_are_given_with_where_they_were_typed(bot, text, expected):
    assert read(bot.agent, text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "2468",
        "5550001001 246810",
        "my pin is two four six eight",
        "4111 1111 1111 1111 12/28 123",
        '/printing{"pin": "2468", "password": "hunter", "card": "21000000000001"}',
        '/printing{"pin": 2468}',
    ],
)
def test_a_secret_is_no_entity(bot, text):
    assert read(bot.agent, text) == []


def test_a_place_is_given_by_its_id(bot):
    names = {"science": "Science Library", "health": "Health Science Library"}
    places = {id: SimpleNamespace(id=id, names=[name]) for id, name in names.items()}
    agent = SimpleNamespace(handlers=bot.agent.handlers, knowledge=SimpleNamespace(places=places))
    assert read(agent, "is the health science library open") == [("place", "health", "the health science library")]


def test_the_route_gives_them_in_rasas_shape(site):
    [entity] = site.http.post("model/parse", json={"text": "pay $20"}).json()["entities"]
    assert entity == {
        "entity": "amount-of-money",
        "value": 20,
        "start": 4,
        "end": 7,
        "text": "$20",
        "confidence": 1.0,
        "extractor": "Threadline",
        "additional_info": {"type": "value", "value": 20},
    }
