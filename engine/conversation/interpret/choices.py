"""Read a message as a pressed button, or as the answer to "which did you mean?"."""

from collections.abc import Collection

from threadline.engine.conversation import moves
from threadline.engine.conversation.agent import Agent
from threadline.engine.conversation.payloads import read_payload, slots
from threadline.engine.conversation.understand import Evidence
from threadline.engine.conversation.wishes import guess_move
from threadline.engine.language.english import ordinals, phrases, vocabulary
from threadline.engine.language.english.informal import spelled_out
from threadline.engine.language.english.words import keywords, words
from threadline.engine.types.knowledge import Destination
from threadline.engine.types.state import Choice, Clarification

BRIEF_WORDS = 6
REQUEST_FROM = 0.6

Picking = moves.Pick | moves.PickNone | moves.PickUnclear


def pick(agent: Agent, evidence: Evidence) -> Picking | None:
    """What a payload, a number or a title picks outright."""
    text, asked = spelled_out(evidence.part.text, asked=True), evidence.state.clarification
    if payload := read_payload(agent, text):
        answer = payload.answer or _answer_with(agent, agent.destinations[payload.destination], slots(text))
        resumes = asked and _supplies_subject(agent, asked, payload.destination)
        return moves.Pick(payload.destination, answer, asked if resumes else None)
    if not asked:
        return None
    said, offered = words(text), asked.offered
    if not offered:
        return moves.PickNone(asked) if phrases.NONE_OF_THESE.fullmatch(" ".join(said)) else None
    titled = [choice for choice in offered if words(_title(agent, choice)) == said]
    index = ordinals.position(text, len(offered))
    if titled or (index is not None and index < len(offered)):
        return _picked(titled[0] if titled else offered[index or 0], asked)
    if index is not None and evidence.state.handlers.awaited:
        return None  # A number past the choices is for the handler that waits.
    if phrases.NONE_OF_THESE.fullmatch(" ".join(said)):
        return moves.PickNone(asked)
    if index is None and " ".join(said) not in vocabulary.ANY_CHOICE:
        return _named(agent, asked, evidence)
    return _picked(offered[0], asked) if len(offered) == 1 and index is None else moves.PickUnclear(asked)


def only_names(agent: Agent, asked: Clarification, evidence: Evidence, destination: str) -> bool:
    """Whether a message for this destination supplies the subject of the earlier question, and asks nothing itself."""
    said = words(evidence.message.text)
    asks_itself = evidence.type_alone.features.wh_word != "none" or len(said) > BRIEF_WORDS
    if (
        len(said) > 1
        and not asks_itself
        and any(answer.interactive for answer in agent.destinations[destination].answers)
    ):
        asks_itself = guess_move(agent, evidence.part.text, pending=False).of("request") >= REQUEST_FROM
    return _supplies_subject(agent, asked, destination) and (not asks_itself or said == words(agent.title(destination)))


def _supplies_subject(agent: Agent, asked: Clarification, destination: str) -> bool:
    return destination not in agent.small_talk and (asked.vague or destination in asked.choices)


def _picked(choice: Choice, asked: Clarification) -> moves.Pick:
    return moves.Pick(choice.destination, choice.answer, asked)


def _named(agent: Agent, asked: Clarification, evidence: Evidence) -> moves.Pick | None:
    """The one choice whose title has all the message's keywords."""
    said = set(keywords(evidence.message.text)) - vocabulary.PRO_FORMS
    named = [choice for choice in asked.offered if said and said <= set(keywords(_title(agent, choice)))]
    if len(named) != 1 or not evidence.legible:
        return None
    if only_names(agent, asked, evidence, named[0].destination):
        return _picked(named[0], asked)
    return moves.Pick(named[0].destination, text=evidence.part.text)


def _title(agent: Agent, choice: Choice) -> str:
    return choice.title or agent.title(choice.destination)


def _answer_with(agent: Agent, destination: Destination, given: Collection[str]) -> str | None:
    """The answer that a payload's details are meant for: one that declares them, or else the first with a handler."""
    pack = agent.handlers.packs.get(destination.pack)

    def fit(position: int) -> tuple[int, bool]:
        answer = destination.answers[position]
        handler = pack.handlers.get(answer.handler or "") if pack else None
        declared = {*answer.details, *(parameter.name for parameter in (handler.parameters if handler else ()))}
        return len(declared.intersection(given)), bool(handler)

    best = max(range(len(destination.answers)), key=fit)
    return destination.answers[best].id if given and any(fit(best)) else None
