"""Two requests in one message: find where the second starts, and join the replies."""

import re
from dataclasses import replace

from engine.classifiers.router import VAGUE
from engine.conversation.agent import Agent
from engine.conversation.decide import Decision
from engine.conversation.step import Step
from engine.conversation.understand import Understanding
from engine.language.english import phrases
from engine.language.english.words import words
from engine.types.knowledge import EMERGENCY

SEAM = re.compile(
    r"(?:(?<=\w\w)[?.!;,]+ (?:(?:oh|and|also|plus|then|btw),? )*| (?:and|also|plus|&) (?:(?:also|then),? )?)(?=\w)",
    re.I,
)
MAY_JOIN = re.compile(r"[?.!;,&] | (?:and|also|plus|AND) ")
JOINING = re.compile(r"\b(?:and|also|plus)\b|[&?]", re.IGNORECASE)
REQUEST = re.compile(
    r"(?:please |pls )?(?:i(?: also)? (?:want|need|would like)|i'd (?:also )?like|(?:show|give|list|check|book|send|add"
    r"|remove|cancel|renew|reserve|pay|turn|switch|change|set|find|block|top|put|place|let|go|stop|start|suspend|move"
    r"|enable|disable|activate|upgrade|explain|schedule|sign) )",
    re.IGNORECASE,
)
GREETING = re.compile(r"(?:(?:hi|hello|hey|there|ok|thanks|so|please|first|quick|two|questions?)\b[ ,.:!]*)*", re.I)
MOST_SEAMS = 4
LONGEST = 300  # characters. A longer message tells a story round one question.
SURE_FROM = 0.7
RIVAL_FROM = 0.03  # for a second subject, in the message as a whole
NAME_WORDS = 4
FOLLOW_UP_WORDS = 6


def two_requests(agent: Agent, text: str, understood: Understanding, decision: Decision) -> tuple[str, str] | None:
    """Only a message with the shape of two is routed in parts, so that others cost nothing more."""
    if not MAY_JOIN.search(text) or len(text) > LONGEST or decision.destination == EMERGENCY or text.startswith("/"):
        return None
    for seam in list(SEAM.finditer(text))[:MOST_SEAMS]:
        first, second = text[: seam.start()], text[seam.end() :]
        if not JOINING.search(seam[0]) and not (_asks(first) and _asks(second)):
            continue
        # A statement is mostly the background to the request after it, unless the router is torn between the two.
        if _asks(second) and (_asks(first) or _is_torn(agent, understood) or "also" in words(seam[0])):
            if _are_two(agent, first, second, decision, follow_up=phrases.is_question(second)):
                return first, second
            if understood.history and decision.action == "answer" and _are_follow_ups(first, second):
                return first, second
        elif _asks(first) and len(words(second)) <= NAME_WORDS and _is_torn(agent, understood):
            if not _are_two(agent, first, second, decision):
                continue
            return first, f"and {second}"  # as a follow-up, which asks the same of another subject
    return None


def answer_and_request(text: str) -> tuple[str, str] | None:
    """As in "yes, and when do you close?" or "never mind, my wifi is down". The first part may yet prove no answer."""
    if cancel := phrases.CANCEL_FIRST.match(text):
        rest = text[cancel.end() :]
        return None if phrases.says(phrases.CANCEL, text) or len(words(rest)) < 2 else ("never mind", rest)
    seams = (seam for seam in list(SEAM.finditer(text))[:MOST_SEAMS] if _asks(text[seam.end() :]))
    seam = next((seam for seam in seams if JOINING.search(seam[0]) or phrases.is_question(text[seam.end() :])), None)
    return (text[: seam.start()], text[seam.end() :]) if seam else None


def joined(first: Step, second: Step, whole: Decision) -> Step:
    """Both answers, and then one question. Where both need a detail, the first request goes first."""
    one, other, state = first.reply, second.reply, second.state
    if other.text == one.text and other.question == one.question:
        return first
    if one.action == "ask" and other.question and len(state.handlers.tasks) > 1:
        later, earlier, *rest = state.handlers.tasks
        state = replace(state, handlers=replace(state.handlers, tasks=(earlier, replace(later, said=()), *rest)))
        other = replace(other, text="I'll take those one at a time.")
    if one.action == "ask" and second.decision.action != "clarify":
        text = "\n\n".join(filter(None, (other.text, one.text)))
        return replace(first, reply=replace(one, text=text if one.text else f"{text}\n".lstrip()), state=state)
    leading = second if other.question or second.decision.action == "clarify" else first
    leading = second if whole.destination == second.decision.destination != first.decision.destination else leading
    text = "\n\n".join(filter(None, (one.text, other.text)))
    buttons = other.buttons if other.question else tuple(dict.fromkeys((*one.buttons, *other.buttons)))
    action = other.action or (one.action if one.action == "handoff" else None)
    return replace(leading, reply=replace(other, text=text, buttons=buttons, action=action), state=state)


def _asks(text: str) -> bool:
    greeting = GREETING.match(text)
    text = text[greeting.end() :] if greeting else text
    return phrases.is_question(text) or bool(REQUEST.match(text))


def _are_follow_ups(*parts: str) -> bool:
    """As in "who wrote it and when was it published"."""
    return all(
        phrases.is_question(part) and "it" in words(part) and len(words(part)) <= FOLLOW_UP_WORDS for part in parts
    )


def _is_torn(agent: Agent, understood: Understanding) -> bool:
    return sum(p >= RIVAL_FROM and label in agent.destinations for label, p in understood.ranking.items()) > 1


def _are_two(agent: Agent, first: str, second: str, whole: Decision, follow_up: bool = False) -> bool:
    one = _sure_of(agent, first)
    if one not in agent.destinations or one in agent.small_talk:
        return False
    other = _sure_of(agent, second)
    if follow_up and other in (one, VAGUE):
        return whole.destination == one
    fits = whole.action != "answer" or whole.destination in (one, other)
    return (
        fits
        and other != one
        and other in agent.destinations
        and (other == agent.human or other not in agent.small_talk)
    )


def _sure_of(agent: Agent, text: str) -> str | None:
    text = agent.read(text)
    probabilities = agent.router.route(text, agent.language.encoder.encode(text)).probabilities
    return agent.router.labels[probabilities.argmax()] if probabilities.max() >= SURE_FROM else None
