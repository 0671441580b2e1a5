"""Rank the candidate replies to a move: by the models, by a pack's claim, or as the user picked."""

from engine.classifiers.router import OUT_OF_SCOPE
from engine.conversation import moves
from engine.conversation.agent import Agent
from engine.conversation.rank.answers import choose_answer
from engine.conversation.rank.claims import CLAIMED, claimed
from engine.conversation.rank.clarified import completes, favour_choices, resumed
from engine.conversation.rank.inquiry import inquiry_for
from engine.conversation.results import Candidate, Ranked
from engine.conversation.understand import Evidence
from engine.conversation.verdict import judge


def rank(agent: Agent, move: moves.Move, evidence: Evidence) -> Ranked:
    """The candidates for a move, best first. It does no I/O but the packs' claims."""
    if isinstance(move, moves.Request):
        return _rank_request(agent, move, evidence)
    if isinstance(move, moves.Pick):
        question = resumed(agent, move.asked, evidence) if move.asked else evidence
        candidate = _candidate(agent, question, move.destination, move.answer, 1.0)
        return Ranked(move, question, (candidate,), {move.destination: 1.0}, "pick", move.asked)
    if isinstance(move, moves.PickNone):
        question, nothing = resumed(agent, move.asked, evidence), Candidate(OUT_OF_SCOPE, None, 1.0)
        return Ranked(move, question, (nothing,), {OUT_OF_SCOPE: 1.0}, "pick", move.asked)
    if isinstance(move, moves.PickUnclear):
        share = 1 / len(move.asked.offered)
        again = tuple(Candidate(c.destination, c.answer, share, title=c.title) for c in move.asked.offered)
        subjects = {choice: share * move.asked.choices.count(choice) for choice in move.asked.choices}
        return Ranked(move, resumed(agent, move.asked, evidence), again, subjects, "pick", move.asked)
    return Ranked(move, evidence, (), {}, "steering")


def _rank_request(agent: Agent, move: moves.Request, evidence: Evidence) -> Ranked:
    subjects = favour_choices(agent, move.asked, evidence) if move.asked else evidence.ranking
    verdict = judge(subjects, agent.small_talk)
    resumes = move.asked if move.asked and completes(agent, move.asked, evidence, verdict) else None
    question = resumed(agent, resumes, evidence) if resumes else evidence
    sure_of = verdict.destination if verdict.action == "answer" else None

    # A pack may know better than the router.
    part = evidence.part
    claim = claimed(agent, part.message, evidence.state.handlers, part.now, verdict, question.answer_type)
    if claim:
        subjects = subjects if claim.destination == sure_of else {claim.destination: CLAIMED}
        candidate = _candidate(agent, question, claim.destination, claim.answer, subjects[claim.destination])
        return Ranked(move, question, (candidate,), subjects, "claim", resumes)

    candidates = [
        _candidate(agent, question, label, None, probability)
        if label == sure_of
        else Candidate(label, None, probability)
        for label, probability in subjects.items()
    ]
    candidates.sort(key=lambda candidate: candidate.destination != sure_of)
    return Ranked(move, question, tuple(candidates), subjects, "ranking", resumes)


def _candidate(agent: Agent, question: Evidence, label: str, answer: str | None, probability: float) -> Candidate:
    """The answer named, or else the destination's best."""
    if answer:
        return Candidate(label, answer, probability)
    destination = agent.destinations[label]
    chosen = choose_answer(agent, destination, inquiry_for(agent, question, label))
    return Candidate(label, destination.answers[chosen.position].id, probability * chosen.probability, chosen.text)
