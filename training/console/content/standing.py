"""How an answer stands: what a visitor would read, what it waits for, and whether the bot uses it."""

from collections.abc import Collection
from dataclasses import dataclass

from threadline.engine.channels.console.visit import Visit
from threadline.engine.language.english.sentences import UNFILLED
from threadline.engine.language.english.words import clean
from threadline.knowledge.facts import fill, placeholders
from threadline.knowledge.overrides import OwnWords
from threadline.training.console.content.shared import link, preview
from threadline.training.editing.content import Answer, Content
from threadline.training.editing.facts import label_of, needs

MOST_READINGS = 6
KINDS = {
    "YESNO": "Yes or no?",
    "INSTRUCTION": "How?",
    "PERSON": "Who?",
    "REASON": "Why?",
    "DEFINITION": "What is it?",
    "LOCATION": "Where?",
    "ENTITY": "What or which?",
    "DATE": "When?",
    "MONEY": "How much?",
    "DISTANCE": "How far?",
    "PERIOD": "How long?",
    "NUMERIC": "How many?",
    "QUALITY": "What is it like?",
}


@dataclass(frozen=True)
class Listed:
    answer: Answer
    heading: str
    words: str
    tags: list[tuple[str, str]]  # each with its tone


def heading(answer: Answer) -> str:
    text = answer.question or next(iter(answer.follow_ups), "") or KINDS.get(answer.kind, "General answer")
    return text if answer.alone else text[:1].upper() + text[1:]


def listed(visit: Visit, content: Content, answer: Answer) -> Listed:
    said, tags = content.said(answer), []
    if is_replaced(visit, content, answer):
        tags.append(("Not in use", ""))
    elif empty_facts(content, answer.entry.text, answer.entry.details):
        tags.append(("Partly said" if said else "Waits for a fact", "" if said else "warn"))
    if isinstance(answer.entry, OwnWords):
        tags.append(("Your wording", "good"))
    return Listed(answer, heading(answer), said or with_gaps(content, answer.entry.text), tags)


def with_gaps(content: Content, text: str) -> str:
    """The whole text, with each empty fact's label in its place."""
    return fill(text, {name: content.filled.get(name, f"[{label_of(name)}]") for name in placeholders(text)})


def is_replaced(visit: Visit, content: Content, answer: Answer) -> bool:
    """Whether the running bot leaves this inherited answer out, in favour of imported content."""
    subject = content.subjects[answer.subject]
    if not content.pack.imported or subject.origin != "inherited" or isinstance(answer.entry, OwnWords):
        return False
    live = visit.service.bot.agent.knowledge.destinations.get(f"{content.pack.name}/{subject.name}")
    asked = set(map(clean, answer.entry.examples))
    return live is None or (bool(asked) and not any(asked.intersection(one.examples) for one in live.answers))


def empty_facts(content: Content, text: str, details: Collection[str] = ()) -> list[str]:
    unsaid = [name for name in placeholders(text) if name not in content.filled and name not in details]
    return [name for name in needs(unsaid, content.pack.facts) if not content.pack.facts.get(name, "").strip()]


def reading(visit: Visit, content: Content, text: str, details: Collection[str]) -> dict[str, object]:
    """A preview: the words at each place where they differ, and the facts that they wait for."""
    usual = fill(text, content.filled, details)
    places = content.pack.places.items() if placeholders(text) else ()
    local = [(f"For {entry.name}", fill(text, content.filled_at(place), details)) for place, entry in places]
    said = [("", usual), *[(name, words) for name, words in local if words != usual][:MOST_READINGS]]
    empty = [(label_of(name), link(visit, "facts/one", name=name)) for name in empty_facts(content, text, details)]
    return preview([(name, words or UNFILLED) for name, words in said if text], empty=empty)
