"""Changes and findings as staff read them."""

from tests.training.editing.drafting import FACTS, ROOMS, own_pack, replacing, writing
from threadline.knowledge.overrides import answers_of, key_of
from threadline.knowledge.writer import to_yaml
from threadline.training.check.findings import Kind
from threadline.training.console.publishing.showing import Describer
from threadline.training.editing import facts, hours
from threadline.training.editing.differences import marked
from threadline.training.editing.drafts import Draft
from threadline.training.editing.findings import WORDS, remarks
from threadline.training.editing.hours_plan import Holiday


def described(own, edit):
    draft = Draft(own, "maria")
    draft.apply("Edited", edit)
    groups = Describer(own).change(draft.changes()[-1]).groups
    return [(one.about, one.what, one.before, one.after) for _, found in groups for one in found]


def test_changes_to_one_s_own_content(tmp_path):
    own = own_pack(tmp_path / "desk")
    assert described(own, replacing(FACTS, "$10", "$12")) == [("Facts", "Room price", "$10 an hour", "$12 an hour")]
    asked = described(own, replacing(ROOMS, "room hire", "hire a hall"))
    assert asked == [("Meeting rooms", "Ways of asking", "room hire", "hire a hall")]
    taught = described(own, writing("examples.yaml", "rooms > a meeting room costs: [price of a room]"))
    assert taught == [("Meeting rooms", "Ways of asking", "", "price of a room")]
    gone = described(own, lambda folder: (folder / "destinations/directions.yaml").unlink())
    assert gone[0] == ("Finding us", "Answer", "We are at {address}.", "")


def test_changes_to_inherited_content_are_shown_against_what_was_inherited(tmp_path):
    own = own_pack(tmp_path / "town", "library")
    printing = own.pack().destinations["printing"][1]
    answers = answers_of(printing)
    override = to_yaml({"destinations": {"printing": {"changed": {key_of(answers, 0): "Ask us."}}}})
    assert described(own, writing("overrides.yaml", override)) == [
        (printing.title, "Answer", answers[0].text, "Ask us.")
    ]
    described(own, lambda folder: hours.change_week(folder, ["9-5"] * 7, zone="UTC"))
    added = described(own, lambda folder: hours.set_holiday(folder, Holiday("Founders' Day", "3 May")))
    assert added == [("Hours and settings", "Hours, holidays", "", "Founders' Day, 3 May, closed")]
    filled = described(own, lambda folder: facts.change(folder, {"catalogue_url": "https://example.org"}))
    assert filled == [("Facts", "Catalogue web address", "", "https://example.org")]
    with own.scratch("test") as root:
        assert any(one.text.startswith("“Desk phone” is needed") for one in remarks(own, root, own.files()))


def test_only_the_words_that_differ_are_marked():
    old, new = marked("Rooms are on the first floor.", "Rooms are on the top floor, by the lift.")
    assert [[text.strip() for text, changed in side if changed] for side in (old, new)] == [
        ["first"],
        ["top", ", by the lift"],
    ]
    assert "".join(text for text, _ in new) == "Rooms are on the top floor, by the lift."


def test_findings_name_subjects_by_their_titles(tmp_path):
    own = own_pack(tmp_path / "desk")
    writing("destinations/hall-2.yaml", "title: The hall\nexamples: room hire\nanswers: Ask.")(own.folder)
    with own.scratch("test") as root:
        found = [(one.level, one.text) for one in remarks(own, root, own.files())]
    assert found[0] == ("error", "“The hall”: all its questions are also in “Meeting rooms”.")
    assert ("warning", '"room hire" is in “The hall” and “Meeting rooms”.') in found


def test_every_kind_of_finding_in_a_pack_that_loads_has_words():
    assert set(Kind) - set(WORDS) == {Kind.BROKEN}
