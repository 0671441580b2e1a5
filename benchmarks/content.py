"""Importing, at scale and on real files: python -m benchmarks.content {site,documents}."""

import argparse
import json
import random
import resource
import tempfile
import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from benchmarks.workbench import fresh_home, hardware, run
from threadline.engine.language.english.words import clean, words
from threadline.knowledge.importers.importing import import_pack
from threadline.knowledge.loader import join, read_packs
from threadline.knowledge.writer import write_files
from threadline.training.runtime import Runtime

SECTIONS, SENTENCES = 3, 4  # on a page, and in a section


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


def pages(count: int) -> dict[str, str]:
    """A help site with a menu and a footer. Its sentences are all different, so that no cache shortens training."""
    chance = random.Random(0)
    texts = (answer.text for found in join(read_packs([])).destinations.values() for answer in found.answers)
    vocabulary = sorted({word for text in texts for word in words(text) if word.isalpha()})

    def phrase(length: int) -> str:
        return " ".join(chance.choices(vocabulary, k=length)).capitalize()

    def section() -> str:
        return f"<h2>{phrase(3)}</h2><p>{' '.join(phrase(13) + '.' for _ in range(SENTENCES))}</p>"

    menu = "<nav>" + "".join(f"<a href={number}.html>Page {number}</a>" for number in range(40)) + "</nav>"
    contents = (f"<h1>{phrase(2)}</h1>" + "".join(section() for _ in range(SECTIONS)) for _ in range(count))
    site = {f"help/{number}.html": f"{menu}{text}<footer>Us</footer>" for number, text in enumerate(contents)}
    return site | {"help/index.html": "<nav>" + "".join(f"<a href=/{name}>Page</a>" for name in site) + "</nav>"}


@contextmanager
def served(folder: Path) -> Iterator[str]:
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=str(folder))) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/help/"
        server.shutdown()


def measure(*arguments: object) -> str:
    def used() -> float:
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    before = used()
    seconds, megabytes = run(*arguments)
    return f"{seconds:.1f} | {used() - before:.1f} | {megabytes:.0f}"


def site(sizes: list[int]) -> None:
    print(f"{hardware()}\n\n| pages | step | seconds | of CPU | MB |\n|---|---|---|---|---|")
    for count in sizes:
        with fresh_home() as home, served(home / "site") as address:
            write_files(home / "site", pages(count))
            print(f"| {count} | import | {measure('import', address, home / 'pack')} |", flush=True)
            print(f"| | train | {measure('train', home / 'pack')} |", flush=True)
            page = home / "site/help/1.html"
            page.write_text(page.read_text().replace("</p>", " This has changed.</p>", 1))
            print(f"| | sync, with one page changed | {measure('sync', home / 'pack')} |", flush=True)
            print(f"| | train again | {measure('train', home / 'pack')} |", flush=True)


def documents(folder: Path) -> None:
    """Each file is imported alone, and each of its questions opens a new session."""
    cases = [json.loads(line) for line in (folder / "cases.jsonl").read_text("utf-8").splitlines()]
    counts: Counter[str] = Counter()

    def says(text: str, case: dict[str, list[str]]) -> bool:
        return any(" ".join(words(clean(snippet))) in " ".join(words(clean(text))) for snippet in case["says"])

    for name in sorted({case["file"] for case in cases}):
        with tempfile.TemporaryDirectory() as scratch:
            import_pack(folder / name, Path(scratch, "pack"))
            bot = Runtime(Path(scratch, "pack"))
        texts = [answer.text for found in bot.agent.destinations.values() for answer in found.answers]
        for case in (case for case in cases if case["file"] == name):
            turn = bot.session().say(case["text"])
            counts["passage survived the import"] += any(says(text, case) for text in texts)
            counts["passage in the reply"] += says(turn.reply, case)
            counts["and answered outright"] += says(turn.reply, case) and turn.action == "answer"
            counts["answered without it"] += not says(turn.reply, case) and turn.action == "answer"
    for figure, count in counts.items():
        print(f"{figure}: {count} of {len(cases)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("site", "documents"))
    parser.add_argument("--pages", type=int, nargs="+", default=[50, 500])
    parser.add_argument("--files", type=Path, default=Path(), help="a folder of documents, with cases.jsonl")
    chosen = parser.parse_args()
    if chosen.what == "site":
        site(chosen.pages)
    else:
        documents(chosen.files)
