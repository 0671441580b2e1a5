"""Rank the replies of all destinations for a message that the router alone cannot settle."""

from typing import NamedTuple

from threadline.engine.classifiers.router import OUT_OF_SCOPE, VAGUE
from threadline.engine.conversation.agent import Agent
from threadline.engine.conversation.moves import Move
from threadline.engine.conversation.rank.shortlist import Shortlist
from threadline.engine.conversation.rank.weighing import Weighing
from threadline.engine.conversation.rank.wording import title_of, together, worded
from threadline.engine.conversation.results import Candidate, Ranked
from threadline.engine.conversation.understand import Evidence

CANDIDATES = 5
SECOND_ANSWER_FROM = 0.18  # Where two short answers on one subject are both likely, both are given.
SUBJECTS_KEPT = 10


class Lead(NamedTuple):
    """The best reply."""

    rows: list[int]  # of the shortlist
    text: str
    share: float  # of the first row's answer, that is quoted


def rank_all(agent: Agent, move: Move, evidence: Evidence) -> Ranked:
    """The best few of all the bot's replies."""
    if not agent.open_answers.any():
        return Ranked(move, evidence, (), {OUT_OF_SCOPE: 1.0}, "ranking")
    weighing = Weighing(Shortlist(agent, evidence), agent.reply_weights)
    asked = frozenset(evidence.message.keywords)
    candidates = tuple(c for c in candidates_of(weighing) if (c.destination, asked) not in agent.gaps)
    return Ranked(move, evidence, candidates, subjects_of(weighing), "ranking")


def lead_of(weighing: Weighing) -> Lead:
    shortlist, chances = weighing.shortlist, weighing.chances
    best, *others = (-chances).argsort().tolist()
    destination, answer = shortlist.places[best]
    just_given = shortlist.just_given
    if others and chances[others[0]] >= SECOND_ANSWER_FROM and shortlist.places[others[0]][0] is destination:
        text = together(answer, shortlist.places[others[0]][1])
        if text and not just_given[others[0]]:
            return Lead([best, others[0]], text, 1.0)
    follows_up = bool(just_given[best]) and shortlist.evidence.leans > 0 and weighing.reads
    return Lead([best], *worded(shortlist.agent, shortlist.match, int(shortlist.numbers[best]), follows_up))


def candidates_of(weighing: Weighing) -> tuple[Candidate, ...]:
    """The best reply with its words and calibrated probability, and then the next few."""
    lead = lead_of(weighing)
    candidates: dict[str, Candidate] = {}
    for row in (-weighing.chances).argsort()[:CANDIDATES].tolist():
        destination, answer = weighing.shortlist.places[row]
        probability, text = float(weighing.chances[row]), ""
        if row == lead.rows[0]:
            probability, text = weighing.confidence(lead.rows, lead.share), lead.text
        candidate = Candidate(destination.id, answer.id, probability, text, title_of(destination, answer))
        # An FAQ may give one answer twice, and several answers may run one handler.
        candidates.setdefault(f"{destination.id} {answer.handler}" if answer.handler else answer.text, candidate)
    return tuple(candidates.values())


def subjects_of(weighing: Weighing) -> dict[str, float]:
    """Each destination has its answers' chances. The chance that none answers is shared out as the router would."""
    unanswered = max(1 - float(weighing.chances.sum()), 0.0)
    subjects = {OUT_OF_SCOPE: 0.0}
    for label, probability in weighing.shortlist.evidence.ranking.items():
        subject = OUT_OF_SCOPE if label == VAGUE or label in weighing.shortlist.agent.small_talk else label
        subjects[subject] = subjects.get(subject, 0.0) + unanswered * probability
    for (destination, _), chance in zip(weighing.shortlist.places, weighing.chances.tolist(), strict=True):
        subjects[destination.id] = subjects.get(destination.id, 0.0) + chance
    return dict(sorted(subjects.items(), key=lambda item: -item[1])[:SUBJECTS_KEPT])
