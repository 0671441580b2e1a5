"""From pressing Publish to visitors getting the new answer: python -m benchmarks.publishing [--entries 300]."""

import argparse
import json
import statistics
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Any

import httpx

from benchmarks.workbench import COMMAND, fresh_home, hardware
from threadline.engine.staff import members, sign_ins
from threadline.engine.storage.database import Database
from threadline.knowledge.loader import join, read_packs
from threadline.knowledge.writer import literal, to_yaml, write_files
from threadline.training.editing.drafts import Draft
from threadline.training.editing.own import own_packs
from threadline.training.editing.worker import OrderedBot

PATIENCE = 600  # seconds


def write_faq(folder: Path, entries: int) -> str:
    """An entry for each of the built-in packs' answers that has questions of its own. Returns the first's question."""
    answers = (a for d in join(read_packs([])).destinations.values() for a in d.answers if a.examples and not a.handler)
    chosen = list(islice(answers, entries))
    if len(chosen) < entries:
        raise SystemExit(f"There are only {len(chosen)} answers to make entries of.")
    files = {
        f"destinations/{i}.yaml": to_yaml({"title": a.examples[0], "examples": a.examples, "answers": literal(a.text)})
        for i, a in enumerate(chosen)
    }
    write_files(folder, files | {"pack.yaml": to_yaml({"title": "Questions"})})
    return chosen[0].examples[0]


def seconds_until(condition: Callable[[], Any], started: float) -> float:
    while not condition():
        if time.perf_counter() > started + PATIENCE:
            raise SystemExit("It never happened.")
        time.sleep(0.2)
    return time.perf_counter() - started


@contextmanager
def editor_at_server(folder: Path, workers: int) -> Iterator[httpx.Client]:
    log, database = folder.with_name("log"), Database()
    token = sign_ins.start(database, members.add(database, "editor", "editor", None, "Editor"))
    command = [*COMMAND, "serve", str(folder), "--port=0", f"--workers={workers}", "--no-rate-limit"]
    with log.open("w") as errors, subprocess.Popen(command, stderr=errors) as server:
        try:
            seconds_until(lambda: log.read_text().count('"serving"') == workers, time.perf_counter())
            url = next(json.loads(line)["url"] for line in log.read_text().splitlines() if '"serving"' in line)
            headers, cookies = {"X-Form-Token": sign_ins.form_token(token)}, {"threadline_staff": token}
            with httpx.Client(base_url=url, headers=headers, cookies=cookies, trust_env=False, timeout=60) as client:
                yield client
        finally:
            server.terminate()


def one_edit(client: httpx.Client, draft: Draft, question: str, number: int, checked: bool) -> dict[str, float]:
    """Live means that every worker has loaded it, and that a visitor then gets the new words."""
    text, times = f"Ask at desk number {number}.", {}
    entry = to_yaml({"title": question, "examples": [question, f"who is at desk {number}"], "answers": text})
    draft.apply("Changed an answer", lambda folder: (folder / "destinations/0.yaml").write_text(entry, "utf-8"))
    if checked:
        done = lambda: client.post("console/publish/check").json()["state"] == "done"  # noqa: E731
        times["the checks, with training"] = seconds_until(done, time.perf_counter())
    started = time.perf_counter()
    client.post("console/publish", data={"changes": draft.changes()[0].id})
    seconds_until(lambda: client.get("console/publish/live").json()["state"] == "live", started)
    reply = client.post("webhooks/rest/webhook", json={"sender": f"visitor-{number}", "message": question})
    if text not in reply.text:
        raise SystemExit(f"It was said to be live, but the reply was {reply.text}")
    return times | {f"publish to live, {'after' if checked else 'without'} the checks": time.perf_counter() - started}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in (("entries", 300), ("workers", 2), ("edits", 5)):
        parser.add_argument(f"--{name}", type=int, default=default)
    options = parser.parse_args()
    measured: dict[str, list[float]] = {}
    with fresh_home() as home:
        question = write_faq(home / "faq", options.entries)
        draft = Draft(own_packs(OrderedBot([str(home / "faq")], Database()))[0], "editor")
        with editor_at_server(home / "faq", options.workers) as client:
            for number in range(2 * options.edits):
                for name, seconds in one_edit(client, draft, question, number, checked=number % 2 == 0).items():
                    measured.setdefault(name, []).append(seconds)
    print(f"{options.entries} entries, {options.workers} workers, {options.edits} edits each way. {hardware()}\n")
    print("| seconds | median | slowest |\n|---|---|---|")
    for name, times in measured.items():
        print(f"| {name} | {statistics.median(times):.1f} | {max(times):.1f} |")


if __name__ == "__main__":
    main()
