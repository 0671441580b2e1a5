"""Fill in facts, many at a time or one with all its uses."""

import re
from collections.abc import Sequence
from pathlib import Path

from starlette.responses import Response

from threadline.engine.channels.console.visit import PageError, Visit
from threadline.engine.errors import ThreadlineError
from threadline.engine.language.english.words import in_words
from threadline.engine.types.knowledge import MAIN_PLACE
from threadline.knowledge.places import pack_at
from threadline.training.check.facts import HANDLER_FILES
from threadline.training.console.content import standing
from threadline.training.console.content.shared import apply, paged, saved, section, show, with_content
from threadline.training.console.publishing.choosing import draft_of
from threadline.training.editing import facts
from threadline.training.editing.content import Content
from threadline.training.editing.facts import Fact
from threadline.training.editing.typed import quoted

PAGE = 25
NAMED_IN_SUMMARY = 3


@section.get("facts", "editor", menu="Facts")
@with_content
def many(visit: Visit, content: Content) -> Response:
    return _list_page(visit, content)


@section.post("facts", "editor")
@with_content
def change_many(visit: Visit, content: Content) -> Response:
    try:
        changed = _save(visit, content)
    except ThreadlineError as error:
        return _list_page(visit, content, error)
    where = {name: visit.text(name) for name in ("q", "place", "page")}
    return saved(visit, "facts", "Saved" if changed else "Nothing new", **where)


@section.get("facts/one", "editor")
@with_content
def one(visit: Visit, content: Content) -> Response:
    return _fact_page(visit, content)


@section.post("facts/one", "editor")
@with_content
def change_one(visit: Visit, content: Content) -> Response:
    try:
        _save(visit, content)
    except ThreadlineError as error:
        return _fact_page(visit, content, error)
    return saved(visit, "facts/one", name=visit.text("name"))


@section.get("facts/new", "editor")
@with_content
def new(visit: Visit, content: Content) -> Response:
    return show(visit, "new-fact", content)


@section.post("facts/new", "editor")
@with_content
def add(visit: Visit, content: Content) -> Response:
    label, value = visit.text("label"), visit.text("value")
    try:
        name = apply(visit, f"Added the fact {quoted(label)}", lambda folder: facts.add(folder, label, value))
    except ThreadlineError as error:
        return show(visit, "new-fact", content, error)
    return saved(visit, "facts/one", "Added", name=name)


@section.post("facts/put-back", "editor")
@with_content
def put_back(visit: Visit, content: Content) -> Response:
    fact = _named(visit, content)
    summary = f"Put back the fact {quoted(fact.label)}"
    apply(visit, summary, lambda folder: facts.put_back(folder, fact.name, visit.text("version")))
    return saved(visit, "facts/one", "Put back", name=fact.name)


@section.post("facts/remove", "editor")
@with_content
def remove(visit: Visit, content: Content) -> Response:
    fact = _named(visit, content)
    if reason := _why_it_stays(visit, content, fact):
        raise PageError(409, reason)
    summary = f"Removed the fact {quoted(fact.label)}"
    apply(visit, summary, lambda folder: facts.remove(folder, fact.name, visit.text("version")))
    return saved(visit, "facts", "Removed")


def _save(visit: Visit, content: Content) -> bool:
    """Only the fields that were typed in count, so the others clash with no colleague."""
    places = {_code(place): place for place in ("", *content.pack.places)}
    typed: dict[str, dict[str, str]] = {}
    for field in visit.form:
        if (named := re.fullmatch(r"value-(\w+)-(.+)", field)) and _is_edited(visit, field):
            if named[1] not in places:
                raise PageError(409, "That place is no longer there, so nothing was changed.")
            typed.setdefault(places[named[1]], {})[named[2]] = visit.text(field)

    def edit(folder: Path) -> None:
        for place, values in typed.items():
            facts.change(folder, values, place, {name: visit.text(f"was-{_field(name, place)}") for name in values})

    if typed:
        apply(visit, _summary(content, typed), edit)
    return bool(typed)


def _is_edited(visit: Visit, field: str) -> bool:
    return field in visit.form and facts.version_of(visit.text(field)) != visit.text(f"was-{field}")


def _summary(content: Content, typed: dict[str, dict[str, str]]) -> str:
    labels = list(dict.fromkeys(quoted(facts.label_of(name)) for values in typed.values() for name in values))
    more = [f"{len(labels) - NAMED_IN_SUMMARY} more"] if len(labels) > NAMED_IN_SUMMARY else []
    where = "" if "" in typed else f" for {in_words([content.pack.places[place].name for place in typed])}"
    return f"Changed the fact{'s' * (len(labels) > 1)} {in_words(labels[:NAMED_IN_SUMMARY] + more)}{where}"


def _code(place: str) -> str:
    return facts.version_of(place)


def _field(name: str, place: str) -> str:
    return f"value-{_code(place)}-{name}"


def _inputs(visit: Visit, content: Content, some: Sequence[Fact], place: str) -> list[dict[str, object]]:
    """With what was typed, where the form is shown again."""
    otherwise = pack_at(content.pack, place).facts if place else {}
    inputs: list[dict[str, object]] = []
    for fact in some:
        field, value = _field(fact.name, place), facts.value_at(content, fact.name, place)
        waited_for = [] if fact.said or place else standing.empty_facts(content, value)
        inputs.append(
            {
                "fact": fact,
                "field": field,
                "value": visit.text(field) if _is_edited(visit, field) else value,
                "was": facts.version_of(value),
                "place": content.pack.places[place].name if place else "",
                "waits": in_words([quoted(facts.label_of(name)) for name in waited_for]) if waited_for else "",
                "shared": fact.said if not value and otherwise.get(fact.name) else "",
                "empty": not value and not otherwise.get(fact.name) and (bool(place) or facts.is_wanted(fact)),
            }
        )
    return inputs


def _places(content: Content) -> list[str]:
    """Those with values of their own to give. The main one's are the pack's."""
    return [place for place, entry in content.pack.places.items() if place != MAIN_PLACE or entry.facts]


def _list_page(visit: Visit, content: Content, error: ThreadlineError | None = None) -> Response:
    place = visit.text("place") if visit.text("place") in _places(content) else ""
    found = facts.search(content, visit.text("q"), place)
    page = paged(visit, found, PAGE)
    # What was typed is shown again even if a colleague's work has moved its fact to another page.
    typed = [f for f in facts.listed(content).values() if _is_edited(visit, _field(f.name, place))]
    shown = list({fact.name: fact for fact in (*page.items, *typed)}.values())
    main = content.pack.places.get(MAIN_PLACE)
    choices = [("", f"{main.name if main else 'Main place'}, and shared")]
    choices += [(name, content.pack.places[name].name) for name in _places(content)]
    wanted = sum(map(facts.is_wanted, facts.listed(content).values()))
    inputs = _inputs(visit, content, shown, place)
    return show(visit, "facts", content, error, page=page, inputs=inputs, place=place, places=choices, wanted=wanted)


def _named(visit: Visit, content: Content) -> Fact:
    if fact := facts.listed(content).get(visit.text("name")):
        return fact
    raise PageError(404, "There is no such fact. It may have been removed.")


def _fact_page(visit: Visit, content: Content, error: ThreadlineError | None = None) -> Response:
    fact = _named(visit, content)
    page = paged(visit, fact.answers, PAGE)
    return show(
        visit,
        "fact",
        content,
        error,
        fact=fact,
        inputs=[one for place in ("", *_places(content)) for one in _inputs(visit, content, [fact], place)],
        page=page,
        rows=[standing.listed(visit, content, answer) for answer in page.items],
        stays=_why_it_stays(visit, content, fact),
    )


def _why_it_stays(visit: Visit, content: Content, fact: Fact) -> str:
    """A draft holds no code, so that is looked for in the pack itself."""
    if reason := facts.why_it_stays(content, fact):
        return reason
    code = (path for pattern in HANDLER_FILES for path in draft_of(visit).own.folder.glob(pattern))
    if any(fact.name in re.findall(r"\w+", path.read_text("utf-8", "replace")) for path in code):
        return "Your bot's own code mentions this fact, so it cannot be removed here."
    return ""
