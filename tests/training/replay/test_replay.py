import json
import re

import pytest
from selectolax.lexbor import LexborHTMLParser

from tests.support import threadline
from tests.training.authoring import rehearsal, starter, write_log
from threadline.engine.errors import ThreadlineError
from threadline.engine.types.turn import Turn
from threadline.training.dialogues import LoggedTurn
from threadline.training.replay.command import Options, replay_logs
from threadline.training.replay.figures import figures
from threadline.training.replay.run import Replayed, ReplayedTurn

ROOMS = [("can I book a meeting room", "rooms"), ("how much?", "desk/rooms")]
MISLABELLED = [("when are you open", "directions")]


@pytest.fixture
def run(tmp_path, capsys):
    pack = starter(tmp_path)

    def replayed(*dialogues, **options):
        passed = replay_logs([write_log(tmp_path / "log.jsonl", *dialogues)], rehearsal(pack), Options(**options))
        return passed, re.sub(" +", " ", capsys.readouterr().out)

    return replayed


def test_each_figure_is_over_the_turns_that_have_its_label():
    def turn(action, destination, shift, **labels):
        logged = LoggedTurn(role="user", text="x", **{name.strip("_"): value for name, value in labels.items()})
        return ReplayedTurn(logged, Turn("x", "y", action, destination, 0.9, shift, "DATE"))

    turns = [
        turn("answer", "p/a", None, destination_=["b", "a"], shift_=True, answer_type="date"),
        turn("answer", "p/a", True, destination_="p/b", shift_=False, needs_context=True, answer_type="money"),
        turn("clarify", "p/a", False, destination_="b", shift_=False),
        turn("decline", "oos", True, destination_="oos", needs_context=True),
        turn("answer", "p/a", True),
    ]
    assert figures([Replayed("d", turns)]) == {
        "routed right": (0.5, 4),
        "routed right, needs context": (0.5, 2),
        "wrong destinations": (0.25, 4),
        "median words": (1, 3),
        "share answered": (0.6, 5),
        "share clarified": (0.2, 5),
        "share declined": (0.2, 5),
        "shift macro-F1": (pytest.approx(2 / 3), 3),
        "answer-type accuracy": (0.5, 2),
    }


def test_a_miss_is_listed_with_its_dialogue_and_every_turn_is_written(run, tmp_path):
    _, out = run(ROOMS + MISLABELLED, turns=tmp_path / "turns.jsonl")
    assert "2 how much? -> desk/rooms\nx 3 when are you open" in out
    assert "routed right 66.7% 3" in out
    records = map(json.loads, (tmp_path / "turns.jsonl").read_text().splitlines())
    assert [(r["turn"], r["destination"]) for r in records] == [(1, "desk/rooms"), (2, "desk/rooms"), (3, "desk/hours")]


def test_a_log_with_no_labels_gives_the_figures_that_need_none(run):
    _, out = run(["when are you open", "x" * 5000])
    assert "share declined 50.0% 2" in out
    assert "with caution low normal high\nshare answered 50.0% 50.0% 50.0%" in out
    assert "routed right" not in out


@pytest.mark.parametrize("kind", ["turns", "report"])
def test_runs_are_compared_over_the_turns_that_both_have(run, tmp_path, kind):
    dialogue = [("can I book a meeting room", "rooms"), ("where is it?", "rooms")]
    run(dialogue, **{kind: tmp_path / "earlier"})
    passed, out = run(MISLABELLED, dialogue, compare=tmp_path / "earlier", context=False, at_most=["newly-missed=0"])
    assert "2 of 3 turns that both runs have: 0 mended, 1 newly missed" in out
    assert "routed right 33.3% 3 100.0% -50.0" in out
    assert not passed


@pytest.mark.parametrize(
    ("threshold", "passes"), [("routed=60%", True), ("routed=0.7", False), ("Routed = 66", True), ("shift=0", False)]
)
def test_thresholds_decide_the_outcome(run, threshold, passes):
    passed, out = run(ROOMS, MISLABELLED, at_least=[threshold])
    assert passed is passes
    assert ("Failed" in out) is not passes


@pytest.mark.parametrize(("text", "message"), [("ruted=5", "'routed'"), ("wrong=1", "1% or"), ("wrong=nan", "a value")])
def test_an_unclear_threshold_is_refused(run, text, message):
    with pytest.raises(ThreadlineError, match=message):
        run(ROOMS, at_most=[text])


def test_a_label_that_names_nothing_gets_a_warning(run, caplog):
    run([("when are you open", "huors")])
    assert "'huors' (1 turn) names no loaded destination. Did you mean 'desk/hours'?" in caplog.text


def test_the_report_explains_misses_and_keeps_text_as_text(run, tmp_path):
    hostile = "<script>alert(1)</script><img src=x> {{ 7*7 }}"
    run(ROOMS, MISLABELLED, [(hostile, "<img src=y>")], report=tmp_path / "report.html")
    page = LexborHTMLParser((tmp_path / "report.html").read_text("utf-8"))
    assert not page.css("script, img, link, [src], [href]")
    assert [node.text() for node in page.css("li.missed .said")] in (
        ["when are you open", hostile],
        [hostile, "when are you open"],
    )
    assert "Expected directions. The message is more like the examples of desk/hours" in page.body.text()


def test_no_output_overwrites_an_input_and_a_failed_replay_overwrites_nothing(run, tmp_path):
    (tmp_path / "link").symlink_to(log := tmp_path / "log.jsonl")
    with pytest.raises(ThreadlineError, match="already an input"):
        run(ROOMS, report=tmp_path / "link")
    assert "meeting room" in log.read_text()
    (old := tmp_path / "old.html").write_text("kept")
    with pytest.raises(ThreadlineError, match="no such pack"):
        replay_logs([log], rehearsal(tmp_path / "missing"), Options(report=old))
    assert old.read_text() == "kept"
    with pytest.raises(ThreadlineError, match="not an earlier run"):
        run(ROOMS, compare=old)


def test_the_command_exits_with_3_on_a_failed_threshold_and_still_writes_the_report(tmp_path):
    log, page = write_log(tmp_path / "log.jsonl", MISLABELLED), tmp_path / "report.html"
    done = threadline("replay", log, "--pack", starter(tmp_path), "--max", "wrong=8%", "--report", page)
    assert done.returncode == 3
    assert "Failed: 'wrong destinations' is 100.0%, over the maximum of 8.0%." in done.stdout
    assert "over the maximum of 8.0%" in page.read_text("utf-8")
