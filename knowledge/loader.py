"""Join packs, and the common one, into what one bot knows."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from threadline.engine.errors import FileError, suggest
from threadline.engine.language.english.sentences import UNFILLED
from threadline.engine.language.english.words import clean, in_words
from threadline.engine.types.knowledge import (
    CAUTIONS,
    Answer,
    Button,
    Destination,
    Knowledge,
    Place,
    Question,
    answer_id,
)
from threadline.knowledge.examples import with_added_examples
from threadline.knowledge.facts import fill, placeholders, resolve
from threadline.knowledge.overrides import OwnWords
from threadline.knowledge.pack import BUILT_IN, COMMON, DEFAULT_PACKS, Destinations, Pack, locate, read_pack
from threadline.knowledge.places import as_at, check_places, of_any_place, pack_at, place_named, places_of, with_twins
from threadline.knowledge.precedence import Encode, still_outside, with_imported_first
from threadline.knowledge.schema import AnswerEntry
from threadline.knowledge.stamps import Stamps, stamps
from threadline.knowledge.updating import settle
from threadline.knowledge.yaml_files import fault

# Release 0.1.0 cited an imported file by its name, which a visitor cannot open.
FILE_NAME = re.compile(r" \([^/()]+\.(md|markdown|mdx|x?html?|te?xt)\)$")
TITLES_IN_SCOPE = 4
MOST_EXAMPLES = 50_000
READINGS = 5  # of packs whose files change meanwhile


def read_packs(sources: Sequence[str | Path]) -> list[Pack]:
    """The packs named, or else both built-in ones, and last the common pack. Never half of an update to one."""
    folders = list(dict.fromkeys(map(locate, (*(sources or DEFAULT_PACKS), COMMON))))
    editable = [folder for folder in folders if folder.parent != BUILT_IN]
    for _ in range(READINGS - 1):
        before = stamps(editable)
        try:
            packs = _read_folders(folders)
        except FileError:
            if _unchanged(editable, before):
                raise
        else:
            if _unchanged(editable, before):
                return packs
    return _read_folders(folders)


def _unchanged(folders: list[Path], before: Stamps) -> bool:
    for folder in folders:
        settle(folder)
    return stamps(folders) == before


def _read_folders(folders: list[Path]) -> list[Pack]:
    packs = [read_pack(folder) for folder in folders]
    for i, pack in enumerate(packs):
        if not pack.destinations:
            raise FileError(pack.folders[-1], "has no destinations. Add a YAML file under destinations/.")
        if any(pack.name == other.name for other in packs[i + 1 :]):
            problem = f"another pack is also called '{pack.name}'. Give this one its own 'name'."
            raise fault(pack.folders[-1] / "pack.yaml", ("name",), problem)
    return with_added_examples(packs)


def join(packs: Sequence[Pack], encode: Encode | None = None, idle: Collection[str] = ()) -> Knowledge:
    """`packs` as `read_packs` gives them. Given `encode`, imported answers take the place of built-in ones.

    `idle` are the handlers that have no system behind them.
    """
    *own, common = packs
    shared = shared_facts(own, common)
    destinations: dict[str, Destination] = {}
    places: dict[str, Place] = {}
    out_of_scope: list[str] = []
    for pack in packs:
        found, its_places = _located(pack, shared)
        outside = _cleaned(pack.out_of_scope if pack is not common else ())
        if encode and pack.imported and pack.folders[0].parent == BUILT_IN:
            outside = tuple(still_outside(pack, found, outside, encode))
            found = with_imported_first(pack, found, encode, idle)
        destinations |= with_twins(found, its_places) if its_places else found
        places |= its_places
        out_of_scope += outside
    places = {name: as_at(place, destinations) for name, place in places.items()}
    if sum(len(destination.all_examples) for destination in destinations.values()) > MOST_EXAMPLES:
        raise FileError(own[0].folders[-1], f"has more than {MOST_EXAMPLES:,} examples. Remove near-duplicates.")
    return Knowledge(
        destinations,
        title=in_words([pack.title for pack in own]),
        scope=shared["scope"],
        contact=shared["contact"],
        suggestions=tuple(text for pack in own for text in pack.suggestions[: max(2, 6 // len(own))]),
        synonyms={text.lower(): usual for pack in own for usual, texts in pack.synonyms.items() for text in texts},
        out_of_scope=tuple(out_of_scope),
        seldom_in_scope=_cleaned(common.out_of_scope),
        vague=_cleaned(text for pack in packs for text in pack.vague),
        caution=max((pack.caution for pack in own), key=CAUTIONS.index),
        places=places,
        usual_place=next((pack.usual_place for pack in own if pack.usual_place), ""),
    )


def _located(pack: Pack, shared: Mapping[str, str]) -> tuple[dict[str, Destination], dict[str, Place]]:
    """A pack's destinations, and its places with those that their facts change."""
    check_places(pack)
    places = places_of(pack)
    found = {d.id: d for d in _destinations(pack, shared, places)}
    if not places:
        return found, {}
    with_facts = {
        name: (path, entry)
        for name, (path, entry) in pack.destinations.items()
        if any(placeholders(answer.text) for answers in entry.answers.values() for answer in answers)
    }
    for name, place in places.items():
        local = _destinations(pack_at(pack, name), shared, places, with_facts)
        places[name] = replace(place, destinations={d.id: _with_ids_of(found[d.id], d) for d in local})
    for label in {label for place in places.values() for label in place.destinations}:
        versions = [place.destinations[label] for place in places.values() if label in place.destinations]
        answers = zip(found[label].answers, *(version.answers for version in versions), strict=True)
        found[label] = replace(found[label], answers=tuple(of_any_place(*same) for same in answers))
    return found, places


def _with_ids_of(usual: Destination, local: Destination) -> Destination:
    """Answers that share a handler are told apart by their words, which differ from place to place."""
    pairs = zip(local.answers, usual.answers, strict=True)
    return replace(local, answers=tuple(replace(answer, id=same.id) for answer, same in pairs))


def shared_facts(own: Sequence[Pack], common: Pack) -> dict[str, str]:
    """The common pack's facts are defaults, which the other packs override together."""
    stated = [{"scope": _scope_from_titles(pack)} | resolve(pack.facts) for pack in own]
    shared = {}
    for name, default in common.facts.items():
        values = list(dict.fromkeys(facts[name] for facts in stated if name in facts)) or [default]
        shared[name] = {"scope": ", and with ".join(values), "contact": " ".join(values)}.get(name, values[0])
    return shared


def facts_of(pack: Pack, shared: Mapping[str, str]) -> dict[str, str]:
    return {**shared, **(resolve(pack.facts) if pack.name != COMMON else {})}


def _scope_from_titles(pack: Pack) -> str:
    titles = [
        entry.title or name for name, (_, entry) in pack.destinations.items() if not (entry.small_talk or entry.follows)
    ]
    shortest = sorted(dict.fromkeys(titles), key=lambda title: abs(len(title) - 20))[:TITLES_IN_SCOPE]
    return "topics such as " + in_words([f'"{title}"' for title in shortest]) if shortest else pack.title


def _destinations(
    pack: Pack, shared: Mapping[str, str], places: Mapping[str, Place], only: Destinations | None = None
) -> Iterable[Destination]:
    facts = facts_of(pack, shared)
    known = {*shared, *pack.facts}
    for name, (_, entry) in (pack.destinations if only is None else only).items():
        _check_names(pack, name, known)
        yield Destination(
            id=f"{pack.name}/{name}",
            title=clean(entry.title or name.replace("-", " ").replace("_", " ").capitalize()),
            examples=_cleaned(entry.examples),
            answers=tuple(_answer(kind, item, facts) for kind, items in entry.answers.items() for item in items),
            other_questions=_cleaned(entry.other_questions),
            small_talk=entry.small_talk,
            follows=tuple(f"{pack.name}/{parent.removeprefix(f'{pack.name}/')}" for parent in entry.follows),
            source=entry.source and FILE_NAME.sub("", entry.source),
            place=entry.place and place_named(entry.place, places),
        )


def _check_names(pack: Pack, name: str, facts: set[str]) -> None:
    path, entry = pack.destinations[name]
    for kind, answers in entry.answers.items():
        for i, answer in enumerate(answers):
            for fact in placeholders(answer.text):
                if fact not in facts and fact not in answer.details:
                    problem = f"there is no fact '{fact}'. {suggest(fact, facts)} Facts stand in facts.yaml."
                    if isinstance(answer, OwnWords):
                        raise fault(answer.file, ("destinations", name), problem)
                    raise fault(path, ("answers", kind, i, "text"), problem)
    for i, parent in enumerate(entry.follows):
        if parent.removeprefix(f"{pack.name}/") not in pack.destinations:
            problem = f"there is no destination '{parent}'. {suggest(parent, pack.destinations)}"
            raise fault(path, ("follows", i), problem)


def _answer(kind: str, entry: AnswerEntry, facts: Mapping[str, str]) -> Answer:
    text = fill(entry.text, facts, entry.details)
    return Answer(
        type=kind,
        text=text or f"{UNFILLED} {facts['contact']}",
        examples=_cleaned(entry.examples),
        follow_ups=_cleaned(entry.follow_ups),
        buttons=tuple(Button(button.title, button.payload or button.title) for button in entry.buttons),
        handler=entry.handler,
        details={name: Question(d.ask, d.kind, tuple(d.choices)) for name, d in entry.details.items()},
        id=answer_id(kind, entry.text, entry.handler, entry.details),
        unfilled=not text,
    )


def _cleaned(texts: Iterable[str]) -> tuple[str, ...]:
    return tuple(filter(None, map(clean, texts)))
