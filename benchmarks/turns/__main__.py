"""A turn's cost beside another checkout's: python -m benchmarks.turns OTHER DIALOGUES...

Both play the same logs through both built-in packs, taking turns so that a busy machine slows them alike.
No process plays a dialogue twice, so no cache has seen it. A turn is settled where this checkout never ran its reader,
and the other checkout is timed on those same turns.
"""

import argparse
import json
import random
import statistics
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path

import numpy as np

from benchmarks.rasa.serving import Dialogues
from benchmarks.turns.checkouts import Checkout, Player
from benchmarks.turns.costly import SITUATIONS, costly_messages
from benchmarks.workbench import hardware
from threadline.training.conversation_model import lesson_dialogues
from threadline.training.evaluation.report import table

PARTS = ("turns", "rest", "throughput", "costly")
WARM_UP_DIALOGUES = 40
BURSTS = 2  # in which the servers take turns under load
COSTLIEST_SHOWN = 5

Row = tuple[str, str, str, str]


def row(name: str, theirs: float, ours: float) -> Row:
    return name, f"{theirs:.1f}", f"{ours:.1f}", f"{ours / theirs:.2f}"


def percentiles(name: str, seconds: Sequence[Sequence[float]] | np.ndarray) -> Iterator[Row]:
    """`seconds` has a row for each checkout."""
    yield row(f"median turn {name}, ms", *1000 * np.median(seconds, axis=1))
    yield row(f"95th percentile {name}, ms", *1000 * np.percentile(seconds, 95, axis=1))


def in_process(checkouts: Sequence[Checkout], warm_up: Dialogues, logs: Dialogues, costly: bool) -> Iterator[Row]:
    with ExitStack() as stack:
        players = [stack.enter_context(checkout.player()) for checkout in checkouts]
        played = [[play(texts) for play in players] for _, texts in (*warm_up, *logs)][len(warm_up) :]
        clock, processor, readings = np.concatenate(played, axis=1).transpose(2, 0, 1)
        settled = readings[-1] == 0
        for name, seconds in (("by the clock", clock), ("in processor time", processor)):
            yield row(
                f"settled turn ({settled.mean():.0%} of all) {name}, ms", *1000 * np.median(seconds[:, settled], axis=1)
            )
            yield from percentiles(name, seconds)
        yield row("mean turn in processor time, ms", *1000 * processor.mean(axis=1))
        yield "pairs read in a turn", *(f"{count:.2f}" for count in readings.mean(axis=1)), ""  # type: ignore[misc]
        if costly:
            yield from costliest(players, np.median(processor, axis=1), [text for _, texts in logs for text in texts])


def costliest(players: Sequence[Player], medians: np.ndarray, questions: list[str]) -> Iterator[Row]:
    """In processor time, and each checkout in its own median turns."""
    chance, worst = random.Random(0), dict[str, tuple[float, float, str]]()
    for situation, before in SITUATIONS.items():
        for kind, text in costly_messages(questions, chance):
            theirs, ours = np.array([play([*before, text])[-1].processor for play in players]) / medians
            worst[kind] = max(worst.get(kind, (0, 0, "")), (ours, theirs, f"{kind} {situation}"))
    for ours, theirs, name in sorted(worst.values(), reverse=True)[:COSTLIEST_SHOWN]:
        yield row(f"{name}, in median turns", theirs, ours)


def over_rest(checkouts: Sequence[Checkout], warm_up: Dialogues, logs: Dialogues) -> Iterator[Row]:
    with ExitStack() as stack:
        servers = [stack.enter_context(checkout.server(workers=1)) for checkout in checkouts]
        played = [[server.converse([dialogue]) for server in servers] for dialogue in (*warm_up, *logs)]
        yield from percentiles("over REST", np.concatenate(played[len(warm_up) :], axis=1))
        yield row("memory of one worker, MB", *(server.megabytes() for server in servers))


def throughput(checkouts: Sequence[Checkout], warm_up: Dialogues, logs: Dialogues) -> Iterator[Row]:
    with ExitStack() as stack:
        servers = [stack.enter_context(checkout.server(workers=2)) for checkout in checkouts]
        bursts = (warm_up, *(logs[burst::BURSTS] for burst in range(BURSTS)))
        _, *rates = [[server.turns_a_second(burst) for server in servers] for burst in bursts]
        yield row("turns a second, two workers", *map(statistics.harmonic_mean, zip(*rates, strict=True)))


def read_logs(paths: list[Path]) -> Dialogues:
    lines = [json.loads(line) for path in paths for line in path.read_text("utf-8").splitlines() if line.strip()]
    return [(f"visitor {i}", [turn["text"] for turn in line["turns"]]) for i, line in enumerate(lines)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Path, help="a checkout of the release to compare with")
    parser.add_argument("logs", type=Path, nargs="+", help="dialogue logs that hold only the users' turns")
    parser.add_argument("--only", choices=PARTS, nargs="+", default=PARTS)
    arguments = parser.parse_args()
    checkouts, logs, only = (
        (Checkout.other(arguments.other), Checkout.this()),
        read_logs(arguments.logs),
        arguments.only,
    )
    lessons = random.Random(0).sample(lesson_dialogues(), WARM_UP_DIALOGUES)
    warm_up = [(f"warming {i}", [turn.text for turn in lesson.user_turns]) for i, lesson in enumerate(lessons)]
    rows: list[Row] = []
    if "turns" in only or "costly" in only:
        rows += in_process(checkouts, warm_up, logs, costly="costly" in only)
    if "rest" in only:
        rows += over_rest(checkouts, warm_up, logs)
    if "throughput" in only:
        rows += throughput(checkouts, warm_up, logs)
    print(f"{sum(len(texts) for _, texts in logs)} turns, on {hardware()}\n")
    print(table(("", "the other", "this", "ratio"), rows))


if __name__ == "__main__":
    main()
