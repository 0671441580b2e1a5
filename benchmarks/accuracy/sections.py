"""The page's sections, each of which can be measured by itself."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from benchmarks.accuracy import answer_types, packs, replies, routing, shifts, tables
from benchmarks.accuracy.data import Data


class Part(NamedTuple):
    """One job for each of its sets."""

    measure: Callable[[Data, str], Any]
    sets: Iterable[str]


class Section(NamedTuple):
    folders: tuple[str, ...]  # of the data
    parts: Mapping[str, Part]
    tables: Callable[..., dict[str, str]]  # takes each part's results, by set


SECTIONS = {  # the slowest first, so that all jobs end together
    "classifiers": Section(
        ("answer-type", "shift"),
        {"topics": Part(shifts.measure, shifts.SETS), "types": Part(answer_types.measure, answer_types.SETS)},
        tables.of_classifiers,
    ),
    "weights": Section(
        ("routing",),
        {
            "weightings": Part(routing.measure_weightings, routing.THESIS_SETS),
            "selections": Part(routing.measure_selection, ["library-chat"]),
        },
        tables.of_weights,
    ),
    "routing": Section(("routing",), {"routers": Part(routing.measure, routing.SETS)}, tables.of_routing),
    "dialogues": Section(("dialogues",), {"replays": Part(packs.measure, ["built-in packs"])}, tables.of_dialogues),
    "replies": Section(("replies",), {"sets": Part(replies.measure, replies.SETS)}, replies.tables),
}
