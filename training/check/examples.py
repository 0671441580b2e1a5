"""Examples that are repeated, that contradict each other, or that are too few."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain

from threadline.engine.language.english.words import in_words, words
from threadline.engine.types.knowledge import Destination, Knowledge
from threadline.knowledge.importers.draft import counted
from threadline.knowledge.overrides import answers_of
from threadline.training.check.findings import Finding, Kind, quoted
from threadline.training.check.subject import Subject

FEWEST = 3


def gist(text: str) -> str:
    """The same for two texts that differ only in letter case, spacing or punctuation."""
    return " ".join(words(text)) or text


def duplicates(subject: Subject, knowledge: Knowledge) -> Iterator[Finding]:
    destinations = [d for d in knowledge.destinations.values() if d.pack == subject.pack.name]
    places: dict[tuple[str, tuple[str, ...]], list[Destination]] = {}
    for destination in destinations:
        # "yes" can well be an example of two destinations that follow different ones.
        for text in dict.fromkeys(map(gist, destination.all_examples)):
            places.setdefault((text, destination.follows), []).append(destination)
    declined = set(map(gist, knowledge.out_of_scope))
    for (text, _), sharing in places.items():
        if (len(sharing) > 1 or text in declined) and any(d.name in subject.touched for d in sharing):
            names = [d.name for d in sharing] + ["out_of_scope.yaml"] * (text in declined)
            yield Finding(Kind.SHARED, f"{quoted(text)} is in {in_words(names)}.", about=tuple(names))
    for destination in (d for d in destinations if d.name in subject.own and d.all_examples):
        (path, entry), uses = subject.own[destination.name], set(map(gist, destination.all_examples))
        twins = set.intersection(*({d.name for d in places[text, destination.follows]} for text in uses))
        if twins := twins - {destination.name}:
            text = f"all its examples are also in {in_words(sorted(twins))}."
            yield Finding(Kind.TWIN, text, path, about=tuple(sorted(twins)))
        # An imported entry also gains examples from the built-in answer that it replaces, which are in no file.
        written = Counter(map(gist, chain(entry.examples, *(answer.examples for answer in answers_of(entry)))))
        if repeated := [text for text, count in written.items() if count > 1]:
            more = f" and {len(repeated) - 1} more" if len(repeated) > 1 else ""
            yield Finding(Kind.REPEATED, quoted(repeated[0]) + more, path)


def too_few(subject: Subject, knowledge: Knowledge) -> Iterator[Finding]:
    """A section of a document is found by its text, and one that follows another by its place."""
    sizes = {
        name: len(set(map(gist, knowledge.destinations[f"{subject.pack.name}/{name}"].all_examples)))
        for name, (_, entry) in subject.own.items()
        if not entry.source and not entry.follows
    }
    few = sorted((name for name, size in sizes.items() if size < FEWEST), key=sizes.__getitem__)
    return (Finding(Kind.FEW, counted(sizes[name], "example"), subject.own[name][0]) for name in few)
