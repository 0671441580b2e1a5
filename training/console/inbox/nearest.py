"""The answers that a group of questions is likeliest to want."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from threadline.engine.arrays import Array
from threadline.engine.channels.bot import Bot
from threadline.engine.classifiers.reader_input import Asked
from threadline.engine.classifiers.reply_index import Query, likeness
from threadline.engine.conversation.agent import Agent
from threadline.engine.types.knowledge import Answer, Destination
from threadline.knowledge.pack import DEFAULT_PACKS, locate
from threadline.training.check.examples import gist
from threadline.training.editing import answers
from threadline.training.review.flagged import HINT, Flagged
from threadline.training.review.groups import SUGGESTIONS, suggestions
from threadline.training.review.personal import impersonal

NEAR_FROM = 0.45
LOOKED_AT = 30
MOST_FOUND = 8


@dataclass(frozen=True)
class Choice:
    destination: Destination
    answer: Answer
    teachable: bool  # not where it could only say that a fact is missing
    refused: bool = False  # It is the reply that did not help.

    @property
    def name(self) -> str:
        return f"{self.destination.id}#{self.answer.id}"

    @property
    def question(self) -> str:
        """One that it is known to answer."""
        position = self.destination.position(self.answer.id) or 0
        return next(iter(self.destination.questions_for(position)), "")


def nearest(agent: Agent, group: Sequence[Flagged]) -> list[Choice]:
    """Any that a visitor picked, then the closest in words and meaning, and last one that visitors turned down."""
    picked = [one for one in suggestions(list(group)) if any(m.leanings.get(one, 0) >= HINT for m in group)]
    single = [one for one in picked if one.answer or len(agent.destinations[one.destination].answers) == 1]
    found = [_choice(agent, agent.destinations[label], agent.answer(label, answer)) for label, answer in single]
    scores, cosines = np.array([_compared(agent, message) for message in group]).transpose(1, 0, 2)
    near = np.flatnonzero(agent.open_answers & (cosines.max(axis=0) >= NEAR_FROM))
    found += [
        _choice(agent, *agent.place(number)) for number in near[np.argsort(-scores.sum(axis=0)[near])][:LOOKED_AT]
    ]
    # The very nearest is worth showing even if it waits for a fact: filling that in is then the remedy.
    usable = {choice.name: choice for choice in found if choice.teachable or choice is found[0]}
    refused = {gist(message.reply) for message in group if message.reply}
    best = [replace(one, refused=gist(one.answer.text) in refused) for one in list(usable.values())[:SUGGESTIONS]]
    return sorted(best, key=lambda choice: choice.refused)


def search(bot: Bot, text: str) -> list[Choice]:
    """The best of each pack in turn, among the answers that the running bot has."""
    agent, contents = bot.agent, [answers.read(locate(source)) for source in bot.sources or DEFAULT_PACKS]
    ranked = [
        (place, number)
        for content in contents
        for place, found in enumerate(answers.search(content, text)[:LOOKED_AT])
        if (number := agent.number(f"{content.pack.name}/{found.subject}", found.position)) is not None
    ]
    choices = (_choice(agent, *agent.place(number)) for _, number in sorted(ranked))
    return [choice for choice in choices if not choice.destination.follows][:MOST_FOUND]


def _choice(agent: Agent, destination: Destination, answer: Answer) -> Choice:
    works = answer.interactive and f"{destination.pack}/{answer.handler}" not in agent.handlers.idle
    return Choice(destination, answer, teachable=works or not answer.unfilled)


def _compared(agent: Agent, message: Flagged) -> tuple[Array, Array]:
    """For every answer, a score to order them by, and the cosine of its nearest question or passage."""
    text, encode = agent.read(impersonal(message.text)), agent.language.encoder.encode
    earlier = (message.after,) if message.follows else ()
    vector = encode(text)
    query = Query(Asked(earlier, text), vector, encode(f"{message.after} {text}") if earlier else vector)
    signals = agent.model.replies.match(agent.model.answers, query).answers
    alone, following = likeness(signals)
    return following if earlier else alone, np.maximum(signals["example_joined"], signals["passage_joined"])
