"""Kinds of question that a destination is asked and cannot answer."""

from collections.abc import Iterator

from threadline.engine.classifiers.answer_index import TEXT
from threadline.engine.conversation.agent import Agent
from threadline.engine.language.encoder import WH_WORDS
from threadline.engine.language.english.words import words
from threadline.engine.types.knowledge import ANY, Destination
from threadline.knowledge.importers.draft import CANNOT_YET
from threadline.training.check.findings import Finding, Kind, quoted
from threadline.training.check.subject import Subject
from threadline.training.vectors import analyse_all

MOST_QUESTIONS = 1200  # Each has to be tagged.
QUESTION_WORDS = range(3, 16)
SURE_OF_TYPE = 0.7
OFFERED_FROM = 0.3
WANTED = {
    "MONEY": "a price",
    "DATE": "a date or time",
    "PERIOD": "a length of time",
    "LOCATION": "a location",
    "PERSON": "a contact",
    "DISTANCE": "a distance",
    "NUMERIC": "a number",
}


def unanswered(subject: Subject, agent: Agent) -> Iterator[Finding]:
    """An example that stands under one answer is that answer's. The others show what the destination will be asked."""
    own = [d for d in agent.destinations.values() if d.pack == subject.pack.name and d.name in subject.own]
    own = [destination for destination in own if destination.id not in agent.small_talk and _is_written(destination)]
    each = max(MOST_QUESTIONS // max(len(own), 1), 1)
    asked = [(destination, text) for destination in own for text in _questions(destination)[:each]]
    found: dict[tuple[str, str], list[str]] = {}
    classifier = agent.conversation.answer_type
    for (destination, text), analysis in zip(asked, analyse_all([t for _, t in asked], agent.language), strict=True):
        probabilities = classifier.classify(analysis, agent.language.wordnet).probabilities
        wanted = classifier.labels[probabilities.argmax()]
        # "long distance calls" asks for no distance, but "price of lockers" does ask for a price.
        asks = wanted == "MONEY" or text.endswith("?") or any(word in WH_WORDS for word in words(text)[:3])
        sure = asks and wanted in WANTED and probabilities.max() >= SURE_OF_TYPE
        if sure and not _offers(agent, destination, wanted):
            found.setdefault((destination.name, wanted), []).append(text)
    for (name, wanted), texts in sorted(found.items(), key=lambda item: -len(item[1])):
        text = f"{quoted(texts[0])} asks for {WANTED[wanted]}, and there is no '{wanted.lower()}' answer."
        yield Finding(Kind.UNANSWERED, text, subject.own[name][0])


def _questions(destination: Destination) -> list[str]:
    """A keyword asks for nothing in particular, and a long message for several things."""
    return [text for text in destination.examples if len(words(text)) in QUESTION_WORDS]


def _is_written(destination: Destination) -> bool:
    """An FAQ entry is the answer to its own question, and a handler, written or not, may answer anything."""
    entry = len(destination.examples) == 1 and destination.answers[0].type == ANY
    untyped = [answer for answer in destination.answers if answer.type == ANY]
    return not entry and not any(answer.handler or CANNOT_YET in answer.text for answer in untyped)


def _offers(agent: Agent, destination: Destination, wanted: str) -> bool:
    index = agent.model.answers
    rows = index.rows_of(agent.router.position[destination.id])
    said = index.offers[rows][index.kinds[rows] >= TEXT, agent.conversation.answer_type.labels.index(wanted)]
    return any(answer.type == wanted for answer in destination.answers) or said.max(initial=0) >= OFFERED_FROM
