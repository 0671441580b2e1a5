import pytest

from threadline.engine.errors import FileError, ThreadlineError
from threadline.knowledge.loader import UNFILLED, join, read_packs

LOCKERS = "title: Lockers\nexamples: [are there lockers]\nanswers:\n  money: A locker costs {price}.\n"


@pytest.fixture
def load(tmp_path):
    def write_and_load(lockers=LOCKERS, pack="format: 1\n", facts="price: $2\n", encoding="utf-8"):
        (tmp_path / "own/destinations").mkdir(parents=True, exist_ok=True)
        for name, text in {"pack": pack, "facts": facts, "destinations/lockers": lockers}.items():
            (tmp_path / f"own/{name}.yaml").write_bytes(text.encode(encoding))
        return join(read_packs([tmp_path / "own"]))

    return write_and_load


def text_of(knowledge, name="lockers"):
    return knowledge.find(name).answers[0].text


def test_facts_are_put_in(load):
    assert text_of(load()) == "A locker costs $2."


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_files_as_editors_save_them(load, encoding):
    lockers = LOCKERS.replace("title", "Title").replace("money", "Money").replace("\n", "\r\n")
    assert (
        text_of(load(lockers, facts="price: £2 at the café\r\n", encoding=encoding)) == "A locker costs £2 at the café."
    )


@pytest.mark.parametrize("value", ["no", "2.50", "007", "2026-01-02"])
def test_a_fact_stays_as_typed(load, value):
    assert text_of(load(facts=f"price: {value}")) == f"A locker costs {value}."


def test_questions_can_be_listed_in_brackets(load):
    knowledge = load(LOCKERS.replace("are there lockers", "any lockers?, lockers?"))
    assert knowledge.find("lockers").examples == ("any lockers?", "lockers?")


def test_doubled_braces_are_text(load):
    assert text_of(load(LOCKERS.replace("{price}", "{{price}}"))) == "A locker costs {price}."


def test_caution_is_inherited_and_the_most_cautious_pack_wins(load, tmp_path):
    assert load().caution == "normal"
    assert load(pack="Caution: Low").caution == "low"
    for name, setting in {"heir": "", "wary": "caution: high"}.items():
        (tmp_path / name).mkdir()
        (tmp_path / name / "pack.yaml").write_text(f"name: {name}\nextends: ../own\n{setting}")
    assert join(read_packs([tmp_path / "heir"])).caution == "low"
    assert join(read_packs([tmp_path / "heir", tmp_path / "wary"])).caution == "high"


def test_an_edit_is_seen(load):
    load()
    assert text_of(load(facts="price: $3")) == "A locker costs $3."


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"lockers": LOCKERS.replace("examples", "exampels")}, r"lockers.yaml:2: .*Did you mean 'examples'"),
        ({"lockers": LOCKERS.replace("money", "mony")}, r"lockers.yaml:4: .*Did you mean 'money'"),
        ({"lockers": LOCKERS.replace("{price}", "{prise}")}, r"lockers.yaml:4: .*Did you mean 'price'"),
        ({"lockers": LOCKERS.replace("A locker", "Note: it")}, r"lockers.yaml:4: not valid YAML.*quotes"),
        ({"lockers": LOCKERS + "title: Again\n"}, r"lockers.yaml:5: .*duplicate key"),
        ({"lockers": "title: Lockers\n"}, r"lockers.yaml:1: 'answers' is missing"),
        ({"lockers": LOCKERS + "follows: loker\n"}, r"lockers.yaml:5: .*Did you mean 'lockers'"),
        ({"lockers": "a" * 5_000_001}, "limit of 5 MB"),
        (
            {"lockers": "a0: &a0 [x, x]\n" + "".join(f"a{i + 1}: &a{i + 1} [*a{i}, *a{i}]\n" for i in range(40))},
            "values",
        ),
        ({"pack": "format: 3\nnovelty: yes\n"}, "format 3.*Upgrade"),
        ({"pack": "title: Own\ncaution: medium\n"}, r"pack.yaml:2: .*no caution 'medium'.*low, normal or high"),
        ({"pack": "title: Own\nextends: .\n"}, r"pack.yaml:2: .*itself"),
        ({"pack": "extends: library\ndrop:\n  - printing\n  - scaning\n"}, r"pack.yaml:4: .*Did you mean 'scanning'"),
        ({"facts": "price:\n  - 1\n"}, r"facts.yaml:1: 'price' should be text"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_fault_is_given_with_its_file_line_and_remedy(load, change, message):
    with pytest.raises(FileError, match=message):
        load(**change)


def test_facts_in_facts_cannot_multiply_without_bound(load):
    with pytest.raises(ThreadlineError, match="over 100,000 characters"):
        load(facts=f"a: {'x' * 1000}\nb: '{'{a}' * 90}'\nprice: '{'{b}' * 90}'")


def test_a_missing_pack_is_named():
    with pytest.raises(FileError, match="librery: there is no such pack"):
        read_packs(["librery"])


def test_a_pack_extends_a_built_in_one_without_its_demonstration_facts(load):
    knowledge = load(pack="extends: library\ndrop: [makerspace]\n", facts="price: $2\nprint_location: in the attic\n")
    said = [answer.text for destination in knowledge.destinations.values() for answer in destination.answers]
    assert "The printers and copiers are in the attic." in said
    assert text_of(knowledge, "printing").startswith(UNFILLED)
    assert not [text for text in said if "example.edu" in text or "Example University" in text]
    assert knowledge.find("makerspace") is None
    assert knowledge.find("library/lockers")


def test_synonyms_stand_for_the_usual_wording(load):
    knowledge = load(pack="synonyms:\n  locker: [cubby, cubby hole]\n")
    assert knowledge.standardise("A Cubby Hole, a cubby, a cubbyhouse") == "A locker, a locker, a cubbyhouse"
