"""Run the simulated customer: python -m benchmarks.customer [--tasks 1000] [--seed 0] [--show 5]."""

import argparse
import tempfile
from collections import Counter
from pathlib import Path

from benchmarks.customer.run import Result, run
from benchmarks.customer.script import WORDINGS


def report(results: list[Result]) -> str:
    """A table with a row for each task."""
    lines = ["| task | runs | unwanted changes | completed | without asking anew |", "|---|---|---|---|---|"]
    for name in (*sorted(Counter(result.task for result in results)), "all"):
        own = [result for result in results if name in (result.task, "all")]
        unwanted, completed = sum(bool(r.unwanted) for r in own), sum(r.completed for r in own)
        at_once = sum(result.completed and not result.asked_anew for result in own)
        lines.append(f"| {name} | {len(own)} | {unwanted} | {completed / len(own):.1%} | {at_once / len(own):.1%} |")
    return "\n".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tasks", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--wordings", type=Path, nargs="+", default=WORDINGS, help="files like those in wordings/")
    parser.add_argument("--show", type=int, default=5, help="how many failed conversations to print")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        results = list(run(Path(folder), options.tasks, options.seed, options.wordings))
    failed = sorted((r for r in results if r.unwanted or not r.completed), key=lambda result: not result.unwanted)
    for result in failed[: options.show]:
        print(f"{result.task}: {f'unwanted {result.unwanted}' if result.unwanted else 'not completed'}")
        print(*(f"  {said} -> {reply[-220:]!r}" for said, reply in result.transcript), sep="\n")
    print(report(results))


main()
