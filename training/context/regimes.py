"""The built-in packs cut down to what other authors write, so that the weights suit those packs too."""

import random
from collections.abc import Callable, Iterator
from dataclasses import replace

from threadline.engine.types.knowledge import ANY, Answer, Destination, Knowledge

ENTRY = "#"  # between a destination's id and the number of an entry made from it
SECTION_ANSWERS = 4


def full(destination: Destination, _rng: random.Random) -> Iterator[Destination]:
    yield destination


def small(destination: Destination, rng: random.Random) -> Iterator[Destination]:
    """A few examples, a few typed answers, and no follow-ups."""
    answers = [destination.answers[0], *rng.sample(destination.answers[1:], rng.randint(0, 4))]
    examples = tuple(rng.sample(destination.all_examples[:25], rng.randint(2, 10)))
    yield replace(destination, examples=examples, answers=tuple(Answer(a.type, a.text) for a in answers))


def faq(destination: Destination, _rng: random.Random) -> Iterator[Destination]:
    """An entry of one question for each answer."""
    for i, answer in enumerate(destination.answers):
        question = (answer.examples or destination.examples)[0]
        yield Destination(f"{destination.id}{ENTRY}{i}", question, (question,), (Answer(ANY, answer.text),))


def documents(destination: Destination, _rng: random.Random) -> Iterator[Destination]:
    """Sections of running text, with no examples."""
    for i in range(0, len(destination.answers), SECTION_ANSWERS):
        text = " ".join(answer.text for answer in destination.answers[i : i + SECTION_ANSWERS])
        yield Destination(
            f"{destination.id}{ENTRY}{i}", destination.title, (), (Answer(ANY, text),), source=destination.id
        )


Regime = Callable[[Destination, random.Random], Iterator[Destination]]
REGIMES: list[Regime] = [full, small, faq, documents]


def cut_down(knowledge: Knowledge, regime: Regime) -> Knowledge:
    rng = random.Random(0)
    made = [new for d in knowledge.destinations.values() for new in (full if d.pack == "common" else regime)(d, rng)]
    return replace(knowledge, destinations={destination.id: destination for destination in made})
