"""Which branch or department a message is about, and the reply that holds for it."""

from dataclasses import replace
from typing import NamedTuple

from threadline.engine.conversation import moves
from threadline.engine.conversation.agent import Agent
from threadline.engine.conversation.payloads import write_payload
from threadline.engine.conversation.results import Candidate, Decision, Decline, Give, Offer, Outcome
from threadline.engine.conversation.understand import Part
from threadline.engine.language.english import ordinals, places, sentences
from threadline.engine.language.english.words import words
from threadline.engine.language.redaction import redact
from threadline.engine.types.knowledge import MAIN_PLACE, Answer, Button, Destination, Place
from threadline.engine.types.state import FADE_SECONDS, LocalQuestion, State, Whereabouts
from threadline.engine.types.turn import Action, Reply

TWINS_SHARE = 0.9  # of the choices' probability
MOST_BUTTONS = 8
LONGEST_QUESTION = 400


class Located(NamedTuple):
    agent: Agent  # with the place's facts and calendar
    part: Part  # without the place's name, where that would only be an unknown word
    place: Place | None
    named: bool = False  # by the user, now or earlier
    again: moves.Pick | None = None  # the last question, where the message only gives it a place
    unknown: str | None = None  # a branch that it names, and the pack does not


def locate(agent: Agent, part: Part, state: State) -> Located:
    """The place that the part names, else the one named earlier, else the usual one."""
    known, here = agent.knowledge.places, state.whereabouts
    if not known:
        return Located(agent, part, None)
    here = here if part.now - here.at < FADE_SECONDS else Whereabouts(usual=here.usual)
    if here.question and (place := _answers_which(agent, part, state, here.question)):
        question = here.question
        again = moves.Pick(question.destination, question.answer, text=question.text)
        return Located(agent.at(place.id), part, place, True, again)
    named = _named(agent, part.text)
    if len(named) > 1:
        return Located(agent, part, None)
    if named:
        waiting = bool(state.handlers.awaited)  # It may be the answer to a handler's question.
        return Located(agent.at(named[0].id), part if waiting else _without_name(agent, part, named[0]), named[0], True)
    if unknown := places.other_place(part.text, [agent.knowledge.title]):
        return Located(agent, part, None, unknown=unknown)
    earlier = known.get(here.place)
    if earlier and earlier.department and set(words(part.text)) & set(places.SITES):
        earlier = None  # "The library" is the whole of it.
    place = earlier or agent.knowledge.find_place(here.usual) or known.get(agent.knowledge.usual_place)
    return Located(agent.at(place.id) if place else agent, part, place, bool(earlier))


def localise(located: Located, decision: Decision) -> Decision | Outcome:
    """The decision with this place's own answer. Where it has none, or the place is in doubt, the outcome says so."""
    agent, place = located.agent, located.place
    if place and isinstance(decision, Decline) and decision.unfilled:  # The place may have an entry in its own words.
        best = decision.ranked.candidates[0]
        decision = Give(decision.ranked, best) if place.id in _answer(agent, best)[1].twins else decision
    if not agent.knowledge.places or not isinstance(decision, Give | Offer):
        return decision
    if isinstance(decision, Offer) and _only_the_place_is_in_doubt(agent, decision):
        decision = Give(decision.ranked, decision.choices[0])
    if isinstance(decision, Offer):
        choices = tuple(_unspoken(located, choice) for choice in decision.choices)
        return decision if choices == decision.choices else Offer(decision.ranked, choices, decision.vague)
    destination, answer = _answer(agent, decision.candidate)
    if not (answer.varies or answer.twins or answer.local):
        return replace(decision, candidate=_alone(agent, decision.candidate)) if not place else decision
    branches = [own for own in agent.knowledge.places.values() if not own.department]
    among = [agent.knowledge.places[name] for name in answer.twins if name]
    general = answer.twins.get("", None if destination.place else (destination.id, answer.id))
    if not place:
        if len(branches) > 1 and (answer.varies or answer.local or any(own in branches for own in among)):
            return _which(located, decision, branches)
        return _given(agent, decision, general) if general and not located.unknown else _which(located, decision, among)
    if place.id in answer.twins:
        return _given(agent, decision, answer.twins[place.id])
    if general and _holds_for(place, _answer(agent, Candidate(*general, 1.0))[1]):
        return _given(agent, decision, general)
    text = sentences.NOT_FOR_PLACE.format(place=place.name, contact=agent.knowledge.contact)
    return _said(decision, "decline", Reply(text, (Button(sentences.TALK_TO_A_PERSON, write_payload(agent.human)),)))


def labelled(located: Located, outcome: Outcome) -> Outcome:
    """An answer that holds for one place opens with its name."""
    given, reply = _answer_in(located.agent, outcome), outcome.reply
    if not given or outcome.action != "answer":
        return outcome
    destination, answer = given
    place = located.agent.knowledge.places.get(destination.place or "") or (located.place if answer.varies else None)
    if not place or not reply.text or reply.question or place.name.casefold() in reply.text.split("\n")[0].casefold():
        return outcome
    gap = "\n" if reply.text.startswith(("- ", "1. ")) else " "
    return replace(outcome, reply=replace(reply, text=f"{place.name}:{gap}{reply.text}"))


def remember_place(located: Located, state: State, outcome: Outcome) -> State:
    """A branch holds until another is named. A department holds while the answers have to do with it."""
    agent, given = located.agent, _answer_in(located.agent, outcome)
    if not agent.knowledge.places:
        return state
    if not given:
        place = located.place.id if located.place and located.named else ""
        asked = state.whereabouts.question if outcome.destination in agent.small_talk else None
        return replace(state, whereabouts=replace(state.whereabouts, place=place, at=located.part.now, question=asked))
    destination, answer = given
    is_local = bool(answer.varies or answer.twins or answer.local)
    held, owner = located.place if located.named else None, agent.knowledge.places.get(destination.place or "")
    if outcome.action == "answer" and owner and owner.department:
        held = owner
    elif held and held.department and not is_local and not any(places.mentions(held.names, located.part.text)):
        held = None
    text = located.again.text if located.again else redact(located.part.text)[:LONGEST_QUESTION]
    offered = tuple(button.title for button in outcome.reply.buttons) if outcome.action == "clarify" else ()
    question = LocalQuestion(destination.id, answer.id, text, offered) if is_local or not answer.interactive else None
    here = replace(state.whereabouts, place=held.id if held else "", at=located.part.now, question=question)
    return replace(state, whereabouts=here)


def _answers_which(agent: Agent, part: Part, state: State, question: LocalQuestion) -> Place | None:
    """The place that a message gives for the last question, by its name or its number among those offered."""
    if state.handlers.awaited or question.destination not in agent.destinations:
        return None
    index = ordinals.position(part.text, len(question.offered)) if question.offered else None
    agreed = len(question.offered) == 1 and words(part.text)[:1] in (["yes"], ["yeah"], ["yep"])
    if agreed or (index is not None and index < len(question.offered)):
        return agent.knowledge.find_place(question.offered[index or 0])
    return next((place for place in agent.knowledge.places.values() if places.only_names(place.names, part.text)), None)


def _named(agent: Agent, text: str) -> list[Place]:
    """Not one whose name is only part of another's, as "Science Library" is of "Health Science Library"."""
    found = [(place, m.span()) for place in agent.knowledge.places.values() for m in places.mentions(place.names, text)]
    spans = {span for _, span in found}
    whole = (p for p, own in found if not any(s != own and s[0] <= own[0] and own[1] <= s[1] for s in spans))
    return list({place.id: place for place in whole}.values())


def _without_name(agent: Agent, part: Part, place: Place) -> Part:
    if place.id in agent.places_with_entries:
        return part
    last = [(words(name) or [""])[-1] for name in (agent.knowledge.title, place.name)]
    kind = next((word for word in last if word in places.SITES), "branch")
    match = max(places.mentions(place.names, part.text), key=lambda match: len(match[0]))
    text = f"{part.text[: match.start()]}the {kind}{part.text[match.end() :]}"
    return replace(part, message=replace(part.message, text=text))


def _answer_in(agent: Agent, outcome: Outcome) -> tuple[Destination, Answer] | None:
    """The answer that was chosen, or whose handler went on with a changed detail. None in a bot with no places."""
    decision = outcome.decision
    if not agent.knowledge.places or outcome.destination in agent.small_talk:
        return None
    if isinstance(decision, Give):
        return _answer(agent, decision.candidate)
    move = decision.ranked.move
    if isinstance(move, moves.Correction) and move.task.destination in agent.destinations:
        return _answer(agent, Candidate(move.task.destination, move.task.answer_id, 1.0))
    return None


def _answer(agent: Agent, candidate: Candidate) -> tuple[Destination, Answer]:
    destination = agent.knowledge.destinations[candidate.destination]
    return destination, destination.answers[destination.position(candidate.answer) or 0]


def _only_the_place_is_in_doubt(agent: Agent, offer: Offer) -> bool:
    """Whether the likely choices answer one question, each for another place."""
    if offer.vague or len(offer.choices) < 2 or offer.ranked.basis != "ranking":
        return False
    twins = _answer(agent, offer.choices[0])[1].twins.values()
    alike = [choice.probability for choice in offer.choices if (choice.destination, choice.answer) in twins]
    return len(alike) > 1 and sum(alike) >= TWINS_SHARE * sum(choice.probability for choice in offer.choices)


def _holds_for(place: Place, answer: Answer) -> bool:
    """Whether an answer that is no one place's own can be given for this one."""
    if answer.varies:
        return answer.interactive or not answer.unfilled
    return not answer.local or place.id == MAIN_PLACE or any(places.mentions(place.names, answer.text))


def _alone(agent: Agent, candidate: Candidate) -> Candidate:
    """Without a second answer that was joined to it, if that one depends on the place."""
    destination, answer = _answer(agent, candidate)
    joined = any(other.varies and other.text in candidate.text for other in destination.answers)
    return replace(candidate, text=answer.text) if joined else candidate


def _unspoken(located: Located, choice: Candidate) -> Candidate:
    """A choice whose words may be another place's is only named."""
    if choice.destination not in located.agent.destinations:
        return choice
    destination, answer = _answer(located.agent, choice)
    if destination.place or answer.twins or answer.local or answer.varies:
        return replace(choice, text="")
    return _alone(located.agent, choice)


def _given(agent: Agent, decision: Give, twin: tuple[str, str]) -> Give:
    candidate = decision.candidate
    if twin == (candidate.destination, _answer(agent, candidate)[1].id):
        return decision
    candidate = Candidate(*twin, candidate.probability)
    destination, answer = _answer(agent, candidate)
    source = f"\n{sentences.SOURCE.format(source=destination.source)}" if destination.source else ""
    ranked = replace(decision.ranked, subjects={destination.id: max(decision.ranked.subjects.values())})
    return Give(ranked, replace(candidate, text=answer.text + source))


def _which(located: Located, decision: Give, among: list[Place]) -> Outcome:
    opening = [sentences.UNKNOWN_PLACE.format(place=located.unknown)] if located.unknown else []
    if not among:
        return _said(decision, "decline", Reply(" ".join([*opening, located.agent.knowledge.contact])))
    shown = among[:MOST_BUTTONS]
    question = sentences.WHICH_PLACE if len(among) > 1 else sentences.THIS_PLACE
    lines = [" ".join([*opening, question]), *(f"{i}. {place.name}" for i, place in enumerate(shown, 1))]
    lines += [sentences.OTHER_PLACES] if len(among) > len(shown) else []
    return _said(decision, "clarify", Reply("\n".join(lines), tuple(Button(p.name, p.name) for p in shown)))


def _said(decision: Give, action: Action, reply: Reply) -> Outcome:
    return Outcome(decision, decision.candidate.destination, action, reply, decision.ranked.evidence.state.handlers)
