"""Find the separate requests in a message."""

from dataclasses import replace

from engine.classifiers.router import VAGUE
from engine.conversation.agent import Agent
from engine.conversation.analyser import Analyser
from engine.conversation.interpret.controls import settles
from engine.conversation.understand import Evidence, Part, understand
from engine.conversation.verdict import Verdict
from engine.language.english import phrases
from engine.language.english.clauses import JOINING, MAY_JOIN, SEAM, are_follow_ups, asks
from engine.language.english.secrets import Message
from engine.language.english.words import words
from engine.types.knowledge import EMERGENCY
from engine.types.state import State

MOST_SEAMS = 4
LONGEST = 300  # characters. A longer message tells a story round one question.
SURE_FROM = 0.7
RIVAL_FROM = 0.03  # for a second subject, in the message as a whole
NAME_WORDS = 4


def split(analyser: Analyser, message: Message, state: State, now: float) -> list[Part]:
    """The parts to take one after the other. Only a message with the shape of several costs any more than one."""
    whole, text = Part(message, now), message.text

    def part(words: str) -> Part:
        return Part(replace(message, text=words), now)

    if state.handlers.tasks and (halves := _answer_and_request(text)):
        opening = understand(analyser, part(halves[0]), state)
        if settles(analyser.agent, opening, halves[1]):
            return [opening.part, replace(part(halves[1]), first=False)]
    if not MAY_JOIN.search(text) or len(text) > LONGEST or text.startswith("/"):
        return [whole]
    evidence = understand(analyser, whole, state)
    if halves := _two_requests(analyser, evidence):
        return [part(halves[0]), replace(part(halves[1]), first=False, main_subject=evidence.verdict.destination)]
    return [whole]


def _two_requests(analyser: Analyser, evidence: Evidence) -> tuple[str, str] | None:
    agent, text, verdict = analyser.agent, evidence.part.text, evidence.verdict
    if verdict.destination == EMERGENCY:
        return None
    for seam in list(SEAM.finditer(text))[:MOST_SEAMS]:
        first, second = text[: seam.start()], text[seam.end() :]
        if not JOINING.search(seam[0]) and not (asks(first) and asks(second)):
            continue
        # A statement is mostly the background to the request after it, unless the router is torn between the two.
        if asks(second) and (asks(first) or _is_torn(agent, evidence) or "also" in words(seam[0])):
            if _are_two(analyser, first, second, verdict, follow_up=phrases.is_question(second)):
                return first, second
            if evidence.history and verdict.action == "answer" and are_follow_ups(first, second):
                return first, second
        elif asks(first) and len(words(second)) <= NAME_WORDS and _is_torn(agent, evidence):
            if not _are_two(analyser, first, second, verdict):
                continue
            return first, f"and {second}"  # as a follow-up, which asks the same of another subject
    return None


def _answer_and_request(text: str) -> tuple[str, str] | None:
    """As in "yes, and when do you close?" or "never mind, my wifi is down". The first part may yet prove no answer."""
    if cancel := phrases.CANCEL_FIRST.match(text):
        rest = text[cancel.end() :]
        return None if phrases.says(phrases.CANCEL, text) or len(words(rest)) < 2 else ("never mind", rest)
    seams = (seam for seam in list(SEAM.finditer(text))[:MOST_SEAMS] if asks(text[seam.end() :]))
    seam = next((seam for seam in seams if JOINING.search(seam[0]) or phrases.is_question(text[seam.end() :])), None)
    return (text[: seam.start()], text[seam.end() :]) if seam else None


def _is_torn(agent: Agent, evidence: Evidence) -> bool:
    return sum(p >= RIVAL_FROM and label in agent.destinations for label, p in evidence.ranking.items()) > 1


def _are_two(analyser: Analyser, first: str, second: str, whole: Verdict, follow_up: bool = False) -> bool:
    agent, one = analyser.agent, _sure_of(analyser, first)
    if one not in agent.destinations or one in agent.small_talk:
        return False
    other = _sure_of(analyser, second)
    if follow_up and other in (one, VAGUE):
        return whole.destination == one
    fits = whole.action != "answer" or whole.destination in (one, other)
    return (
        fits
        and other != one
        and other in agent.destinations
        and (other == agent.human or other not in agent.small_talk)
    )


def _sure_of(analyser: Analyser, text: str) -> str | None:
    agent = analyser.agent
    probabilities = analyser.analyse(agent.read(text)).routing.probabilities
    return agent.router.labels[probabilities.argmax()] if probabilities.max() >= SURE_FROM else None
