"""What a review's changes did: the same conversations, replayed before and after."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from engine.language.redaction import redact
from knowledge.importers.draft import counted
from training.check.examples import gist
from training.replay.comparison import Comparison, outcomes
from training.replay.results import Results
from training.replay.run import Replayed, ReplayedTurn
from training.replay.summary import table

MOVES_SHOWN = 10


def effect(before: Sequence[Replayed], after: Iterable[Replayed], verdicts: Mapping[str, str]) -> Iterator[str]:
    """`verdicts` has the destination that the reviewer gave each message, by its gist."""
    results = Results(Comparison({key: outcome for dialogue in before for key, outcome in outcomes(dialogue)}))
    followed: list[bool] = []
    moves: dict[str, None] = {}
    for dialogue in after:
        for now, then in zip(dialogue.turns, results.add(dialogue), strict=True):
            if verdict := verdicts.get(gist(redact(now.turn.text))):
                followed.append(_went(now) == verdict)
            elif then and _went(then) != _went(now):
                moves[f"  {redact(now.turn.text)}  {_went(then)} -> {_went(now)}"] = None
    if moves:
        yield f"{counted(len(moves), 'other message')} moved too:"
        yield from list(moves)[:MOVES_SHOWN]
        yield ""
    yield from table(results)
    yield f"Of the {counted(len(followed), 'message')} that you placed, {sum(followed)} now go where you said."
    yield "They are examples now, so these figures flatter. Replay a fresh log for a fair measure."


def _went(replayed: ReplayedTurn) -> str:
    return "clarified" if replayed.clarified else replayed.turn.destination
