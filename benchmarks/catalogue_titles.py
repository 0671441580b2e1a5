"""Ask for titles in lower case, then "who wrote it?": python -m benchmarks.catalogue_titles BOOKS.csv [--titles N]."""

import argparse
import random
import tempfile
from pathlib import Path

import threadline
from threadline.knowledge.packs.library.catalogue.loading import load_catalogue
from threadline.knowledge.packs.library.catalogue.readers.files import read_catalogue
from threadline.knowledge.packs.library.catalogue.records import Record
from threadline.knowledge.packs.library.catalogue.terms import SERIES_NAME

WORDINGS = [
    "do you have {}",
    "{}",
    "i'm looking for {}",
    "is {} available?",
    "can you find {} for me",
    "where can i find {}",
    "hi, have you got a copy of {} please",
    "i'd like to borrow {}",
]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("books", type=Path)
    parser.add_argument("--titles", type=int, default=200, help="for each wording")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--misses", action="store_true", help="print each one")
    options = parser.parse_args()
    records = [found for found in read_catalogue(options.books) if isinstance(found, Record) and found.authors]
    chance = random.Random(options.seed)
    with tempfile.TemporaryDirectory() as folder:
        store = f"sqlite:///{folder}/catalogue.db"
        load_catalogue([options.books], store)
        bot = threadline.load("library", store=store)
        print("| wording | names the record's first author |\n|---|---|")
        for wording in WORDINGS:
            right = sum(
                _is_right(bot, wording, book, options.misses) for book in chance.sample(records, options.titles)
            )
            print(f"| {wording.format('TITLE')} | {right / options.titles:.1%} |")


def _is_right(bot: threadline.Bot, wording: str, book: Record, show_misses: bool) -> bool:
    """Another book of the same title counts as a miss."""
    session = bot.session()
    first = session.say(wording.format(SERIES_NAME.sub("", book.title).strip().lower()))
    second = session.say("who wrote it?")
    right = second.action == "answer" and book.authors[0] in second.reply
    if show_misses and not right:
        print(
            f"  {first.text} -> {first.destination} {first.confidence:.2f} {first.reply[:50]!r} {second.reply[:70]!r}"
        )
    return right


if __name__ == "__main__":
    main()
