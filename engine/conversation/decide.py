"""Name the candidate to give, the choices to offer, or a decline."""

from engine.conversation import moves
from engine.conversation.agent import Agent
from engine.conversation.results import Decision, Decline, Give, Offer, Ranked, Steer
from engine.conversation.verdict import judge
from engine.types.state import MISSES_BEFORE_A_PERSON


def decide(agent: Agent, ranked: Ranked) -> Decision:
    """Chooses among `ranked.candidates`, and does nothing else."""
    move = ranked.move
    if isinstance(move, moves.Steering):
        return Steer(ranked, move)
    if isinstance(move, moves.PickUnclear):
        return Offer(ranked, ranked.candidates, move.asked.vague)
    if isinstance(move, moves.PickNone):
        return _decline(ranked)
    if ranked.basis != "ranking":
        return Give(ranked, ranked.candidates[0])

    verdict = judge(ranked.subjects, agent.small_talk)
    by_destination = {candidate.destination: candidate for candidate in ranked.candidates}
    if verdict.action == "answer":
        return Give(ranked, by_destination[verdict.destination])
    if verdict.action == "clarify":
        return Offer(ranked, tuple(by_destination[choice] for choice in verdict.choices), verdict.vague)
    return _decline(ranked)


def _decline(ranked: Ranked) -> Decline:
    return Decline(ranked, hand_off=ranked.evidence.state.misses + 1 >= MISSES_BEFORE_A_PERSON)
