"""Join packs, and the common one, into what one bot knows."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from engine.errors import FileError, suggest
from engine.language.english.sentences import UNFILLED
from engine.language.english.words import clean, in_words
from engine.types.knowledge import CAUTIONS, Answer, Button, Destination, Knowledge, Question, answer_id
from knowledge.examples import with_added_examples
from knowledge.facts import fill, placeholders, resolve
from knowledge.pack import COMMON, DEFAULT_PACKS, Pack, locate, read_pack
from knowledge.schema import AnswerEntry
from knowledge.yaml_files import fault

TITLES_IN_SCOPE = 4
MOST_EXAMPLES = 50_000


def read_packs(sources: Sequence[str | Path]) -> list[Pack]:
    """The packs named, or else both built-in ones, and last the common pack."""
    packs = [read_pack(folder) for folder in dict.fromkeys(map(locate, (*(sources or DEFAULT_PACKS), COMMON)))]
    for i, pack in enumerate(packs):
        if not pack.destinations:
            raise FileError(pack.folders[-1], "has no destinations. Add a YAML file under destinations/.")
        if any(pack.name == other.name for other in packs[i + 1 :]):
            problem = f"another pack is also called '{pack.name}'. Give this one its own 'name'."
            raise fault(pack.folders[-1] / "pack.yaml", ("name",), problem)
    return with_added_examples(packs)


def join(packs: Sequence[Pack]) -> Knowledge:
    """`packs` as `read_packs` gives them."""
    *own, common = packs
    shared = shared_facts(own, common)
    destinations = {d.id: d for pack in packs for d in _destinations(pack, shared)}
    if sum(len(destination.all_examples) for destination in destinations.values()) > MOST_EXAMPLES:
        raise FileError(own[0].folders[-1], f"has more than {MOST_EXAMPLES:,} examples. Remove near-duplicates.")
    return Knowledge(
        destinations,
        title=in_words([pack.title for pack in own]),
        scope=shared["scope"],
        contact=shared["contact"],
        suggestions=tuple(text for pack in own for text in pack.suggestions[: max(2, 6 // len(own))]),
        synonyms={text.lower(): usual for pack in own for usual, texts in pack.synonyms.items() for text in texts},
        out_of_scope=_cleaned(text for pack in own for text in pack.out_of_scope),
        seldom_in_scope=_cleaned(common.out_of_scope),
        vague=_cleaned(text for pack in packs for text in pack.vague),
        caution=max((pack.caution for pack in own), key=CAUTIONS.index),
    )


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


def _destinations(pack: Pack, shared: Mapping[str, str]) -> Iterable[Destination]:
    facts = facts_of(pack, shared)
    known = {*shared, *pack.facts}
    for name, (_, entry) in pack.destinations.items():
        _check_names(pack, name, known)
        yield Destination(
            id=f"{pack.name}/{name}",
            title=clean(entry.title or name.replace("-", " ").replace("_", " ").capitalize()),
            examples=_cleaned(entry.examples),
            answers=tuple(_answer(kind, item, facts) for kind, items in entry.answers.items() for item in items),
            small_talk=entry.small_talk,
            follows=tuple(f"{pack.name}/{parent.removeprefix(f'{pack.name}/')}" for parent in entry.follows),
            source=entry.source,
        )


def _check_names(pack: Pack, name: str, facts: set[str]) -> None:
    path, entry = pack.destinations[name]
    for kind, answers in entry.answers.items():
        for i, answer in enumerate(answers):
            for fact in placeholders(answer.text):
                if fact not in facts and fact not in answer.details:
                    problem = f"there is no fact '{fact}'. {suggest(fact, facts)} Facts stand in facts.yaml."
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
