import time
from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from websockets.sync.client import connect

from tests.serving import Visitor, threaded_site
from tests.support import ROOT
from threadline.engine.errors import FileError
from threadline.engine.language.english.places import is_unit, other_place
from threadline.engine.types.state import State
from threadline.knowledge.importers.importing import import_pack
from threadline.knowledge.loader import join, read_packs
from threadline.knowledge.writer import write_files
from threadline.training.runtime import Runtime

POOLS = {
    "pack.yaml": """title: City Pools
places:
  main: Central Baths
  north: {name: North Branch, also: [the lido], facts: {hours: 6 am to noon, address: 2 Hill Road}}
  east: {name: East Branch, facts: {address: 9 Quay Street}}
""",
    "facts.yaml": "hours: 7 am to 9 pm\naddress: 1 High Street\nprice: £4\ncontact: Ring us.",
    "destinations/hours.yaml": """examples: [when are you open, when does the branch open, what time do you close]
answers: We are open {hours}.""",
    "destinations/address.yaml": "examples: [what is the address, where are you]\nanswers: We are at {address}.",
    "destinations/price.yaml": "examples: [how much is a swim, ticket prices]\nanswers: A swim costs {price}.",
}
FAQ = """Category,Question,Answer
General,Where is the library?,On Market Square.
General,Can I bring a drink?,Only with a lid.
Special Collections,Where are you located?,In the basement of Old Hall.
Special Collections,What are your hours?,Tuesdays from 2 to 5.
Special Collections,How do I order a manuscript?,Fill in a slip a day ahead.
"""


@pytest.fixture
def pools(tmp_path):
    write_files(tmp_path / "pools", POOLS)
    return Runtime(tmp_path / "pools")


def replies(bot, *messages):
    session = bot.session()
    return [session.say(message).reply for message in messages]


def test_it_asks_where_it_matters_and_the_place_then_holds(pools):
    assert replies(pools, "how much is a swim", "when are you open", "2", "what is the address", "and east?") == [
        "A swim costs £4.",
        "That depends on the place. Which one do you mean?\n1. Central Baths\n2. North Branch\n3. East Branch",
        "North Branch: We are open 6 am to noon.",
        "North Branch: We are at 2 Hill Road.",
        "East Branch: We are at 9 Quay Street.",
    ]


def test_one_places_hours_are_never_given_for_another(pools):
    assert replies(pools, "when does the lido open") == ["North Branch: We are open 6 am to noon."]
    for branch in ("east", "harbour"):
        turn = pools.session().say(f"when does the {branch} branch open")
        assert (turn.action != "answer", " am " in turn.reply) == (True, False)


def test_the_channel_sets_the_usual_place(pools):
    turn, state = pools.respond(State().with_usual_place("north"), "when are you open")
    assert "6 am" in turn.reply
    turn, state = pools.respond(state, "what about Central Baths")
    assert "7 am" in turn.reply
    faded = replace(state, whereabouts=replace(state.whereabouts, at=time.time() - 3600))
    assert "6 am" in pools.respond(faded, "when are you open")[0].reply


def test_the_sockets_address_sets_it(pools):
    with threaded_site(pools) as site, connect(site.url.replace("http", "ws") + "ws?place=north", proxy=None) as socket:
        visitor = Visitor(socket)
        visitor.hello()
        assert visitor.say("when are you open")["reply"] == "North Branch: We are open 6 am to noon."


def test_a_department_does_not_answer_for_the_whole(tmp_path):
    (tmp_path / "faq.csv").write_text(FAQ)
    import_pack(tmp_path / "faq.csv", tmp_path / "pack")
    bot = Runtime(tmp_path / "pack")
    assert "Old Hall" not in replies(bot, "Where are you located?")[0]
    assert "Tuesdays" not in replies(bot, "What are your hours?")[0]
    assert replies(bot, "How do I order a manuscript?", "Where are you located?", "Where is the library?") == [
        "Special Collections: Fill in a slip a day ahead.",
        "Special Collections: In the basement of Old Hall.",
        "On Market Square.",
    ]


@pytest.mark.parametrize(
    ("title", "place"), [("Map Archive", "Map Archive"), ("Law Library", "Law Library"), ("Oak Library", None)]
)
def test_an_added_page_is_a_departments_unless_it_has_the_packs_name(tmp_path, title, place):
    page = f"<h1>{title} FAQ</h1><h2>Where are you located?</h2>Upstairs."
    write_files(tmp_path, {"a.html": page, "pack/pack.yaml": "title: Oak Street Library"})
    import_pack(tmp_path / "a.html", tmp_path / "pack", add=True)
    assert read_packs([tmp_path / "pack"])[0].destinations["where-are-you-located"][1].place == place


def test_each_branch_has_its_own_calendar(tmp_path, monkeypatch):
    manifest = """extends: library
settings: {time_zone: UTC, hours: {special: [{name: stocktaking, dates: 5 March}]}}
places:
  main: Main Library
  law:
    name: Law Library
    facts: {hours_weekdays: 10 am to 4 pm, hours_saturday: closed, hours_sunday: closed}
    settings: {hours: {}}
"""
    facts = "hours_weekdays: 8 am to 8 pm\nhours_saturday: 9 am to 1 pm\nhours_sunday: closed"
    write_files(tmp_path, {"pack.yaml": manifest, "facts.yaml": facts})
    bot = Runtime(tmp_path)
    monkeypatch.setattr(time, "time", datetime(2030, 3, 4, 9, tzinfo=ZoneInfo("UTC")).timestamp)
    law, main, again = replies(bot, "is the law library open tomorrow", "and the main library?", "and on Saturday?")
    assert law == "Law Library: Tomorrow, Tuesday 5 March, the library is open 10 am to 4 pm."
    assert main.startswith("Main Library: Tomorrow, Tuesday 5 March, the library is closed for stocktaking.")
    assert again == "Main Library: On Saturday 9 March the library is open 9 am to 1 pm."


@pytest.mark.parametrize(
    ("written", "message"),
    [("usual_place: nrth", "Did you mean 'north'"), ("  west: {name: W, facts: {hourz: x}}", "Did you mean 'hours'")],
)
def test_a_slip_among_the_places_is_named(tmp_path, written, message):
    write_files(tmp_path, POOLS | {"pack.yaml": POOLS["pack.yaml"] + written})
    with pytest.raises(FileError, match=message):
        join(read_packs([tmp_path]))


def test_places_as_format_2_wrote_them():
    knowledge = join(read_packs([ROOT / "tests/formats/2/places"]))
    assert (list(knowledge.places), knowledge.usual_place) == (["main", "north", "diving-school"], "north")
    assert knowledge.places["north"].destinations["places/hours"].answers[0].text == "We are open 6 am to noon."


def test_what_names_a_place():
    units = ["Special Collections", "Music Library", "Archives", "Art & Design Library"]
    others = ["Using the library", "Library", "Borrowing", "Main Library", "Is there a branch?", "Off campus"]
    assert list(filter(is_unit, units + others)) == units
    asked = [
        "is the music library open",
        "is the town library open",
        "how late is the library open",
        "your library card",
    ]
    assert [other_place(text, ["Leeds Library"]) for text in asked] == ["music library", None, None, None]
