import io
import re

import pytest

import threadline
from tests.training.authoring import rehearsal, starter, write_log
from threadline.engine.storage.database import Database
from threadline.engine.storage.sessions import SessionStore, name_key
from threadline.engine.types.turn import Turn
from threadline.knowledge.loader import join, read_packs
from threadline.knowledge.new import new_pack
from threadline.training.review.command import Source, review_messages
from threadline.training.review.pack_editor import PackEditor, editable

DOGS = ["are dogs allowed", "Are dogs allowed?", "are dogs allowed in", "are dogs allowed"]
FOOTBALL = ["who won the football match"] * 2


@pytest.fixture
def pack(tmp_path):
    return starter(tmp_path)


@pytest.fixture
def review(tmp_path, pack, capsys, monkeypatch):
    log = write_log(tmp_path / "log.jsonl", *([text] for text in [*FOOTBALL, "when are you open", "how much?", *DOGS]))

    def reviewed(*lines, source=None, stdin=io.StringIO, pack=pack):
        monkeypatch.setattr("sys.stdin", stdin("".join(f"{line}\n" for line in lines)))
        review_messages([str(pack)], source or Source([log]), rehearsal(pack))
        return capsys.readouterr().out

    return reviewed


def test_a_review_teaches_the_bot_and_shows_nothing_twice(review, pack):
    out = review("n", "Dogs", "Only guide dogs may come {in}.", "o")
    assert out.index("Group 1 of 2: 4 messages") < out.index("3  are dogs allowed") < out.index("2  who won")
    assert "Of the 6 messages that you placed, 6 now go where you said." in out
    assert threadline.load(pack).session().say("are dogs allowed here").reply == "Only guide dogs may come {in}."
    assert "Nothing is left to review" in review()


def test_a_message_is_taught_to_one_answer(review, pack, tmp_path):
    asked = "who won the football match"
    log = write_log(tmp_path / "labelled.jsonl", [{"text": asked, "says": "on the first floor"}], DOGS[:1])
    out = review("a", "rooms", "9", "a", "1", "4", "u", "1", "q", source=Source([log]))
    assert out.index("right  ") < out.index("reached") < out.index("Group 1")
    assert '1 add to Meeting rooms: "The meeting rooms are on the first floor."' in out
    assert "Give a number from 1 to 4." in out
    assert 'Added to Meeting rooms: "You can keep a room for up to three hours."' in out
    assert "1 now go where you said" in out
    answers = join(read_packs([pack])).find("rooms").answers
    assert [answer.examples for answer in answers] == [(), (), (asked,), ()]


def test_an_answer_keeps_what_it_was_taught_until_it_is_reworded(pack):
    editor = PackEditor(read_packs([pack]))
    answer_id = editor.written.find("rooms").answers[1].id
    editor.add_to_answer("desk/rooms", answer_id, ["is a room dear"], follow_ups=False)
    editor.add_to_answer("desk/rooms", answer_id, ["is it dear"], follow_ups=True)
    price = join(read_packs([pack])).find("rooms").answers[1]
    assert (price.examples, price.follow_ups) == (("is a room dear",), ("is it dear",))
    path = pack / "destinations/rooms.yaml"
    path.write_text(path.read_text().replace("A meeting room costs", "The fee is"))
    assert join(read_packs([pack])).find("rooms").all_examples[-1] == "is a room dear"


def test_an_example_whose_answer_waits_for_a_fact_is_shown(review, pack):
    facts = pack / "facts.yaml"
    facts.write_text(re.sub(r"(?m)^opening_hours:.*", "opening_hours:", facts.read_text()))
    assert "when are you open  (unfilled fact)\n        The answer waits for a fact." in review("s", "s", "s")


def test_adding_to_a_destination_keeps_its_file_and_undo_restores_it(review, pack):
    before = (path := pack / "destinations/rooms.yaml").read_text()
    assert "Saved 0 decisions" in review("d", "nowhere", "?", "d", "meeting", "u", "q")
    assert path.read_text() == before
    review("e", "d", "Rooms")
    assert path.read_text() == before.replace("workshop\n", "workshop\n  - are dogs allowed\n")


def test_ctrl_c_loses_nothing(review, pack):
    class Interrupted(io.StringIO):
        def readline(self):
            if line := super().readline():
                return line
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        review("i", stdin=Interrupted)
    assert "dogs" not in (pack / "reviewed.yaml").read_text()
    assert "Group 1 of 1: 2 messages" in review("q")


def test_stored_messages_count_if_the_bot_was_unsure_then_and_is_now(review):
    store = SessionStore(Database(None))
    for text, action in [(DOGS[0], "decline"), ("when do you open", "decline"), (FOOTBALL[0], "answer")]:
        turn = Turn(text, "", action, "oos" if action == "decline" else "desk/hours", 1.0, None, "CHAT")
        store.take(name_key(text), lambda state, turn=turn: (turn, state))
    assert "Group 1 of 1: 1 message\n     1  are dogs allowed" in review("q", source=Source())


def test_a_built_in_pack_is_never_edited(tmp_path):
    assert editable(read_packs(["library"])) == []
    new_pack(mine := tmp_path / "mine", "library")
    editor = PackEditor(read_packs([mine]))
    editor.add_examples("library/printing", ["the plotter is sulking"])
    editor.add_examples("common/human", ["fetch me a grown-up"])
    added = "printing:\n  - the plotter is sulking\ncommon/human:\n  - fetch me a grown-up\n"
    assert (mine / "examples.yaml").read_text().endswith(added)
