"""Where a chart's marks go. Places are percentages, so that a chart fits any width and its words keep their size."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from threadline.engine.channels.console.figures.tallies import Period, Tally

MOST_LABELS = 5
WIDEST_BAR = 9.0
SHADES = 5


@dataclass(frozen=True)
class Bar:
    series: str
    x: float
    y: float
    width: float
    height: float
    title: str


@dataclass(frozen=True)
class Chart:
    bars: list[Bar]
    levels: list[tuple[float, int]]  # each line's y, and its amount
    labels: list[tuple[float, str]]  # each one's x, and its words


def columns(periods: Sequence[Period], series: Sequence[str]) -> Chart:
    """A column for each period, in which the series are stacked from the bottom up."""
    highest = max(sum(period.tally[name] for name in series) for period in periods)
    step = _round_step(highest)
    top = max(math.ceil(highest / step), 1) * step
    slot = 100 / len(periods)
    width = min(0.72 * slot, WIDEST_BAR)
    bars = []
    for place, period in enumerate(periods):
        x, y = (place + 0.5) * slot - width / 2, 100.0
        for name in series:
            if (amount := period.tally[name]) > 0:
                height = 100 * amount / top
                y -= height
                bars.append(Bar(name, x, y, width, height, f"{period.title}: {amount:,.0f} {name}"))
    every = math.ceil(len(periods) / MOST_LABELS)
    labelled = range(every // 2, len(periods) - every // 4, every)  # None is so near an edge as to be cut off.
    return Chart(
        bars,
        [(100 - 100 * amount / top, amount) for amount in range(0, top + 1, step)],
        [((place + 0.5) * slot, periods[place].short) for place in labelled],
    )


def waits(periods: Sequence[Period]) -> Chart:
    return columns([replace(one, tally=Tally(seconds=one.tally.wait or 0)) for one in periods], ["seconds"])


def shade(amount: int, most: int) -> int:
    """From 0, which only nothing gets, to SHADES."""
    return math.ceil(SHADES * amount / most) if most else 0


def _round_step(highest: float) -> int:
    """The least of 1, 2, 5, 10, 20 and so on that reaches the highest column in four steps."""
    return next(step for power in range(20) for unit in (1, 2, 5) if 4 * (step := unit * 10**power) >= highest)
