"""The answers that a group of questions is likeliest to want."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from urllib.parse import urlencode

import numpy as np

from threadline.engine.arrays import Array
from threadline.engine.channels.bot import Bot
from threadline.engine.classifiers.reader_input import Asked
from threadline.engine.classifiers.reply_index import Query, likeness
from threadline.engine.conversation.agent import Agent
from threadline.engine.types.knowledge import Answer, Destination
from threadline.knowledge.loader import join, read_packs
from threadline.knowledge.pack import DEFAULT_PACKS, locate
from threadline.training.check.examples import gist
from threadline.training.editing import answers
from threadline.training.editing.own import own_packs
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
    ranked: list[tuple[int, Choice]] = []
    for source in bot.sources or DEFAULT_PACKS:
        content = answers.read(locate(source))
        ranked += enumerate(choice for _, choice in _running(bot, content, answers.search(content, text)))
    choices = (choice for _, choice in sorted(ranked, key=lambda pair: pair[0]))
    return [choice for choice in choices if not choice.destination.follows][:MOST_FOUND]


def forms_of(bot: Bot, choices: Sequence[Choice]) -> dict[str, str]:
    """By a choice's name, the page on which it is changed. That also leads to the facts that it waits for."""
    wanted, forms = {choice.name for choice in choices}, {}
    for own in own_packs(bot) if choices else ():
        content = answers.read(own.folder)
        for answer, choice in _running(bot, content, content.answers):
            if choice.name in wanted:
                form = f"answers/edit?{urlencode({'subject': answer.subject, 'answer': answer.key, 'pack': own.key})}"
                forms[choice.name] = f"hours?pack={own.key}" if answer.entry.handler == "hours" else form
    return forms


def _running(
    bot: Bot, content: answers.Content, some: Sequence[answers.Answer]
) -> Iterator[tuple[answers.Answer, Choice]]:
    """Those that the running bot has. They are found by id, since imported content displaces built-in answers."""
    agent, written = bot.agent, join(read_packs(bot.sources)).destinations
    for answer in some:
        label = f"{content.pack.name}/{answer.subject}"
        if label in written and label in agent.destinations:
            ids = [one.id for one in written[label].answers[answer.position : answer.position + 1]]
            destination = agent.destinations[label]
            yield from ((answer, _choice(agent, destination, one)) for one in destination.answers if one.id in ids)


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
