"""Where a pack has imported content beside a built-in pack's answers, the imported content wins."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from threadline.engine.arrays import Array, unit
from threadline.engine.language.english import sentences
from threadline.engine.language.english.places import asks_opening, local_subject
from threadline.engine.types.knowledge import Answer, Destination
from threadline.knowledge.facts import placeholders, resolve
from threadline.knowledge.overrides import OwnWords, answers_of
from threadline.knowledge.pack import BUILT_IN, Pack

Encode = Callable[[Sequence[str]], Array]

# How alike a built-in answer and an imported entry are, from which the entry:
SAME_SUBJECT = 0.58  # shows that the organisation has its own word on the subject
SAME_QUESTION = 0.65  # takes the answer's place
MOST_INHERITED = 8  # examples, from one answer
MOST_KEPT = 3  # examples, by an answer with a handler on a subject that the import speaks of
ANSWER_WEIGHT = 0.6  # of what an entry says, beside its question
OPENING_WORDS = 50
POINTERS = ("_url", "_name", "_phone", "_email", "contact")  # Facts that end so only say where to look or ask.


class Match(NamedTuple):
    likeness: float
    entry: int


def with_imported_first(
    pack: Pack, destinations: Mapping[str, Destination], encode: Encode, idle: Collection[str]
) -> dict[str, Destination]:
    """A pack's destinations without the built-in answers that imported ones replace, or that say nothing of its own."""
    entries = _entries(pack, destinations)
    if not entries:
        return dict(destinations)
    contest, found, facts = Contest(entries, encode), dict(destinations), resolve(pack.facts)
    followed = {parent for destination in destinations.values() for parent in destination.follows}
    for name, (path, written) in pack.destinations.items():
        destination = destinations[f"{pack.name}/{name}"]
        if not path.is_relative_to(BUILT_IN) or destination.id in followed:
            continue
        stating = [_states_a_fact(answer.text, facts) for answer in answers_of(written)]
        own = {i for i, answer in enumerate(answers_of(written)) if isinstance(answer, OwnWords)}
        plain = (replace(a, handler=None) if f"{pack.name}/{a.handler}" in idle else a for a in destination.answers)
        answers = contest.survivors(replace(destination, answers=tuple(plain)), stating, own)
        if not answers:
            del found[destination.id]
        else:
            # Its general examples were for its first answer.
            examples = destination.examples if answers[0].id == destination.answers[0].id else ()
            found[destination.id] = replace(destination, answers=answers, examples=examples)
    return found | {entry.id: contest.enriched(position) for position, entry in enumerate(entries)}


def still_outside(
    pack: Pack, destinations: Mapping[str, Destination], texts: Sequence[str], encode: Encode
) -> list[str]:
    """Those of a pack's out-of-scope examples that no imported entry answers."""
    entries = _entries(pack, destinations)
    if not texts or not entries:
        return list(texts)
    nearest = (encode(texts) @ encode([_question(entry) for entry in entries]).T).max(axis=1)
    return [text for text, cosine in zip(texts, nearest, strict=True) if cosine < SAME_SUBJECT]


class Contest:
    """Sets each built-in answer against the imported entries, and keeps what they win from it."""

    def __init__(self, entries: list[Destination], encode: Encode) -> None:
        self._entries, self._encode = entries, encode
        self._questions = encode([_question(entry) for entry in entries])
        self._wholes = unit(self._questions + ANSWER_WEIGHT * encode([_opening(entry) for entry in entries]))
        self._on_hours = np.array(
            [_asks_hours(entry.all_examples or entry.title.split(" / ")[-1:]) for entry in entries]
        )
        self._replaced: dict[int, tuple[float, Answer]] = {}  # the built-in answer that each is most like
        self._handled: dict[int, list[Answer]] = {}  # the answers whose handler each takes over

    def survivors(self, destination: Destination, stating: Sequence[bool], own: Collection[int]) -> tuple[Answer, ...]:
        """The answers that stay. `stating` is whether each states a fact of the pack's, beyond where to look.

        `own` are the positions of those that the pack has put in its own words, which always stay.
        """
        answers = destination.answers
        matches = [self._match(answer.examples or destination.examples) for answer in answers]
        # Stock advice stays only where the import is silent on the subject, and the built-in pack can mostly speak.
        silent = all(match.likeness < SAME_SUBJECT for match in matches)
        keeps_stock = silent and 2 * sum(answer.unfilled for answer in answers) <= len(answers)
        heir = self._heir(destination)
        kept = []
        for position, (answer, match, states) in enumerate(zip(answers, matches, stating, strict=True)):
            replaced = match.likeness >= SAME_QUESTION
            if position in own:
                kept.append(answer)
            elif answer.varies and not answer.unfilled and (states or answer.interactive):
                kept.append(answer)  # Other places need it.
            elif heir is not None and answer.handler and (answer.unfilled or answer is answers[0] or not states):
                self._handled.setdefault(heir, []).append(answer)
            elif answer.interactive:
                # With all its examples, its subject would outweigh entries that have one each.
                few = answer if silent else replace(answer, examples=answer.examples[:MOST_KEPT])
                kept.append(self._reworded(few, match) if replaced and heir is None else few)
            elif not (answer.unfilled or replaced) and (states or keeps_stock or _gives_contact(answer)):
                kept.append(answer)
            elif match.likeness > self._replaced.get(match.entry, (SAME_QUESTION,))[0]:
                self._replaced[match.entry] = match.likeness, answer
        return tuple(kept)

    def enriched(self, position: int) -> Destination:
        """An entry with the examples, follow-ups and handler that it has won."""
        entry, handled = self._entries[position], self._handled.get(position, [])
        first, *others = entry.answers
        examples = [text for answer in handled for text in answer.examples[:MOST_INHERITED]]
        follow_ups = [text for answer in handled for text in answer.follow_ups]
        if position in self._replaced:
            _, answer = self._replaced[position]
            nearest = (self._encode(answer.examples) @ self._wholes.T).argmax(axis=1) if answer.examples else ()
            examples += [text for text, own in zip(answer.examples, nearest, strict=True) if own == position]
            follow_ups += answer.follow_ups
        handler = first.handler or next((answer.handler for answer in handled), None)
        first = replace(first, follow_ups=(*first.follow_ups, *follow_ups), handler=handler)
        return replace(entry, examples=tuple(dict.fromkeys((*entry.examples, *examples))), answers=(first, *others))

    def _match(self, examples: Sequence[str], among: Array | None = None) -> Match:
        """The nearest entry: by its question to the two nearest examples, and as a whole to them all."""
        if not examples:
            return Match(0.0, 0)
        vectors = self._encode(examples)
        nearest = np.sort(vectors @ self._questions.T, axis=0)[-2:].mean(axis=0)
        likeness = (nearest + self._wholes @ unit(vectors.mean(axis=0))) / 2 * (1 if among is None else among)
        return Match(float(likeness.max()), int(likeness.argmax()))

    def _heir(self, destination: Destination) -> int | None:
        """The entry that gives the opening hours. It takes the handler that knows the calendar."""
        first = destination.answers[0]
        if not (first.handler and self._on_hours.any() and _asks_hours(destination.examples)):
            return None
        return self._match((*destination.examples, *first.examples), self._on_hours).entry

    def _reworded(self, answer: Answer, match: Match) -> Answer:
        """Its handler goes on working, and where that has nothing to say, the entry speaks."""
        entry = self._entries[match.entry]
        if entry.answers[0].interactive or answer.details:
            return answer
        source = f"\n{sentences.SOURCE.format(source=entry.source)}" if entry.source else ""
        return replace(answer, text=entry.answers[0].text + source, unfilled=False)


def _entries(pack: Pack, destinations: Mapping[str, Destination]) -> list[Destination]:
    """One place's entry does not speak for the whole organisation."""
    imported = (destinations[f"{pack.name}/{name}"] for name in sorted(pack.imported))
    return [entry for entry in imported if not (entry.small_talk or entry.follows or entry.place)]


def _states_a_fact(written: str, facts: Mapping[str, str]) -> bool:
    return any(name in facts and not name.endswith(POINTERS) for name in placeholders(written))


def _gives_contact(answer: Answer) -> bool:
    return any(local_subject(text) == "contact" for text in answer.examples)


def _asks_hours(questions: Sequence[str]) -> bool:
    return any(local_subject(text) == "hours" or asks_opening(text) for text in questions)


def _question(entry: Destination) -> str:
    """A section that answers no stated question is known by its headings."""
    return entry.all_examples[0] if entry.all_examples else ": ".join(entry.title.split(" / ")[-2:])


def _opening(entry: Destination) -> str:
    return " ".join(entry.answers[0].text.split()[:OPENING_WORDS])
