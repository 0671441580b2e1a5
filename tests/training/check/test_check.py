import pytest

from tests.training.authoring import rehearsal, starter
from threadline.knowledge.new import new_pack
from threadline.training.check.command import check_pack


@pytest.fixture
def check(tmp_path, capsys):
    def checked(files, pack=None, **options):
        pack = pack or starter(tmp_path)
        for name, text in files.items():
            (pack / name).write_text(text)
        passed = check_pack(str(pack), rehearsal(pack), **options)
        return passed, " ".join(capsys.readouterr().out.split())

    return checked


def test_a_new_pack_passes_and_is_only_told_of_its_made_up_facts(check, tmp_path):
    passed, out = check({})
    assert passed
    assert "'email' is \"help@example.org\" 0 errors, 2 warnings." in out
    assert not check({}, tmp_path / "desk", strict=True)[0]


def test_every_broken_file_is_listed_at_once(check):
    passed, out = check({"destinations/a.yaml": "title: A\nexampels: x\n", "destinations/b.yaml": "answers: a: b"})
    assert not passed
    assert "destinations/a.yaml:2: unknown key 'exampels'. Did you mean 'examples'?" in out
    assert "destinations/b.yaml:1: not valid YAML" in out
    assert "2 errors" in out


def test_unknown_unfilled_and_circular_facts_and_dead_buttons_are_errors(check):
    facts = "opening_hours:\naddress: '{email}'\nemail: '{address}'\nroom_prise: $5\ncontact: Call us.# e.g. Write.\n"
    button = "answers:\n  - text: Hi.\n    buttons: {title: Go, payload: /room}\n"
    passed, out = check({"facts.yaml": facts, "destinations/a.yaml": button, "Facts.yml": ""})
    assert not passed
    assert "there is no fact 'room_price'. Did you mean 'room_prise'?" in out
    assert "needs 'opening_hours'" in out
    assert "facts.yaml:2: 'address' has no value" in out
    assert "become part of a fact (1)" in out
    assert "sends /room. Did you mean 'rooms'?" in out
    assert "rename it to facts.yaml" in out
    assert "does not load" not in out


def test_what_hurts_routing_and_answers_is_found_in_order_of_harm(check):
    times = "[when are you opening, what are the opening hours, what time do you close tonight, open on Saturday]"
    passed, out = check(
        {
            "destinations/times.yaml": f"examples: {times}\nanswers: From 9 am to 5 pm.",
            "destinations/hire.yaml": "examples: Room hire!\nanswers: Ask us.",
            "destinations/lockers.yaml": "examples: [lockers, Lockers!, how much does a locker cost]\n"
            "answers: {location: The lockers are by the door.}",
        }
    )
    expected = [
        "hire.yaml: all its examples are also in rooms",
        '"room hire" is in hire and rooms',
        "hours and times:",
        "\"how much does a locker cost\" asks for a price, and there is no 'money' answer",
        "hire.yaml: 1 example",
        'lockers.yaml: "lockers"',
    ]
    assert not passed
    assert sorted(expected, key=out.index) == expected


def test_empty_facts_of_an_inherited_answer_are_only_a_warning(check, tmp_path):
    base = starter(tmp_path)
    (base / "pack.yaml").write_text("demonstration: true")
    new_pack(tmp_path / "mine", str(base))
    passed, out = check({}, tmp_path / "mine")
    assert passed
    assert "'opening_hours' is needed by 1 answer" in out
    assert "No way to reach a person" in out
