"""The answers that a group of questions is likeliest to want."""

from collections.abc import Sequence
from dataclasses import dataclass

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

LOOKED_AT = 30
MOST_FOUND = 8


@dataclass(frozen=True)
class Choice:
    destination: Destination
    answer: Answer

    @property
    def name(self) -> str:
        return f"{self.destination.id}#{self.answer.id}"

    @property
    def teachable(self) -> bool:
        """Not one that would only say that a fact is missing."""
        return self.answer.interactive or not self.answer.unfilled

    @property
    def question(self) -> str:
        """One that it is known to answer."""
        position = self.destination.position(self.answer.id) or 0
        return next(iter(self.destination.questions_for(position)), "")


def nearest(agent: Agent, group: Sequence[Flagged]) -> list[Choice]:
    """Any that a visitor picked, then the closest in words and meaning, and last one that visitors turned down."""
    picked = [one for one in suggestions(list(group)) if any(m.leanings.get(one, 0) >= HINT for m in group)]
    single = [one for one in picked if one.answer or len(agent.destinations[one.destination].answers) == 1]
    found = [Choice(agent.destinations[label], agent.answer(label, answer)) for label, answer in single]
    scores = np.where(agent.open_answers, np.sum([_scores(agent, message) for message in group], axis=0), -np.inf)
    found += [Choice(*agent.place(number)) for number in np.argsort(-scores)[:LOOKED_AT] if agent.open_answers[number]]
    usable = {choice.name: choice for choice in found if choice.teachable}
    refused = {gist(message.reply) for message in group if message.reply}
    return sorted(list(usable.values())[:SUGGESTIONS], key=lambda choice: gist(choice.answer.text) in refused)


def search(bot: Bot, text: str) -> list[Choice]:
    """The best of each pack in turn, among the answers that the running bot has."""
    agent, contents = bot.agent, [answers.read(locate(source)) for source in bot.sources or DEFAULT_PACKS]
    ranked = [
        (place, number)
        for content in contents
        for place, found in enumerate(answers.search(content, text)[:LOOKED_AT])
        if (number := agent.number(f"{content.pack.name}/{found.subject}", found.position)) is not None
    ]
    choices = (Choice(*agent.place(number)) for _, number in sorted(ranked))
    return [choice for choice in choices if choice.teachable and not choice.destination.follows][:MOST_FOUND]


def _scores(agent: Agent, message: Flagged) -> Array:
    text, encode = agent.read(impersonal(message.text)), agent.language.encoder.encode
    earlier = (message.after,) if message.follows else ()
    vector = encode(text)
    query = Query(Asked(earlier, text), vector, encode(f"{message.after} {text}") if earlier else vector)
    alone, following = likeness(agent.model.replies.match(agent.model.answers, query).answers)
    return following if earlier else alone
