"""Time a load and searches of a large made-up catalogue: python -m benchmarks.catalogue [--records N] [--store URL]."""

import argparse
import csv
import random
import statistics
import tempfile
import time
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path
from string import ascii_lowercase

from threadline.engine.storage.database import Database
from threadline.knowledge.packs.library.catalogue.loading import load_catalogue
from threadline.knowledge.packs.library.catalogue.records import Query
from threadline.knowledge.packs.library.catalogue.stored import StoredCatalogue

TARGET_MS = 50
SYLLABLES = [start + vowel + end for start in "bcdfghlmnprstvw" for vowel in "aeiou" for end in ["", "n", "r", "st"]]

Book = tuple[str, str, str]  # title, author, subjects


def made_up_books(count: int, chance: random.Random) -> Iterator[Book]:
    """Words and names follow Zipf's law, so the commonest stand in a large share of the records."""
    words = ["".join(chance.choices(SYLLABLES, k=chance.randint(2, 4))) for _ in range(count // 2)]
    weights = list(accumulate(1 / rank for rank in range(1, len(words) + 1)))
    names = words[::-1]

    def some(pool: list[str], count: int) -> list[str]:
        return chance.choices(pool, cum_weights=weights, k=count)

    for _ in range(count):
        title = f"the {' '.join(some(words, chance.randint(1, 3)))} of {' '.join(some(words, chance.randint(1, 4)))}"
        yield title, " ".join(some(names, 2)).title(), "; ".join(some(words, 4))


def mistyped(text: str, chance: random.Random) -> str:
    word = max(text.split(), key=len)
    place = chance.randrange(len(word))
    return text.replace(word, word[:place] + chance.choice(ascii_lowercase) + word[place + 1 :], 1)


def queries(books: list[Book], chance: random.Random) -> dict[str, list[Query]]:
    return {
        "title": [Query(title=title) for title, _, _ in books],
        "title with a slip": [Query(title=mistyped(title, chance)) for title, _, _ in books],
        "author": [Query(author=author) for _, author, _ in books],
        "author with a slip": [Query(author=mistyped(author, chance)) for _, author, _ in books],
        "subject": [Query(subject=subjects.partition(";")[0]) for _, _, subjects in books],
        "two words anywhere": [Query(anywhere=" ".join(subjects.split("; ")[:2])) for _, _, subjects in books],
        "a title that is not held": [Query(anywhere=subjects.replace(";", "") + " zzyzx") for _, _, subjects in books],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--records", type=int, default=500_000)
    parser.add_argument("--store", help="an empty database, by default a temporary SQLite file")
    options = parser.parse_args()
    chance = random.Random(0)
    books = list(made_up_books(options.records, chance))
    with tempfile.TemporaryDirectory() as folder:
        path, store = Path(folder, "books.csv"), options.store or f"sqlite:///{folder}/catalogue.db"
        with path.open("w", newline="") as file:
            csv.writer(file).writerows([("title", "author", "subjects"), *books])
        started = time.perf_counter()
        report = load_catalogue([path], store)
        print(f"Loaded {report.total:,} records in {time.perf_counter() - started:.0f} s\n")
        catalogue, asked = StoredCatalogue(Database(store)), queries(chance.sample(books, 200), chance)
        del books
        print(f"| search | median, ms | 95th percentile, ms | share of the {TARGET_MS} ms target |\n|---|---|---|---|")
        for kind, batch in asked.items():
            times = [_milliseconds(catalogue, query) for query in batch]
            slow = statistics.quantiles(times, n=20)[-1]
            print(f"| {kind} | {statistics.median(times):.1f} | {slow:.1f} | {slow / TARGET_MS:.2f} |")


def _milliseconds(catalogue: StoredCatalogue, query: Query) -> float:
    started = time.perf_counter()
    catalogue.search(query)
    return 1000 * (time.perf_counter() - started)


if __name__ == "__main__":
    main()
