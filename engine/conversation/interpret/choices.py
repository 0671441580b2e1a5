"""Read a message as a pressed button, or as the answer to "which did you mean?"."""

import re
from collections.abc import Collection
from dataclasses import replace

from engine.classifiers.router import OUT_OF_SCOPE, VAGUE
from engine.conversation.agent import Agent
from engine.conversation.decide import Decision
from engine.conversation.understand import Understanding
from engine.language.english import ordinals
from engine.language.english.words import keywords, words
from engine.types.knowledge import Destination
from engine.types.state import FADE_SECONDS, Clarification, State

PAYLOAD = re.compile(r"/([^{]+?)\s*(\{.*\})?")
REFUSAL = re.compile(
    r"(no |nope )?(no|nope|neither|none|not (that|those|these|really)|something else)"
    r"( (of|one|them|these|those|the|above|thanks))*"
)
OFFERED_ODDS = 8.0  # by which a choice just offered is likelier than it would be otherwise
BRIEF_WORDS = 6


def waiting(agent: Agent, state: State, now: float) -> Clarification | None:
    asked = state.clarification
    current = asked and now - asked.at < FADE_SECONDS and all(choice in agent.destinations for choice in asked.choices)
    return asked if current else None


def pick(agent: Agent, asked: Clarification | None, text: str) -> Decision | None:
    """What a payload, a number or a title picks outright."""
    if (payload := PAYLOAD.fullmatch(text)) and (named := agent.knowledge.find(payload[1])):
        return Decision("answer", agent.model.routing.stand_ins.get(named.id, named.id), 1.0)
    if not asked:
        return None
    said = words(text)
    titled = [choice for choice in asked.choices if words(agent.title(choice)) == said]
    index = ordinals.position(text, len(asked.choices))
    if titled or (index is not None and index < len(asked.choices)):
        return Decision("answer", titled[0] if titled else asked.choices[index or 0], 1.0)
    if REFUSAL.fullmatch(" ".join(said)):
        return Decision("decline", OUT_OF_SCOPE, 1.0)
    if index is not None or said in (["yes"], ["yeah"], ["both"]):
        if len(asked.choices) == 1 and index is None:
            return Decision("answer", asked.choices[0], 1.0)
        return Decision("clarify", asked.choices[0], 1 / len(asked.choices), asked.choices, asked.vague)
    return None


def favour_choices(agent: Agent, asked: Clarification, understood: Understanding) -> Understanding:
    """Rank a message that may name one of the choices in other words."""
    if not understood.legible:
        return understood
    said = set(keywords(understood.message.text)) - {"one"}
    named = [choice for choice in asked.choices if said and said <= set(keywords(agent.title(choice)))]
    if len(named) == 1:
        return replace(understood, ranking={named[0]: 1.0})
    alone = understood.routing.probabilities
    odds = {label: float(alone[agent.router.position[label]]) for label in (*understood.ranking, *asked.choices)}
    # After a vague question the choices were only guesses.
    odds = {
        c: p * (OFFERED_ODDS if c in asked.choices and not asked.vague else 1) for c, p in odds.items() if c != VAGUE
    }
    total = max(sum(odds.values()), 1.0)
    if max(odds.values()) < total / 2:
        return understood
    return replace(understood, ranking={c: odds[c] / total for c in sorted(odds, key=lambda label: -odds[label])})


def completes(agent: Agent, asked: Clarification, understood: Understanding, decision: Decision) -> bool:
    """Whether the message only supplies the subject of the question asked about, which is then the one to answer."""
    if decision.action != "answer" or decision.destination in agent.small_talk:
        return False
    if not asked.vague and decision.destination not in asked.choices:
        return False
    asks_itself = understood.type_alone.features.wh_word != "none" or len(words(understood.message.text)) > BRIEF_WORDS
    return not asks_itself or words(understood.message.text) == words(agent.title(decision.destination))


def request(agent: Agent, state: State, understood: Understanding, text: str, now: float) -> str:
    """What a handler is to read: the user's own words, and not the pick of a button."""
    asked = waiting(agent, state, now)
    if asked and understood.message.text == asked.text:
        return asked.typed or asked.text
    return "" if pick(agent, asked, text) else text


def answer_with(agent: Agent, destination: Destination, slots: Collection[str]) -> int | None:
    """The answer that a payload's details are meant for: one that declares them, or else the first with a handler."""
    pack = agent.handlers.packs.get(destination.pack)

    def fit(position: int) -> tuple[int, bool]:
        answer = destination.answers[position]
        handler = pack.handlers.get(answer.handler or "") if pack else None
        declared = {*answer.details, *(parameter.name for parameter in (handler.parameters if handler else ()))}
        return len(declared.intersection(slots)), bool(handler)

    best = max(range(len(destination.answers)), key=fit)
    return best if slots and any(fit(best)) else None
