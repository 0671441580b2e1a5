"""python -m benchmarks.accuracy DATA [--only SECTION...]"""

import argparse
import os
import sys
import time
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from sklearn.utils.parallel import Parallel, delayed

from benchmarks.accuracy.data import Data
from benchmarks.accuracy.page import blocks_of, page, run_note
from benchmarks.accuracy.sections import SECTIONS
from benchmarks.accuracy.targets import MISSED
from threadline.engine.errors import FileError, ThreadlineError

PAGE = Path(__file__).parents[2] / "docs/accuracy.md"
MOST_PROCESSES = 4  # The largest fits take about a gigabyte each.


def measure(data: Data, sections: Sequence[str], processes: int) -> dict[str, str]:
    """The page's blocks for these sections."""
    for folder in (folder for section in sections for folder in SECTIONS[section].folders):
        if not (data.folder / folder).is_dir():
            raise FileError(data.folder, f"has no folder '{folder}'. The end of docs/accuracy.md lists what it needs.")
    jobs = [(s, part, name) for s in sections for part, (_, names) in SECTIONS[s].parts.items() for name in names]
    run = Parallel(processes, return_as="generator", batch_size=1)
    results = defaultdict[str, dict[str, Any]](dict)
    for (_, part, name), result in zip(jobs, run(delayed(_job)(data, *job) for job in jobs), strict=True):
        results[part][name] = result
    blocks: dict[str, str] = {}
    for section in sections:
        blocks |= SECTIONS[section].tables(**{part: results[part] for part in SECTIONS[section].parts})
        blocks |= run_note(section)
    return blocks


def _job(data: Data, section: str, part: str, name: str) -> Any:
    started = time.perf_counter()
    try:
        result = SECTIONS[section].parts[part].measure(data, name)
    except ThreadlineError as error:  # Its subclasses do not survive the way back from a process.
        raise ThreadlineError(str(error)) from None
    print(f"{section}, {name}: {time.perf_counter() - started:.0f} s", file=sys.stderr)
    return result


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser("python -m benchmarks.accuracy", description="Write the page on accuracy.")
    parser.add_argument("data", type=Path, help="the folder of evaluation data")
    parser.add_argument(
        "--only",
        nargs="*",
        choices=list(SECTIONS),
        default=list(SECTIONS),
        help="measure these sections, or none, and keep the page's figures for the others",
    )
    parser.add_argument("--out", type=Path, default=PAGE, help="the page; its plot goes beside it")
    parser.add_argument("--sample", type=int, metavar="N", help="a quick trial on N rows of each file")
    parser.add_argument("--processes", type=int, metavar="N", default=min(os.cpu_count() or 1, MOST_PROCESSES))
    options = parser.parse_args()
    if options.sample and options.out.resolve() == PAGE.resolve():
        parser.error("a trial must not replace the real page: give --out too")
    if not options.out.parent.is_dir():
        parser.error(f"there is no folder {options.out.parent}")
    return options


def main() -> None:
    options = _options()
    picture, sections = options.out.with_suffix(".svg"), [name for name in SECTIONS if name in options.only]
    try:
        measured = measure(Data(options.data, options.sample), sections, options.processes)
        text = page(blocks_of(PAGE.read_text("utf-8")) | measured, picture.name, options.sample)
    except ThreadlineError as error:
        sys.exit(str(error))
    picture.write_text(measured.get("plot") or PAGE.with_suffix(".svg").read_text("utf-8"), encoding="utf-8")
    options.out.write_text(text, encoding="utf-8")
    for row in "\n".join(measured.values()).splitlines():
        if MISSED in row:
            print(" ".join(row.split()))
    print(f"Wrote {options.out} and {picture}")


if __name__ == "__main__":
    main()
