"""python -m benchmarks.accuracy DATA"""

import argparse
import os
import sys
import time
from collections.abc import Callable, Iterable
from itertools import chain
from pathlib import Path
from typing import Any

from sklearn.utils.parallel import Parallel, delayed

from benchmarks.accuracy import answer_types, packs, routing, shifts
from benchmarks.accuracy.data import Data
from benchmarks.accuracy.page import Results, all_targets, page
from benchmarks.accuracy.plot import plot
from engine.errors import FileError, ThreadlineError

PAGE = Path(__file__).parents[2] / "docs/accuracy.md"
MOST_PROCESSES = 4  # The largest fits take about a gigabyte each.
PARTS: dict[str, tuple[Callable[[Data, str], Any], Iterable[str]]] = {  # the slowest first, so that all end together
    "topics": (shifts.measure, shifts.SETS),
    "weightings": (routing.measure_weightings, routing.THESIS_SETS),
    "replays": (packs.measure, ["built-in packs"]),
    "routers": (routing.measure, routing.SETS),
    "types": (answer_types.measure, answer_types.SETS),
    "selections": (routing.measure_selection, ["library-chat"]),
}


def measure(data: Data) -> Results:
    for folder in ("routing", "answer-type", "shift", "dialogues"):
        if not (data.folder / folder).is_dir():
            raise FileError(data.folder, f"has no folder '{folder}'. The end of docs/accuracy.md lists what it needs.")
    jobs = [(part, name) for part, (_, names) in PARTS.items() for name in names]
    run = Parallel(min(os.cpu_count() or 1, MOST_PROCESSES), return_as="generator", batch_size=1)
    parts: dict[str, Any] = {part: {} for part in PARTS}
    for (part, name), result in zip(jobs, run(delayed(_job)(part, data, name) for part, name in jobs), strict=True):
        parts[part][name] = result
    return Results(**parts)


def _job(part: str, data: Data, name: str) -> Any:
    started = time.perf_counter()
    try:
        result = PARTS[part][0](data, name)
    except ThreadlineError as error:  # Its subclasses do not survive the way back from a process.
        raise ThreadlineError(str(error)) from None
    print(f"{part}, {name}: {time.perf_counter() - started:.0f} s", file=sys.stderr)
    return result


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.accuracy", description="Write the page on accuracy.")
    parser.add_argument("data", type=Path, help="the folder of evaluation data")
    parser.add_argument("--out", type=Path, default=PAGE, help="the page; its plot goes beside it")
    parser.add_argument("--sample", type=int, metavar="N", help="a quick trial on N rows of each file")
    options = parser.parse_args()
    if options.sample and options.out == PAGE:
        parser.error("a trial must not replace the real page: give --out too")
    if not options.out.parent.is_dir():
        parser.error(f"there is no folder {options.out.parent}")
    try:
        results = measure(Data(options.data, options.sample))
    except ThreadlineError as error:
        sys.exit(str(error))
    picture = options.out.with_suffix(".svg")
    picture.write_text(plot(results.routers), encoding="utf-8")
    options.out.write_text(page(results, picture.name, options.sample), encoding="utf-8")
    for target in chain(*all_targets(results).values()):
        if not target.met:
            print("Missed: {0}, {1}: {3} against {4}".format(*target.cells()))
    print(f"Wrote {options.out} and {picture}")


if __name__ == "__main__":
    main()
