"""The figures for what the bot says."""

import json
import re
import runpy
from dataclasses import dataclass, field

import pytest
from selectolax.lexbor import LexborHTMLParser

import threadline
from tests.training.authoring import rehearsal, starter, write_log
from threadline.engine.errors import FileError
from threadline.engine.types.knowledge import Button
from threadline.engine.types.turn import Turn
from threadline.training.dialogues import Dialogue, read_dialogues
from threadline.training.replay import caution
from threadline.training.replay.command import Options, replay_logs
from threadline.training.replay.figures import figures
from threadline.training.replay.logs import read_logs
from threadline.training.replay.run import replay

CHOICES = tuple(Button(name, name) for name in ("tea", "coffee", "milk", "juice"))
SCRIPT = {
    "sure": ("answer", "Tea is FREE, today.", 0.95),
    "unsure": ("clarify", "Which?\n1. tea\n2. coffee", 0.45),
    "nearest": ("clarify", "This may help:\nSoup is hot.\n1. tea", 0.55),
    "lost": ("decline", "I have no answer.", 0.05),
    "person": ("handoff", "Fetching someone.", 1.0),
}


@dataclass
class Scripted:
    """Says what SCRIPT has, or else which drinks have been chosen so far."""

    chosen: tuple = field(default=())

    def say(self, text):
        self.chosen += (text,) * (text not in SCRIPT)
        action, reply, confidence = SCRIPT.get(text, ("answer", f"You chose {' then '.join(self.chosen)}.", 0.95))
        return Turn(text, reply, action, "p/a", 1.0, None, "CHAT", CHOICES, reply_confidence=confidence)


def dialogue(*turns):
    return Dialogue(turns=[{"role": "user", "text": text, "says": says} for text, says in turns])


EVERY_KIND = [
    dialogue(("sure", ["soup", "free today"]), ("sure", ["soup"]), ("sure", [])),
    dialogue(("unsure", ["chose coffee"]), ("cake", ["chose coffee then cake"])),
    dialogue(("unsure", ["chose juice"]), ("unsure", ["chose tea"]), ("unsure", [])),
    dialogue(("nearest", ["soup is hot"]), ("nearest", ["chose tea"])),
    dialogue(("lost", []), ("person", []), ("lost", ["soup"])),
]


def test_the_user_presses_the_right_one_of_three_choices_and_goes_on_from_there():
    replayed = replay([*EVERY_KIND, dialogue(("lost", None))], Scripted)
    assert [[turn.found for turn in one.turns] for one in replayed[:4]] == [
        [0, None, None],
        [2, 0],
        [None, 1, None],
        [0, 1],
    ]
    measured = figures(replayed)
    assert list(measured.items())[:4] == [
        ("right", (2 / 9, 9)),
        ("reached", (6 / 9, 9)),
        ("wrong", (2 / 13, 13)),
        ("declined", (2 / 4, 4)),
    ]
    gaps = (4 * 0.95 - 2, 4 * 0.45 - 1, 2 * 0.55 - 1)
    assert measured["calibration error"] == (pytest.approx(sum(gaps) / 10), 10)


def test_routed_right_goes_by_the_subject_even_of_a_decline():
    class Declining:
        def say(self, text):
            return Turn(text, "No.", "decline", "oos", 1.0, None, "CHAT", subject="desk/rooms")

    measured = figures(replay([Dialogue(turns=[{"role": "user", "text": "x", "destination": "rooms"}])], Declining))
    assert (measured["routed right"].value, measured["wrong destinations"].value) == (1, 0)


def test_the_figures_agree_with_their_definition(shared, tmp_path):
    tool = runpy.run_path(shared / "tools/replies.py")
    real = [
        dialogue(("how much?", ["room costs"]), ("where is it", ["first floor"]), ("is there a lift", [])),
        dialogue(("when can we have a room", ["three hours"]), ("when are you open", ["monday to friday"])),
        dialogue(("who won the football match", []), ("where", ["We are at"]), ("opening hours", ["first floor"])),
    ]

    class ScriptedBot:
        session = Scripted

    for bot, dialogues in ((ScriptedBot, EVERY_KIND), (threadline.load(starter(tmp_path)), real)):
        theirs = tool["figures"]([turn for one in dialogues for turn in tool["play"](bot, one.model_dump())])
        ours = figures(replay(dialogues, bot.session))
        for name in ("right", "reached", "wrong", "declined"):
            assert round(100 * ours[name].value, 1) == theirs[name]
        assert ours["median words"].value == theirs["median_words"]


@pytest.fixture
def run(tmp_path, capsys):
    pack = starter(tmp_path)

    def replayed(says, **options):
        turns = [{"text": "when are you open", "says": "monday to friday"}], [{"text": "opening hours", "says": says}]
        passed = replay_logs([write_log(tmp_path / "log.jsonl", *turns)], rehearsal(pack), Options(**options))
        return passed, re.sub(" +", " ", capsys.readouterr().out)

    return replayed


def test_the_output_and_the_report_lead_with_the_reply(run, tmp_path):
    passed, out = run("first floor", report=tmp_path / "report.html", at_most=["wrong=10%"])
    assert re.search(r'x 1 opening hours\n We are open .*\n answer desk/hours .*, expected "first floor"', out)
    assert "figure turns\nright 50.0% 2\nreached 50.0% 2\nwrong 50.0% 2\n" in out
    assert "with caution low normal high\nright 50.0% 50.0% 50.0%" in out
    assert "'wrong' is 50.0%" in out
    assert not passed
    page = LexborHTMLParser((tmp_path / "report.html").read_text("utf-8"))
    assert [node.text() for node in page.css(".figures dt")][:3] == ["right", "reached", "wrong"]
    assert "These words are in an answer of desk/rooms" in page.css_first("li.missed").text()


@pytest.mark.parametrize("kind", ["turns", "report"])
def test_replies_are_compared_only_where_the_label_is_the_same(run, tmp_path, kind):
    run("weekends", **{kind: tmp_path / "earlier"})
    _, out = run("first floor", compare=tmp_path / "earlier")
    assert "right 50.0% 2 100.0% same" in out
    assert "0 mended, 0 newly missed" in out
    assert "right before" not in out
    hours = tmp_path / "desk/destinations/hours.yaml"
    hours.write_text(hours.read_text().replace("weekends", "other times"))
    _, out = run("weekends", compare=tmp_path / "earlier")
    assert "0 mended, 1 newly missed" in out


def test_each_level_is_played_by_a_bot_of_that_caution_on_a_bounded_and_even_sample(tmp_path, monkeypatch):
    heard = []

    def take_turn(agent, state, text, _now):
        heard.append(text)
        return Scripted().say({"low": "sure", "high": "lost"}[agent.knowledge.caution]), state

    monkeypatch.setattr(caution, "take_turn", take_turn)
    monkeypatch.setattr(caution, "TURNS_SAMPLED", 4)
    trial = caution.CautionTrial(rehearsal(starter(tmp_path))()[0], turns_in_log=40)
    for one in replay([dialogue((str(i), ["tea is free"])) for i in range(40)], Scripted):
        trial.add(one)
    assert heard == ["0", "0", "10", "10", "20", "20", "30", "30"]
    assert [figure.value for figure in trial.figures()["right"].values()] == [1, 0, 0]
    assert [figure.value for figure in trial.figures()["wrong"].values()] == [0, 1, 0]
    assert "a sample of 4 turns" in trial.remark()


def test_says_in_a_table(tmp_path):
    (log := tmp_path / "log.csv").write_text("Question;Answer;Expected answer\na;x;free | no charge\nb;x;None\nc;x;\n")
    assert [one.user_turns[0].says for one in read_logs([log])] == [["free", "no charge"], [], None]


@pytest.mark.parametrize("says", [["?"], [""], 5, {"a": "b"}, True])
def test_a_snippet_that_any_reply_would_have_is_refused(tmp_path, says):
    (log := tmp_path / "log.jsonl").write_text(json.dumps({"turns": [{"role": "user", "text": "a", "says": says}]}))
    with pytest.raises(FileError, match=r"log.jsonl:1: turn 1: .*needs words of the right reply"):
        read_dialogues(log)
