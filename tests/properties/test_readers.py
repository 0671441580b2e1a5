"""Whatever a file holds, its reader gives a result that can be used, or a FileError."""

import json
import shutil
from contextlib import suppress

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from tests.properties.strategies import json_values, scalars, seeded, texts, values
from threadline.engine.errors import FileError
from threadline.knowledge.loader import join, read_packs
from threadline.training.replay.logs import read_logs

ANSWER = {
    "text": "Until {close}.",
    "buttons": [{"title": "More"}],
    "details": {"day": {"ask": "When?", "kind": "date"}},
}
PACK = {
    "pack.yaml": {"format": 1, "name": "a", "drop": [], "synonyms": {"a": ["b"]}, "settings": {}},
    "facts.yaml": {"close": "nine", "contact": "Call us.", "scope": "hours"},
    "destinations/hours.yaml": {"id": "hours", "examples": ["open"], "answers": {"date": [ANSWER]}, "follows": []},
    "examples.yaml": {"hours": ["closed"]},
    "out_of_scope.yaml": ["pizza"],
}
TURN = {"role": "user", "text": "hi", "destination": ["a/b"], "answer_type": "date", "shift": True}
DIALOGUE = {"format": 1, "id": "a", "turns": [TURN]}
TABLE = "conversation,time,role,text\n1,2024-05-01 10:00,user,hi\n1,2024-05-01 10:01,bot,hello\n"
SYNTAX = [
    *"[]{}:,-?&*!|>'\"#%\t\n\r;",
    ": ",
    "- ",
    "&a ",
    "*a",
    "<<: ",
    "!!set ",
    "---\n",
    "%YAML 1.3\n---\n",
    '"\\U99999999"',
]
KEYS = st.sampled_from(["format", "extends", "drop", "id", "answers", "text", "turns", "role", "any"]) | texts


@st.composite
def changed(draw, value):
    """The value with one part, at any depth, replaced or added. Random values alone would all fail at the top."""
    if isinstance(value, dict) and draw(st.integers(0, 5)):
        key = draw(st.sampled_from([*value, draw(KEYS)]))
        return value | {key: draw(changed(value.get(key)))}
    if isinstance(value, list) and value and draw(st.integers(0, 5)):
        return [draw(changed(value[0]))]
    return draw(scalars | values(scalars, KEYS))


def damaged(text):
    """Any bytes, or the text with a stretch of it replaced."""
    noise = st.binary(max_size=8) | st.lists(st.sampled_from(SYNTAX), max_size=6).map("".join).map(str.encode)
    whole = text.encode()
    places = st.integers(0, len(whole))
    spliced = st.builds(lambda at, cut, new: whole[:at] + new + whole[at + cut :], places, st.integers(0, 9), noise)
    return st.binary() | noise | spliced


def contents(value):
    return changed(value).map(json.dumps).map(str.encode) | damaged(json.dumps(value))


def read_pack_with(folder, name, content):
    shutil.rmtree(folder, ignore_errors=True)
    (folder / "destinations").mkdir(parents=True)
    for other, value in PACK.items():
        (folder / other).write_text(json.dumps(value))  # JSON is YAML.
    (folder / name).write_bytes(content)
    return join(read_packs([folder]))


def read_log_with(path, content):
    path.write_bytes(content)
    return list(read_logs([path]))


def test_the_samples_are_sound_before_they_are_changed(tmp_path):
    assert read_pack_with(tmp_path / "pack", "vague.yaml", b"").destinations["a/hours"].answers[0].text == "Until nine."
    assert read_log_with(tmp_path / "log.jsonl", json.dumps(DIALOGUE).encode())[0].user_turns[0].text == "hi"
    assert read_log_with(tmp_path / "log.csv", TABLE.encode())[0].user_turns[0].text == "hi"


@seeded(200)
@given(st.one_of(st.tuples(st.just(name), contents(value)) for name, value in PACK.items()))
@example(("pack.yaml", b"extends: ~nobody-of-this-name/pack"))
@example(("pack.yaml", b"extends: " + b"a" * 300))
@example(("pack.yaml", b'extends: "\\0"'))
@example(("pack.yaml", b"%YAML 1.3\n---\nname: a"))
@example(("facts.yaml", b'close: "\\U99999999"'))
@example(("facts.yaml", b'close: "\\ud83d"'))
@example(("facts.yaml", b"close: &a [*a]"))
@example(("facts.yaml", b"close:\t[a]"))
@example(("facts.yaml", b"? [a, {b: c}]\n: d"))
def test_a_pack_is_read_or_refused(tmp_path, file):
    with suppress(FileError):
        for destination in read_pack_with(tmp_path / "pack", *file).destinations.values():
            assert destination.answers
            assert all(answer.text.encode() for answer in destination.answers)


@pytest.mark.parametrize(
    ("name", "logs"),
    [
        ("log.jsonl", contents(DIALOGUE) | json_values.map(json.dumps).map(str.encode)),
        ("log.csv", damaged(TABLE) | texts.map(lambda cell: f"sep={cell}\n{TABLE}".encode(errors="replace"))),
        ("log.xlsx", st.binary().map(b"PK\x03\x04".__add__)),
    ],
    ids=["lines", "table", "workbook"],
)
@seeded(150)
@given(data=st.data())
def test_a_log_is_read_or_refused(tmp_path, name, logs, data):
    with suppress(FileError):
        for dialogue in read_log_with(tmp_path / name, data.draw(logs)):
            assert {turn.role for turn in dialogue.turns} <= {"user", "bot"}
            assert f"{dialogue.id}{[turn.destination for turn in dialogue.turns]}".encode()
