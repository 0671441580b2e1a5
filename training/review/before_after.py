"""What a review's changes did: the same conversations, replayed before and after."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from threadline.engine.conversation.agent import Agent
from threadline.engine.language.redaction import redact
from threadline.knowledge.importers.draft import counted
from threadline.training.check.examples import gist
from threadline.training.replay.comparison import Comparison, outcomes
from threadline.training.replay.results import Results
from threadline.training.replay.run import Replayed, ReplayedTurn
from threadline.training.replay.summary import table
from threadline.training.review.flagged import Target

MOVES_SHOWN = 10


def before_and_after(
    agent: Agent, before: Sequence[Replayed], after: Iterable[Replayed], placed: Mapping[str, Target]
) -> Iterator[str]:
    """`placed` has where the reviewer put each message, by its gist."""
    results = Results(Comparison({key: outcome for dialogue in before for key, outcome in outcomes(dialogue)}))
    followed: list[bool] = []
    moves: dict[str, None] = {}
    for dialogue in after:
        for now, then in zip(dialogue.turns, results.add(dialogue), strict=True):
            if target := placed.get(gist(redact(now.turn.text))):
                followed.append(_arrived(agent, now, target))
            elif then and _went(then) != _went(now):
                moves[f"  {redact(now.turn.text)}  {_went(then)} -> {_went(now)}"] = None
    if moves:
        yield f"{counted(len(moves), 'other message')} moved too:"
        yield from list(moves)[:MOVES_SHOWN]
        yield ""
    yield from table(results)
    yield f"Of the {counted(len(followed), 'message')} that you placed, {sum(followed)} now go where you said."
    yield "They are examples now, so these figures flatter. Replay a fresh log for a fair measure."


def _arrived(agent: Agent, replayed: ReplayedTurn, target: Target) -> bool:
    if _went(replayed) != target.destination:
        return False
    if not target.answer:
        return True
    destination = agent.destinations[target.destination]
    answer = destination.answers[destination.position(target.answer) or 0]
    if answer.interactive:  # Its words are a handler's.
        return True
    reply, text = replayed.turn.reply, gist(answer.text)
    return text in gist(reply) or gist(reply.partition("\n")[0]) in text  # A long answer is quoted in part.


def _went(replayed: ReplayedTurn) -> str:
    return "clarified" if replayed.clarified else replayed.turn.destination
