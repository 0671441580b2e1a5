"""Rank the candidate replies to a move: by the models, by a pack's claim, or as the user picked."""

from dataclasses import replace

from threadline.engine.classifiers.router import OUT_OF_SCOPE
from threadline.engine.conversation import moves
from threadline.engine.conversation.agent import Agent
from threadline.engine.conversation.rank.claims import CLAIMED, claimed
from threadline.engine.conversation.rank.clarified import completes, resumed
from threadline.engine.conversation.rank.examples import authored
from threadline.engine.conversation.rank.open import rank_all
from threadline.engine.conversation.rank.recovery import after_rejection, after_rewording
from threadline.engine.conversation.rank.within import best_within, by_handler
from threadline.engine.conversation.rank.wording import cited, title_of
from threadline.engine.conversation.results import Candidate, Ranked
from threadline.engine.conversation.understand import Evidence
from threadline.engine.conversation.verdict import ANSWER_FROM
from threadline.engine.language.english import phrases, sentences
from threadline.engine.language.english.words import words
from threadline.engine.types.knowledge import EMERGENCY, NOT_HELPFUL, THANKS

PLAIN_SMALL_TALK, PLAIN_EMERGENCY = 0.9, 0.5  # Below these, an answer may fit better.
OVER_AN_EMERGENCY = 0.7
OUTSIDE_FROM = 0.8


def rank(agent: Agent, move: moves.Move, evidence: Evidence) -> Ranked:
    """The candidates for a move, best first. It does no I/O but the packs' claims."""
    if isinstance(move, moves.Request):
        return _rank_request(agent, move, evidence)
    if isinstance(move, moves.Pick):
        question = resumed(agent, move.asked, evidence) if move.asked else evidence
        candidate = best_within(agent, question, move.destination, move.answer, 1.0)
        return Ranked(move, question, (candidate,), {move.destination: 1.0}, "pick", move.asked)
    if isinstance(move, moves.PickNone):
        return Ranked(move, resumed(agent, move.asked, evidence), (), {OUT_OF_SCOPE: 1.0}, "pick", move.asked)
    if isinstance(move, moves.PickUnclear):
        share = 1 / len(move.asked.offered)
        again = tuple(Candidate(c.destination, c.answer, share, title=c.title) for c in move.asked.offered)
        subjects = {c.destination: share * sum(c.destination == d.destination for d in again) for c in again}
        return Ranked(move, resumed(agent, move.asked, evidence), again, subjects, "pick", move.asked)
    return Ranked(move, evidence, (), {}, "steering")


def _rank_request(agent: Agent, move: moves.Request, evidence: Evidence) -> Ranked:
    """What a pack or its author knows for certain comes before the models."""
    verdict, part = evidence.verdict, evidence.part
    resumes = move.asked if move.asked and completes(agent, move.asked, evidence) else None
    question = resumed(agent, resumes, evidence) if resumes else evidence
    sure_of = verdict.destination if verdict.action == "answer" else ""

    if claim := claimed(agent, part.message, evidence.state.handlers, part.now, verdict, question.answer_type):
        subjects = evidence.ranking if claim.destination == sure_of else {claim.destination: CLAIMED}
        candidate = best_within(agent, question, claim.destination, claim.answer, subjects[claim.destination])
        return Ranked(move, question, (candidate,), subjects, "claim", resumes)
    if not resumes and (ranked := _by_example(agent, move, evidence) or _asked_again(agent, move, evidence)):
        return ranked
    if evidence.foreign or not evidence.legible or _stays_outside(evidence):
        return Ranked(move, evidence, (), {OUT_OF_SCOPE: 1.0}, "ranking")

    # Small talk, emergencies and the steps of an author's own dialogue are the router's to tell.
    routed = bool(sure_of) and (resumes is not None or not agent.is_open(sure_of))
    to_beat = _to_beat(agent, sure_of, verdict.confidence) if routed else 0.0
    if sure_of != EMERGENCY and _complains(agent, evidence) and (ranked := after_rejection(agent, move, evidence)):
        return ranked
    if not routed and _acknowledges(evidence):
        thanks = agent.stand_in(THANKS)
        candidate = Candidate(thanks, None, 1.0, sentences.ANYTHING_ELSE)
        return Ranked(move, evidence, (candidate,), {thanks: 1.0}, "steering")
    if to_beat < 1:
        open_ranking = rank_all(agent, move, evidence)
        if sure_of and not routed and (handled := by_handler(agent, open_ranking, sure_of)):
            return after_rewording(agent, handled) or handled
        if open_ranking.best_probability >= to_beat:
            return after_rewording(agent, open_ranking) or open_ranking
    candidate = best_within(agent, question, sure_of, None, verdict.confidence)
    return Ranked(move, question, (candidate,), evidence.ranking, "subject", resumes)


def _stays_outside(evidence: Evidence) -> bool:
    """A follow-up on a subject that the bot does not cover, which the router would decline too."""
    follows = bool(evidence.history) and evidence.leans > 0 and evidence.history.belief(OUT_OF_SCOPE) >= OUTSIDE_FROM
    return follows and evidence.verdict.action == "decline"


def _asked_again(agent: Agent, move: moves.Move, evidence: Evidence) -> Ranked | None:
    """The very same question gets the same answer, if the bot stood behind it."""
    last = evidence.history.topics[0] if evidence.history else None
    if not last or last.refused or last.leans or not agent.has(last.destination, last.answer_id):
        return None
    if words(last.text) != words(evidence.message.text):
        return None
    candidate = best_within(agent, evidence, last.destination, last.answer_id, last.sure)
    return Ranked(move, evidence, (candidate,), last.beliefs, "ranking")


def _complains(agent: Agent, evidence: Evidence) -> bool:
    """Whether the message says that the last reply did not help."""
    if NOT_HELPFUL not in agent.destinations:
        return False
    return max(evidence.alone(agent, NOT_HELPFUL), evidence.ranking.get(NOT_HELPFUL, 0.0)) >= ANSWER_FROM


def _acknowledges(evidence: Evidence) -> bool:
    """A bare yes or no, where the bot has asked nothing."""
    last = evidence.state.handlers.transcript[-1:]
    return bool(last and "?" not in last[0][1] and phrases.yes_or_no(evidence.part.text))


def _to_beat(agent: Agent, label: str, confidence: float) -> float:
    """How sure a reply must be to be given in place of what the router has found. At 1, none is looked for."""
    if label == EMERGENCY:
        return OVER_AN_EMERGENCY if confidence < PLAIN_EMERGENCY else 1.0
    return confidence if label in agent.small_talk and confidence < PLAIN_SMALL_TALK else 1.0


def _by_example(agent: Agent, move: moves.Move, evidence: Evidence) -> Ranked | None:
    """Where several answers have the example, as two departments' "Where are you?" do, the context must tell."""
    places = authored(agent, evidence)
    if len({label for label, _ in places}) != 1:
        return None
    label, position = places[0]
    destination = agent.destinations[label]
    if position is None:
        candidate = replace(best_within(agent, evidence, label, None, 1.0), probability=1.0)
    else:
        answer = destination.answers[position]
        candidate = Candidate(label, answer.id, 1.0, cited(destination, answer.text), title_of(destination, answer))
    return Ranked(move, evidence, (candidate,), {label: 1.0}, "example")
