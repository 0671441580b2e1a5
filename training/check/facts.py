"""Facts that are unknown, unfilled, unused or still made up."""

import difflib
import re
from collections import Counter
from collections.abc import Iterator, Mapping

from threadline.engine.errors import suggest
from threadline.engine.language.english.words import in_words
from threadline.knowledge.facts import placeholders, resolve
from threadline.knowledge.importers.draft import counted
from threadline.knowledge.new import SAMPLE_MARK
from threadline.knowledge.pack import BUILT_IN
from threadline.training.check.findings import Finding, Kind, quoted
from threadline.training.check.subject import Subject

CORE_FACTS = 10  # at the top of a built-in pack's facts
HANDLER_FILES = ("*.py", "[!.]*/*.py", "handlers/**/*.py", "[!.d]*/*.yaml")
MADE_UP = re.compile(r"\bexample\.(com|org|edu|net)\b|\bExample(ton| (University|Telecom|Street))\b|\b555-01\d\d\b")


def unknown_facts(subject: Subject) -> Iterator[Finding]:
    facts = subject.pack.facts
    known = {*facts, *subject.common.facts}
    for destination, path, place, answer in subject.answers():
        for name in dict.fromkeys(placeholders(answer.text)):
            if name not in known and name not in answer.details:
                text = f"there is no fact '{name}'. {suggest(name, known)}"
                yield Finding(Kind.UNKNOWN_FACT, text, path, (*place, "text"), (destination,))
    filled = resolve(facts)
    for name, value in facts.items():
        for used in placeholders(value):
            if used not in facts:
                yield _at(subject, Kind.UNKNOWN_FACT, name, f"uses '{used}', which is no fact. {suggest(used, facts)}")
        needed = _needed(name, facts)
        if name not in filled and all(facts.get(other, "").strip() for other in needed):
            yield _at(subject, Kind.UNKNOWN_FACT, name, "has no value: its facts use each other, or nest too deeply.")


def unfilled_facts(subject: Subject) -> Iterator[Finding]:
    """Inherited answers are meant to be filled in bit by bit. The author's own are meant to be given."""
    facts = subject.pack.facts
    empty = {name for name, value in facts.items() if not value.strip()} - subject.common.facts.keys()
    waiting = Counter[str]()
    for destination, path, place, answer in subject.answers():
        used = [name for name in placeholders(answer.text) if name not in answer.details]
        missing = sorted(empty.intersection(other for name in used for other in _needed(name, facts)))
        if missing and destination in subject.own:
            text = f"needs {in_words([repr(name) for name in missing])}."
            yield Finding(Kind.WITHHELD, text, path, place, (destination,))
        else:
            waiting.update(missing)
    core = {*list(subject.base.facts)[:CORE_FACTS], *subject.common.facts}
    for name, answers in waiting.most_common():
        if subject.pack.imported and name not in core:
            continue  # Imported content speaks in place of the answers that need it.
        yield _at(subject, Kind.UNFILLED, name, f"is needed by {counted(answers, 'answer')}.")
    if "contact" not in resolve(facts):
        default = quoted(subject.common.facts["contact"])
        yield _at(subject, Kind.NO_CONTACT, "contact", f"is not filled in, so the bot says {default}")


def doubtful_facts(subject: Subject) -> Iterator[Finding]:
    facts, built_in = subject.pack.facts, subject.folder.parent == BUILT_IN
    if subject.pack.demonstration and not built_in:
        text = "this turns on demonstration accounts and records. Remove the line before the public sees the bot."
        yield Finding(Kind.MADE_UP, text, subject.folder / "pack.yaml", ("demonstration",))
    for name, value in facts.items():
        if SAMPLE_MARK in value:
            yield _at(subject, Kind.RUN_ON, name, f"is {quoted(value)}")
        elif MADE_UP.search(value) and not subject.pack.demonstration:
            yield _at(subject, Kind.MADE_UP, name, f"is {quoted(value)}")
    yield from _unused(subject)


def _unused(subject: Subject) -> Iterator[Finding]:
    """Most often the misspelt name of a fact that is needed."""
    facts = subject.pack.facts
    used = {name for value in facts.values() for name in placeholders(value)}
    used |= {name for *_, answer in subject.answers() for name in placeholders(answer.text)}
    used |= subject.common.facts.keys() | subject.base.facts.keys()
    # Handlers and their data files use facts too.
    others = [path for pattern in HANDLER_FILES for path in (subject.original or subject.folder).glob(pattern)]
    mentioned = {word for path in others for word in re.findall(r"\w+", path.read_text("utf-8", "replace"))}
    for name in (name for name in facts if name not in used and name not in mentioned):
        nearest = difflib.get_close_matches(name.lower(), used, n=1, cutoff=0.8)
        yield _at(
            subject, Kind.UNUSED_FACT, name, "is in no answer." + "".join(f" Did you mean '{n}'?" for n in nearest)
        )


def _needed(name: str, facts: Mapping[str, str]) -> list[str]:
    """The fact, and all those that it uses in turn."""
    names = [name]
    for current in names:
        names.extend(other for other in dict.fromkeys(placeholders(facts.get(current, ""))) if other not in names)
    return names


def _at(subject: Subject, kind: Kind, name: str, text: str) -> Finding:
    return Finding(
        kind, f"'{name}' {text}", subject.folder / "facts.yaml", (name,) if name in subject.pack.facts else None
    )
