"""Put the reply together: the engine's own words for an offer or a decline, and one reply from several."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce

from threadline.engine.conversation.agent import Agent
from threadline.engine.conversation.payloads import write_payload
from threadline.engine.conversation.results import Decline, Offer, Outcome
from threadline.engine.language.english import sentences
from threadline.engine.types.knowledge import Button
from threadline.engine.types.state import MISSES_BEFORE_A_PERSON
from threadline.engine.types.turn import Reply

SUBJECT_NAMED_FROM = 0.7


def compose(outcomes: Sequence[Outcome]) -> Outcome:
    """One outcome for the whole message: every answer, and then at most one question."""
    if len(outcomes) == 1:
        return outcomes[0]
    last = outcomes[-1]
    outcome = reduce(_joined, [_as_one_of_several(outcome, outcome is last) for outcome in outcomes])
    if not last.evidence.part.left_over:
        return outcome
    return replace(outcome, reply=replace(outcome.reply, text=f"{outcome.reply.text}\n\n{sentences.TOO_MANY}"))


def offer(agent: Agent, decision: Offer) -> Reply:
    """Say that the bot is unsure, and give the choices."""
    if decision.vague:
        return Reply(sentences.WHICH_SUBJECT)
    buttons = [
        Button(choice.title or agent.title(choice.destination), write_payload(choice.destination, choice.answer))
        for choice in decision.listed
    ]
    if decision.shown:
        lines = [sentences.NEAREST, decision.choices[0].text, *([sentences.OR_THESE] if buttons else [])]
    else:
        opening = sentences.SORRY if decision.ranked.basis == "recovery" else sentences.NOT_SURE
        lines = [f"{opening} {sentences.WHICH_OF_THESE if len(buttons) > 1 else sentences.IS_IT_THIS}"]
    lines += [f"{i}. {button.title}" for i, button in enumerate(buttons, 1)]
    if decision.ranked.evidence.state.misses + 1 >= MISSES_BEFORE_A_PERSON:
        lines.append(sentences.OR_A_PERSON.format(contact=agent.knowledge.contact))
    return Reply("\n".join(lines), (*buttons, Button(sentences.NONE_OF_THESE, sentences.NONE_OF_THESE)))


def decline(agent: Agent, decision: Decline) -> Reply:
    """Say that there is no answer, and show the way to a person."""
    return Reply(_why_not(agent, decision), (Button(sentences.TALK_TO_A_PERSON, write_payload(agent.human)),))


def _why_not(agent: Agent, decision: Decline) -> str:
    ranked, contact = decision.ranked, agent.knowledge.contact
    scope = sentences.SCOPE.format(scope=agent.knowledge.scope)
    if ranked.evidence.foreign:
        return sentences.ENGLISH_ONLY.format(contact=contact)
    if decision.hand_off:
        return sentences.NOT_MANAGING.format(contact=contact)
    if decision.unfilled:
        return f"{sentences.UNFILLED} {contact}"
    if not ranked.evidence.legible:
        return f"{sentences.NOT_UNDERSTOOD} {scope}"
    if ranked.basis != "ranking":
        return sentences.NOTHING_BETTER.format(contact=contact)
    subject, probability = next(iter(ranked.subjects.items()))
    if subject not in agent.destinations or probability < SUBJECT_NAMED_FROM:
        return f"{sentences.NO_ANSWER} {scope}"
    title = agent.title(subject)
    if len(agent.destinations[subject].answers) == 1 and title.endswith("?"):  # An FAQ's question is no subject.
        return sentences.NO_ANSWER_HERE.format(contact=contact)
    return sentences.NO_ANSWER_ON.format(subject=title, contact=contact)


def _as_one_of_several(outcome: Outcome, is_last: bool) -> Outcome:
    """A part with no answer is named, so that the user knows which. Only the last can offer choices."""
    text = outcome.evidence.part.text.rstrip("?.! ")
    if outcome.action == "decline" and isinstance(outcome.decision, Decline):
        return replace(outcome, reply=replace(outcome.reply, text=sentences.PART_UNANSWERED.format(text=text)))
    if isinstance(outcome.decision, Offer) and not is_last:
        return replace(outcome, reply=Reply(sentences.PART_UNSURE.format(text=text)))
    return outcome


def _joined(first: Outcome, second: Outcome) -> Outcome:
    """Where both need a detail, the first request goes first."""
    one, other = first.reply, second.reply
    if other.text in one.text.split("\n\n") and other.question == one.question:
        return first
    if one.action == "ask" and second.action != "clarify":
        answered = sentences.ONE_AT_A_TIME if other.question and len(second.handlers.tasks) > 1 else other.text
        text = "\n\n".join(dict.fromkeys(filter(None, (answered, one.text.strip()))))
        return replace(first, reply=replace(one, text=text if one.text else f"{text}\n".lstrip()))
    asks = other.question or second.action == "clarify"
    is_main = second.evidence.part.main_subject == second.destination != first.destination
    is_main = is_main or (first.action != "answer" and second.action == "answer")
    text = "\n\n".join(filter(None, (one.text, other.text)))
    buttons = other.buttons if other.question else tuple(dict.fromkeys((*one.buttons, *other.buttons)))
    action = other.action or (one.action if one.action == "handoff" else None)
    return replace(
        second if asks or is_main else first, reply=replace(other, text=text, buttons=buttons, action=action)
    )
