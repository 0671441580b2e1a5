"""Accuracy against the share of messages answered, as SVG."""

from collections.abc import Iterator, Mapping
from html import escape

import numpy as np

from benchmarks.accuracy.routing import Result

WIDTH, HEIGHT = 780, 420
LEFT, RIGHT, TOP, BOTTOM = 64, 580, 20, 364
FIRST_SHARE = 0.05  # Over fewer messages the accuracy is mostly chance.
# Okabe and Ito's, which people with colour blindness can tell apart.
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000")


def plot(results: Mapping[str, Result]) -> str:
    shares = np.linspace(FIRST_SHARE, 1, 96)
    lowest = min(np.floor(10 * min(_accuracy(r, share) for r in results.values() for share in shares)) / 10, 0.9)

    def place(share: float, accuracy: float) -> tuple[float, float]:
        height = (accuracy - lowest) / (1 - lowest)
        return round(LEFT + share * (RIGHT - LEFT), 1), round(BOTTOM - height * (BOTTOM - TOP), 1)

    def grid() -> Iterator[str]:
        for tenth in range(11):
            x, y = place(tenth / 10, tenth / 10)
            yield f'<path d="M{x} {TOP}V{BOTTOM}" stroke="#ddd"/>' + _text(x, BOTTOM + 18, f"{10 * tenth}%")
            if y <= BOTTOM:
                yield f'<path d="M{LEFT} {y}H{RIGHT}" stroke="#ddd"/>' + _text(LEFT - 6, y + 4, f"{10 * tenth}%", "end")

    def curves() -> Iterator[str]:
        for row, ((name, result), colour) in enumerate(zip(results.items(), COLOURS, strict=False)):
            points = " ".join("{},{}".format(*place(share, _accuracy(result, share))) for share in shares)
            x, y = place(result.share_answered, _accuracy(result, result.share_answered))
            key = TOP + 10 + 22 * row
            yield f'<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="2"/>'
            yield f'<circle cx="{x}" cy="{y}" r="4" fill="{colour}"/>'
            yield f'<path d="M{RIGHT + 16} {key}h20" stroke="{colour}" stroke-width="3"/>'
            yield _text(RIGHT + 42, key + 4, name, "start")

    return "\n".join([
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" width="{WIDTH}" height="{HEIGHT}" '
        'font-family="sans-serif" font-size="13">',
        "<title>Accuracy against the share of messages answered</title>",
        '<rect width="100%" height="100%" fill="white"/>',
        *grid(),
        *curves(),
        _text((LEFT + RIGHT) / 2, HEIGHT - 12, "share of messages answered, the most confident first"),
        f'<g transform="rotate(-90)">{_text(-(TOP + BOTTOM) / 2, 16, "answers that are right")}</g>',
        "</svg>\n",
    ])  # fmt: skip


def _accuracy(result: Result, share: float) -> float:
    return float(result.curve[max(round(share * len(result.curve)) - 1, 0)])


def _text(x: float, y: float, text: str, anchor: str = "middle") -> str:
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}">{escape(text)}</text>'
