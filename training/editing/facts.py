"""List, fill in, add and remove a pack's facts, for the whole pack or for one of its places."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from threadline.engine.files import read_text
from threadline.engine.home import staged
from threadline.engine.language.english.moments import WEEKDAYS
from threadline.engine.types.knowledge import MAIN_PLACE
from threadline.knowledge.facts import placeholders, resolve
from threadline.knowledge.places import pack_at
from threadline.knowledge.writer import slug
from threadline.knowledge.yaml_files import LIMIT_MB
from threadline.training.check.facts import CORE_FACTS
from threadline.training.editing.changes import ConflictError
from threadline.training.editing.content import KEPT_IN_MEMORY, Answer, Content, digest, read
from threadline.training.editing.facts_comments import Remarks, remarks_in
from threadline.training.editing.own import EditError
from threadline.training.editing.typed import TypingError, line, paragraphs, tidied, to_file, to_form
from threadline.training.editing.yaml_editing import Values, editing, part, put

FACTS = "facts.yaml"
HEADING = "Facts that answers can use as {name}."
CHANGED = "That fact has been changed or removed since this page was opened. Nothing was changed."
SPELT_OUT = {"url": "web address", "id": "ID", "sim": "SIM", "pin": "PIN", "max": "maximum", "ill": "interlibrary loan"}
NOTES = {
    "scope": "Completes “I can help with …”.",
    "contact": "A sentence on how to reach a person.",
    "emergency_number": "The number given to someone in danger.",
    "crisis_line": "A sentence for someone who speaks of harming themselves.",
}


@dataclass(frozen=True)
class Fact:
    name: str
    remarks: Remarks
    value: str  # as staff see it in a form
    said: str  # with other facts put in; empty while it, or one of those, is
    core: bool  # Nearly every bot needs it.
    answers: tuple[Answer, ...]  # that use it, also through other facts
    users: tuple[str, ...]  # the facts that use it
    inherited: str | None  # the value in the extended pack, if that knows it

    @property
    def label(self) -> str:
        return label_of(self.name)


def label_of(name: str) -> str:
    words = (SPELT_OUT.get(word, word.title() if word in WEEKDAYS else word) for word in name.split("_"))
    text = " ".join(words).strip() or name
    return text[:1].upper() + text[1:]


@lru_cache(KEPT_IN_MEMORY)
def listed(content: Content) -> dict[str, Fact]:
    """The empty ones first: the core facts, then those that most answers wait for. The rest follow in their order."""
    pack, base = content.pack, content.base
    remarks = [remarks_in(folder / FACTS) for folder in (*reversed(pack.folders), *content.common.folders)]
    values = dict(pack.facts) | {name: "" for name in content.common.facts if name not in pack.facts}
    answers: dict[str, list[Answer]] = {name: [] for name in values}
    for answer in content.answers:
        for name in needs([n for n in placeholders(answer.entry.text) if n not in answer.entry.details], values):
            answers.get(name, []).append(answer)
    users: dict[str, list[str]] = {}
    for user, value in values.items():
        for name in dict.fromkeys(placeholders(value)):
            users.setdefault(name, []).append(user)
    core = {*list(base.facts)[: CORE_FACTS * base.demonstration], "scope", "contact"}
    facts = [
        Fact(
            name,
            _remarks(name, remarks, base.facts.get(name, "") if base.demonstration else ""),
            to_form(value, pack.facts),
            content.filled.get(name, ""),
            name in core,
            tuple(answers[name]),
            tuple(users.get(name, ())),
            ("" if base.demonstration else base.facts[name]) if name in base.facts else None,
        )
        for name, value in values.items()
    ]
    empty = sorted(filter(is_wanted, facts), key=lambda fact: (not fact.core, -len(fact.answers)))
    return {fact.name: fact for fact in (*empty, *facts)}


def search(content: Content, query: str, place: str = "") -> list[Fact]:
    """Those that hold every word. For a place, the ones that it lacks come first, and then its own."""
    own, there = (content.pack.places[place].facts, pack_at(content.pack, place).facts) if place else ({}, {})

    def holds(fact: Fact) -> bool:
        remarks = fact.remarks
        text = f"{{{fact.name}}} {fact.label} {remarks.group} {remarks.note} {fact.value} {own.get(fact.name, '')}"
        return all(word in text.casefold() for word in query.casefold().split())

    def rank(fact: Fact) -> tuple[bool, bool]:
        lacking = bool(place and fact.value and not there.get(fact.name))
        return not lacking, fact.name not in own

    return sorted(filter(holds, listed(content).values()), key=rank)


def is_wanted(fact: Fact) -> bool:
    """It is empty, and either matters to every bot or has no default to stand in."""
    return not fact.value.strip() and (fact.core or not fact.said)


def needs(names: list[str], facts: Mapping[str, str]) -> list[str]:
    """These facts, and all that they use in turn."""
    found = list(dict.fromkeys(names))
    for name in found:
        found += [other for other in dict.fromkeys(placeholders(facts.get(name, ""))) if other not in found]
    return found


def value_at(content: Content, name: str, place: str = "") -> str:
    """As a form shows it. A place's is empty unless the place has its own."""
    facts = content.pack.places[place].facts if place else content.pack.facts
    return tidied(to_form(facts.get(name, ""), content.pack.facts))


def version_of(value: str) -> str:
    return digest(tidied(value))


def change(folder: Path, values: Mapping[str, str], place: str = "", versions: Mapping[str, str] | None = None) -> None:
    """`versions` are those of the values that the form showed. An empty value leaves a place with none of its own."""
    content = read(folder)
    if place and place not in content.pack.places:
        raise ConflictError("That place is no longer there, so nothing was changed.")
    written = {}
    for name, typed in values.items():
        if name not in content.fact_names:
            raise ConflictError(f"“{label_of(name)}” has been removed since this page was opened. Nothing was saved.")
        now, value = value_at(content, name, place), paragraphs(typed, f"“{label_of(name)}”")
        if value != now and versions and versions.get(name) != version_of(now):
            problem = f"“{label_of(name)}” has been changed to “{now[:200]}” since this page was opened."
            raise ConflictError(f"{problem} Nothing was saved. Save again to put yours in its place.")
        if value != now:
            written[name] = to_file(value, content.pack.facts)
    _check_nesting(pack_at(content.pack, place).facts if place else content.pack.facts, written)
    write(content, written, place)


def write(content: Content, values: Mapping[str, str], place: str = "") -> None:
    """Values as the file holds them."""
    with editing(content.folder / FACTS, HEADING) as own:
        # A place can have only those facts that the pack names.
        own.update({name: "" for name in values if name not in content.pack.facts} if place else values)
    if place:
        with editing_place(content, place) as entry:
            facts = part(entry, "facts") | dict(values)
            put(entry, "facts", {name: value for name, value in facts.items() if value or name not in values})


def holder(content: Content, name: str, place: str) -> str:
    """The place to write a fact to. The main one's stand in facts.yaml, unless it has been given its own."""
    entry = content.pack.places.get(place)
    return place if entry and (place != MAIN_PLACE or name in entry.facts) else ""


@contextmanager
def editing_place(content: Content, place: str) -> Iterator[Values]:
    """Its entry in pack.yaml. An inherited one is replaced whole, so it starts as a copy."""
    with editing(content.folder / "pack.yaml") as values:
        places = part(values, "places")
        if place not in places:
            places[place] = content.pack.places[place].model_dump(exclude_defaults=True)
        yield part(places, place, bare="name")


def add(folder: Path, label: str, value: str) -> str:
    """The new fact's name."""
    content = read(folder)
    label = line(label, "The name").strip("{}")
    if not re.match(r"[^\W\d_]", label):
        raise TypingError("Give the fact a name that starts with a letter, such as “Parking price”.")
    name = slug(label).replace("-", "_")
    if same := next((n for n in content.fact_names if name == n.lower() or label_of(n).lower() == label.lower()), None):
        raise TypingError(
            f"There is a fact called “{label_of(same)}” already. Change that one, or choose another name."
        )
    write(content, {name: to_file(paragraphs(value, "The value"), content.pack.facts)})
    return name


def put_back(folder: Path, name: str, version: str | None = None) -> None:
    """Use the extended pack's value again."""
    content = read(folder)
    if name not in content.base.facts or version not in (None, version_of(value_at(content, name))):
        raise ConflictError(CHANGED)
    with editing(folder / FACTS) as own:
        own.pop(name, None)


def remove(folder: Path, name: str, version: str | None = None) -> None:
    """Only one of the pack's own that nothing uses. Its places' values and the comment on it go with it."""
    content = read(folder)
    fact = listed(content).get(name)
    if fact is None or version not in (None, version_of(value_at(content, name))):
        raise ConflictError(CHANGED)
    if reason := why_it_stays(content, fact):
        raise EditError(reason)
    for place in (place for place, entry in content.pack.places.items() if name in entry.facts):
        write(content, {name: ""}, place)
    path = content.folder / FACTS
    _drop_lines(path, remarks_in(path).get(name, Remarks()).note_lines)
    with editing(path) as own:
        del own[name]


def why_it_stays(content: Content, fact: Fact) -> str:
    """Why it cannot be removed, if so."""
    if fact.inherited is not None or fact.name in content.common.facts:
        return "This fact is built in, so it cannot be removed. Leave it empty if it does not apply to you."
    at_places = (value for entry in content.pack.places.values() for value in entry.facts.values())
    if fact.answers or fact.users or any(fact.name in placeholders(value) for value in at_places):
        return "This fact is in use. Take it out of the answers and facts that use it, and then it can be removed."
    return ""


def _remarks(name: str, files: list[dict[str, Remarks]], sample: str) -> Remarks:
    """The nearest file's, where it says anything."""
    found = [remarks[name] for remarks in files if name in remarks]
    return Remarks(
        next((one.group for one in found if one.group), ""),
        next((one.note for one in found if one.note), NOTES.get(name, "")),
        next((one.sample for one in found if one.sample), sample),
    )


def _check_nesting(facts: Mapping[str, str], written: Mapping[str, str]) -> None:
    before, after = (
        {name: value or "filled" for name, value in some.items()} for some in (facts, {**facts, **written})
    )
    if lost := resolve(before).keys() - resolve(after).keys():
        name = next((name for name in written if name in lost), min(lost))
        raise TypingError(f"“{label_of(name)}” would use itself, or facts within facts more than four deep.")


def _drop_lines(path: Path, lines: range) -> None:
    if not lines:
        return
    text = read_text(path, LIMIT_MB).split("\n")
    with staged(path) as draft:
        draft.write_bytes("\n".join(text[: lines.start] + text[lines.stop :]).encode())
