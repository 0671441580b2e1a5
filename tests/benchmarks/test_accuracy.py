from xml.etree import ElementTree

import numpy as np
import pytest

from benchmarks.accuracy import overlap, page, plot
from benchmarks.accuracy.routing import Result
from benchmarks.accuracy.targets import Target, target_table
from tests.support import ROOT
from threadline.engine.errors import ThreadlineError
from threadline.training.dialogues import LoggedTurn
from threadline.training.replay.run import Replayed, ReplayedTurn


@pytest.mark.parametrize(
    ("value", "at_most", "verdict"),
    [(0.78, False, "met"), (0.7799, False, "**missed**"), (0.7799, True, "met"), (0.7801, True, "**missed**")],
)
def test_a_miss_is_reported_as_a_miss_however_narrow(value, at_most, verdict):
    assert verdict in Target("set", "accuracy", 100, value, 0.78, at_most=at_most).cells()


def test_a_curve_runs_from_the_most_confident_to_all_messages():
    result = Result(100, 100, None, 0.0, np.repeat([1.0, 0.5], 50), 0.25, {})
    picture = ElementTree.fromstring(plot.plot({"a & b": result}))
    points = picture.find("{*}polyline").get("points").split()
    assert points[0].endswith(f",{plot.TOP:.1f}")
    assert points[-1] == f"{plot.RIGHT:.1f},{plot.BOTTOM:.1f}"
    assert float(picture.find("{*}circle").get("cx")) == plot.LEFT + (plot.RIGHT - plot.LEFT) / 4
    assert "a & b" in picture.itertext()


def test_a_section_that_is_not_measured_keeps_its_figures():
    written = (ROOT / "docs/accuracy.md").read_text("utf-8")
    kept = page.blocks_of(written)
    assert page.page(kept, "accuracy.svg", None) == written
    targets = {name: target_table([Target("set", "accuracy", 9, 0.9, 0.5)]) for name in kept if "targets" in name}
    targets["reply_targets"] = target_table([Target("set", "wrong", 9, 0.9, 0.5, at_most=True)])
    rewritten = page.page(kept | targets, "accuracy.svg", None)
    assert page.blocks_of(rewritten) == kept | targets
    assert f"meets {len(targets) - 1} of the {len(targets)} targets" in rewritten
    with pytest.raises(ThreadlineError, match="no earlier figures for replies"):
        page.page({name: block for name, block in kept.items() if name != "replies"}, "accuracy.svg", None)


def test_a_turn_that_was_taught_is_not_unseen():
    texts = ["Thanks!", "thanks for the zeppelin"]
    turns = [ReplayedTurn(LoggedTurn(role="user", text=text), None) for text in texts]
    assert [turn.logged.text for turn in overlap.unseen([Replayed("d", turns)])[0].turns] == texts[1:]
