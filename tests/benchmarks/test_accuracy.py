from xml.etree import ElementTree

import numpy as np
import pytest

from benchmarks.accuracy import plot
from benchmarks.accuracy.routing import Result
from benchmarks.accuracy.targets import Target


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
