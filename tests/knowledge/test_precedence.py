import pytest

from threadline.knowledge.importers.importing import import_pack
from threadline.knowledge.loader import join, read_packs
from threadline.knowledge.writer import write_files
from threadline.training.check.examples import duplicates, gist
from threadline.training.check.findings import Kind
from threadline.training.check.subject import Subject
from threadline.training.vectors import encode

FAQ = """Question,Answer
How do I connect to the wifi?,Choose the network called Oak and accept the terms.
How many books can I borrow at once?,Fifteen.
What are your opening hours?,Nine to five on weekdays.
Printing,We have no printers.
"""


@pytest.fixture
def destinations(tmp_path):
    """As where `extends` is added to a pack after its import."""
    facts = "loan_limit: 40\nlibrary_url: https://example.org\nfacilities_toilets: by the lift"
    write_files(tmp_path, {"faq.csv": FAQ, "pack/facts.yaml": facts, "pack/pack.yaml": ""})
    import_pack(tmp_path / "faq.csv", tmp_path / "pack", add=True)
    (tmp_path / "pack/pack.yaml").write_text("extends: library")
    knowledge = join(read_packs([tmp_path / "pack"]), encode)
    return {d.name: d for d in knowledge.destinations.values() if d.pack == "library"}


def test_an_entry_replaces_what_says_otherwise_and_what_is_unfilled_goes(destinations):
    answers = [answer for destination in destinations.values() for answer in destination.answers]
    assert [answer.text for answer in answers if "40" in answer.text] == []
    assert [answer.text for answer in answers if answer.unfilled and not answer.handler] == []
    assert any("by the lift" in answer.text for answer in answers)


def test_an_entry_inherits_examples_follow_ups_and_the_calendar(destinations):
    wifi = destinations["how-do-i-connect-to-the-wifi"]
    assert len(wifi.examples) > 3
    assert wifi.answers[0].follow_ups
    assert destinations["what-are-your-opening-hours"].answers[0].handler == "hours"
    assert any(answer.handler == "find_item" for answer in destinations["find-item"].answers)


def test_an_inherited_example_is_not_reported_as_the_authors_duplicate(tmp_path):
    faq = "Question,Answer\nWhere can I park?,Behind the building."
    write_files(tmp_path, {"faq.csv": faq, "pack/pack.yaml": "extends: library"})
    import_pack(tmp_path / "faq.csv", tmp_path / "pack", add=True)
    packs = read_packs([tmp_path / "pack"])
    knowledge = join(packs, encode)
    assert list(map(gist, knowledge.destinations["library/where-can-i-park"].examples)).count("where can i park") == 2
    assert [found for found in duplicates(Subject(*packs), knowledge) if found.kind is Kind.REPEATED] == []


def test_a_name_that_happens_to_match_replaces_nothing(tmp_path):
    write_files(tmp_path, {"faq.csv": "Question,Answer\nJobs,See Steve Jobs in the catalogue.\nEvents,None planned."})
    import_pack(tmp_path / "faq.csv", tmp_path / "pack")
    (tmp_path / "pack/pack.yaml").write_text("extends: library")
    found = read_packs([tmp_path / "pack"])[0].destinations
    assert (found["jobs"][0].parts[-3], found["jobs-2"][0].parts[-3]) == ("library", "pack")
