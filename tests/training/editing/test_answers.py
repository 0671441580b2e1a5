import shutil

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.support import ROOT
from tests.training.editing.packs import answer, chat, extension, reword, starter, texts, written
from threadline.knowledge.importers.importing import import_pack
from threadline.knowledge.importers.syncing import sync_pack
from threadline.knowledge.loader import join, read_packs
from threadline.knowledge.overrides import answers_of, key_of, position_of
from threadline.knowledge.pack import BUILT_IN, read_pack
from threadline.training.editing import answers, facts
from threadline.training.editing import answers_removing as removing
from threadline.training.editing.answers import Wording
from threadline.training.editing.changes import ConflictError
from threadline.training.editing.own import EditError
from threadline.training.editing.typed import TypingError, tidied

FAQ = """Question,Answer
Can I bring my dog?,Only guide dogs may come in.
How much does printing cost?,Printing is 10p a sheet.
Is there a cafe?,The cafe is on the ground floor.
Do you have lockers?,Lockers are by the entrance.
"""
RASA = {
    "domain.yml": """version: "3.1"
intents: [visit, affirm, prices]
responses:
  utter_visit: [{text: "Shall I book a tour?", buttons: [{title: Prices, payload: /prices}]}]
  utter_booked: [{text: Your tour is booked.}]
  utter_prices: [{text: A ticket is £5.}]
""",
    "data/all.yml": """version: "3.1"
nlu:
  - {intent: visit, examples: "- I want to visit\\n- can I come for a tour\\n"}
  - {intent: affirm, examples: "- yes\\n- sure\\n"}
  - {intent: prices, examples: "- how much is a ticket\\n- what are your prices\\n"}
stories:
  - story: tour
    steps: [{intent: visit}, {action: utter_visit}, {intent: affirm}, {action: utter_booked}]
""",
}


def said(folder, subject):
    return [one.text for one in join(read_packs([folder])).find(subject).answers]


def test_the_starters_bot_says_what_was_changed_added_and_removed(tmp_path):
    folder = starter(tmp_path)
    reword(folder, "A meeting room costs", text="Rooms are {Room price}: pay at the desk.")
    answers.add(folder, Wording("Can I park my car?", "- yes: {free} 🙂", ["is there parking"]))
    answers.add(folder, Wording("Is there a projector in the room?", "Each room has a projector."), "rooms")
    answers.add(folder, Wording("Is there a bus to you?", "Take the number 9 bus."), "directions")
    gone = answer(folder, "We are open")
    removing.remove(folder, gone.subject, gone.key)
    reply = chat(folder)
    assert reply("I need a meeting room", "how much?") == "Rooms are $10 an hour: pay at the desk."
    assert reply("where can I park") == "- yes: {free} 🙂"
    assert reply("do the meeting rooms have a projector") == "Each room has a projector."
    assert reply("which bus goes to you") == "Take the number 9 bus."
    assert reply("what is your address") == "We are at 1 Example Street."
    assert "9 am" not in reply("when are you open")
    assert "When are you open?" not in read_pack(folder).suggestions


def test_a_save_changes_only_its_line_and_an_unchanged_form_nothing(tmp_path):
    folder = starter(tmp_path)
    before = texts(folder)
    for one in answers.read(folder).answers:
        reword(folder, one.entry.text)
    assert texts(folder) == before
    reword(folder, "first floor", text="Upstairs.")
    rooms = before["destinations/rooms.yaml"].replace(b"The meeting rooms are on the first floor.", b"Upstairs.")
    assert texts(folder) == before | {"destinations/rooms.yaml": rooms}


pieces = st.sampled_from(
    ["{", "}", "{x}", "{{x}}", "{7}", ": ", " #", '"', "'", "yes", "- ", "\n", "\n\n", "🙂", "\t", "\\"]
)
typed = st.lists(pieces | st.text(st.characters(exclude_characters="_"), max_size=3), max_size=8).map("".join)


@settings(max_examples=30, deadline=None, suppress_health_check=list(HealthCheck))
@given(text=typed.filter(tidied), question=typed, flow=st.booleans())
def test_whatever_is_typed_is_said_and_comes_back_to_the_form(tmp_path_factory, text, question, flow):
    layout = "{examples: [a], answers: [{text: Old, buttons: More}]}" if flow else "answers: Old  # why\nexamples: a"
    folder = written(tmp_path_factory.mktemp("pack"), {"pack.yaml": "", "destinations/one.yaml": layout})
    changed = reword(folder, "Old", text=text, question=f"Q {question}")
    assert said(folder, "one") == [tidied(text)]
    assert answers.read(folder).in_form(changed) == tidied(text)
    assert changed.question.split() == f"Q {tidied(question)}".split()
    assert changed.entry.buttons if flow else "# why" in (folder / "destinations/one.yaml").read_text("utf-8")


def test_a_misspelt_fact_is_named_and_its_braces_can_be_kept(tmp_path):
    folder = starter(tmp_path)
    with pytest.raises(TypingError, match=r"no fact called \{adress\}. Did you mean \{address\}\?"):
        reword(folder, "We are at", text="At {adress}.")
    with pytest.raises(TypingError, match=r"no fact called \{Room prise\}. Did you mean \{room_price\}\?"):
        reword(folder, "We are at", text="It costs {Room prise}.")
    with pytest.raises(TypingError, match="Add it under Facts"):
        reword(folder, "We are at", text="It costs {parking_fee}.")
    reword(folder, "We are at", text="Type {{address}} for {address}.")
    assert said(folder, "directions") == ["Type {address} for 1 Example Street."]


def test_a_stale_form_hits_no_other_answer(tmp_path):
    folder = starter(tmp_path)
    first, second = answers.read(folder).subjects["rooms"].answers[:2]
    removing.remove(folder, "rooms", first.key)
    answers.change(folder, "rooms", second.key, Wording("is it dear", second.entry.text))
    before = texts(folder)
    for stale in (first, second):
        with pytest.raises(ConflictError):
            answers.change(folder, "rooms", stale.key, Wording("", "Mine."), stale.version)
        with pytest.raises(ConflictError):
            removing.remove(folder, "rooms", stale.key, stale.version)
    assert texts(folder) == before


def test_examples_taught_by_review_follow_a_rewording_and_go_with_their_subject(tmp_path):
    folder = starter(tmp_path)
    taught = "rooms > a meeting room costs: [is it dear, what's the damage]  # mine\ndirections: [map]\n"
    (folder / "examples.yaml").write_text(taught)
    changed = reword(folder, "costs", text="The fee is {room_price}.", asked=[])
    assert changed.asked == ("is it dear",)
    assert join(read_packs([folder])).find("rooms").answers[1].examples == ("is it dear",)
    removing.remove_subject(folder, "directions")
    assert (folder / "examples.yaml").read_text() == "rooms > the fee is room price: [is it dear]  # mine\n"


def test_the_last_answer_stays(tmp_path):
    folder = written(tmp_path, {"pack.yaml": "", "destinations/one.yaml": "answers: Only"})
    with pytest.raises(EditError, match="at least one answer"):
        removing.remove_subject(folder, "one")


def test_search_finds_by_words_and_by_meaning(tmp_path):
    content = answers.read(starter(tmp_path))
    assert answers.search(content, "FIRST flo")[0].entry.text == "The meeting rooms are on the first floor."
    assert answers.search(content, "example street")[0].subject == "directions"
    assert answers.search(content, "till when can I drop by")[0].subject == "hours"
    assert answers.search(content, "quantum chromodynamics") == []


def test_inherited_answers_are_changed_removed_and_added_one_by_one(tmp_path):
    folder = extension(tmp_path, "library", "printing", "find-item")
    facts.change(folder, {"print_location": "on the second floor", "print_queue_period": "a day"})
    reword(folder, "Printing or copying costs", text="Every page is 7p.")
    answers.add(folder, Wording("Can I print on card?", "Card jams our printers."), "printing")
    gone = answer(folder, "waits in your queue")
    removing.remove(folder, "printing", gone.key)
    assert not (folder / "destinations").exists()
    assert len((folder / "overrides.yaml").read_text().splitlines()) < 16
    reply = chat(folder)
    assert reply("how much does it cost to print") == "Every page is 7p."
    assert reply("where are the printers", "how much is it?") == "Every page is 7p."
    assert reply("where are the printers") == "The printers and copiers are on the second floor."
    assert reply("can I print on thick card") == "Card jams our printers."
    assert "a day" not in reply(gone.question)


@pytest.mark.parametrize("base", ["library", "telecom"])
def test_each_built_in_answer_has_a_key_of_its_own(base):
    for _, entry in read_pack(BUILT_IN / base).destinations.values():
        some = answers_of(entry)
        assert [position_of(some, key_of(some, i)) for i in range(len(some))] == list(range(len(some)))


def test_putting_back_leaves_no_trace_and_a_handler_outlasts_rewording(tmp_path):
    folder = extension(tmp_path, "telecom", "balance", "roaming")
    before, old = texts(folder), next(one for one in answers.read(folder).answers if one.entry.handler)
    new = reword(folder, old.entry.text, text="Ours.", question="what do I owe then")
    assert (new.entry.handler, new.question, new.follow_ups) == (
        old.entry.handler,
        "what do I owe then",
        old.follow_ups,
    )
    assert new.asked[1:] == old.asked[1:]
    reword(folder, "Ours.", question=old.question)
    back = answers.put_back(folder, old.subject, new.key)
    removing.remove(folder, back.subject, back.key)
    removing.remove_subject(folder, "roaming")
    for one in removing.removed(answers.read(folder)):
        if one.subject in ("balance", "roaming"):
            removing.restore(folder, one.subject, one.key)
    assert texts(folder) == before


def test_a_pack_that_extends_ones_own_keeps_that_ones_taught_examples(tmp_path):
    base = starter(tmp_path)
    (base / "examples.yaml").write_text("rooms > a meeting room costs > follow_ups: [is it dear]")
    folder = written(tmp_path / "branch", {"pack.yaml": "extends: ../own"})
    before = texts(base)
    reword(folder, "A meeting room costs", text="Rooms are free here.")
    price = join(read_packs([folder])).find("rooms").answers[1]
    assert (price.text, price.follow_ups, texts(base)) == ("Rooms are free here.", ("is it dear",), before)


def test_edits_to_an_import_outlast_a_sync_and_a_reworded_built_in_answer_is_used(tmp_path):
    folder, sheet = extension(tmp_path, "library", "printing"), tmp_path / "faq.csv"
    sheet.write_text(FAQ)
    import_pack(sheet, folder, add=True)
    reword(folder, "guide dogs", text="All dogs are welcome.", question="May my puppy come in?")
    reword(folder, "If a printer jams", text="Fetch a member of staff for a jam.")
    removing.remove_subject(folder, answer(folder, "The cafe").subject)
    answers.add(folder, Wording("Is there a cafe?", "There is a drinks machine."))
    sheet.write_text(FAQ.replace("by the entrance", "in the basement").replace("ground", "top"))
    sync_pack(folder)
    reply = chat(folder)
    assert reply("can my puppy come in") == "All dogs are welcome."
    assert reply("the printer is jammed") == "Fetch a member of staff for a jam."
    assert reply("is there a cafe") == "There is a drinks machine."
    assert reply("do you have lockers") == "Lockers are in the basement."


def test_a_rasa_import_keeps_its_buttons_until_their_subject_goes(tmp_path):
    import_pack(written(tmp_path / "rasa", RASA), folder := tmp_path / "own")
    assert [button.payload for button in reword(folder, "book a tour", text="A tour?").entry.buttons] == ["/prices"]
    assert chat(folder)("I want to visit", "yes") == "Your tour is booked."
    answers.add(folder, Wording("Is there a shop?", "Yes."))
    removing.remove_subject(folder, "prices")
    assert not answer(folder, "A tour?").entry.buttons
    removing.remove_subject(folder, "visit")
    assert not [d for d in join(read_packs([folder])).destinations if "visit" in d]


def test_every_answer_of_a_version_1_pack_can_be_reworded(tmp_path):
    folder = shutil.copytree(ROOT / "tests/formats/1/pack", tmp_path / "pack")
    before = answers.read(folder).answers
    for number, old in enumerate(before):
        wording = answers.wording_of(answers.read(folder), old)
        typed = Wording(wording.question, f"{number}: {wording.text}", wording.asked, wording.follow_ups)
        new = answers.change(folder, old.subject, old.key, typed)
        assert new.entry.text == f"{number}: {old.entry.text}"
        assert all(getattr(new.entry, key) == value for key, value in old.entry if key != "text")
    assert before
    assert join(read_packs([folder])).destinations
