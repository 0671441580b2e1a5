"""Pick the answers worth a look, from any destination, and describe each in terms that name no pack."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from threadline.engine.arrays import Array, logit, unit
from threadline.engine.classifiers.network import Features
from threadline.engine.classifiers.reader_input import Asked, Offered
from threadline.engine.classifiers.reply_index import Match, Query, likeness
from threadline.engine.classifiers.router import OUT_OF_SCOPE, VAGUE
from threadline.engine.conversation.agent import Agent
from threadline.engine.conversation.rank.answers import answer_chances
from threadline.engine.conversation.rank.inquiry import inquiry_for
from threadline.engine.conversation.understand import Evidence
from threadline.engine.types.knowledge import ANY, LOCAL, Answer, Destination

BEST_ALONE, BEST_AS_FOLLOW_UP, BEST_ROUTED = 7, 10, 8
COMPARED_WITHIN = 3  # destinations, whose answers are also weighed against each other
COMPARED_FROM = 0.01  # a destination's probability
UNLIKELY = 1e-4
COMPETING = (
    "entry",
    "example",
    "passage",
    "entry_joined",
    "example_joined",
    "passage_joined",
    "wording",
    "used",
    "said",
)
ASKS = ("YESNO", "INSTRUCTION", "CHAT", "MONEY", "DATE", "PERIOD", "LOCATION")


def match_replies(agent: Agent, evidence: Evidence, numbers: Array) -> Match:
    """The message against the answers that are most like it, and against those with these numbers."""
    message, history = evidence.message, evidence.history
    query = Query(Asked(tuple(history.thread), message.text), message.vector, history.joined(message))
    return agent.model.replies.match(agent.model.answers, query, numbers)


@dataclass(frozen=True, eq=False)
class Shortlist:
    """Arrays have a value for each listed answer."""

    agent: Agent
    evidence: Evidence

    @cached_property
    def match(self) -> Match:
        routed = self._routed[self.agent.model.replies.owners] >= COMPARED_FROM
        return match_replies(self.agent, self.evidence, np.concatenate([np.flatnonzero(routed), self._given[:1]]))

    @cached_property
    def numbers(self) -> Array:
        """In the index of replies. Small talk is left to the router."""
        alone, following = likeness(self.match.answers)
        routed = 0.3 * alone + np.log(self._routed + UNLIKELY)[self.agent.model.replies.owners]
        orders = ((alone, BEST_ALONE), (following, BEST_AS_FOLLOW_UP), (routed + self._within, BEST_ROUTED))
        is_open = self.agent.open_answers
        best = [np.where(is_open, -scores, np.inf).argsort()[:count] for scores, count in orders]
        listed = np.unique(np.concatenate([*best, self._given[:1]]))
        return listed[is_open[listed]]

    @cached_property
    def places(self) -> list[tuple[Destination, Answer]]:
        return [self.agent.place(number) for number in self.numbers.tolist()]

    @cached_property
    def just_given(self) -> Array:
        """Whether each is the answer to the last question."""
        history = self.evidence.history
        return np.isin(self.numbers, self._given[: bool(history and history.topics[0].answered)])

    def offered(self, row: int) -> Offered:
        """What the reader is shown of a listed answer."""
        return self.agent.model.replies.offered(self.match, int(self.numbers[row]), self.places[row][0])

    @cached_property
    def features(self) -> Features:
        signals = {name: values[self.numbers] for name, values in self.match.answers.items()}
        alone, following = likeness(signals)
        signals |= {"likeness": alone, "likeness_joined": following}
        competing = (*COMPETING, "likeness", "likeness_joined")
        return {
            **signals,
            **{f"{name}_behind": signals[name] - signals[name].max() for name in competing},
            **{f"{name}_lead": _lead(signals[name]) for name in ("likeness", "likeness_joined")},
            **self._routing_features(),
            **self._answer_features(),
            **self._context_features(),
            **self._message_features(),
        }

    @cached_property
    def _routed(self) -> Array:
        """Each destination's probability in context, or by the message alone where the context did not weigh it."""
        routed, position = 0.1 * self.evidence.routing.probabilities, self.agent.router.position
        for label, probability in self.evidence.ranking.items():
            routed[position[label]] = probability
        return routed

    @cached_property
    def _within(self) -> Array:
        """For every answer, the log of its chance among its own destination's answers."""
        agent, replies = self.agent, self.agent.model.replies
        within = -np.log(np.bincount(replies.owners)[replies.owners])
        likely = [label for label in self.evidence.ranking if label in agent.destinations][:COMPARED_WITHIN]
        for label in likely:
            destination = agent.destinations[label]
            if len(destination.answers) > 1 and self.evidence.ranking[label] >= COMPARED_FROM:
                chances = answer_chances(agent, destination, inquiry_for(agent, self.evidence, label))
                first = replies.number(agent.router.position[label], 0)
                within[first : first + len(chances)] = np.log(chances + UNLIKELY)
        return within

    @cached_property
    def _given(self) -> Array:
        """The answers that the recent topics got, latest first."""
        topics = [topic for topic in self.evidence.history.topics if topic.answered]
        numbers = (self.agent.number(topic.destination, topic.answer) for topic in topics)
        return np.array([number for number in numbers if number is not None], np.intp)

    def _routing_features(self) -> Features:
        routing, owners = self.evidence.routing, self.agent.model.replies.owners[self.numbers]
        within = self._within[self.numbers]
        return {
            "routed": self._routed[owners],
            "routed_log": np.log(self._routed[owners] + UNLIKELY),
            "alone": routing.probabilities[owners],
            "alone_log": np.log(routing.probabilities[owners] + UNLIKELY),
            "score": routing.scores[owners],
            "nearest": routing.nearest[owners],
            "nearest_behind": routing.nearest[owners] - routing.nearest[owners].max(),
            "within": within,
            "routed_within": self._routed[owners] * np.exp(within),
        }

    def _answer_features(self) -> Features:
        agent, replies, types = self.agent, self.agent.model.replies, self.evidence.answer_types
        expected = dict(zip(agent.conversation.answer_type.labels, types.tolist(), strict=True))
        offers = replies.offers[self.numbers] @ types
        rows = np.diff(replies.bounds[self.numbers])[..., 0]
        return {
            "type": np.array([expected.get(answer.type, 0.0) for _, answer in self.places]),
            "untyped": np.array([answer.type in (ANY, LOCAL) for _, answer in self.places]),
            "offers": offers,
            "default": replies.positions[self.numbers] == 0,
            "siblings": np.log([len(destination.answers) for destination, _ in self.places]),
            "interactive": np.array([answer.interactive for _, answer in self.places]),
            **{
                name: np.log1p(np.minimum(rows[:, kind], 12))
                for name, kind in (("examples", 0), ("follow_ups", 1), ("passages", 3))
            },
            "answers": float(np.log(np.clip(agent.open_answers.sum(), 5, 500))),
        }

    def _context_features(self) -> Features:
        agent, history, replies = self.agent, self.evidence.history, self.agent.model.replies
        entries, labels = replies.entries[self.numbers], [destination.id for destination, _ in self.places]
        last, nothing = history.topics[0] if history else None, np.zeros(len(labels))
        just_given = self.numbers[self.just_given]
        like_last = entries @ replies.entries[just_given[0]] if len(just_given) else nothing
        like_subject = asked_before = nothing
        if last:
            like_subject = entries @ history.subject
            subject = agent.model.answers.subjects[agent.router.position[last.destination]]
            asked_before = entries @ unit(history.exchanges[0].vector - subject)
        return {
            "just_given": self.just_given,
            "given_before": np.isin(self.numbers, self._given[len(just_given) :]),
            "current": np.array([history.belief(label) for label in labels]) if last else nothing,
            "earlier": np.array([history.earlier_beliefs.get(label, 0.0) for label in labels]),
            "like_last": like_last,
            "like_subject": like_subject,
            "like_subject_behind": like_subject - like_subject.max(),
            "asked_before": asked_before,
            "has_topic": bool(last),
            "last_answered": bool(last and last.answered),
            "last_sure": last.sure if last else 0.0,
            "last_leant": bool(last and last.leans),
            "last_outside": history.belief(OUT_OF_SCOPE) if last else 0.0,
            "like_last_message": float(history.exchanges[0].vector @ self.evidence.message.vector) if last else 0.0,
        }

    def _message_features(self) -> Features:
        agent, evidence, shift = self.agent, self.evidence, self.evidence.shift
        expected = dict(zip(agent.conversation.answer_type.labels, evidence.answer_types.tolist(), strict=True))
        return {
            **self.match.overall,
            **{f"asks_{name.lower()}": expected.get(name, 0.0) for name in ASKS},
            "leans": evidence.leans,
            "repeats": bool(evidence.context and evidence.context.repeats),
            "shift": logit(shift.probability) if shift else 0.0,
            "shift_routed": logit(evidence.shift_probability) if evidence.shift_probability is not None else 0.0,
            "pointing_word": min(shift.features["pointing_word"], 1) if shift else 0.0,
            "outside": logit(evidence.ranking.get(OUT_OF_SCOPE, 0.0)),
            "outside_alone": logit(evidence.alone(agent, OUT_OF_SCOPE)),
            "vague_alone": logit(evidence.alone(agent, VAGUE) if VAGUE in agent.router.position else 0.0),
            "length": float(np.log1p(len(evidence.message.tokens))),
        }


def _lead(values: Array) -> Array:
    """Each value less the second best."""
    return values - np.sort(values)[-2:][0]
