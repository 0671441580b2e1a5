"""Name the candidate to give, the choices to offer, or a decline."""

from typing import NamedTuple

from threadline.engine.conversation import moves
from threadline.engine.conversation.agent import Agent
from threadline.engine.conversation.results import Candidate, Decision, Decline, Give, Offer, Ranked, Steer
from threadline.engine.types.state import MISSES_BEFORE_A_PERSON


class Caution(NamedTuple):
    answer_from: float  # the best reply's probability
    offer_from: float  # that of the choices together


CAUTION = {"low": Caution(0.38, 0.22), "normal": Caution(0.55, 0.27), "high": Caution(0.8, 0.35)}
MOST_CHOICES = 3
CHOICE_FROM = 0.03  # A less likely one would only puzzle.
NEXT_BEST_FROM = 0.1  # After a reply that did not help, a long shot is worth offering.
SHOWN_FROM = 0.42  # The nearest reply is then shown, with a warning, and not only named.
SHOWN_WORDS = 70


def decide(agent: Agent, ranked: Ranked) -> Decision:
    """Sure: give the best reply. Unsure: offer the likeliest few. Otherwise decline."""
    move, candidates = ranked.move, ranked.candidates
    if isinstance(move, moves.Steering):
        return Steer(ranked, move)
    if isinstance(move, moves.PickUnclear):
        return Offer(ranked, candidates, move.asked.vague)
    if not candidates:
        return _decline(ranked)
    caution, best = CAUTION[agent.knowledge.caution], candidates[0]
    by_models = ranked.basis in ("ranking", "recovery")
    if not by_models or (ranked.basis == "ranking" and best.probability >= caution.answer_from):
        return Decline(ranked, unfilled=True) if _is_unfilled(agent, best) else Give(ranked, best)
    if ranked.evidence.verdict.vague and ranked.basis == "ranking":
        return Offer(ranked, candidates[:1], vague=True)
    return _offer(agent, ranked, caution) or _decline(ranked)


def _offer(agent: Agent, ranked: Ranked, caution: Caution) -> Offer | None:
    likely: dict[str, Candidate] = {}  # Two choices of one name could not be told apart.
    for candidate in ranked.candidates:
        if candidate.probability >= CHOICE_FROM and not _is_unfilled(agent, candidate):
            likely.setdefault(candidate.title, candidate)
    choices = tuple(likely.values())[:MOST_CHOICES]
    offer_from = NEXT_BEST_FROM if ranked.basis == "recovery" else caution.offer_from
    if sum(choice.probability for choice in choices) < offer_from:
        return None
    return Offer(ranked, choices, shown=_can_be_shown(agent, choices[0]))


def _is_unfilled(agent: Agent, candidate: Candidate) -> bool:
    answer = agent.answer(candidate.destination, candidate.answer)
    return answer.unfilled and not answer.interactive


def _can_be_shown(agent: Agent, best: Candidate) -> bool:
    """A handler is never run on a guess."""
    fits = best.probability >= SHOWN_FROM and 0 < len(best.text.split()) <= SHOWN_WORDS
    return fits and not agent.answer(best.destination, best.answer).interactive


def _decline(ranked: Ranked) -> Decline:
    return Decline(ranked, hand_off=ranked.evidence.state.misses + 1 >= MISSES_BEFORE_A_PERSON)
