"""Say why a turn was missed, and what would mend it."""

from engine.classifiers.router import OUT_OF_SCOPE
from engine.conversation.agent import Agent
from training.replay.run import ReplayedTurn

SURE_ALONE = 0.5


def cause(agent: Agent, replayed: ReplayedTurn, previous: ReplayedTurn | None) -> str:
    logged, turn = replayed.logged, replayed.turn
    if not any(map(logged.accepts, (OUT_OF_SCOPE, *agent.destinations))):
        return "Its label names no loaded destination. Mend the label, or load its pack."
    wanted = next((candidate for candidate in turn.ranking if logged.accepts(candidate.destination)), None)
    standing = f"The expected destination had {wanted.probability:.0%}." if wanted else ""
    if logged.accepts(OUT_OF_SCOPE):
        return "It should have been declined. Add such messages to out_of_scope.yaml."
    if replayed.clarified and any(logged.accepts(button.payload.removeprefix("/")) for button in turn.buttons):
        return f"The bot asked, and the right choice was among those offered, though not first. {standing}"
    if wanted and turn.topics and wanted.alone >= SURE_ALONE:
        return f"By itself the message goes to the right place ({wanted.alone:.0%}), but the context drew it away."
    if logged.needs_context or logged.shift is False:
        if previous and previous.right is False:
            return "It leans on the turn before, which was missed too. Mend that one first."
        if turn.shift is not False:
            return f"A follow-up was taken for a new topic. {standing} Such wordings belong under follow_ups."
    if logged.shift and turn.shift is False:
        return f"A new topic was taken for a follow-up. {standing}"
    if replayed.declined:
        return f"No destination came close enough. {standing} Add examples like this message."
    standing = standing or f"The expected destination was not among the first {len(turn.ranking)}."
    return f"The message is more like the examples of {turn.destination}. {standing} Add examples like it."
