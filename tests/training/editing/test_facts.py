import pytest

from tests.training.editing.packs import POOLS, chat, extension, starter, texts, written
from threadline.training.editing import facts
from threadline.training.editing.changes import ConflictError
from threadline.training.editing.content import read
from threadline.training.editing.own import EditError
from threadline.training.editing.typed import TypingError


def test_the_bot_says_a_changed_fact_and_each_places_own(tmp_path):
    folder = written(tmp_path, POOLS)
    facts.change(folder, {"price": "£5: cash #only"})
    facts.change(folder, {"price": "£2", "hours": "noon to 4 pm"}, "east")
    reply = chat(folder)
    assert reply("how much is a swim at North Branch") == "North Branch: A swim costs £5: cash #only."
    assert reply("how much is a swim at East Branch") == "East Branch: A swim costs £2."
    assert reply("when is East Branch open") == "East Branch: We are open noon to 4 pm."
    assert "# for an adult" in (folder / "facts.yaml").read_text()


def test_comments_become_headings_and_notes(tmp_path):
    found = facts.listed(read(written(tmp_path, POOLS)))
    assert (found["price"].remarks.group, found["price"].remarks.note) == ("Prices", "for an adult")
    assert found["hours"].remarks.note == "When the doors are open."
    found = facts.listed(read(starter(tmp_path)))
    assert (found["opening_hours"].label, found["opening_hours"].remarks.note) == ("Opening hours", "")
    assert ([one.subject for one in found["email"].answers], found["email"].users) == (["rooms"], ("contact",))


def test_empty_facts_come_first_by_need_and_filling_one_changes_its_line(tmp_path):
    folder = extension(tmp_path, "library", "printing")
    found = list(facts.listed(read(folder)).values())
    assert all(fact.core for fact in found[:10])
    assert (found[10].label, found[10].remarks.group) == ("Print web address", "Printing")
    before = (folder / "facts.yaml").read_text()
    facts.change(folder, {"desk_phone": "020 7946 0000"})
    assert (folder / "facts.yaml").read_text() == before.replace("\ndesk_phone:", "\ndesk_phone: 020 7946 0000")


def test_a_fact_is_added_and_removed_with_its_comment_unless_it_is_used(tmp_path):
    folder = written(tmp_path, POOLS)
    before = texts(folder)
    assert facts.add(folder, "Towel hire", "yes") == "towel_hire"
    with pytest.raises(TypingError, match="already"):
        facts.add(folder, "towel  HIRE", "no")
    facts.change(folder, {"towel_hire": "£1"}, "north")
    path = folder / "facts.yaml"
    path.write_text(path.read_text().replace("towel_hire", "# Whether we lend towels.\ntowel_hire"))
    facts.remove(folder, "towel_hire")
    assert texts(folder) == before
    with pytest.raises(EditError, match="in use"):
        facts.remove(folder, "price")


def test_an_inherited_value_can_be_put_back(tmp_path):
    starter(tmp_path)
    folder = written(tmp_path / "branch", {"pack.yaml": "extends: ../own"})
    facts.change(folder, {"address": "2 Hill Road"})
    assert read(folder).filled["address"] == "2 Hill Road"
    facts.put_back(folder, "address")
    assert read(folder).filled["address"] == "1 Example Street"


@pytest.mark.parametrize(
    ("values", "versions", "error", "words"),
    [
        ({"email": "{contact}"}, None, TypingError, "would use itself"),
        ({"contact": "Write to {emial}."}, None, TypingError, "Did you mean {email}"),
        ({"email": "a@b.org"}, {"email": facts.version_of("older")}, ConflictError, "changed to “help@example.org”"),
        ({"address": "Here", "gone": "x"}, None, ConflictError, "has been removed"),
    ],
)
def test_a_refused_change_writes_nothing(tmp_path, values, versions, error, words):
    folder = starter(tmp_path)
    before = texts(folder)
    with pytest.raises(error, match=words):
        facts.change(folder, values, versions=versions)
    assert texts(folder) == before
